// Asks the server, not the kernel: a page that kept its kernel busy would never be reclaimed.
// The page template and the activities share this.
const SERVER_PATIENCE_MS = 3000;

const xsrfCookie = () => document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];

// "fine", "asleep" if the kernel is gone, "ended" if a hub's server is, or "silent".
async function askServer({ baseUrl, token }, kernelId) {
  try {
    // A hub, and so Binder, wants this cookie repeated even on a request that only reads.
    const xsrf = xsrfCookie();
    const { ok, status } = await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`, {
      headers: { ...(token && { Authorization: `token ${token}` }), ...(xsrf && { "X-XSRFToken": xsrf }) },
      cache: "no-store",
      redirect: "manual",
      signal: AbortSignal.timeout(SERVER_PATIENCE_MS),
    });
    // A hub answers for a server that has ended, with a redirect or an error.
    return ok ? "fine" : [403, 404].includes(status) ? "asleep" : "ended";
  } catch {
    return "silent";
  }
}
