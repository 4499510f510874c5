// Keeps the tablet in step with the teacher, and tells them how the child is doing.
// The server says how things stand, and not what has changed, so a tablet that slept misses nothing.
function followTheTeacher(room, words, notebook, { openAnother, sendAside: send, host }) {
  const TOUCH_MS = 5000;
  const OBEYED = "triominos-obeyed";
  const translatable = (sentence) => sentence;
  const cover = makeCover(words);
  const badges = keepBadges(room, words, cover, refresh);
  // The latest of each piece of work, to send again after a break.
  const reports = new Map();
  let screen;
  let [state, told, obeyed, touched, cells] = [undefined, "", undefined, 0, notebook.file];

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
    const shown = [...document.querySelectorAll(".tri-keeper")].find((each) => each.offsetParent)?.dataset.name;
    // While the notebook opens again after a restart, the child is still at the same screen.
    if (!host.carryingOn) screen = shown;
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

  function connected() {
    told = "";
    refresh();
    reports.forEach(send);
  }

  function healthChanged() {
    // The page beneath says that the connection is lost.
    if (state && host.health !== "fine") Object.assign(state, { paused: false, talk: "" });
    refresh();
  }

  function touch() {
    if (performance.now() - touched > TOUCH_MS) (touched = performance.now()), send({ say: "touched" });
  }

  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, touch, { capture: true, passive: true });
  addEventListener("triominos-part", refresh);
  addEventListener("triominos-aside", ({ detail }) => hear(detail));
  addEventListener("triominos-connected", connected);
  addEventListener("triominos-health", healthChanged);
}
