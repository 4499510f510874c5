const DOUBLE_TAP_MS = 450;
// In a round, Next and the answers take turns under the finger, and a stray answer counts.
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

function onClick(root, event) {
  const button = event.target.closest("button");
  if (!button || button.closest(".widget-toggle-buttons")) return;
  if (event.detail > 0) {
    const wait = button.matches(".tri-on, .tri-answers *") ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
    shield(root, event, button.matches(".tri-repeats") ? STUTTER_MS : wait);
  }
  // A button that gets hidden drops the focus, and JupyterLab would take the keys as commands.
  if (event.detail > 0 || !button.matches(".tri-stays")) root.focus({ preventScroll: true });
}

function onRelease(root) {
  // After a drag, the clicker must go on stepping, and not move the slider.
  if (root.querySelector("[role=slider]:focus")) root.focus({ preventScroll: true });
}

function onKey(root, event, model) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, textarea, select")) return;
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (button) => button.offsetParent && getComputedStyle(button).visibility === "visible",
    );
  const labelled = (selector, label) =>
    shown(selector).find((button) => button.textContent.trim() === label);
  // Whoever has tabbed to a button or a slider means that one.
  const own = event.key === " " ? "button" : event.key.startsWith("Arrow") && "[role=slider]";
  const step = own && event.target.matches(own) ? null : STEPS[event.key];

  if (event.key === "Enter" && event.repeat) {
    // Held down, it would run through one screen after another.
  } else if (event.key === "Enter" && [root, document.body].includes(event.target)) {
    shown(".tri-enter")[0]?.click();
  } else if (step && shown(".tri-stepping").length) {
    if (!event.repeat) shown(`.tri-${step}`)[0]?.click();
  } else if (step && shown(".tri-controls").length) {
    if (!event.repeat) model.send(step);
  } else if (event.key === "Backspace") {
    shown(".tri-erase")[0]?.click();
  } else if (/^[0-9]$/.test(event.key)) {
    labelled(".tri-digit", event.key)?.click();
    const begun = event.target.matches(".tri-number") ? event.target.textContent.trim() : "";
    (labelled(".tri-number", begun + event.key) ?? labelled(".tri-number", event.key))?.focus();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

export default {
  render({ model, el }) {
    // This widget may not be in the page yet, so find its activity as each event arrives.
    const listening = new AbortController();
    for (const [type, handle] of [["click", onClick], ["keydown", onKey], ["pointerup", onRelease]]) {
      const listener = (event) => {
        const root = el.closest(".tri");
        // A page shows one activity at a time, so its keys work before anything is tapped.
        const loose = event.target === document.body && "voila" in document.body.dataset;
        if (!root?.offsetParent || root.inert || !(loose || root.contains(event.target))) return;
        root.tabIndex = -1;
        root.dataset.lmSuppressShortcuts = "true";
        handle(root, event, model);
      };
      window.addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    el.classList.add("tri-taps");
    return () => listening.abort();
  },
};
