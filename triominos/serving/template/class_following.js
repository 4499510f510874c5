// Keeps the tablet in step with the teacher, and tells them how the child is doing.
// The server says how things stand, and not what has changed, so a tablet that slept misses nothing.
function followTheTeacher(room, words, notebook, openAnother) {
  const [RETRY_MS, SILENT_MS, TOUCH_MS] = [1000, 25_000, 5000];
  const OBEYED = "triominos-obeyed";
  const translatable = (sentence) => sentence;
  const cover = makeCover(words);
  const badges = keepBadges(room, words, cover, refresh);
  // The latest of each piece of work, to send again after a break.
  const reports = new Map();
  let [socket, silence, state, told, obeyed, touched, cells] = [undefined, 0, undefined, "", undefined, 0, notebook.file];
  const send = (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

  document.body.dataset.class = "";
  window.triominosTablet = {
    ownerOf: badges.ownerOf,
    // A pair gets the easier of theirs.
    numbersOf: (owner) => room.numbers.find((numbers) => owner.split("+").some((badge) => state?.numbers[badge] === numbers)),
    hear({ name, owner, id, report }) {
      if (!owner || !report) return;
      const message = { say: "report", cells: notebook.file, screen: name, badges: owner.split("+"), id, report: JSON.parse(report) };
      reports.set(`${id} ${message.report[0]}`, message);
      send(message);
    },
  };

  function refresh() {
    const screen = [...document.querySelectorAll(".tri-keeper")].find((each) => each.offsetParent)?.dataset.name;
    const asks = state && !state.teacher && badges.ask(screen, state.taken);
    if (state?.paused) {
      const picture = Object.assign(make("div"), { innerHTML: '<i class="fa fa-chalkboard-teacher" aria-hidden="true"></i>' });
      cover.show("paused", "", translatable("Look at your teacher."), picture);
    } else if (state?.talk) {
      cover.show("talk", state.talk, translatable("Is this right? How do you know?"), Object.assign(make("div"), { innerHTML: state.talk }));
    } else if (!asks) {
      cover.hide();
    }
    dispatchEvent(new Event("triominos-class"));
    const part = document.querySelector("#parts [aria-current]")?.getAttribute("href");
    const here = { say: "here", cells: notebook.file, part, screen, badges: badges.all(), working: badges.ownerOf(screen).split("+") };
    if (JSON.stringify(here) !== told) send(here);
    told = JSON.stringify(here);
  }

  function lastObeyed(sent) {
    try {
      obeyed = sessionStorage.getItem(OBEYED);
      sessionStorage.setItem(OBEYED, sent);
    } catch {
      // Storage is blocked, so a reload goes back to where the class was sent.
    }
    return [obeyed, (obeyed = sent)][0];
  }

  function hear(heard) {
    if (heard.gone) return (socket.onclose = null), location.reload();
    state = heard;
    for (const [wrong, right] of Object.entries(state.fixes)) badges.putRight(wrong, right);
    const part = lastObeyed(state.sent) === state.sent ? "" : state.part;
    if (state.cells !== cells) {
      cells = state.cells;
      const query = new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => !/^code$/i.test(name)));
      history.replaceState(null, "", `${state.path}?${query}${part}`);
      openAnother();
    } else if (part) {
      location.replace(part);
    }
    refresh();
  }

  function connect() {
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    const wait = (ms) => (clearTimeout(silence), (silence = setTimeout(connect, ms)));
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/class/${libraries.kernelId()}`);
    socket.onopen = () => {
      told = "";
      refresh();
      reports.forEach(send);
    };
    socket.onmessage = ({ data }) => (wait(SILENT_MS), hear(JSON.parse(data)));
    socket.onclose = () => {
      wait(RETRY_MS);
      // The page beneath says that the connection is lost.
      if (state) Object.assign(state, { paused: false, talk: "" });
      refresh();
    };
    wait(SILENT_MS);
  }

  function touch() {
    if (performance.now() - touched > TOUCH_MS) (touched = performance.now()), send({ say: "touched" });
  }

  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, touch, { capture: true, passive: true });
  addEventListener("triominos-part", refresh);
  // A socket that slept may look open, and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("DOMContentLoaded", connect);
}
