// In JupyterLab, finds out whether the kernel still answers.
const POLL_MS = 2500;
const SERVER_PATIENCE_MS = 3000;

// Asks the server, not the kernel: a page that kept its kernel busy would never be reclaimed.
// "fine", "asleep" if the kernel is gone, "ended" if a hub's server is, or "silent".
async function askServer({ baseUrl, token }, kernelId) {
  try {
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

// One for each kernel, which all its activities listen to.
function watcher(kernel) {
  const all = (window.triominosWatchers ??= new WeakMap());
  if (all.has(kernel)) return all.get(kernel);
  const listeners = new Set();
  let restarted = false;
  let unconnected = 0;
  const tell = (news) => listeners.forEach((hear) => hear(news));
  const made = { listeners, health: "fine" };
  const report = (health) => tell((made.health = health));

  async function poll() {
    const ask = () => askServer(kernel.serverSettings, kernel.id);
    let health = await ask();
    if (health === "silent") health = await ask();
    unconnected = health === "fine" && kernel.connectionStatus !== "connected" ? unconnected + 1 : 0;
    if (unconnected && !kernel.isDisposed) kernel.reconnect().catch(() => {});
    report(health === "fine" && (restarted || unconnected > 2) ? "asleep" : health);
    if (listeners.size) setTimeout(poll, POLL_MS);
    else if (all.get(kernel) === made) all.delete(kernel);
  }

  kernel.statusChanged.connect((_, status) => {
    if (!["restarting", "autorestarting", "dead"].includes(status) || restarted) return;
    // A restarted kernel keeps its id, but has none of the page's widgets.
    restarted = true;
    all.delete(kernel);
    report("asleep");
  });
  // While the tablet slept or the network was away, that or a tap's answer may have been missed.
  kernel.connectionStatusChanged.connect((_, status) => status === "connected" && tell("doubt"));
  document.addEventListener("visibilitychange", () => document.hidden || tell("doubt"));
  setTimeout(poll, POLL_MS);
  all.set(kernel, made);
  return made;
}

async function wake(el) {
  const lab = window.jupyterapp;
  const panel = lab?.shell.widgets && [...lab.shell.widgets("main")].find((each) => each.node.contains(el));
  if (!panel?.sessionContext) return location.reload();
  await lab.serviceManager.sessions.refreshRunning();
  lab.shell.activateById(panel.id);
  await panel.sessionContext.changeKernel({ name: panel.model.defaultKernelName });
  await lab.commands.execute("notebook:run-all-cells");
}

