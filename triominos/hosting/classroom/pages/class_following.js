// Keeps the tablet in step with the teacher, and shows the work of whoever is sitting at it.
// The server says how things stand, and not what has changed, so a tablet that slept misses nothing.

/**
 * steering.py describes these. The notebook must be opened again whenever `stamp` changes.
 * @typedef {{badges: string[], sitting: string, turn: string, displaced: boolean, numbers: unknown, left_off: string}} Seat
 * @typedef {object} ClassState
 * @property {string} path
 * @property {string} cells
 * @property {string} part
 * @property {string} sent
 * @property {boolean} teacher
 * @property {boolean} paused
 * @property {boolean} ended
 * @property {Record<string, string>} choices
 * @property {string} stamp
 * @property {string[]} badges
 * @property {string[]} taken
 * @property {Seat} [seat]
 * @property {boolean} waiting
 * @property {Answering} [answering]
 * @property {string} [talk]
 * @property {string} [spread]
 */

/** @param {PageWords} words @param {Notebook} notebook @param {ReturnType<typeof loadPages>} loader */
function followTheTeacher(words, notebook, { openAnother, sendAside: send, host }) {
  const TOUCH_MS = 5000;
  const OBEYED = "triominos-obeyed";
  const cover = makeCover(words);
  const badges = askForBadges(words, cover, send, refresh);
  const together = followOnATablet(cover, send);
  const showSpread = followOnTheProjector(send);
  /** @type {ClassState | undefined} */
  let state;
  // This names the activity that is on show.
  let screen = "";
  let opening = true;
  // The next child has come to take the ticket, so the tablet stays on that part.
  let handedOn = false;
  let told = "";
  let touchedAt = 0;
  let obeyed = attempt(() => sessionStorage.getItem(OBEYED));

  const atTheTicket = () => screen.includes("/exit-ticket");
  const teachersChoices = (/** @type {ClassState} */ { seat, choices }) => JSON.stringify([seat?.numbers, choices]);

  /** Shows whatever must lie over the page, and says whether there is any such thing. @param {ClassState} now */
  function needsTheCover(now) {
    const theTeacher = () => make("div", {}, icon("chalkboard-teacher"));
    if (now.ended) {
      cover.show("paused", "ended", translatable("All done for now."), theTeacher());
    } else if (now.paused) {
      cover.show("paused", "", translatable("Look at your teacher."), theTeacher());
    } else if (now.talk) {
      const back = make("button", { className: "choice", onclick: () => send({ say: "talk", given: "" }) }, icon("arrow-left"), words.say(make("span"), "Back"));
      cover.show("talk", now.talk, translatable("Is this right? How do you know?"), make("div", { innerHTML: now.talk }), [back]);
    } else if (now.teacher) {
      return false;
    } else if (!badges.ask(now, atTheTicket() && !now.answering) && !together.show(now)) {
      // In a step-through, a tablet has no page of its own.
      if (now.waiting) cover.show("paused", "", translatable("Look at your teacher."), theTeacher());
      return now.waiting;
    }
    return true;
  }

  function refresh() {
    // While the notebook opens again, the child is still at the same screen.
    if (!opening && !host.carryingOn) screen = findAll(document, ".tri-keeper").find((each) => each.offsetParent)?.dataset.name ?? "";
    if (!state) return;
    document.body.toggleAttribute("data-teacher", state.teacher);
    // The house leads to the part that the class was sent to.
    document.body.dataset.given = state.part;
    showSpread(state.spread ?? "");
    if (!needsTheCover(state)) cover.hide();
    const part = document.querySelector("#parts [aria-current]")?.getAttribute("href") ?? "";
    if (told === part + screen) return;
    // A pair that comes back to the ticket is asked again whose turn it is.
    if (state.seat?.turn && screen && !atTheTicket()) send({ say: "turn", badge: "" });
    send({ say: "here", part, screen });
    told = part + screen;
  }

  /** The part to go to, or "" to stay. @param {ClassState} now @param {ClassState} [before] */
  function partToShow(now, before) {
    const sentOn = now.sent !== obeyed;
    obeyed = now.sent;
    attempt(() => sessionStorage.setItem(OBEYED, now.sent));
    let arrived = !location.hash;
    if (before) arrived = now.cells !== before.cells || now.seat?.sitting !== before.seat?.sitting;
    if (now.seat && arrived) {
      const staying = handedOn && now.cells === before?.cells;
      handedOn = false;
      if (staying) return "";
      if (now.seat.left_off) return now.seat.left_off;
    }
    return sentOn ? now.part : "";
  }

  /** @param {boolean} withABadge */
  function offerStoredWork(withABadge) {
    const work = storedWork(withABadge);
    if (Object.keys(work).length) send({ say: "stored work", work });
  }

  /** @param {ClassState} now */
  function hear(now) {
    const before = state;
    state = now;
    const part = partToShow(now, before);
    const anotherLesson = now.cells !== (before?.cells ?? notebook.file);
    const otherWork = before && now.stamp && now.stamp !== before.stamp;
    if (anotherLesson) {
      const query = new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => !/^code$/i.test(name)));
      history.replaceState(null, "", `${now.path}?${query}${part}`);
    } else if (part && otherWork) {
      history.replaceState(null, "", part);
    } else if (part) {
      location.replace(part);
    }
    if (anotherLesson || otherWork) {
      opening = true;
      openAnother();
    } else if (before && teachersChoices(now) !== teachersChoices(before)) {
      dispatchEvent(new Event("triominos-numbers"));
    }
    if (!before && !now.teacher) offerStoredWork(true);
    if (now.seat && now.seat.sitting !== before?.seat?.sitting) offerStoredWork(false);
  }

  /** @param {any} aside */
  function hearAside(aside) {
    if (aside.taken_in) forgetStoredWork(aside.taken_in);
    else if (aside.picked) badges.picked();
    else if (aside.card) together.hearCard(aside.card);
    else hear(aside);
    refresh();
  }

  /** On a ticket, Next child hands the tablet on, and clears nobody's answers. @param {Event} event */
  function handOn(event) {
    if (!state?.seat || !eventIn(event, ".tri-clear")) return;
    event.stopImmediatePropagation();
    handedOn = state.seat.badges.length === 1;
    badges.handOn();
  }

  function noteATouch() {
    if (performance.now() - touchedAt < TOUCH_MS) return;
    touchedAt = performance.now();
    send({ say: "touched" });
  }

  addEventListener("click", handOn, { capture: true });
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, noteATouch, { capture: true, passive: true });
  addEventListener("triominos-part", refresh);
  addEventListener("triominos-aside", (event) => hearAside(/** @type {CustomEvent} */ (event).detail));
  addEventListener("triominos-whole", () => {
    opening = false;
    refresh();
  });
  addEventListener("triominos-connected", () => {
    told = "";
    refresh();
  });
  addEventListener("triominos-health", () => {
    // The page beneath says that the connection is lost.
    if (state && host.health !== "fine") Object.assign(state, { paused: false, talk: "", answering: undefined });
    refresh();
  });
}
