// Watches fingers and keys, once for the whole window. The page and every activity share the result.

/** Gives `byKeys`, which is true while the user is moving about by keys. */
function watchInput() {
  if (!window.triominosInput) {
    const input = { byKeys: false };
    // A presenter's clicker does not count: it only steps, with no focus to follow.
    const noteKey = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Tab" || key === "Enter") input.byKeys = true;
    };
    addEventListener("keydown", noteKey, { capture: true });
    addEventListener("pointerdown", () => (input.byKeys = false), { capture: true });
    countTapsBesideAPalm();
    window.triominosInput = input;
  }
  return window.triominosInput;
}

/**
 * A browser sends no click for a tap while another finger, or a palm, is on the glass. This sends one.
 * It goes by touch events, because a palm that slides starts a scroll, and that ends all pointer events.
 */
function countTapsBesideAPalm() {
  const LONGEST_MS = 1500;
  const FARTHEST_PX = 24;
  const FIELDS = "input, textarea, select";
  /** The touches that may yet be taps. @type {Map<number, {clientX: number, clientY: number, alone: boolean, since: number}>} */
  const down = new Map();

  /** @param {TouchEvent} event */
  function touched({ touches, changedTouches, timeStamp }) {
    const alone = touches.length === 1;
    if (alone) down.clear();
    for (const earlier of down.values()) earlier.alone = false;
    for (const { identifier, clientX, clientY } of changedTouches) {
      down.set(identifier, { clientX, clientY, alone, since: timeStamp });
    }
  }

  /** @param {TouchEvent} event */
  function moved({ changedTouches }) {
    for (const { identifier, clientX, clientY } of changedTouches) {
      const start = down.get(identifier);
      if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > FARTHEST_PX) down.delete(identifier);
    }
  }

  /** @param {TouchEvent} event */
  function lifted(event) {
    const [touch, another] = event.changedTouches;
    const start = down.get(touch.identifier);
    for (const { identifier } of event.changedTouches) down.delete(identifier);
    // Several touches that lift together are a hand. A lone touch gets its click from the browser.
    if (!start || another || start.alone || event.timeStamp - start.since > LONGEST_MS) return;
    const control = eventIn(touch, `button, a[href], summary, ${FIELDS}`);
    if (!control || control.hasAttribute("disabled")) return;
    // Whatever is still down was resting, and its lifting is no tap.
    down.clear();
    if (event.cancelable) event.preventDefault();
    if (control.matches(FIELDS)) control.focus();
    const { clientX, clientY } = start;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  }

  addEventListener("touchstart", touched, { capture: true, passive: true });
  addEventListener("touchmove", moved, { capture: true, passive: true });
  addEventListener("touchend", lifted, { capture: true, passive: false });
}
