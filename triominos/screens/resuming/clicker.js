// A teacher with a clicker is far from the screen, so its forward key presses a notice's green button.

/** @param {HTMLElement} el The element that holds the notices. @param {AbortSignal} signal */
function obeyClicker(el, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (!["PageDown", "ArrowRight", "ArrowDown"].includes(event.key) || event.repeat) return;
    const [green] = findAll(el, `.${GREEN}`);
    // In JupyterLab, a key is meant for this activity only while the focus is in it.
    const meant = window.triominosHost || el.parentElement?.contains(/** @type {Node} */ (event.target));
    if (!green?.offsetParent || !meant) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    green.click();
  }
  addEventListener("keydown", press, { capture: true, signal });
}
