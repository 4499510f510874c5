// fingers.js, focus.js and roles.js come before this file, in one module.

const LOOK_AGAIN_MS = 20;
const DOUBLE_TAP_MS = 450;
// After these, a button that counts as an answer is in the same place, so it is shielded for longer.
const BEFORE_AN_ANSWER = ".tri-tally .tri-answers *, .tri-asks-next *";
const SLOW_DOUBLE_TAP_MS = 900;
// On a key that is also pressed twice on purpose, as for 22, only a stutter is absorbed.
const STUTTER_MS = 200;
// A presenter's clicker sends the page keys, or the arrows.
const STEPS = {
  ArrowRight: "forward",
  PageDown: "forward",
  " ": "forward",
  ArrowLeft: "backward",
  PageUp: "backward",
  ArrowDown: "forward",
  ArrowUp: "backward",
  r: "deeper",
  R: "deeper",
};

// By its second tap the screen has moved on, and another button may be under the finger.
function shield(root, event, milliseconds) {
  const box = root.getBoundingClientRect();
  const disc = document.createElement("div");
  disc.className = "tri-shield";
  disc.style.left = `${event.clientX - box.left}px`;
  disc.style.top = `${event.clientY - box.top}px`;
  root.append(disc);
  setTimeout(() => disc.remove(), milliseconds);
}

function onClick(root, event, { focus }) {
  const button = event.target.closest("button");
  if (!button || button.closest(".widget-toggle-buttons")) return;
  if (event.detail > 0) {
    const wait = button.matches(BEFORE_AN_ANSWER) ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
    shield(root, event, button.matches(".tri-repeats") ? STUTTER_MS : wait);
  }
  // A screen reader presses a button with neither a key nor a finger.
  if (event.detail === 0 && event.isTrusted) focus.claim();
  if (focus.byKeys) {
    if (button.matches(".tri-tile")) focus.toTheTable();
  } else if (event.detail > 0 || !button.matches(".tri-stays")) {
    // A button that gets hidden drops the focus, and JupyterLab would take the keys as commands.
    root.focus({ preventScroll: true });
  }
}

function onRelease(root) {
  // After a drag, the clicker must go on stepping, and not move the slider.
  if (root.querySelector("[role=slider]:focus")) root.focus({ preventScroll: true });
}

// The number that a typed digit has led to, so that 1 and then 4 make 14.
let typedTo;

function onKey(root, event, { model, focus }) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Tab") return focus.tab(event);
  if (event.target.matches("input, textarea, select")) return;
  const shown = (selector) => [...root.querySelectorAll(selector)].filter(shows);
  const labelled = (selector, label) =>
    shown(selector).find((button) => button.textContent.trim() === label);
  // Whoever has tabbed to a button or a slider means that one.
  const own = event.key === " " ? "button" : event.key.startsWith("Arrow") && "[role=slider]";
  const step = own && event.target.matches(own) && focus.isChosen(event.target) ? null : STEPS[event.key];

  if (event.key === "Enter" && event.repeat) {
    // Ignore a held Enter key, which would run through one screen after another.
  } else if (event.key === "Enter" && [root, document.body].includes(event.target)) {
    focus.claim();
    shown(".tri-enter")[0]?.click();
    focus.keep();
  } else if (step && shown(".tri-stepping").length) {
    if (!event.repeat) shown(`.tri-${step}`)[0]?.click();
  } else if (step && shown(".tri-controls").length) {
    if (!event.repeat) model.send(step);
  } else if (event.key in WAYS && !event.target.matches(`[role=slider], ${SCROLLING}`) && !shown(".tri-marking").length) {
    focus.claim();
    focus.go(event.key);
  } else if (event.key === "Escape" && event.target.matches(".tri-spot")) {
    focus.toTheRack();
  } else if (event.key === "Backspace") {
    shown(".tri-erase")[0]?.click();
  } else if (/^[0-9]$/.test(event.key)) {
    focus.claim();
    labelled(".tri-digit", event.key)?.click();
    const begun = event.target === typedTo ? typedTo.textContent.trim() : "";
    typedTo = labelled(".tri-number", begun + event.key) ?? labelled(".tri-number", event.key);
    (typedTo ?? shown(".tri-ok")[0])?.focus();
    focus.keep();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

function listen(root, model, signal) {
  const focus = new Focus(root);
  const on = (type, listener) => window.addEventListener(type, listener, { capture: true, signal });
  root.tabIndex = -1;
  root.lang = model.get("language");
  root.dataset.lmSuppressShortcuts = "true";
  // A presenter's clicker does not count: it steps, with no focus to follow.
  on("keydown", ({ key }) => (focus.byKeys ||= key === "Tab" || key === "Enter"));
  on("pointerdown", () => (focus.byKeys = false));
  on("focusin", ({ target }) => focus.moved(target));
  for (const [type, handle] of [["click", onClick], ["keydown", onKey], ["pointerup", onRelease]]) {
    on(type, (event) => {
      // A page shows one activity at a time, so its keys work before anything is tapped.
      const loose = event.target === document.body && "page" in document.body.dataset;
      const live = root.offsetParent && !root.inert;
      if (live && (loose || root.contains(event.target))) handle(root, event, { model, focus });
    });
  }
  const watching = keepRoles(root, model.get("labels"), () => focus.keep());
  focus.byKeys = "byKeys" in document.body.dataset;
  if (document.activeElement === root) focus.moved(root);
  signal.addEventListener("abort", () => watching.disconnect());
}

export default {
  render({ model, el }) {
    const listening = new AbortController();
    // This widget may not be in its activity yet.
    const begin = () => {
      if (listening.signal.aborted) return;
      const root = el.closest(".tri");
      if (!root) return setTimeout(begin, LOOK_AGAIN_MS);
      listen(root, model, listening.signal);
      el.classList.add("tri-taps");
    };
    begin();
    countTapsBesideAPalm();
    return () => listening.abort();
  },
};
