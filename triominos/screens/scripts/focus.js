// Keeps a visible focus on something that can be used, for as long as keys are in use.

const PADS = ".tri-numbers, .tri-choices";
// Where the focus goes when its button is gone: the first of these that shows. A pad as a whole,
// so that one Enter too many gives no answer.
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
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const shows = (part) => !!part.offsetParent && getComputedStyle(part).visibility === "visible";
const usable = (part) => !part.disabled && shows(part);
const all = (root, selector) => [...root.querySelectorAll(selector)].filter(usable);

function middle(part) {
  const box = part.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function nearest(parts, from, [right, down]) {
  const [x, y] = middle(from);
  const cost = (part) => {
    const [dx, dy] = middle(part).map((at, axis) => at - [x, y][axis]);
    const onward = dx * right + dy * down;
    return onward > 2 ? onward + 3 * Math.abs(dx * down + dy * right) : Infinity;
  };
  return parts.filter((part) => cost(part) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

class Focus {
  byKeys = false;
  // Whether the focus was last seen in this activity, and what was given it unasked.
  #here = false;
  #placed = null;
  #pointed = null;

  constructor(root) {
    this.root = root;
  }

  isChosen(part) {
    return part !== this.#placed;
  }

  moved(target) {
    this.#here = this.root.contains(target);
    if (target !== this.#placed) this.#placed = null;
    if (target === this.root) this.keep();
  }

  claim() {
    this.byKeys = this.#here = true;
  }

  keep() {
    if (!this.byKeys || !this.#here) return;
    const now = document.activeElement;
    const pointed = this.root.querySelector(".tri-pointed");
    const follows = pointed && pointed !== this.#pointed && now.matches(".tri-target");
    this.#pointed = pointed;
    const held = now !== this.root && this.root.contains(now) && usable(now);
    // A screen arrives in pieces, so a focus that the user did not place is chosen anew each time.
    if (held && this.isChosen(now) && !follows) return;
    for (const selector of NEXT_FOCUS) {
      const [next] = all(this.root, selector);
      if (!next) continue;
      this.#placed = next;
      return next.focus({ preventScroll: !next.matches(".tri-tile") });
    }
  }

  #spots() {
    return all(this.root, ".tri-spot").sort((a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft);
  }

  toTheTable() {
    this.#spots()[0]?.focus();
  }

  // Spots are in the page in the order that they were made, but Tab goes in reading order.
  tab(event) {
    const spots = event.shiftKey ? this.#spots().reverse() : this.#spots();
    const at = spots.indexOf(event.target);
    spots.forEach((spot, n) => (spot.tabIndex = at < 0 && n === 0 ? 0 : -1));
    if (at < 0 || !spots[at + 1]) return;
    event.preventDefault();
    spots[at + 1].focus();
  }

  toTheRack() {
    all(this.root, ".tri-tile[aria-pressed=true]")[0]?.focus();
  }

  go(arrow) {
    const now = document.activeElement;
    if (now === this.root || !this.root.contains(now)) return this.keep();
    if (now.matches(PADS)) return all(now, "button")[0]?.focus();
    // Look among buttons of the same kind first: the spots lie far apart, with other buttons near.
    const near = (within) => nearest(all(within, "button, a[href], input"), now, WAYS[arrow]);
    (near(now.parentElement) ?? near(this.root))?.focus();
  }
}
