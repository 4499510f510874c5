// Tells a screen reader what the stylesheet shows. ipywidgets can set classes, but no attributes.

const TOGGLES = ".widget-toggle-button, .tri-toggle";
const ON = ".mod-active, .tri-ticked, .tri-chosen";
const SCROLLING = ".tri-rounds, .tri-shown-marks";
const LIVE = ".tri-message, .tri-caption, .tri-marks-heard";

function giveRoles(scope, labels) {
  const each = (selector, give) => {
    if (scope.matches(selector)) give(scope);
    scope.querySelectorAll(selector).forEach(give);
  };
  // Hide each icon from screen readers, or its glyph would be read as part of the button's name.
  each("button i:not([aria-hidden])", (icon) => (icon.ariaHidden = true));
  each(TOGGLES, (button) => (button.ariaPressed = button.matches(ON)));
  each(".tri-rack", (rack) => {
    const pictures = rack.querySelectorAll(".tri-rack-picture span");
    rack.querySelectorAll("button").forEach((tile, n) => (tile.ariaPressed = !!pictures[n]?.matches(".tri-picked")));
  });
  each(".tri-option", (option) => {
    const ariaLabel = option.querySelector(".tri-label b")?.textContent;
    for (const row of ariaLabel ? option.querySelectorAll(".widget-toggle-buttons, .tri-picks") : []) {
      row.setAttribute("role", "group");
      row.ariaLabel = ariaLabel;
    }
  });
  each(".tri-numbers, .tri-choices", (pad) => {
    pad.setAttribute("role", "group");
    Object.assign(pad, { tabIndex: -1, ariaLabel: labels.answers });
  });
  each(".tri-slider", (slider) => {
    const handle = slider.querySelector("[role=slider]");
    if (handle) handle.ariaLabel = handle.closest(".widget-hslider").querySelector("label").textContent;
  });
  each(SCROLLING, (part) => (part.tabIndex = 0));
  each(LIVE, (part) => (part.ariaLive = "polite"));
}

// It looks only at what a tap changed, and measures nothing.
function keepRoles(root, labels, changed) {
  const watching = new MutationObserver((changes) => {
    const scopes = new Set();
    for (const { target, addedNodes } of changes) {
      const whole = target.closest(".tri-option, .tri-rack, .tri-slider") ?? target.closest("button");
      for (const part of whole ? [whole] : addedNodes) if (part instanceof HTMLElement) scopes.add(part);
    }
    for (const scope of scopes) giveRoles(scope, labels);
    changed();
  });
  watching.observe(root, { subtree: true, childList: true, attributeFilter: ["class", "disabled"] });
  giveRoles(root, labels);
  return watching;
}
