// Keeps each child's history of practice in the browser, as the text of its file.
// Python works out what it means. screens/histories.py is the other end.

const HOME_BADGES = ["fox", "owl", "frog", "bear"];
// This event tells every activity that another child has come.
const ANOTHER_CHILD = "triominos-child";

/** @typedef {{lessons: string[], days: Record<string, unknown[]>, won: string[]}} PracticeHistory */

/** One origin can hold many static sites, so a site's keys name its folder. @param {string} name */
function historyKey(name) {
  const folder = "site" in document.body.dataset ? new URL(".", location.href).pathname : "";
  return `triominos-practice${folder}:${name}`;
}

/** Each tab keeps its own child. A new tab has the one who was chosen last. */
function childHere() {
  const key = historyKey("child");
  const chosen = window.triominosChild ?? attempt(() => sessionStorage.getItem(key) ?? localStorage.getItem(key));
  return HOME_BADGES.find((badge) => badge === chosen) ?? HOME_BADGES[0];
}

/** @param {string} badge */
function chooseChild(badge) {
  window.triominosChild = badge;
  attempt(() => sessionStorage.setItem(historyKey("child"), badge));
  attempt(() => localStorage.setItem(historyKey("child"), badge));
  dispatchEvent(new Event(ANOTHER_CHILD));
}

/** @param {string} badge */
function historyText(badge) {
  return attempt(() => localStorage.getItem(historyKey(badge))) ?? null;
}

/** @param {string} badge @returns {PracticeHistory} */
function historyOf(badge) {
  return { lessons: [], days: {}, won: [], ...attempt(() => JSON.parse(historyText(badge) ?? "")) };
}

/** What Python is greeted with. `now` is the tablet's local time. */
function historiesToTell() {
  const now = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
  return { child: childHere(), now, held: Object.fromEntries(HOME_BADGES.map((badge) => [badge, historyText(badge)])) };
}

/** It is read afresh and only added to, so two tabs lose nothing of each other's. Gives its text. @param {string} badge @param {PracticeHistory} news */
function historyWith(badge, news) {
  /** @template T @param {T[]} older @param {T[]} newer */
  const joined = (older, newer) => [...new Map([...older, ...newer].map((each) => [JSON.stringify(each), each])).values()];
  const { lessons, days, won } = historyOf(badge);
  for (const [day, tries] of Object.entries(news.days)) days[day] = joined(days[day] ?? [], tries);
  return JSON.stringify({ ...news, lessons: joined(lessons, news.lessons), days, won: joined(attempt(() => [...won]) ?? [], news.won) });
}

/** Carries out a message from Python, and says whether it could. @param {{say: string, badge: string, news: PracticeHistory}} told */
function changeHistory({ say, badge, news }) {
  if (say === "child") {
    chooseChild(badge);
    return true;
  }
  const key = historyKey(badge);
  const done = attempt(() => {
    // What Python could not read is kept for a later release that can.
    if (say === "set aside") localStorage.setItem(`${key}-unread`, historyText(badge) ?? "");
    if (say === "history") localStorage.setItem(key, historyWith(badge, news));
    else localStorage.removeItem(key);
    return true;
  });
  return done ?? false;
}
