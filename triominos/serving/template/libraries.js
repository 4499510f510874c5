// All that the page knows of the insides of Voilà, Voici, their widget manager and anywidget.
// pyproject.toml caps their versions, and tests/browser/test_loading.py tries each hook.
const libraries = (() => {
  // anywidget needs this, and Safari gained it in 17.4.
  AbortSignal.any ??= (signals) => {
    const any = new AbortController();
    for (const each of signals) {
      if (each.aborted) any.abort(each.reason);
      each.addEventListener("abort", () => any.abort(each.reason), { signal: any.signal });
    }
    return any.signal;
  };

  // anywidget gives a widget two seconds to start, and ever after drops the messages to it.
  const ANYWIDGET_MS = 2000;
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => (ms === ANYWIDGET_MS ? new AbortController().signal : timeout(ms));

  // The manager waits four seconds for the one message with all the widgets. Then it asks for
  // each by itself, and the server drops some of those hundreds of answers.
  const startTimer = window.setTimeout;
  const isDeadline = (action) => String(action).includes("Control comm did not respond");
  const withNoDeadline = (action, ...rest) => (isDeadline(action) ? 0 : startTimer(action, ...rest));
  window.setTimeout = withNoDeadline;

  const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "null");

  // Voilà asks the server to end this page's kernel on leaving, but never sets the cookie that the
  // request needs. Without it, every page that was visited would keep a kernel running.
  function endKernelOnLeaving(baseUrl) {
    if (xsrfCookie() === undefined) {
      const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
      const secret = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
      document.cookie = `_xsrf=${secret}; path=${baseUrl}; samesite=lax`;
    }
    // Voilà does it on an event that an iPad never fires, and only once it has started.
    let ended = false;
    addEventListener("beforeunload", () => (ended = !!window.jupyterapp?.widgetManager));
    addEventListener("pagehide", () => {
      if (ended || !config()) return;
      const body = new URLSearchParams({ _xsrf: xsrfCookie() ?? "" });
      navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${config().kernelId}`, body);
    });
  }

  return {
    endKernelOnLeaving,
    kernelId: () => config()?.kernelId,
    started: () => !!window.jupyterapp,
    // Undefined until Voilà has started, and for good if the kernel was gone by then.
    kernel: () => window.jupyterapp?.widgetManager?.kernel,
    hasWidgets: () => !!window.jupyterapp?.widgetManager?.restoredStatus,
    isOwnScript: (element) => /\/voila\/(templates\/\w+\/)?static\/|\/build-\w+\//.test(element.src ?? ""),

    // The kernel is not told. It closes them all by itself, as it opens the next notebook.
    async forgetWidgets() {
      const models = await Promise.all(Object.values(window.jupyterapp?.widgetManager?._models ?? {}));
      const close = (model) => {
        // The kernel's connection holds on to a closed comm, and through these to the whole activity.
        if (model.comm) Object.assign(model.comm.jsServicesComm, { onMsg: undefined, onClose: undefined }).dispose();
        model.trigger("comm:close");
        return model.close(true);
      };
      await Promise.all(models.map(close));
    },

    // Has the kernel run a ready page's cells, in place of the last. Gives their widgets' ids.
    async open(cells, language) {
      const manager = window.jupyterapp.widgetManager;
      const comm = manager.kernel.createComm("triominos.open");
      const answer = new Promise((resolve) => (comm.onClose = resolve));
      comm.open({ cells, language });
      const { widgets } = (await answer).content.data;
      // A class's kernel has them ready, so they came as the page started.
      if (widgets.length && widgets.every((id) => manager.has_model(id))) return widgets;
      await libraries.forgetWidgets();
      window.setTimeout = withNoDeadline;
      await manager.restoreWidgets();
      window.setTimeout = startTimer;
      return widgets;
    },

    // Voilà would draw a widget at once, and print an error if it had not come in two seconds.
    async draw(modelId, place) {
      const manager = window.jupyterapp.widgetManager;
      const { luminoWidget } = await manager.create_view(await manager.get_model(modelId));
      luminoWidget.constructor.attach(luminoWidget, place);
    },

    // On a site, the cells are there from the start. Voici would hide them, and later move them.
    showAtOnce() {
      const nothing = () => {};
      Object.assign(window, { voila_process: nothing, voila_finish: nothing, update_loading_text: nothing, display_cells: nothing });
      document.getElementById("loading").remove();
      document.getElementById("rendered_cells").style.display = "";
      let app;
      Object.defineProperty(window, "jupyterapp", { get: () => app, set: (made) => ((app = made).shell.add = nothing) });
    },

    // JupyterLite would remove a site's service worker. Where a browser has none, it would hang.
    takeServiceWorkers() {
      const real = navigator.serviceWorker;
      Object.defineProperty(navigator, "serviceWorker", { value: { register: async () => null, addEventListener() {} } });
      return real;
    },

    // JupyterLite keeps its kernel's worker to itself.
    onWorker(hear) {
      window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          hear(this);
        }
      };
    },

    // Takes over the calls that Voilà writes into the page. Returns the one that shows the cells.
    hear({ heartbeat, cellsArrived }) {
      Object.assign(window, { voila_process() {}, voila_heartbeat: heartbeat, voila_finish: cellsArrived });
      return () => {
        window.setTimeout = startTimer;
        window.display_cells();
      };
    },
  };
})();
