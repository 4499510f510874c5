// Shows a lesson one part at a time. The other parts stay in the page, so nothing is lost by moving.
// Any other page with a bar is one part, so it has the same house in the same place.

/**
 * What the host says of each cell. A cell that begins a part has the part's `name` and `hash`.
 * @typedef {{tags: string[], name: string, hash: string, screen: boolean, calls: string, folded: boolean}} CellLayout
 */

/** The icon of each part, by the call that shows it. @type {Record<string, string>} */
const PART_ICONS = {
  warm_up: "fire",
  show: "eye",
  try_it: "hand-pointer",
  play: "dice",
  talk: "comments",
  exit_ticket: "ticket-alt",
  check: "clipboard-check",
  puzzle: "puzzle-piece",
};

/** @param {CellLayout[]} cells */
function partsOf(cells) {
  const starts = [...cells.keys()].filter((index) => cells[index].tags.some((tag) => tag === "part" || tag === "bar"));
  return starts.map((start, number) => {
    const end = starts[number + 1] ?? cells.length;
    const own = [...cells.keys()].slice(start, end);
    const screen = cells.slice(start, end).find((cell) => cell.tags.includes("screen"));
    let usualIcon = "star";
    if (number === 0) usualIcon = "flag";
    else if (end === cells.length && !screen) usualIcon = "arrow-right";
    // A screen has its part to itself. The cells that describe it are for JupyterLab.
    const shown = own.filter((index) => !screen || index === start || cells[index].screen);
    const selectorOf = (/** @type {number[]} */ indexes) => indexes.map((index) => `[cell-index="${index + 1}"]`).join();
    return {
      name: number === 0 ? translatable("Start") : cells[start].name,
      hash: cells[start].hash,
      picture: PART_ICONS[screen?.calls ?? ""] ?? usualIcon,
      hasScreen: !!screen,
      hasNotes: own.some((index) => cells[index].folded),
      ownCells: selectorOf(own),
      shownCells: selectorOf(shown),
    };
  });
}

/** The way back. `heading` is the bar's cell, on a page that is no lesson. @param {Say} say @param {Element | null} heading */
function makeHouse(say, heading) {
  const house = make("a", { href: "menu.ipynb", className: "aside house" }, icon("home"));
  let label = say(make("span"), "Menu");
  if ("class" in document.body.dataset) {
    // A class has no menu. Its house leads to the work that was given, and an activity is that work.
    label = say(make("span"), "My work");
    house.href = "#given";
    if (heading) {
      house.removeAttribute("href");
      house.ariaCurrent = "page";
    }
  } else if (heading?.matches(".celltag_adult")) {
    label = make("span", { lang: "en" }, "Home");
    house.href = "home.ipynb";
  }
  house.append(label);
  return house;
}

/** `signal` says that the page is left. @param {PageWords} words @param {CellLayout[]} cells @param {AbortSignal} signal */
function showInParts({ say, chooser }, cells, signal) {
  const parts = partsOf(cells);
  if (!parts.length) return;
  const { body } = document;
  const inAClass = "class" in body.dataset;
  const heading = document.querySelector(".celltag_bar");
  const tabs = parts.map((part, number) => {
    const label = say(make("span"), part.name);
    if (part.hasScreen && parts.length > 2) label.dataset.number = String(number);
    return make("a", { href: part.hash }, icon(part.picture), label);
  });
  const notesAreOpen = () => body.hasAttribute("data-notes");
  const notes = make("button", { className: "aside notes", onclick: () => setNotes(!notesAreOpen()) });
  const bar = make("nav", { id: "parts" }, makeHouse(say, heading));
  if (heading) {
    bar.append(...findAll(heading, "h1"));
    // In a class an activity has no Grown-ups, which is where its list of languages would be.
    if (inAClass) bar.append(chooser());
  } else {
    bar.append(...tabs);
  }
  bar.append(notes);
  body.toggleAttribute("data-lesson", !heading);
  body.toggleAttribute("data-corner", !inAClass && !!heading?.matches(".celltag_corner"));
  const style = make("style");
  let current = parts[0];
  const findInPart = (/** @type {string} */ selector) => findAll(document, `:is(${current.ownCells}) ${selector}`);

  /** @param {boolean} open */
  function setNotes(open) {
    notes.ariaPressed = String(open);
    say(notes, open ? translatable("Close") : translatable("Notes"));
    body.toggleAttribute("data-notes", open);
    const folds = findInPart("details");
    for (const fold of folds) fold.toggleAttribute("open", open);
    if (open && !current.hasScreen) folds[0]?.scrollIntoView();
    focusTheActivity();
  }

  /** With the focus in it, an activity's keys work before anything is tapped. */
  function focusTheActivity() {
    if (notesAreOpen()) return;
    for (const root of findInPart(".tri")) {
      root.tabIndex = -1;
      root.focus({ preventScroll: true });
    }
  }

  /** @param {string} hash */
  function show(hash) {
    // A browser escapes some of the letters in an address.
    const escaped = (/** @type {string} */ each) => new URL(each, location.href).hash;
    current = parts.find((part) => escaped(part.hash) === escaped(hash)) ?? parts[0];
    style.textContent = `[cell-index]:not(${current.shownCells}) { display: none !important; }`;
    body.dataset.part = current.hasScreen ? "screen" : "page";
    tabs.forEach((tab, number) => (tab.ariaCurrent = parts[number] === current ? "step" : null));
    notes.style.visibility = current.hasNotes ? "" : "hidden";
    setNotes(false);
    scrollTo(0, 0);
    dispatchEvent(new Event("triominos-part"));
  }

  /** @param {Event} event */
  function followLink(event) {
    const href = eventIn(event, "a")?.getAttribute("href");
    // Begin leads to the first part that the lesson has, whichever its link names.
    const onward = href === "#onward" || (href && eventIn(event, ".celltag_begin"));
    let part = parts.find((each) => each.hash === href);
    if (onward) part = parts[parts.indexOf(current) + 1];
    // A class's page names the part that the teacher has sent everyone to, if there is one.
    if (href === "#given") part = parts.find((each) => each.hash === body.dataset.given) ?? parts[0];
    if (!part) return;
    event.preventDefault();
    event.stopPropagation();
    history.replaceState(null, "", part.hash);
    show(part.hash);
  }

  /** The names of the parts are longer in some languages. */
  function fitBar() {
    bar.style.fontSize = "";
    const size = parseFloat(getComputedStyle(bar).fontSize);
    if (bar.scrollWidth > bar.clientWidth) bar.style.fontSize = `${(0.97 * size * bar.clientWidth) / bar.scrollWidth}px`;
  }

  body.prepend(bar, style);
  document.addEventListener("click", followLink, { capture: true, signal });
  addEventListener("triominos-whole", focusTheActivity, { signal });
  addEventListener("hashchange", () => show(location.hash), { signal });
  for (const type of ["resize", "load", LANGUAGE_KEY]) addEventListener(type, fitBar, { signal });
  signal.addEventListener("abort", () => {
    bar.remove();
    style.remove();
    for (const mark of ["part", "notes", "lesson", "corner"]) delete body.dataset[mark];
  });
  show(location.hash);
  fitBar();
}
