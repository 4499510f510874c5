// Runs a page's Python in the browser, on a thread of its own. transport.js is the other end.

/** @typedef {{bundle: Blob, site: string, build: string, onAnIpad: boolean}} WorkerStart */

/**
 * The bundle is gzipped: a line of JSON with each file's name and size, and then the files.
 * gzip has a checksum, so this throws if any of it is damaged.
 * @param {Blob} bundle
 */
async function unpack(bundle) {
  const unpacked = new Response(bundle.stream().pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.set(name, bytes.subarray(at, at + size));
    at += size;
  }
  return files;
}

/** Reads the kept bytecode, or writes it. Without it Python is only slower. @param {any} FS @param {boolean} reading */
function syncBytecode(FS, reading) {
  return new Promise((resolve) => {
    // A browser that blocks its storage may never answer.
    setTimeout(resolve, 5000);
    FS.syncfs(reading, resolve);
  }).catch(console.warn);
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files @param {WorkerStart} start */
async function startPython(files, { site, build, onAnIpad }) {
  // Told that it is on an iPad, Pyodide avoids a part of WebAssembly that crashes tabs there.
  if (onAnIpad) Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
  /** @type {string[]} */
  const addresses = [];
  const addressOf = (/** @type {string} */ name, /** @type {string} */ type) => {
    addresses.push(URL.createObjectURL(new Blob([files.get(name) ?? ""], { type })));
    return addresses[addresses.length - 1];
  };
  importScripts(addressOf("pyodide.asm.js", "text/javascript"), addressOf("pyodide.js", "text/javascript"));
  // Python keeps what it compiles in this folder, which is also the name of the browser's database.
  const bytecode = `/triominos-bytecode-${encodeURIComponent(site)}`;
  // Python trusts bytecode only while its source has the same date, so each build has a date of its own.
  const date = 1000 * parseInt(build.slice(-7), 16);

  const pyodide = await loadPyodide({
    // Pyodide adds the file's name to this address, where it is only a fragment.
    indexURL: `${addressOf("pyodide.asm.wasm", "application/wasm")}#/`,
    // The standard library is among the files, since Python keeps no bytecode for what is in a zip.
    stdLibURL: addressOf("empty.zip", "application/zip"),
    lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
    env: { PYTHONPYCACHEPREFIX: bytecode },
    async fsInit(/** @type {any} */ FS) {
      FS.mkdirTree(bytecode);
      FS.mount(FS.filesystems.IDBFS, {}, bytecode);
      const kept = syncBytecode(FS, true);
      for (const [name, bytes] of files) {
        if (!name.startsWith("/")) continue;
        FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
        FS.writeFile(name, bytes);
        FS.utime(name, date, date);
      }
      await kept;
    },
  });
  files.clear();
  addresses.forEach((address) => URL.revokeObjectURL(address));
  return pyodide;
}

/** @param {WorkerStart} start */
async function run(start) {
  const files = await unpack(start.bundle).catch(() => undefined);
  if (!files) return postMessage({ damaged: true });
  // Pyodide would wait for ever.
  if (!WebAssembly.validate(files.get("pyodide.asm.wasm") ?? new Uint8Array())) return postMessage({ tooOld: true });
  const pyodide = await startPython(files, start);
  postMessage({ progress: 0.75 });
  const answer = (/** @type {string} */ messages) => postMessage({ messages });
  const hear = pyodide.pyimport("triominos.hosting.site.in_browser").start(answer);
  self.onmessage = ({ data }) => {
    try {
      answer(hear(data));
    } catch (error) {
      fail(error);
    }
    if (data.startsWith('{"open"')) syncBytecode(pyodide.FS, false);
  };
  postMessage({ progress: 0.88, started: true });
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: true });
}

self.onmessage = ({ data }) => run(data).catch(fail);
