// Fetches Python's files while Voici's scripts load, and hands them to python.js in the worker.
// `sizes` are their bytes. `progress` hears how much is done, from 0 to 1, and `fail` why it stopped.
function fetchPython(folder, sizes, progress, fail) {
  const [FETCHED, LATER] = [0.55, { running: 0.75, started: 0.88 }];
  const TYPES = { wasm: "application/wasm", js: "text/javascript" };
  const all = Object.values(sizes).reduce((a, b) => a + b);
  let bytes = 0;

  async function download([name, size]) {
    const [answer, pieces] = [await fetch(`${folder}/${name}`), []];
    const reader = answer.body.getReader();
    for (let piece; (piece = (await reader.read()).value); pieces.push(piece)) progress((FETCHED * (bytes += piece.length)) / all);
    const whole = new Blob(pieces, { type: TYPES[name.split(".").pop()] });
    if (answer.ok && whole.size === size) return [name, whole];
    // Or the browser might keep the bad copy, and Try again would get that.
    await fetch(`${folder}/${name}`, { cache: "reload" }).then((again) => again.blob());
    throw new Error(`${name} did not arrive whole`);
  }

  let files = Promise.all(Object.entries(sizes).map(download)).then(Object.fromEntries);
  files.catch((error) => fail(error.message));
  libraries.onWorker((worker) => {
    worker.addEventListener("error", () => fail("a script did not arrive"));
    worker.addEventListener("message", async ({ data }) => {
      if (data._logMessage?.level === "critical" && /fatal error/.test(data._logMessage.data)) fail("Python stopped");
      if (!data.triominos) return;
      data.triominos.onmessage = ({ data: said }) => (said.failed ? fail(said.failed) : progress(LATER[said]));
      // An iPad calls itself a Mac. Only its touch points tell, and a worker cannot see them.
      const onAnIpad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
      data.triominos.postMessage({ files: await files, onAnIpad });
      files = undefined;
    });
  });
}
