// Finds out whether an activity's Python still answers. Our own page watches its connection itself,
// in loader.js. In JupyterLab, the kernel is watched from here.
const POLL_MS = 2500;
const SERVER_PATIENCE_MS = 3000;
const PONG_MS = 6000;
// The message with the newest work is applied a moment after it arrives.
const APPLIED_MS = 200;

/**
 * Listeners hear each new health, or "doubt" when a message may have been missed.
 * @typedef {{health: Health, listeners: Set<(news: Health | "doubt") => void>}} Watch
 */

/** Asks the server and not the kernel, since a kernel that is kept busy is never reclaimed. @param {any} kernel @returns {Promise<Health>} */
async function askServer(kernel) {
  const { baseUrl, token } = kernel.serverSettings;
  const headers = xsrfHeaders();
  if (token) headers.Authorization = `token ${token}`;
  try {
    const address = `${baseUrl}api/kernels/${kernel.id}?no_track_activity=1`;
    const signal = AbortSignal.timeout(SERVER_PATIENCE_MS);
    const { ok, status } = await fetch(address, { headers, cache: "no-store", redirect: "manual", signal });
    if (ok) return "fine";
    // A hub answers for a server that has ended, with a redirect or another error.
    return [403, 404].includes(status) ? "asleep" : "ended";
  } catch {
    return "silent";
  }
}

/** All of a kernel's activities share one watch. @param {any} kernel */
function watchKernel(kernel) {
  window.triominosWatches ??= new WeakMap();
  const watches = window.triominosWatches;
  const existing = watches.get(kernel);
  if (existing) return existing;
  /** @type {Watch} */
  const watch = { health: "fine", listeners: new Set() };
  let restarted = false;
  let pollsUnconnected = 0;

  /** @param {Health | "doubt"} news */
  function tell(news) {
    if (news !== "doubt") watch.health = news;
    for (const listener of watch.listeners) listener(news);
  }

  async function poll() {
    let health = await askServer(kernel);
    if (health === "silent") health = await askServer(kernel);
    if (health === "fine" && kernel.connectionStatus !== "connected") {
      pollsUnconnected += 1;
      if (!kernel.isDisposed) kernel.reconnect().catch(() => {});
    } else {
      pollsUnconnected = 0;
    }
    if (health === "fine" && (restarted || pollsUnconnected > 2)) health = "asleep";
    tell(health);
    if (watch.listeners.size) setTimeout(poll, POLL_MS);
    else if (watches.get(kernel) === watch) watches.delete(kernel);
  }

  kernel.statusChanged.connect((/** @type {unknown} */ _kernel, /** @type {string} */ status) => {
    if (!["restarting", "autorestarting", "dead"].includes(status) || restarted) return;
    // A restarted kernel keeps its id, but has none of the page's widgets.
    restarted = true;
    watches.delete(kernel);
    tell("asleep");
  });
  // A restart, or a tap's answer, may have been missed while the network was away or the tablet slept.
  kernel.connectionStatusChanged.connect((/** @type {unknown} */ _kernel, /** @type {string} */ status) => {
    if (status === "connected") tell("doubt");
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) tell("doubt");
  });
  setTimeout(poll, POLL_MS);
  watches.set(kernel, watch);
  return watch;
}

/** One activity's connection. It is also lost if Python does not answer, or holds other work than the screen shows. */
class Connection {
  lost = false;
  tappedSincePing = false;
  #timer = 0;

  /** @param {Model} model @param {() => void} changed */
  constructor(model, changed) {
    this.model = model;
    this.changed = changed;
    this.watch = window.triominosHost ?? watchKernel(kernelOf(model));
  }

  /** @returns {Health} */
  get health() {
    return this.lost && this.watch.health === "fine" ? "asleep" : this.watch.health;
  }

  awaitAnswer() {
    this.#timer = setTimeout(() => this.#setLost(true), PONG_MS);
  }

  stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  ping() {
    if (this.#timer) return;
    this.tappedSincePing = false;
    this.model.send({ say: "ping" });
    this.awaitAnswer();
  }

  /** @param {string} work */
  hearPong(work) {
    setTimeout(() => this.#setLost(work !== this.model.get("work") && !this.tappedSincePing), APPLIED_MS);
  }

  /** @param {boolean} lost */
  #setLost(lost) {
    this.lost = lost;
    this.changed();
  }
}

/** Runs the notebook that holds this element again in JupyterLab, and reloads any other page. @param {Element} el */
async function wakePython(el) {
  const lab = window.jupyterapp;
  const panels = [...(lab?.shell.widgets?.("main") ?? [])];
  const panel = panels.find((each) => each.node.contains(el));
  if (!panel?.sessionContext) return location.reload();
  await lab.serviceManager.sessions.refreshRunning();
  lab.shell.activateById(panel.id);
  await panel.sessionContext.changeKernel({ name: panel.model.defaultKernelName });
  await lab.commands.execute("notebook:run-all-cells");
}
