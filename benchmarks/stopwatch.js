// Times a tap in the page itself, for taps.py.

// A tap's changes are taken to be over once there have been none for this long.
const STOPWATCH_QUIET_MS = 300;

/**
 * Gives the time at which the area, as it is now, has been painted.
 * @param {Element} area
 */
async function whenPainted(area) {
  const loading = [...area.querySelectorAll("img")].filter((image) => !image.complete);
  await Promise.allSettled(loading.map((image) => image.decode()));
  await new Promise(requestAnimationFrame);
  // A message posted from a frame's callback arrives once that frame is painted.
  await new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
  return performance.now();
}

/**
 * The shield against double taps cannot be seen, so its coming and going is not timed.
 * @param {MutationRecord} change
 */
function movesTheShield(change) {
  const nodes = [...change.addedNodes, ...change.removedNodes];
  return nodes.some((node) => node instanceof Element && node.className === "tri-shield");
}

/**
 * Gives the milliseconds from the next click until the last change that it causes is painted.
 * @param {Element} area
 */
function timeNextClick(area) {
  return new Promise((resolve) => {
    let tapped = 0;
    let quiet = 0;
    /** @type {Promise<number>[]} */
    const paints = [];
    const observer = new MutationObserver((changes) => {
      if (changes.every(movesTheShield)) return;
      paints.push(whenPainted(area));
      clearTimeout(quiet);
      quiet = window.setTimeout(async () => {
        observer.disconnect();
        resolve(Math.max(...(await Promise.all(paints))) - tapped);
      }, STOPWATCH_QUIET_MS);
    });
    /** @param {Event} event */
    const start = (event) => {
      tapped = event.timeStamp;
      const attributeFilter = ["class", "style", "disabled", "src"];
      observer.observe(area, { subtree: true, childList: true, characterData: true, attributeFilter });
    };
    window.addEventListener("click", start, { capture: true, once: true });
  });
}

Object.assign(window, { timeNextClick });
