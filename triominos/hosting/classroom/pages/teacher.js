// The server draws each section. This sends the teacher's taps, and remembers who is chosen.
const [RETRY_MS, SILENT_MS, AFTER_A_TAP_MS] = [1000, 5000, 100];
const part = (id) => document.getElementById(id);
let [socket, silence, pending, held, chosen] = [undefined, 0, {}, false, []];

function draw() {
  // Nothing moves from under a finger, and a list that is open stays open.
  if (held) return;
  for (const [name, html] of Object.entries(pending)) {
    const focused = part(name).contains(document.activeElement) && document.activeElement;
    part(name).innerHTML = html;
    const same = (each) => (focused.id ? each.id === focused.id : each.dataset.do === focused.dataset.do && each.dataset.choose === focused.dataset.choose);
    if (focused) [...part(name).querySelectorAll("button, select")].find(same)?.focus({ preventScroll: true });
  }
  pending = {};
  for (const child of document.querySelectorAll(".child")) child.ariaPressed = chosen.includes(child.dataset.choose);
  [part("chosen").hidden, part("fix").hidden] = [!chosen.length, chosen.length !== 1];
  part("count").textContent = `${chosen.length} chosen:`;
}

function order(what) {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ ...what, badges: chosen }));
  if (["numbers", "fix"].includes(what.do)) chosen = [];
}

function connect() {
  if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
  const wait = (ms) => (clearTimeout(silence), (silence = setTimeout(() => ((part("lost").hidden = false), connect()), ms)));
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/teacher/socket`);
  socket.onmessage = ({ data }) => {
    wait(SILENT_MS);
    part("lost").hidden = true;
    Object.assign(pending, JSON.parse(data));
    draw();
  };
  socket.onclose = () => wait(RETRY_MS);
  wait(SILENT_MS);
}

addEventListener("click", ({ target }) => {
  const { choose, ask, do: what } = target.closest("button")?.dataset ?? {};
  if (what && (!ask || confirm(ask))) order(JSON.parse(what));
  if (choose !== undefined) {
    const badges = choose.split(" ").filter(Boolean);
    const again = badges.every((badge) => chosen.includes(badge));
    chosen = !choose ? [] : again ? chosen.filter((badge) => !badges.includes(badge)) : [...new Set([...chosen, ...badges])];
  }
  held = false;
  draw();
});
addEventListener("change", ({ target }) => {
  order(target.id === "move" ? { do: "move", to: target.value } : { do: "fix", right: target.value });
  // The list shows the new choice once the class has moved.
  for (const option of target.options) option.selected = option.defaultSelected;
  held = false;
  draw();
});
addEventListener("pointerdown", ({ target }) => (held = !target.closest("select")));
for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => setTimeout(() => ((held = false), draw()), AFTER_A_TAP_MS));
document.addEventListener("visibilitychange", () => document.hidden || connect());
// The secret is in a cookie now, and a child may look over the teacher's shoulder.
history.replaceState(null, "", location.pathname);
connect();
