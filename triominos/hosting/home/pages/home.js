// The server draws each section of the teacher's home. This sends their orders, and shows the tab that they are on.
// An element's `data-do` is its order. With `data-opens`, the server's answer is an address to open in that window.

/** @param {number} mostBytes The largest class that can be opened. */
function runTheHome(mostBytes) {
  const RETRY_MS = 1000;
  const SILENT_MS = 5000;
  const DOUBLE_TAP_MS = 450;
  /** The desk's page for each tab that has one. @type {Record<string, string>} */
  const DESK_PAGES = { "#class-list": "list", "#put-right": "fixing" };
  const show = drawSections(showDesk(part("desk"), (order) => send({ desk: order })), markTheChosen);
  const copy = holdACopy();

  /** @type {WebSocket | undefined} */
  let socket;
  let nextTry = 0;
  /** For each order that has had no answer yet, the window that is waiting for it. @type {(Window | null)[]} */
  let waiting = [];
  /** The badges of the children whom the teacher has tapped. @type {string[]} */
  let chosen = [];
  let quitting = false;
  let pressedAt = 0;

  /** @param {object | Blob} order @param {string} [opens] */
  function send(order, opens) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    // A browser lets a page open a window only at the moment of a tap.
    const opened = opens ? open("about:blank", opens) : null;
    if (opened?.closed === false) sayThatItIsOpening(opened);
    waiting.push(opened);
    socket.send(order instanceof Blob ? order : JSON.stringify(order));
  }

  /** @param {Window} opened */
  function sayThatItIsOpening(opened) {
    try {
      opened.document.body.innerHTML = '<p style="margin: 40vh 0 0; font: 32px system-ui; text-align: center">Opening…</p>';
    } catch {
      // The window still has the last class's page, which belongs to another origin.
    }
  }

  /** @param {HTMLElement} control @param {string} [value] */
  function sendItsOrder(control, value) {
    const { ask, opens, then } = control.dataset;
    if (ask && !confirm(ask)) return;
    const fields = control instanceof HTMLFormElement ? Object.fromEntries(new FormData(control)) : {};
    const order = { value, ...fields, ...JSON.parse(control.dataset.do ?? "{}"), badges: chosen, origin: location.origin };
    send(order, opens);
    quitting = order.do === "quit";
    if (["numbers", "give"].includes(order.do)) chosen = [];
    if (then) location.hash = then;
  }

  function markTheChosen() {
    for (const child of all(".child, .absent")) child.ariaPressed = String(chosen.includes(child.dataset.choose ?? ""));
    part("chosen").hidden = !chosen.length;
    part("fix").hidden = chosen.length !== 1;
    part("count").textContent = `${chosen.length} chosen:`;
  }

  /** A second tap on a child or a group lets go of them, and "" lets go of all. @param {string} tapped */
  function choose(tapped) {
    const badges = tapped.split(" ");
    if (!tapped) chosen = [];
    else if (badges.every((badge) => chosen.includes(badge))) chosen = chosen.filter((badge) => !badges.includes(badge));
    else chosen = [...new Set([...chosen, ...badges])];
  }

  /** Put right opens on the child who is chosen, if there is one. */
  function showTab() {
    const tabs = all("#tabs a").map((each) => each.getAttribute("href"));
    const tab = tabs.includes(location.hash) ? location.hash : "#today";
    for (const each of all("#tabs a")) each.ariaCurrent = each.getAttribute("href") === tab ? "page" : null;
    for (const each of all("[data-tab]")) each.hidden = !each.dataset.tab?.split(" ").includes(tab);
    part("desk").replaceChildren();
    if (DESK_PAGES[tab]) send({ desk: { do: "show", page: DESK_PAGES[tab], badge: chosen.length === 1 ? chosen[0] : "" } });
    chosen = [];
    markTheChosen();
    scrollTo(0, 0);
  }

  /** @param {boolean} live */
  function showWhetherLive(live) {
    part("live").hidden = !live;
    const [today, choices] = all("#tabs a");
    today.textContent = live ? "The class now" : "Today";
    choices.hidden = !live;
    if (!live && location.hash === "#class-choices") location.hash = "#today";
    // The page of a class under way stays open, so from there its links open beside it.
    for (const link of all(".tools a, [data-beside]")) link.setAttribute("target", live ? "_blank" : "_self");
    if (!live) chosen = [];
  }

  /** @param {{sections?: Record<string, string>, live?: boolean, done?: string, copy?: CopyNews, save?: boolean, gone?: boolean}} news */
  function hear(news) {
    if (news.live !== undefined) showWhetherLive(news.live);
    if (news.sections) show(news.sections);
    if (news.copy && news.save) {
      const whole = holdACopy();
      whole.hear(news.copy);
      whole.download();
    } else if (news.copy) {
      copy.hear(news.copy);
    }
    if (news.done !== undefined) {
      const opened = waiting.shift();
      if (opened && news.done) opened.location.href = new URL(news.done, location.href).href;
      else opened?.close();
    }
    // A phone keeps no names on its screen once it is shut out.
    if (news.gone) leave("is-shut-out");
  }

  /** The page stops for good, with the words of this template. @param {string} template */
  function leave(template) {
    quitting = true;
    clearTimeout(nextTry);
    if (socket) socket.onclose = null;
    document.body.innerHTML = part(template).innerHTML;
  }

  /** @param {number} ms */
  function connectIfSilentFor(ms) {
    clearTimeout(nextTry);
    nextTry = setTimeout(async () => {
      part("lost").hidden = false;
      connect();
      // Our own server has a page that says how to get in again. A reload would lose the copy of the class.
      const answer = await fetch(location.pathname).catch(() => undefined);
      if (answer?.status === 403 && answer.headers.has("X-Triominos") && !copy.isHeld()) location.reload();
    }, ms);
  }

  function connect() {
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    for (const opened of waiting) opened?.close();
    waiting = [];
    socket = new WebSocket(new URL("teacher/socket", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      if (DESK_PAGES[location.hash]) send({ desk: { do: "show", page: DESK_PAGES[location.hash] } });
    };
    socket.onmessage = ({ data }) => {
      connectIfSilentFor(SILENT_MS);
      part("lost").hidden = true;
      hear(JSON.parse(data));
    };
    socket.onclose = () => {
      if (quitting) leave("has-quit");
      else connectIfSilentFor(RETRY_MS);
    };
    connectIfSilentFor(SILENT_MS);
  }

  /** With no server, the copy that the page holds is the newest that there is. */
  function download() {
    if (part("lost").hidden && socket?.readyState === WebSocket.OPEN) send({ do: "download" });
    else copy.download();
  }

  addEventListener("click", (event) => {
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    if (!button || button.closest("#desk")) return;
    const { dataset } = button;
    // A double tap on Reveal or Next would give an answer away.
    if (button.closest("#together")) {
      if (event.timeStamp - pressedAt < DOUBLE_TAP_MS) return;
      pressedAt = event.timeStamp;
    }
    if (dataset.do) sendItsOrder(button);
    if (dataset.choose !== undefined) choose(dataset.choose);
    if (dataset.dialog) /** @type {HTMLDialogElement} */ (part(dataset.dialog)).showModal();
    if (dataset.close !== undefined) button.closest("dialog")?.close();
    if (dataset.download !== undefined) download();
    if (dataset.upload !== undefined) part("class-file").click();
    markTheChosen();
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    sendItsOrder(form, form.querySelector("input")?.value);
    form.closest("dialog")?.close();
    markTheChosen();
  });
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.do) {
      sendItsOrder(target, target.value);
      // The list shows the new choice once the server has taken it.
      for (const option of target.options) option.selected = option.defaultSelected;
    } else if (target instanceof HTMLInputElement && target.files?.length) {
      // One byte too many is enough for the server to refuse a file that is too large.
      send(target.files[0].slice(0, mostBytes + 1));
      target.value = "";
    }
  });
  addEventListener("hashchange", showTab);
  // The teacher may have been editing a lesson in another tab, and a phone may have slept.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || quitting) return;
    if (socket?.readyState === WebSocket.OPEN) send({ do: "look again" });
    else connect();
  });
  // The projector may show this page's address, and a phone's code is used up.
  history.replaceState(null, "", location.pathname + location.hash);
  showTab();
  connect();
}
