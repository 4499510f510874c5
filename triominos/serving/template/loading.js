// Shows a page only once it is whole and its kernel has answered. If it cannot be, loads it anew.
// Slowness is never taken for failure: the clock here runs only while nothing is happening.
const LOOK_MS = 50;
const ASK_SERVER_MS = 2500;
// With nothing happening for this long, Try again is offered, and later the page reloads itself.
const OFFER_MS = 20_000;
const STALLED_MS = 60_000;
// Once the kernel has answered all that it was asked, only the browser's own work is left.
const ANSWERED_MS = 10_000;
const MOST_RELOADS = 3;
const RELOADS_KEY = "triominos-reloads";

function reloadsSoFar(count) {
  try {
    if (count !== undefined) sessionStorage.setItem(RELOADS_KEY, count);
    return Number(sessionStorage.getItem(RELOADS_KEY));
  } catch {
    // With storage blocked, reloads cannot be counted, and a page must not reload for ever.
    return MOST_RELOADS;
  }
}

// Gives a function that shows the notebook which the address now names, with the same kernel.
function loadWhole(say, notebook, server, failedScripts) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const waiting = document.getElementById("loading");
  const [sentence, retry] = [document.getElementById("loading_text"), make("button", { id: "try-again" })];
  retry.append(make("span", { ariaHidden: true }, "↻"), say(make("span"), "Try again"));
  retry.onclick = () => (reloadsSoFar(0), location.reload());
  sentence.replaceChildren();
  sentence.setAttribute("role", "alert");
  const offer = () => retry.isConnected || waiting.append(retry);

  // The count is carried on only by a page that reloads itself.
  let reloads = reloadsSoFar();
  reloadsSoFar(0);
  let [arrived, beats, idle, fault] = [false, 0, 0, undefined];
  const progress = () => (idle = 0);
  const showCells = libraries.hear({
    // Voilà beats after each ten seconds in which the server has had nothing to send.
    heartbeat: () => (progress(), ++beats > 1 && offer()),
    cellsArrived: () => (progress(), (arrived = true)),
  });
  const downloads = new PerformanceObserver((seen) => seen.getEntries().some((each) => each.initiatorType !== "fetch") && progress());

  async function until(done, patience = STALLED_MS * 2 ** reloads) {
    for (progress(); !fault; ) {
      if (done()) return;
      const before = performance.now();
      await pause(LOOK_MS);
      // A late timer means that the tablet was busy, or asleep.
      if (performance.now() - before < 3 * LOOK_MS) idle += LOOK_MS;
      if (idle > OFFER_MS) offer();
      if (idle > patience) fault = "it stalled";
      if (failedScripts.length) fault = "a script did not arrive";
    }
    throw new Error(fault);
  }

  async function settled(promise) {
    let done = false;
    promise.then(() => (done = true), (error) => (fault = String(error)));
    return Promise.race([promise, until(() => done).then(() => promise)]);
  }

  async function watchKernel() {
    while (!fault && waiting.isConnected) {
      await pause(ASK_SERVER_MS);
      if (waiting.isConnected && (await askServer(server, libraries.kernelId())) === "asleep") fault = "the kernel is gone";
    }
  }

  function watchSocket(kernel) {
    kernel.anyMessage.connect(progress);
    let open = kernel.connectionStatus === "connected";
    kernel.connectionStatusChanged.connect((_, status) => {
      // What was on its way is lost, and nothing asks for it again.
      if (open) fault = "the socket was cut";
      open = status === "connected";
    });
  }

  async function first() {
    await until(() => arrived || document.readyState !== "loading", Infinity);
    const [shown, { cells }] = [all("[cell-index]"), notebook];
    const lacksScreen = (cell, n) => cell.screen && !shown[n].querySelector(".jp-OutputArea-output, script[type$='+json']");
    if (shown.length < cells.length || cells.some(lacksScreen) || all("[data-cell-failed]").length) {
      throw new Error("a cell did not run");
    }
    // Safari's Back would bring the page out of its cache, with its kernel long gone.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    return notebook.places().length ? startActivities() : until(libraries.started);
  }

  async function next() {
    document.getElementById("rendered_cells").style.display = "none";
    document.body.prepend(waiting);
    retry.remove();
    [fault, reloads] = [undefined, 0];
    const answer = await settled(fetch(`${server.baseUrl}ready/${location.pathname.split("/").pop()}`));
    if (!answer.ok) throw new Error("the notebook was refused");
    const page = new DOMParser().parseFromString(await settled(answer.text()), "text/html");
    await settled(libraries.forgetWidgets());
    notebook.swap(page);
    if (notebook.places().length) return startActivities();
    if (libraries.hasWidgets()) await settled(libraries.open(""));
  }

  let watched = false;
  async function startActivities() {
    watchKernel();
    await until(libraries.started);
    const [kernel, places] = [libraries.kernel(), notebook.places()];
    if (!kernel) throw new Error("the kernel is gone");
    watched ||= (watchSocket(kernel), true);
    await until(libraries.hasWidgets);
    const ids = notebook.file ? await settled(libraries.open(notebook.file, pageWords.language())) : places.map((place) => place.dataset.widget);
    if (ids.length !== places.length) throw new Error("a cell did not run");
    await settled(Promise.all(places.map((place, n) => libraries.draw(ids[n], place))));
    let answered = false;
    kernel.requestKernelInfo().then(() => (answered = true));
    await until(() => activitiesAreWhole() || answered);
    await until(activitiesAreWhole, ANSWERED_MS * 2 ** reloads);
  }

  async function mend(error) {
    fault ??= error.message;
    console.warn(`triominos: the page did not load, since ${fault}`);
    const tell = (first) => {
      waiting.dataset.stopped = "";
      sentence.replaceChildren(first, make("br"), say(make("span"), "Ask a grown-up."));
    };
    // A reload now would end on the browser's own error page, which never comes back by itself.
    for (let health; (health = await askServer(server, "0-0-0-0-0")) !== "asleep"; await pause(ASK_SERVER_MS)) {
      if (health === "ended") offer();
      if (!sentence.firstChild) tell(say(make("span"), "This page has lost its connection."));
    }
    if (reloads < MOST_RELOADS) return reloadsSoFar(reloads + 1), location.reload();
    tell(say(make("span"), "This page did not open."));
    offer();
    waiting.append(make("small", { lang: "en" }, `It failed because ${fault}. The window where Triominos runs may say more.`));
  }

  function show(load) {
    downloads.observe({ type: "resource" });
    const whole = () => {
      showCells();
      for (const kind of ["resize", "triominos-part"]) dispatchEvent(new Event(kind));
    };
    // A page that is being mended shows nothing more.
    const stop = (error) => mend(error).then(() => new Promise(() => {}));
    return load().then(whole, stop).finally(() => downloads.disconnect());
  }

  let loading = show(first);
  return () => (loading = loading.then(() => show(next)));
}
