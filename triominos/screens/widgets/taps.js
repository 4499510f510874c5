// Serves an activity's taps and keys. It needs input.js, focus.js and roles.js.

const LOOK_AGAIN_MS = 20;
const DOUBLE_TAP_MS = 450;
// After a tap on these, a button that counts as an answer is in the same place, so it is shielded for longer.
const BEFORE_AN_ANSWER = ".tri-tally .tri-answers *, .tri-asks-next *";
const SLOW_DOUBLE_TAP_MS = 900;
// On a key that is also pressed twice on purpose, as for 22, only a stutter is absorbed.
const STUTTER_MS = 200;
/** A presenter's clicker sends the page keys, or the arrows. @type {Record<string, string>} */
const STEPS = {
  ArrowRight: "forward",
  ArrowDown: "forward",
  PageDown: "forward",
  " ": "forward",
  ArrowLeft: "backward",
  ArrowUp: "backward",
  PageUp: "backward",
  r: "deeper",
  R: "deeper",
};

/** @param {Element} button */
function doubleTapTime(button) {
  if (button.matches(".tri-repeats")) return STUTTER_MS;
  if (button.matches(BEFORE_AN_ANSWER)) return SLOW_DOUBLE_TAP_MS;
  return DOUBLE_TAP_MS;
}

class Taps {
  /** The number that a typed digit has led to, so that 1 and then 4 make 14. @type {HTMLElement | undefined} */
  typedTo;

  /** @param {HTMLElement} root @param {Model} model */
  constructor(root, model) {
    this.root = root;
    this.model = model;
    this.focus = new Focus(root);
  }

  /** @param {string} selector @returns {HTMLElement | undefined} */
  shown(selector, label = "") {
    return findAll(this.root, selector).find((each) => isShown(each) && (!label || each.textContent.trim() === label));
  }

  /** By a second tap the screen has moved on, and another button may be under the finger. @param {MouseEvent} event @param {number} milliseconds */
  shield(event, milliseconds) {
    const box = this.root.getBoundingClientRect();
    const disc = make("div", { className: "tri-shield" });
    disc.style.left = `${event.clientX - box.left}px`;
    disc.style.top = `${event.clientY - box.top}px`;
    this.root.append(disc);
    setTimeout(() => disc.remove(), milliseconds);
  }

  /** @param {MouseEvent} event */
  click(event) {
    const button = eventIn(event, "button");
    if (!button || button.closest(".widget-toggle-buttons")) return;
    const byFinger = event.detail > 0;
    // A screen reader presses a button with neither a key nor a finger.
    if (byFinger) this.shield(event, doubleTapTime(button));
    else if (event.isTrusted) this.focus.claim();
    if (this.focus.byKeys) {
      if (button.matches(".tri-tile")) this.focus.toTheTable();
    } else if (byFinger || !button.matches(".tri-stays")) {
      // A button that gets hidden drops the focus, and JupyterLab would take the keys as commands.
      this.root.focus({ preventScroll: true });
    }
  }

  /** After a drag, the clicker must go on stepping, and not move the slider. */
  pointerup() {
    if (this.root.querySelector("[role=slider]:focus")) this.root.focus({ preventScroll: true });
  }

  /** The step that a key means. Whoever has tabbed to a button or a slider means that one instead. @param {string} key @param {Element} target */
  stepFor(key, target) {
    const forAButton = key === " " && target.matches("button");
    const forASlider = key in ARROWS && target.matches("[role=slider]");
    if ((forAButton || forASlider) && this.focus.isUsersChoice(target)) return undefined;
    return STEPS[key];
  }

  /** @param {KeyboardEvent} event */
  keydown(event) {
    const { focus } = this;
    const { key, repeat } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Tab") return focus.tab(event);
    if (target.matches("input, textarea, select")) return;
    const step = this.stepFor(key, target);

    if (key === "Enter" && repeat) {
      // Ignore a held Enter key, which would run through one screen after another.
    } else if (key === "Enter" && [this.root, document.body].includes(target)) {
      focus.claim();
      this.shown(".tri-enter")?.click();
      focus.keep();
    } else if (step && this.shown(".tri-stepping")) {
      if (!repeat) this.shown(`.tri-${step}`)?.click();
    } else if (step && this.shown(".tri-controls")) {
      if (!repeat) this.model.send(step);
    } else if (key in ARROWS && !target.matches(`[role=slider], ${SCROLLING}`) && !this.shown(".tri-marking")) {
      focus.claim();
      focus.go(key);
    } else if (key === "Escape" && target.matches(".tri-spot")) {
      focus.toTheRack();
    } else if (key === "Backspace") {
      this.shown(".tri-erase")?.click();
    } else if (/^[0-9]$/.test(key)) {
      this.type(key, target);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** A digit is pressed on a keypad. On a pad of numbers it only moves the focus. @param {string} digit @param {Element} target */
  type(digit, target) {
    this.focus.claim();
    this.shown(".tri-digit", digit)?.click();
    const begun = target === this.typedTo ? target.textContent.trim() : "";
    this.typedTo = this.shown(".tri-number", begun + digit) ?? this.shown(".tri-number", digit);
    (this.typedTo ?? this.shown(".tri-ok"))?.focus();
    this.focus.keep();
  }

  /** @param {Event} event */
  isMeant(event) {
    if (!this.root.offsetParent || this.root.inert) return false;
    // Our own page shows one activity at a time, so its keys work before anything is tapped.
    if (event.target === document.body) return "page" in document.body.dataset;
    return this.root.contains(/** @type {Node} */ (event.target));
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const { root, model, focus } = this;
    const options = { capture: true, signal };
    root.tabIndex = -1;
    root.lang = model.get("language");
    root.dataset.lmSuppressShortcuts = "true";
    addEventListener("pointerdown", () => focus.release(), options);
    addEventListener("focusin", ({ target }) => focus.moved(/** @type {Element} */ (target)), options);
    for (const type of /** @type {const} */ (["click", "keydown", "pointerup"])) {
      const handle = (/** @type {any} */ event) => {
        if (this.isMeant(event)) this[type](event);
      };
      addEventListener(type, handle, options);
    }
    const watching = keepRoles(root, model.get("labels"), () => focus.keep());
    signal.addEventListener("abort", () => watching.disconnect());
    if (document.activeElement === root) focus.moved(root);
  }
}

export default {
  /** @param {Rendering} rendering */
  render({ model, el }) {
    const listening = new AbortController();
    function begin() {
      if (listening.signal.aborted) return;
      const root = el.closest(".tri");
      if (root instanceof HTMLElement) {
        new Taps(root, model).listen(listening.signal);
        el.classList.add("tri-taps");
      } else {
        // This widget is not in its activity yet.
        setTimeout(begin, LOOK_AGAIN_MS);
      }
    }
    begin();
    return () => listening.abort();
  },
};
