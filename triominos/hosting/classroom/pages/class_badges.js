// Asks whose tablet this is: one badge, a pair's two, or up to four at a table with real tiles. The server remembers the answer.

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
  /** The badges that are in use on other tablets. @type {string[]} */
  let inUse = [];
  // An activity shows a child's badge by its class, as it does an animal.
  const pictureStyles = make("style");
  const corner = make("button", { id: "badge", onclick: () => pick(seat?.badges ?? [], true) });
  document.body.append(corner, pictureStyles);

  /** At a table, Add a player asks for that player's badge. @param {Event} event */
  function addAPlayer(event) {
    if (!seat || !eventIn(event, ".tri-join")) return;
    event.stopImmediatePropagation();
    pick(seat.badges);
  }
  addEventListener("click", addAPlayer, { capture: true });

  /** @param {string} badge */
  const addressOf = (badge) => new URL(`../badges/${badge}.svg`, location.href).href;

  /** @param {string[]} chosen */
  function pick(chosen, confirming = false) {
    picking = { chosen, confirming };
    changed();
  }

  /** @param {string} badge */
  function picture(badge) {
    const [animal, mark] = badge.split("-");
    const names = [animal[0].toUpperCase() + animal.slice(1), mark].map((word) => say(make("span", { className: "unseen" }), word));
    return [make("img", { src: addressOf(badge), alt: "", draggable: false }), ...names];
  }

  /** @param {string} badge @param {() => void} onclick */
  const badgeButton = (badge, onclick, className = "") => make("button", { onclick, className }, ...picture(badge));

  /** @param {string} name @param {string} sentence @param {() => void} onclick */
  function choice(name, sentence, onclick, look = "") {
    return make("button", { onclick, className: `choice ${look}` }, icon(name), say(make("span"), sentence));
  }

  /** @param {string} look @param {string[]} badges @param {HTMLElement[]} shown */
  const inLarge = (look, badges, shown) => make("div", { className: badges.length > 2 ? `${look} several` : look }, ...shown);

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

  /** @param {string[]} chosen @param {ClassState} state */
  function askIfRight(chosen, { path }) {
    const most = path.endsWith("/real-tiles.ipynb") ? 4 : 2;
    const choices = [choice("times", translatable("No"), () => pick([]))];
    if (chosen.length < most) choices.push(choice("user-plus", translatable("With a friend"), () => pick(chosen)));
    choices.push(choice("check", translatable("Yes"), () => send({ say: "pick", badges: chosen }), "go"));
    const pictures = inLarge("large", chosen, chosen.flatMap(picture));
    cover.show("confirming", `${chosen} of ${most}`, translatable("Is this your badge?"), pictures, choices);
  }

  /** @param {string[]} badges */
  function sayItHasGone(badges) {
    const pictures = inLarge("gone", badges, badges.flatMap(picture));
    // The children who are still here need not all pick their badges again.
    const pickAgain = () => {
      const staying = badges.filter((badge) => !inUse.includes(badge));
      const someStay = staying.length > 0 && staying.length < badges.length;
      pick(someStay ? staying : [], someStay);
    };
    const again = choice("hand-pointer", translatable("Choose a badge"), pickAgain, "go");
    cover.show("gone", String(badges), translatable("Your badge is on another tablet now."), pictures, [again]);
  }

  /** @param {string[]} badges */
  function askWhoseTurn(badges) {
    const buttons = badges.map((badge) => badgeButton(badge, () => send({ say: "turn", badge })));
    cover.show("turn", String(badges), translatable("Whose turn is it?"), inLarge("large", badges, buttons));
  }

  /** @param {boolean} atTheTicket */
  function showInTheCorner(atTheTicket) {
    let shown = seat?.badges ?? [];
    if (seat?.turn && atTheTicket) shown = [seat.turn];
    if (corner.dataset.shown === String(shown)) return;
    corner.dataset.shown = String(shown);
    corner.replaceChildren(...shown.flatMap(picture));
    corner.className = shown.length > 2 ? "several" : "";
    pictureStyles.textContent = shown.map((badge) => `.tri-${badge} { --picture: url("${addressOf(badge)}"); }`).join("");
  }

  return {
    /** The server has taken the pick. */
    picked() {
      picking = undefined;
    },

    /** Passes the tablet to the next child, or to another of those who share it. */
    handOn() {
      if (seat && seat.badges.length > 1) return send({ say: "turn", badge: "" });
      send({ say: "pick", badges: [] });
      pick([]);
    },

    /** Says whether it needs the cover. A pair takes a ticket in turn. @param {ClassState} state @param {boolean} atTheTicket */
    ask(state, atTheTicket) {
      seat = state.seat;
      inUse = state.taken;
      showInTheCorner(atTheTicket);
      if (!seat) picking ??= { chosen: [], confirming: false };
      if (picking?.confirming) askIfRight(picking.chosen, state);
      else if (picking) showAll(picking.chosen, state);
      else if (seat?.displaced) sayItHasGone(seat.badges);
      else if (seat && seat.badges.length > 1 && atTheTicket && !seat.turn) askWhoseTurn(seat.badges);
      else return false;
      return true;
    },
  };
}
