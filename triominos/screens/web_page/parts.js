// Shows a lesson one part at a time. The others stay in the page, so nothing is lost by moving.
// `signal` says that the lesson is left.
function showInParts(say, cells, signal) {
  const starts = cells.flatMap((cell, index) => (cell.tags.includes("part") ? [index] : []));
  if (!starts.length) return;
  // Marks a sentence for the catalogues.
  const translatable = (sentence) => sentence;
  // The icon of each part, by the call that shows it.
  const pictures = { warm_up: "fire", show: "eye", try_it: "hand-pointer", play: "dice", talk: "comments", exit_ticket: "ticket-alt", check: "clipboard-check", puzzle: "puzzle-piece" };
  const parts = starts.map((start, n) => {
    const end = starts[n + 1] ?? cells.length;
    const name = n ? cells[start].name : translatable("Start");
    const screen = cells.slice(start, end).find((cell) => cell.tags.includes("screen"));
    const picture = pictures[screen?.calls] ?? (n === 0 ? "flag" : n === starts.length - 1 && !screen ? "arrow-right" : "star");
    const notes = cells.slice(start, end).some((cell) => cell.folded);
    return { name, hash: `#${name.replaceAll(" ", "-")}`, start, end, screen, notes, picture };
  });
  const at = (index) => `[cell-index="${index + 1}"]`;
  const link = (properties, picture, name) => {
    const made = make("a", properties);
    made.append(make("i", { className: `fa fa-${picture}`, ariaHidden: true }), say(make("span"), name));
    return made;
  };
  const tabs = parts.map(({ name, hash, picture }) => link({ href: hash }, picture, name));
  const menu = link({ href: "menu.ipynb", className: "aside" }, "home", translatable("Menu"));
  const notes = make("button", { className: "aside" });
  const bar = make("nav", { id: "parts" });
  const style = make("style");
  bar.append(menu, ...tabs, notes);
  parts.forEach((part, n) => part.screen && parts.length > 2 && (tabs[n].lastChild.dataset.number = n));
  document.body.prepend(bar, style);
  let now;

  const inPart = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => {
      const index = each.closest("[cell-index]").getAttribute("cell-index") - 1;
      return now.start <= index && index < now.end;
    });

  function setNotes(open) {
    notes.ariaPressed = open;
    say(notes, open ? translatable("Close") : translatable("Notes"));
    document.body.toggleAttribute("data-notes", open);
    for (const fold of inPart("[cell-index] details")) fold.open = open;
    if (open && !now.screen) inPart("[cell-index] details")[0]?.scrollIntoView();
    focusTheActivity();
  }

  // The activity's keys then work before anything is tapped.
  function focusTheActivity() {
    for (const root of document.body.hasAttribute("data-notes") ? [] : inPart("[cell-index] .tri")) {
      root.tabIndex = -1;
      root.focus({ preventScroll: true });
    }
  }

  function show(hash) {
    now = parts.find((part) => new URL(part.hash, location.href).hash === new URL(hash, location.href).hash) ?? parts[0];
    // A screen has its part to itself. The cells that describe it are for JupyterLab.
    const shown = (index) => now.start <= index && index < now.end && (!now.screen || index === now.start || cells[index].screen);
    const own = [...cells.keys()].filter(shown).map(at);
    style.textContent = `[cell-index]:not(${own}) { display: none !important; }`;
    document.body.dataset.part = now.screen ? "screen" : "page";
    tabs.forEach((tab, n) => (tab.ariaCurrent = parts[n] === now ? "step" : null));
    notes.style.visibility = now.notes ? "" : "hidden";
    setNotes(false);
    scrollTo(0, 0);
    dispatchEvent(new Event("triominos-part"));
  }

  function follow(event) {
    const href = event.target.closest("a")?.getAttribute("href");
    // Begin leads to the first part that the lesson has, whichever its link names.
    const onward = href === "#onward" || (href && event.target.closest(".celltag_begin"));
    const part = onward ? parts[parts.indexOf(now) + 1] : parts.find((p) => p.hash === href);
    if (!part) return;
    event.preventDefault();
    event.stopPropagation();
    history.replaceState(null, "", part.hash);
    show(part.hash);
  }

  // The names of the parts are longer in some languages.
  function fitBar() {
    bar.style.fontSize = "";
    const size = parseFloat(getComputedStyle(bar).fontSize);
    if (bar.scrollWidth > bar.clientWidth) bar.style.fontSize = `${(0.97 * size * bar.clientWidth) / bar.scrollWidth}px`;
  }

  notes.onclick = () => setNotes(!document.body.hasAttribute("data-notes"));
  document.addEventListener("click", follow, { capture: true, signal });
  // A part is built when it is first shown, so it has not seen whether keys led to it.
  const noteKeys = ({ key }) => document.body.toggleAttribute("data-by-keys", key === "Tab" || key === "Enter");
  for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, noteKeys, { capture: true, signal });
  addEventListener("triominos-whole", focusTheActivity, { signal });
  addEventListener("hashchange", () => show(location.hash), { signal });
  for (const kind of ["resize", "load", LANGUAGE_KEY]) addEventListener(kind, fitBar, { signal });
  signal.addEventListener("abort", () => {
    for (const each of [bar, style]) each.remove();
    for (const name of ["data-part", "data-notes"]) document.body.removeAttribute(name);
  });
  show(location.hash);
  fitBar();
}
