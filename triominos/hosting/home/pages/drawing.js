// Puts the sections that the server has drawn into the page, without disturbing the teacher.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * @param {(html: string) => void} drawDesk
 * @param {() => void} drawn Is called after each drawing.
 * @returns {(sections: Record<string, string>) => void}
 */
function drawSections(drawDesk, drawn) {
  const AFTER_A_TAP_MS = 100;
  /** Sections that have come, and are not drawn yet. @type {Record<string, string>} */
  let pending = {};
  let fingerIsDown = false;

  /** The same button keeps the keys' focus. @param {HTMLElement} section @param {string} html */
  function drawSection(section, html) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const hadFocus = section.contains(focused);
    section.innerHTML = html;
    if (!focused || !hadFocus) return;
    const nameOf = (/** @type {HTMLElement} */ each) => each.id || `${each.dataset.do} ${each.dataset.choose}`;
    const same = all(`#${section.id} :is(button, select, input)`).find((each) => nameOf(each) === nameOf(focused));
    same?.focus({ preventScroll: true });
  }

  function draw() {
    // Nothing may move from under a finger.
    if (fingerIsDown) return;
    for (const [name, html] of Object.entries(pending)) {
      if (name === "desk") drawDesk(html);
      else if (part(name)) drawSection(part(name), html);
    }
    pending = {};
    drawn();
  }

  function liftFinger() {
    fingerIsDown = false;
    draw();
  }

  addEventListener("pointerdown", (event) => (fingerIsDown = !(/** @type {HTMLElement} */ (event.target).closest("select"))));
  // The click comes after the finger is lifted, and must still find its button.
  for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => setTimeout(liftFinger, AFTER_A_TAP_MS));

  return (sections) => {
    Object.assign(pending, sections);
    draw();
  };
}
