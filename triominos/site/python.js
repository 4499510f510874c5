// JupyterLite's worker loads this in place of Pyodide's own script. The page has fetched the large
// files meanwhile, with a progress bar, and hands them over.
self.loadPyodide = async ({ indexURL, stdout, stderr }) => {
  const { port1: page, port2 } = new MessageChannel();
  const fetchFromHost = self.fetch;
  try {
    postMessage({ triominos: port2 }, [port2]);
    const { files, onAnIpad } = await new Promise((resolve) => (page.onmessage = ({ data }) => resolve(data)));
    // Told that it is on an iPad, Pyodide avoids a part of WebAssembly that crashes tabs there.
    if (onAnIpad) Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
    self.fetch = async (address) => new Response(files[String(address).split("/").pop()]);
    for (const name of ["pyodide.asm.js", "pyodide.js"]) {
      const address = URL.createObjectURL(files[name]);
      importScripts(address);
      URL.revokeObjectURL(address);
    }
    // That script has put its own function in this one's place.
    const pyodide = await self.loadPyodide({ indexURL, stdout, stderr });
    page.postMessage("running");
    pyodide.unpackArchive(await files["packages.zip"].arrayBuffer(), "zip", { extractDir: pyodide._api.sitePackages });
    pyodide.runPython("from triominos.site import kernel; kernel.start()");
    page.postMessage("started");
    return pyodide;
  } catch (error) {
    page.postMessage({ failed: String(error).trim().split("\n").pop() });
    throw error;
  } finally {
    self.fetch = fetchFromHost;
  }
};
