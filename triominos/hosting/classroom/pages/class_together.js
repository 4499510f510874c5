// The class follows the projector. A tablet shows the server's card and sends its child's answer,
// and the projector shows the count and then the spread. together.py is the other end.

/**
 * @typedef {{turn: number, question: number, language: string, sentence: string, html: string}} Card
 * @typedef {{open: boolean, answers: Record<string, string>}} Answering
 */

/** @param {Cover} cover @param {(aside: object) => void} send */
function followOnATablet(cover, send) {
  const LONGEST_ANSWER = 3;
  // A child sees their own answer for this long, before it is their partner's turn.
  const HANDING_ON_MS = 900;
  /** @type {Card | undefined} */
  let card;
  /** @type {Answering} */
  let answering = { open: false, answers: {} };
  /** @type {string[]} */
  let badges = [];
  let whose = "";
  /** An answer that is half made: a tile with no spot yet, some of the taps, or digits with no OK. */
  let begun = { tile: "", places: /** @type {string[]} */ ([]), digits: "" };
  let handingOn = 0;
  const body = make("div", { className: "together" });
  const children = make("span", { className: "children" });

  function beginAgain() {
    begun = { tile: "", places: [], digits: "" };
  }

  /** @param {string} badge */
  function turnTo(badge) {
    clearTimeout(handingOn);
    whose = badge;
    beginAgain();
    mark();
  }

  /** @param {string} given */
  function answer(given) {
    send({ say: "answer", question: card?.question, badge: whose, given });
    answering.answers[whose] = given;
    beginAgain();
    const next = badges.find((badge) => !answering.answers[badge]);
    clearTimeout(handingOn);
    if (next) handingOn = setTimeout(() => turnTo(next), HANDING_ON_MS);
  }

  /** @param {string} key */
  function type(key) {
    if (key === "erase") begun.digits = begun.digits.slice(0, -1);
    else if (key !== "ok") begun.digits = String(Number(begun.digits + key)).slice(0, LONGEST_ANSWER);
    else if (begun.digits) answer(begun.digits);
  }

  /** A tile and its spot may be tapped in either order. @param {string} group @param {string} value */
  function pick(group, value) {
    if (!group) return answer(value);
    const taps = Number(findAll(body, ".card")[0].dataset.taps);
    if (group === "tile") begun.tile = value;
    else if (begun.places.includes(value)) begun.places = begun.places.filter((each) => each !== value);
    else begun.places = [...begun.places, value].slice(-taps);
    if (begun.places.length < taps) return;
    if (!body.querySelector("[data-group=tile]")) answer(begun.places.sort().join(" "));
    else if (begun.tile) answer(`${begun.tile} ${begun.places[0]}`);
  }

  /** @param {Event} event */
  function tapped(event) {
    const { key, group, value } = eventIn(event, "[data-value], [data-key]")?.dataset ?? {};
    if (!answering.open || !(key || value)) return;
    clearTimeout(handingOn);
    if (key) type(key);
    else pick(group ?? "", value ?? "");
    mark();
  }

  function mark() {
    const isBegun = begun.tile || begun.places.length || begun.digits;
    const given = isBegun ? "" : (answering.answers[whose] ?? "");
    const chosen = [begun.tile, ...begun.places, ...given.split(" ")];
    for (const each of findAll(body, "[data-value]")) each.ariaPressed = String(chosen.includes(each.dataset.value ?? ""));
    const [blank] = findAll(body, ".with-keypad .tri-box:not(.tri-right), .with-numbers .tri-box:not(.tri-right, .tri-later)");
    if (blank && answering.open) blank.textContent = begun.digits || given || "?";
    blank?.classList.toggle("given", !!given && answering.open);
    body.classList.toggle("closed", !answering.open);
    children.replaceChildren(...badges.map(childsButton));
  }

  /** @param {string} badge */
  function childsButton(badge) {
    const picture = make("img", { src: `../badges/${badge}.svg`, alt: badge.replace("-", " "), draggable: false });
    const button = make("button", { onclick: () => turnTo(badge), ariaPressed: String(badge === whose) }, picture);
    if (answering.answers[badge]) button.append(icon("hand-paper"));
    return button;
  }

  body.addEventListener("click", tapped);
  // A place in a picture is no real button, so the keys must be given their meaning.
  body.addEventListener("keydown", (event) => {
    if (["Enter", " "].includes(event.key) && eventIn(event, "g")) tapped(event);
  });

  return {
    /** @param {Card} now */
    hearCard(now) {
      if (now.question !== card?.question) whose = "";
      card = now;
      body.innerHTML = now.html;
    },

    /** Says whether it needs the cover. @param {ClassState} state */
    show({ answering: now, seat }) {
      if (!now || !card || !seat) return false;
      [answering, badges] = [now, seat.badges];
      if (!badges.includes(whose)) turnTo(badges.find((badge) => !now.answers[badge]) ?? badges[0]);
      const sentence = make("span", { lang: card.language }, card.sentence);
      cover.show("together", `${card.turn} ${card.language}`, sentence, body, [], children);
      mark();
      return true;
    },
  };
}

/** @param {(aside: object) => void} send @returns {(html: string) => void} */
function followOnTheProjector(send) {
  const beside = make("aside", { id: "spread", hidden: true });
  const DOUBLE_TAP_MS = 450;
  let shown = "";
  let tappedAt = 0;
  document.body.append(beside);
  // The focus stays in the activity, so that the teacher's clicker goes on working.
  beside.addEventListener("mousedown", (event) => event.preventDefault());
  beside.addEventListener("click", (event) => {
    const button = eventIn(event, "button");
    // The second half of a double tap on Reveal would give the answer away.
    if (event.timeStamp - tappedAt < DOUBLE_TAP_MS) return;
    tappedAt = event.timeStamp;
    if (button?.dataset.given) send({ say: "talk", given: button.dataset.given });
    else if (button) send({ say: "reveal" });
  });
  return (html) => {
    if (html === shown) return;
    beside.innerHTML = shown = html;
    beside.hidden = !html;
  };
}
