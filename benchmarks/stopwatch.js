// Resolves to the milliseconds from the next click until the last change that it causes is painted.
(area) => {
  const QUIET_MS = 300;
  const isShield = (node) => node.className === "tri-shield";
  const painted = async () => {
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
  };
  window.stopwatch = new Promise((resolve) => {
    let tapped, quiet;
    const paints = [];
    const observer = new MutationObserver((changes) => {
      const own = (change) => [...change.addedNodes, ...change.removedNodes].some(isShield);
      if (changes.every(own)) return;
      paints.push(painted());
      clearTimeout(quiet);
      quiet = setTimeout(async () => {
        observer.disconnect();
        resolve(Math.max(...(await Promise.all(paints))) - tapped);
      }, QUIET_MS);
    });
    const start = (event) => {
      tapped = event.timeStamp;
      const attributeFilter = ["class", "style", "disabled", "src"];
      observer.observe(area, { subtree: true, childList: true, characterData: true, attributeFilter });
    };
    window.addEventListener("click", start, { capture: true, once: true });
  });
};
