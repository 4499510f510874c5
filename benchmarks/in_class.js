// What class_watching.py notes in a child's page and in the teacher's. Times are the clock's.
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))));
const [firstShown, answersByRun, heldBack] = [{}, {}, []];
let tappedAt;
window.answered = [];

window.tapAnything = () => {
  const buttons = [...document.querySelectorAll(".tri-number, .tri-on, .tri-more")].filter((each) => each.offsetParent && !each.disabled && getComputedStyle(each).visibility === "visible");
  if (!buttons.length) return null;
  const button = buttons[Math.floor(Math.random() * buttons.length)];
  startStopwatch(button.closest(".tri"));
  [tappedAt, window.taps] = [Date.now(), true];
  button.click();
  return Promise.race([stopwatch, new Promise((resolve) => setTimeout(resolve, 5000))]);
};

window.pressPause = () => (document.getElementById("pause").click(), Date.now());
window.shownNow = () => Object.fromEntries([...document.querySelectorAll(".child")].map((each) => [each.dataset.choose, +each.querySelector(".answers").dataset.answers]));
window.shownAt = (badge, count) => firstShown[badge]?.find(([shown]) => shown >= count)?.[1];

addEventListener("DOMContentLoaded", () => {
  const watch = (id, options, note) => document.getElementById(id) && new MutationObserver(note).observe(document.getElementById(id), options);
  watch("everyone", { childList: true }, async () => {
    const [shown, at] = [shownNow(), await painted()];
    for (const [badge, count] of Object.entries(shown)) (firstShown[badge] ??= []).push([count, at]);
  });
  watch("cover", { attributeFilter: ["open"] }, async ([{ target }]) => (window.pausedAt = target.open && (await painted())));
  const hear = window.triominosTablet?.hear;
  if (!hear) return;
  triominosTablet.hear = (told) => {
    const [run, answers] = JSON.parse(told.report || "[0, []]");
    answersByRun[`${told.name} ${run}`] = answers.length;
    while (answered.length < Object.values(answersByRun).reduce((a, b) => a + b)) answered.push(tappedAt);
    heldBack.push(told);
    if (!window.unwatched) heldBack.splice(0).forEach(hear);
  };
});
