// Asks whose tablet this is: one badge, or a pair's two. The server remembers the answer.

/**
 * @param {PageWords} words
 * @param {Cover} cover
 * @param {(aside: object) => void} send
 * @param {() => void} changed
 */
function askForBadges({ say }, cover, send, changed) {
  /** While a child is picking: the badges so far, and whether they are being asked to confirm them. @type {{chosen: string[], confirming: boolean} | undefined} */
  let picking;
  /** @type {Seat | undefined} */
  let seat;
  const corner = make("button", { id: "badge", onclick: () => pick(seat?.badges ?? [], true) });
  document.body.append(corner);

  /** @param {string[]} chosen */
  function pick(chosen, confirming = false) {
    picking = { chosen, confirming };
    changed();
  }

  /** @param {string} badge */
  function picture(badge) {
    const [animal, mark] = badge.split("-");
    const names = [animal[0].toUpperCase() + animal.slice(1), mark].map((word) => say(make("span", { className: "unseen" }), word));
    return [make("img", { src: `../badges/${badge}.svg`, alt: "", draggable: false }), ...names];
  }

  /** @param {string} badge @param {() => void} onclick */
  const badgeButton = (badge, onclick, className = "") => make("button", { onclick, className }, ...picture(badge));

  /** @param {string} name @param {string} sentence @param {() => void} onclick */
  function choice(name, sentence, onclick, look = "") {
    return make("button", { onclick, className: `choice ${look}` }, icon(name), say(make("span"), sentence));
  }

  /** Makes the badges as large as will fit on one screen. With fours in a row, each animal has its own columns. */
  function fitBadges() {
    const [grid] = findAll(document, "#cover .all-badges");
    if (!grid) return;
    const sizeWith = (/** @type {number} */ columns) =>
      Math.min(grid.clientWidth / columns, grid.clientHeight / Math.ceil(grid.children.length / columns), 200);
    const [columns] = [4, 8, 12, 16].sort((one, other) => sizeWith(other) - sizeWith(one));
    grid.style.setProperty("--columns", String(Math.min(columns, grid.children.length)));
    grid.style.setProperty("--size", `${Math.floor(sizeWith(columns))}px`);
  }
  addEventListener("resize", fitBadges);

  /** @param {string[]} chosen @param {ClassState} state */
  function showAll(chosen, { badges, taken }) {
    // A badge that is in use can still be picked, by a child who has changed tablets.
    const buttons = badges
      .filter((badge) => !chosen.includes(badge))
      .map((badge) => badgeButton(badge, () => pick([...chosen, badge], true), taken.includes(badge) ? "taken" : ""));
    const sentence = chosen.length ? translatable("Tap your friend's badge.") : translatable("Tap your badge.");
    const back = chosen.length ? [choice("arrow-left", translatable("Back"), () => pick(chosen, true))] : [];
    cover.show("picking", `${chosen} of ${badges}`, sentence, make("div", { className: "all-badges" }, ...buttons), back);
    fitBadges();
  }

  /** @param {string[]} chosen */
  function askIfRight(chosen) {
    const choices = [choice("times", translatable("No"), () => pick([]))];
    if (chosen.length === 1) choices.push(choice("user-plus", translatable("With a friend"), () => pick(chosen)));
    choices.push(choice("check", translatable("Yes"), () => send({ say: "pick", badges: chosen }), "go"));
    const pictures = make("div", { className: "large" }, ...chosen.flatMap(picture));
    cover.show("confirming", String(chosen), translatable("Is this your badge?"), pictures, choices);
  }

  /** @param {string[]} badges */
  function sayItHasGone(badges) {
    const pictures = make("div", { className: "gone" }, ...badges.flatMap(picture));
    const again = choice("hand-pointer", translatable("Choose a badge"), () => pick([]), "go");
    cover.show("gone", String(badges), translatable("Your badge is on another tablet now."), pictures, [again]);
  }

  /** @param {string[]} badges */
  function askWhoseTurn(badges) {
    const buttons = badges.map((badge) => badgeButton(badge, () => send({ say: "turn", badge })));
    cover.show("turn", String(badges), translatable("Whose turn is it?"), make("div", { className: "large" }, ...buttons));
  }

  /** @param {boolean} atTheTicket */
  function showInTheCorner(atTheTicket) {
    let shown = seat?.badges ?? [];
    if (seat?.turn && atTheTicket) shown = [seat.turn];
    if (corner.dataset.shown === String(shown)) return;
    corner.dataset.shown = String(shown);
    corner.replaceChildren(...shown.flatMap(picture));
  }

  return {
    /** The server has taken the pick. */
    picked() {
      picking = undefined;
    },

    /** Passes the tablet to the next child, or to the other of a pair. */
    handOn() {
      if (seat?.badges.length === 2) return send({ say: "turn", badge: "" });
      send({ say: "pick", badges: [] });
      pick([]);
    },

    /** Says whether it needs the cover. A pair takes a ticket in turn. @param {ClassState} state @param {boolean} atTheTicket */
    ask(state, atTheTicket) {
      seat = state.seat;
      showInTheCorner(atTheTicket);
      if (!seat) picking ??= { chosen: [], confirming: false };
      if (picking?.confirming) askIfRight(picking.chosen);
      else if (picking) showAll(picking.chosen, state);
      else if (seat?.displaced) sayItHasGone(seat.badges);
      else if (seat?.badges.length === 2 && atTheTicket && !seat.turn) askWhoseTurn(seat.badges);
      else return false;
      return true;
    },
  };
}
