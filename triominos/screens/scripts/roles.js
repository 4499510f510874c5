// Tells a screen reader what the stylesheet shows. ipywidgets can set classes, but no attributes.

const SCROLLING = ".tri-rounds, .tri-shown-marks";

/** What each kind of element is given, by its selector. @type {Record<string, (part: HTMLElement, labels: Record<string, string>) => void>} */
const ROLES = {
  // An icon's glyph would be read as part of its button's name.
  "button i:not([aria-hidden])": (glyph) => (glyph.ariaHidden = "true"),
  ".widget-toggle-button, .tri-toggle": (button) => (button.ariaPressed = String(button.matches(".mod-active, .tri-ticked, .tri-chosen"))),
  ".tri-rack": (rack) => {
    const pictures = findAll(rack, ".tri-rack-picture span");
    findAll(rack, "button").forEach((tile, index) => (tile.ariaPressed = String(!!pictures[index]?.matches(".tri-picked"))));
  },
  ".tri-option": (option) => {
    const name = option.querySelector(".tri-label b")?.textContent;
    if (!name) return;
    for (const row of findAll(option, ".widget-toggle-buttons, .tri-picks")) nameGroup(row, name);
  },
  [PADS]: (pad, labels) => {
    nameGroup(pad, labels.answers);
    pad.tabIndex = -1;
  },
  ".tri-slider": (slider) => {
    const handle = slider.querySelector("[role=slider]");
    if (handle) handle.ariaLabel = handle.closest(".widget-hslider")?.querySelector("label")?.textContent ?? null;
  },
  [SCROLLING]: (part) => (part.tabIndex = 0),
  ".tri-message, .tri-caption, .tri-marks-heard": (part) => (part.ariaLive = "polite"),
};

/** @param {Element} group @param {string} name */
function nameGroup(group, name) {
  group.setAttribute("role", "group");
  group.ariaLabel = name;
}

/** @param {HTMLElement} scope @param {Record<string, string>} labels */
function giveRoles(scope, labels) {
  for (const [selector, give] of Object.entries(ROLES)) {
    if (scope.matches(selector)) give(scope, labels);
    for (const part of findAll(scope, selector)) give(part, labels);
  }
}

/**
 * To keep a tap fast, this looks only at what the tap changed, and measures nothing.
 * @param {HTMLElement} root @param {Record<string, string>} labels @param {() => void} changed
 */
function keepRoles(root, labels, changed) {
  const watching = new MutationObserver((changes) => {
    const scopes = new Set();
    for (const change of changes) {
      const whole = eventIn(change, ".tri-option, .tri-rack, .tri-slider") ?? eventIn(change, "button");
      if (whole) scopes.add(whole);
      else change.addedNodes.forEach((node) => scopes.add(node));
    }
    for (const scope of scopes) {
      if (scope instanceof HTMLElement) giveRoles(scope, labels);
    }
    changed();
  });
  watching.observe(root, { subtree: true, childList: true, attributeFilter: ["class", "disabled"] });
  giveRoles(root, labels);
  return watching;
}
