// A hub, and so Binder, wants this cookie repeated even on a request that only reads.
// The page and the activities share this.
const xsrfCookie = () => document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
