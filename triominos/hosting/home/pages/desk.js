// Shows the HTML that desk.py draws, and sends each tap back to it as an order.

/**
 * @param {HTMLElement} desk
 * @param {(order: object) => void} send
 * @returns {(html: string) => void} Draws the desk anew.
 */
function showDesk(desk, send) {
  // By the second half of a double tap, another button may be under the finger.
  const DOUBLE_TAP_MS = 450;
  let tappedAt = -DOUBLE_TAP_MS;
  desk.classList.add("desk");
  desk.tabIndex = -1;

  function fields() {
    const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (desk.querySelectorAll("[name]"));
    return Object.fromEntries([...boxes].map((box) => [box.name, box.value]));
  }

  desk.addEventListener("click", (event) => {
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    if (!button?.dataset.do || event.timeStamp - tappedAt < DOUBLE_TAP_MS) return;
    if (button.dataset.ask && !confirm(button.dataset.ask)) return;
    tappedAt = event.timeStamp;
    desk.ariaBusy = "true";
    setTimeout(() => (desk.ariaBusy = "false"), DOUBLE_TAP_MS);
    send({ ...JSON.parse(button.dataset.do), fields: fields() });
  });

  desk.addEventListener("change", (event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    if (box.dataset.badge) send({ do: "rename", badge: box.dataset.badge, name: box.value, fields: fields() });
  });

  desk.addEventListener("keydown", (event) => {
    const box = /** @type {HTMLElement} */ (event.target);
    if (event.key !== "Enter" || box.tagName !== "INPUT") return;
    if (box.dataset.badge) box.closest("li")?.nextElementSibling?.querySelector("input")?.focus();
    else box.parentElement?.querySelector("button")?.click();
  });

  return (html) => {
    const hadFocus = desk.contains(document.activeElement);
    const focusedId = document.activeElement?.id;
    desk.innerHTML = html;
    if (hadFocus) (document.getElementById(focusedId ?? "") ?? desk).focus({ preventScroll: true });
    desk.querySelector(".desk-note, h2")?.scrollIntoView({ block: "nearest" });
  };
}
