// Reaches a page's Python in a server, and keeps reaching it. hosting/server/open_pages.py is the other end.
// Both number what they send and keep it until it has come, so a cut loses nothing and repeats nothing.

/**
 * @param {string} address Where the server's sockets are, from this page.
 * @param {TransportListener} listener
 * @returns {Transport}
 */
function connectBySocket(address, listener) {
  const RETRY_MS = 500;
  // A shorter break than this is mended without telling the child.
  const UNNOTICED_MS = 2000;
  // The server speaks every three seconds, even with nothing to say.
  const SILENCE_MS = 8000;
  // A tap that has had no answer for this long looks, to a child, as if it had missed.
  const LOOKS_MISSED_MS = 700;
  // These codes say why a socket was closed. After a BREAK, the server keeps the page.
  const [LEAVING, UNKNOWN, PUSHED_OUT, BREAK] = [1000, 4000, 4001, 4002];

  let page = "";
  let sent = 0;
  let seen = 0;
  /** @type {{number: number, message: object, at: number}[]} */
  let unheard = [];
  /** @type {WebSocket | undefined} */
  let socket;
  let patience = SILENCE_MS;
  let nextTry = 0;
  let complaint = 0;
  /** What to call the break, once it has lasted. @type {Health} */
  let trouble = "silent";

  /** @param {object} frame */
  function write(frame) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ ...frame, seen }));
  }

  function hangUp() {
    clearTimeout(nextTry);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null });
    socket?.close(BREAK);
    socket = undefined;
  }

  function awaitWord() {
    clearTimeout(nextTry);
    nextTry = setTimeout(() => {
      // On a slow network a large frame may still have been on its way.
      if (socket?.readyState === WebSocket.OPEN) patience *= 2;
      broken();
    }, patience);
  }

  function connect() {
    if (!page) return;
    hangUp();
    const url = new URL(`${address}${page}?seen=${seen}`, location.href);
    socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.onopen = () => {
      unheard.forEach(({ number, message }) => write({ number, message }));
      listener.connected();
    };
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = ({ code }) => closed(code);
    awaitWord();
  }

  /** @param {{number?: number, heard: number, messages: any[], aside?: object}} frame */
  function hear({ number, heard, messages, aside }) {
    awaitWord();
    clearTimeout(complaint);
    complaint = 0;
    listener.health("fine");
    if (aside) {
      listener.aside(aside);
    } else if (!number) {
      write({});
    } else if (number > seen) {
      seen = number;
      patience = SILENCE_MS;
      unheard = unheard.filter((each) => each.number > heard);
      listener.hear(messages);
    }
  }

  /** @param {number} code */
  function closed(code) {
    if (code !== UNKNOWN && code !== PUSHED_OUT) return broken();
    hangUp();
    page = "";
    // A page that made room for another tab must not push that one out in its turn.
    if (code === PUSHED_OUT) return listener.health("asleep");
    listener.lostPython(unheard.map((each) => each.message));
  }

  async function broken() {
    const hadOpened = socket?.readyState === WebSocket.OPEN || !complaint;
    hangUp();
    if (!complaint) complaint = setTimeout(() => listener.health(trouble), UNNOTICED_MS);
    nextTry = setTimeout(connect, hadOpened ? 0 : RETRY_MS);
    if (!hadOpened) trouble = await whyRefused();
  }

  /** A socket does not say why it was refused. @returns {Promise<Health>} */
  async function whyRefused() {
    const answer = await fetchPage({ method: "HEAD", redirect: "manual" });
    // Our own server has a page that says so, such as the padlock.
    if (answer?.status === 403 && answer.headers.has("X-Triominos")) location.reload();
    // A hub answers for a server that has ended, with a redirect or an error.
    return !answer || answer.headers.has("X-Triominos") ? "silent" : "ended";
  }

  /** In a cut, a child taps the same button again and again, and means it once. @param {any} message */
  function isTappedAgain(message) {
    if (message.data?.content?.event !== "click") return false;
    const same = unheard.find((each) => JSON.stringify(each.message) === JSON.stringify(message));
    return !!same && performance.now() - same.at > LOOKS_MISSED_MS;
  }

  // A socket that slept may look open, and be dead.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connect();
  });
  addEventListener("online", connect);
  addEventListener("offline", () => {
    if (page) broken();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) connect();
  });
  addEventListener("pagehide", () => {
    socket?.close(LEAVING);
    hangUp();
  });

  return {
    start() {
      if (page) return;
      page = crypto.getRandomValues(new Uint32Array(4)).join("-");
      [sent, seen, unheard] = [0, 0, []];
      connect();
    },
    send(message) {
      if (!page || isTappedAgain(message)) return;
      sent += 1;
      unheard.push({ number: sent, message, at: performance.now() });
      write({ number: sent, message });
    },
    sendAside: (aside) => write({ aside }),
  };
}
