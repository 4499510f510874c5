// Keeps a visible focus on something that can be used, for as long as keys are in use.

const PADS = ".tri-numbers, .tri-choices";
// When the focused button is gone, the focus goes to the first of these that shows.
// A pad is focused as a whole, so that one Enter too many gives no answer.
const NEXT_FOCUS = [
  ".tri-options button",
  ".tri-keep",
  ".tri-pointed",
  ".tri-enter",
  PADS,
  ".tri-draw.tri-go",
  ".tri-tile, .tri-target, .tri-corners button",
  ".tri-go, .tri-more",
  "button:not(.tri-speaker *, .tri-bar *)",
  "button",
];
/** How far right and how far down each arrow points. @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const isShown = (/** @type {HTMLElement} */ part) => !!part.offsetParent && getComputedStyle(part).visibility === "visible";
const isUsable = (/** @type {HTMLElement} */ part) => !part.matches("[disabled]") && isShown(part);
const findUsable = (/** @type {Element} */ root, /** @type {string} */ selector) => findAll(root, selector).filter(isUsable);

/** @param {Element} part */
function middleOf(part) {
  const box = part.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The nearest control that an arrow points to. @param {Element} within @param {Element} from @param {string} arrow */
function nearestControl(within, from, arrow) {
  const [right, down] = ARROWS[arrow];
  const start = middleOf(from);
  let nearest;
  let least = Infinity;
  for (const control of findUsable(within, "button, a[href], input")) {
    const { x, y } = middleOf(control);
    const onward = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    const distance = onward + 3 * aside;
    if (onward > 2 && distance < least) [nearest, least] = [control, distance];
  }
  return nearest;
}

class Focus {
  #input = watchInput();
  // An arrow, a digit or a screen reader has been used in this activity since the last touch.
  #claimed = false;
  // The focus was last seen in this activity.
  #here = false;
  /** The element that was given the focus unasked. @type {Element | null} */
  #placed = null;
  /** The element that a hint pointed to last. @type {Element | null} */
  #pointed = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  get byKeys() {
    return this.#input.byKeys || this.#claimed;
  }

  claim() {
    this.#claimed = true;
    this.#here = true;
  }

  release() {
    this.#claimed = false;
  }

  /** @param {Element} part */
  isUsersChoice(part) {
    return part !== this.#placed;
  }

  /** @param {Element} target */
  moved(target) {
    this.#here = this.root.contains(target);
    if (target !== this.#placed) this.#placed = null;
    if (target === this.root) this.keep();
  }

  keep() {
    if (!this.byKeys || !this.#here) return;
    const now = /** @type {HTMLElement} */ (document.activeElement);
    const pointed = this.root.querySelector(".tri-pointed");
    const followsAHint = pointed && pointed !== this.#pointed && now.matches(".tri-target");
    this.#pointed = pointed;
    const held = now !== this.root && this.root.contains(now) && isUsable(now);
    // A screen arrives in pieces, so a focus that the user did not place is chosen anew each time.
    if (held && this.isUsersChoice(now) && !followsAHint) return;
    for (const selector of NEXT_FOCUS) {
      const [next] = findUsable(this.root, selector);
      if (!next) continue;
      this.#placed = next;
      return next.focus({ preventScroll: !next.matches(".tri-tile") });
    }
  }

  #spots() {
    return findUsable(this.root, ".tri-spot").sort((one, other) => one.offsetTop - other.offsetTop || one.offsetLeft - other.offsetLeft);
  }

  toTheTable() {
    this.#spots()[0]?.focus();
  }

  toTheRack() {
    findUsable(this.root, ".tri-tile[aria-pressed=true]")[0]?.focus();
  }

  /** Spots are in the page in the order that they were made, but Tab goes in reading order. @param {KeyboardEvent} event */
  tab(event) {
    const spots = this.#spots();
    if (event.shiftKey) spots.reverse();
    for (const spot of spots) spot.tabIndex = -1;
    const at = spots.findIndex((spot) => spot === event.target);
    const next = spots[at + 1];
    if (!next) return;
    if (at < 0) {
      // The focus is not on the table, so the browser's own Tab may enter it at the first spot.
      next.tabIndex = 0;
    } else {
      event.preventDefault();
      next.focus();
    }
  }

  /** @param {string} arrow */
  go(arrow) {
    const now = document.activeElement;
    if (!now?.parentElement || now === this.root || !this.root.contains(now)) return this.keep();
    if (now.matches(PADS)) return findUsable(now, "button")[0]?.focus();
    // Look among buttons of the same kind first: the spots lie far apart, with other buttons near.
    const next = nearestControl(now.parentElement, now, arrow) ?? nearestControl(this.root, now, arrow);
    next?.focus();
  }
}
