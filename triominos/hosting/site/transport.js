// Fetches Python, and reaches it in a worker. worker.js is the other end.

/**
 * @param {string} build The folder that has Python.
 * @param {number} size Python's bytes.
 * @param {TransportListener} listener
 * @returns {Transport}
 */
function connectByWorker(build, size, listener) {
  // So much of the progress bar is for the download.
  const FETCHED = 0.55;
  const STOPPED = "Python stopped. Close other tabs, and try again.";
  const source = /** @type {HTMLElement} */ (document.getElementById("worker")).textContent ?? "";
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  /** What waits for Python to start. @type {string[] | undefined} */
  let waiting = [];
  let fetchedAfresh = false;

  /** @param {RequestCache} cache */
  async function download(cache) {
    const answer = await fetch(`${build}/python.bin`, { cache });
    const reader = /** @type {ReadableStream} */ (answer.body).getReader();
    const pieces = [];
    let bytes = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      bytes += piece.value.length;
      listener.progress(FETCHED * Math.min(bytes / size, 1));
    }
    // An iPad calls itself a Mac. Only its touch points tell, and a worker cannot see them.
    const onAnIpad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
    worker.postMessage({ bundle: new Blob(pieces), site: new URL(".", location.href).pathname, build, onAnIpad });
  }

  /** The browser may have kept the bad copy, so the second try goes past what it has kept. */
  function fetchAfresh() {
    if (fetchedAfresh) return listener.failed("Python did not arrive whole. Check the Wi-Fi.");
    fetchedAfresh = true;
    download("reload").catch(fetchAfresh);
  }

  worker.onerror = () => listener.failed(STOPPED);
  worker.onmessage = ({ data }) => {
    if (data.messages) listener.hear(JSON.parse(data.messages));
    if (data.progress) listener.progress(data.progress);
    if (data.damaged) fetchAfresh();
    if (data.tooOld) listener.failed("This browser is too old for the site. Update it, or use another tablet.");
    if (data.failed) listener.failed(STOPPED);
    if (data.started) {
      waiting?.forEach((text) => worker.postMessage(text));
      waiting = undefined;
    }
  };
  download("default").catch(fetchAfresh);

  return {
    start() {},
    send(message) {
      if (waiting) waiting.push(JSON.stringify(message));
      else worker.postMessage(JSON.stringify(message));
    },
    sendAside() {},
  };
}
