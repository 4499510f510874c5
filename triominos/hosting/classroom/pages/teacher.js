// The server draws each section of the teacher's page. This sends their taps, and remembers who is chosen.

function runTeachersPage() {
  const RETRY_MS = 1000;
  const SILENT_MS = 5000;
  const AFTER_A_TAP_MS = 100;
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const drawDesk = showDesk(part("desk"), (order) => send({ desk: order }));

  /** @type {WebSocket | undefined} */
  let socket;
  let nextTry = 0;
  /** Sections that have come, and are not drawn yet. @type {Record<string, string>} */
  let pending = {};
  let fingerIsDown = false;
  /** @type {string[]} */
  let chosen = [];
  let tab = "live";

  /** @param {object} order */
  function send(order) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(order));
  }

  /** The same button keeps the keys' focus. @param {HTMLElement} section @param {string} html */
  function drawSection(section, html) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const hadFocus = section.contains(focused);
    section.innerHTML = html;
    if (!focused || !hadFocus) return;
    const nameOf = (/** @type {HTMLElement} */ each) => each.id || `${each.dataset.do} ${each.dataset.choose}`;
    const same = all(`#${section.id} :is(button, select)`).find((each) => nameOf(each) === nameOf(focused));
    same?.focus({ preventScroll: true });
  }

  function draw() {
    // Nothing may move from under a finger.
    if (fingerIsDown) return;
    for (const [name, html] of Object.entries(pending)) {
      if (name === "desk") drawDesk(html);
      else drawSection(part(name), html);
    }
    pending = {};
    for (const child of all(".child")) child.ariaPressed = String(chosen.includes(child.dataset.choose ?? ""));
    part("chosen").hidden = !chosen.length;
    part("fix").hidden = chosen.length !== 1;
    part("count").textContent = `${chosen.length} chosen:`;
  }

  /** Put right opens on the child who is chosen, if there is one. @param {string} wanted */
  function showTab(wanted) {
    tab = wanted;
    for (const each of all("#tabs button")) each.ariaPressed = String(each.dataset.tab === tab);
    for (const each of all("[data-on]")) each.hidden = !each.dataset.on?.split(" ").includes(tab);
    part("desk").replaceChildren();
    if (tab !== "live") send({ desk: { do: "show", page: tab, badge: chosen.length === 1 ? chosen[0] : "" } });
    chosen = [];
  }

  /** A second tap on a child or a group lets go of them, and "" lets go of all. @param {string} tapped */
  function choose(tapped) {
    const badges = tapped.split(" ");
    if (!tapped) chosen = [];
    else if (badges.every((badge) => chosen.includes(badge))) chosen = chosen.filter((badge) => !badges.includes(badge));
    else chosen = [...new Set([...chosen, ...badges])];
  }

  /** @param {number} ms */
  function connectIfSilentFor(ms) {
    clearTimeout(nextTry);
    nextTry = setTimeout(async () => {
      part("lost").hidden = false;
      connect();
      // After the class has ended, its server's own page says how to get in again.
      const answer = await fetch(location.pathname).catch(() => undefined);
      if (answer?.status === 403) location.reload();
    }, ms);
  }

  function connect() {
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/teacher/socket`);
    socket.onopen = () => {
      if (tab !== "live" && !part("desk").hasChildNodes()) showTab(tab);
    };
    socket.onmessage = ({ data }) => {
      connectIfSilentFor(SILENT_MS);
      part("lost").hidden = true;
      Object.assign(pending, JSON.parse(data));
      draw();
    };
    socket.onclose = () => connectIfSilentFor(RETRY_MS);
    connectIfSilentFor(SILENT_MS);
  }

  function liftFinger() {
    fingerIsDown = false;
    draw();
  }

  addEventListener("click", (event) => {
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    if (button && !button.closest("#desk")) {
      const { ask, do: order } = button.dataset;
      if (order && (!ask || confirm(ask))) {
        send({ ...JSON.parse(order), badges: chosen });
        if (JSON.parse(order).do === "numbers") chosen = [];
      }
      if (button.dataset.choose !== undefined) choose(button.dataset.choose);
      if (button.dataset.tab) showTab(button.dataset.tab);
    }
    liftFinger();
  });
  addEventListener("change", (event) => {
    const list = /** @type {HTMLSelectElement} */ (event.target);
    if (list.id !== "move") return;
    send({ do: "move", to: list.value });
    // The list shows the new choice once the class has moved.
    for (const option of list.options) option.selected = option.defaultSelected;
    liftFinger();
  });
  addEventListener("pointerdown", (event) => (fingerIsDown = !(/** @type {HTMLElement} */ (event.target).closest("select"))));
  for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => setTimeout(liftFinger, AFTER_A_TAP_MS));
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  // The link's token is used up, and would only puzzle whoever copied the address.
  history.replaceState(null, "", location.pathname);
  connect();
}

runTeachersPage();
