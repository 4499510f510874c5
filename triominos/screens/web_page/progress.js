// Shows on the menus whose they are, the tiles that this child has won, and their lessons.
// It needs no Python, so that a site's menu is whole at once.

/** `signal` says that the notebook is left. @param {Say} say @param {AbortSignal} signal */
function showProgress(say, signal) {
  const badges = findAll(document, ".whose button");
  const prizes = findAll(document, ".collection [data-prize]");
  const lessons = findAll(document, ".celltag_lesson");

  /** A lesson's file begins with its number. @param {HTMLElement} card */
  const numberOf = (card) => String(parseInt(card.querySelector("a")?.getAttribute("href") ?? ""));

  /** @param {HTMLElement} card @param {string} look @param {string} picture @param {string} sentence */
  function mark(card, look, picture, sentence) {
    card.append(make("div", { className: `lesson-mark ${look}` }, icon(picture), say(make("span"), sentence)));
  }

  function show() {
    const child = childHere();
    const history = historyOf(child);
    const has = (/** @type {string[]} */ list, /** @type {string} */ name) => attempt(() => list.includes(name)) ?? false;
    for (const badge of badges) badge.ariaPressed = String(badge.dataset.badge === child);
    for (const prize of prizes) prize.hidden = !has(history.won, prize.dataset.prize ?? "");
    for (const old of findAll(document, ".lesson-mark")) old.remove();
    const done = lessons.filter((card) => has(history.lessons, numberOf(card)));
    for (const card of done) mark(card, "done", "check", translatable("Finished"));
    const next = lessons.find((card) => !done.includes(card));
    if (next) mark(next, "next", "arrow-right", translatable("Next"));
  }

  for (const badge of badges) badge.onclick = () => chooseChild(badge.dataset.badge ?? "");
  addEventListener(ANOTHER_CHILD, show, { signal });
  if (badges.length || lessons.length) show();
}
