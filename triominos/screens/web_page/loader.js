// Starts the activities of whichever notebook the page shows, in a server or in a worker.
// Links keep the page and its Python. If Python is lost, the notebook opens again where it was.

/**
 * "silent" is a server that does not answer, and "ended" a hub's that is gone.
 * "asleep" is a page that had to make room for another tab.
 * @typedef {"fine" | "silent" | "ended" | "asleep"} Health
 *
 * @typedef {object} Transport
 * @property {() => void} start Gets the page a Python, if it has none.
 * @property {(message: object) => void} send
 * @property {(aside: object) => void} sendAside For a class's own news, which is not sent again.
 *
 * @typedef {object} TransportListener
 * @property {(messages: any[]) => void} hear
 * @property {(aside: object) => void} aside
 * @property {() => void} connected
 * @property {(health: Health) => void} health
 * @property {(unheard: any[]) => void} lostPython Hears what that Python never acted on.
 * @property {(done: number) => void} progress From 0 to 1.
 * @property {(why: string) => void} failed
 */

/** Asks for the page at the present address. Gives nothing if the network fails. @param {RequestInit} options */
async function fetchPage(options = {}) {
  return fetch(location.href, { headers: xsrfHeaders(), ...options }).catch(() => undefined);
}

/**
 * @param {(listener: TransportListener) => Transport} connect
 * @param {Notebook} notebook
 * @param {PageWords} words
 */
function loadPages(connect, notebook, words) {
  const RETRY_MS = 1000;
  const waiting = showWaiting(notebook, words);
  const view = new WidgetView((said) => transport.send(said));
  // Each notebook that is asked for has a turn. Whatever comes for an earlier turn is dropped.
  let turn = 0;
  let drawn = false;
  /** The taps that a lost Python never heard, which the next one will be sent. @type {{file: string, name?: string, said: Said}[]} */
  let carried = [];

  // The activities look here, to tell a child when the connection is lost.
  const host = {
    /** @type {Health} */
    health: "fine",
    /** @type {Watch["listeners"]} */
    listeners: new Set(),
    // This is true while a notebook opens again for the child who was already working in it.
    carryingOn: false,
    // Each activity's newest work is here too, in case the storage is full or blocked.
    latestWork: new Map(),
    dropUnheardTaps() {
      carried = [];
    },
  };
  window.triominosHost = host;

  /** @param {string} kind @param {object} [detail] */
  const announce = (kind, detail) => dispatchEvent(new CustomEvent(kind, { detail }));

  /** @param {Health} health */
  function setHealth(health) {
    if (health === host.health) return;
    host.health = health;
    waiting.setLost(health !== "fine");
    host.listeners.forEach((listener) => listener(health));
    announce("triominos-health");
  }

  let heard = Promise.resolve();
  const transport = connect({
    hear: hearInTurn,
    lostPython,
    health: setHealth,
    aside: (aside) => announce("triominos-aside", aside),
    connected: () => announce("triominos-connected"),
    progress: waiting.progress,
    failed: waiting.fail,
  });

  function startActivities() {
    drawn = false;
    waiting.begin();
    transport.start();
    const file = notebook.places().length ? notebook.file : "";
    transport.send({ open: file, language: words.language() || "", turn });
  }

  /** A screen shows only once its scripts have loaded, so that its first tap and key are served. @param {any[]} messages */
  function hearInTurn(messages) {
    const loaded = heard.then(() => loadAnywidgetsIn(messages));
    heard = loaded.then(() => hear(messages)).catch(reportError);
  }

  /** @param {any[]} messages */
  function hear(messages) {
    for (const message of messages) {
      if (message.type === "cleared") view.clear();
      else if (message.type !== "opened") view.hear(message);
      else if (message.turn === turn) draw(message.widgets);
    }
    view.showChanges();
    finishIfWhole();
  }

  /** @param {string[]} widgets The ids of the widgets that the notebook's cells show, in order. */
  async function draw(widgets) {
    const ownTurn = turn;
    try {
      const places = notebook.places();
      const models = widgets.flatMap((id) => view.find(id) ?? []);
      if (models.length !== places.length) throw new Error("a cell did not run");
      await Promise.all(places.map((place, index) => view.show(models[index], place)));
    } catch (error) {
      console.error(error);
      if (ownTurn === turn) waiting.fail("A cell of its notebook did not run.");
      return;
    }
    drawn = ownTurn === turn;
    finishIfWhole();
  }

  function finishIfWhole() {
    // An activity stays hidden until Python has taken up the work that the browser holds.
    if (!drawn || !waiting.isWaiting() || document.querySelector(".tri-waking > [data-greeted]")) return;
    waiting.end();
    host.carryingOn = false;
    for (const kind of ["resize", "triominos-part", "triominos-whole"]) announce(kind);
    if (carried.length) sendCarried();
  }

  function sendCarried() {
    const ids = new Map([...view.lastingNames()].map(([id, name]) => [name, id]));
    for (const { file, name, said } of carried) {
      const id = ids.get(name ?? "");
      if (id && file === notebook.file) transport.send({ ...said, id });
    }
    carried = [];
  }

  /** @param {any[]} unheard */
  function lostPython(unheard) {
    const names = view.lastingNames();
    for (const said of unheard) {
      // Each activity greets its new Python by itself.
      if (said.data?.content?.say !== "hello") carried.push({ file: notebook.file, name: names.get(said.id), said });
    }
    if (!waiting.isWaiting()) host.carryingOn = true;
    openAnother();
  }

  /** Shows the notebook that the address now names. */
  async function openAnother() {
    turn += 1;
    const ownTurn = turn;
    drawn = false;
    waiting.begin(true);
    for (;;) {
      const answer = await fetchPage();
      const text = await answer?.text().catch(() => undefined);
      if (ownTurn !== turn) return;
      if (answer && text !== undefined) return swap(answer, text);
      // A reload now would end on the browser's own error page, which never comes back by itself.
      setHealth("silent");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** @param {Response} answer @param {string} text */
  function swap(answer, text) {
    const page = new DOMParser().parseFromString(text, "text/html");
    // Anything else must be loaded whole: a notice, or a page of another version.
    if (answer.redirected) return location.replace(`${answer.url}#`);
    if (buildOf(page) !== buildOf(document) || waiting.hasFailed()) return location.reload();
    setHealth("fine");
    notebook.swap(page);
    startActivities();
    announce("triominos-notebook");
  }

  /** The build's number stands at a page's end, so half a page has none. @param {Document} page */
  const buildOf = (page) => page.getElementById("build")?.dataset.build;

  // A part is built when it is first shown, which takes a moment on a slow tablet.
  addEventListener("triominos-awaited", () => {
    if (!waiting.isWaiting()) waiting.begin();
  });
  startActivities();
  return { openAnother, sendAside: transport.sendAside, host };
}
