// A browser sends no click for a tap while another finger, or a palm, is on the glass.
// This sends one. The page template and the activities share it.
function countTapsBesideAPalm() {
  if (window.triominosFingers) return;
  const LONGEST_MS = 1500;
  const FARTHEST_PX = 24;
  // By identifier, the touches that may yet be taps. Touch events, since a palm that slides
  // starts a scroll, and that ends all pointer events.
  const down = (window.triominosFingers = new Map());
  const on = (type, listener, passive = true) => addEventListener(type, listener, { capture: true, passive });

  on("touchstart", ({ touches, changedTouches, timeStamp }) => {
    const alone = touches.length === 1;
    if (alone) down.clear();
    for (const each of down.values()) each.alone = false;
    for (const { identifier, clientX, clientY, target } of changedTouches) {
      down.set(identifier, { clientX, clientY, target, alone, since: timeStamp });
    }
  });
  on("touchmove", ({ changedTouches }) => {
    for (const { identifier, clientX, clientY } of changedTouches) {
      const start = down.get(identifier);
      if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > FARTHEST_PX) down.delete(identifier);
    }
  });
  const lifted = (event) => {
    const [touch, another] = event.changedTouches;
    const start = down.get(touch.identifier);
    for (const { identifier } of event.changedTouches) down.delete(identifier);
    // Several that lift together are a hand.
    if (!start || another || start.alone || event.timeStamp - start.since > LONGEST_MS) return;
    const { clientX, clientY, target } = start;
    const control = target.closest?.("button, a[href], summary, input, textarea, select");
    if (!control || control.disabled) return;
    // Whatever is still down was resting, and its lifting is no tap.
    down.clear();
    if (event.cancelable) event.preventDefault();
    if (control.matches("input, textarea, select")) control.focus();
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  };
  on("touchend", lifted, false);
}
