// What makes the site an app: it opens with no network, and from an icon on the home screen.

/** Some browsers keep nothing in a private window, and the site works all the same. */
function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;

  async function keep() {
    const kept = await workers.register("service-worker.js");
    // Safari would otherwise clear the site, and the children's work, after a week with no visit.
    navigator.storage?.persist?.().catch(console.warn);
    // A worker becomes active only once it has every file.
    const tell = () => /** @type {HTMLElement} */ (document.getElementById("offline")).toggleAttribute("hidden", !kept.active);
    (kept.installing ?? kept.waiting)?.addEventListener("statechange", tell);
    tell();
    await kept.update();
  }

  /** A newer build that is all here takes over as a page opens, and never in a lesson. */
  async function renew() {
    const kept = await workers.getRegistration().catch(console.warn);
    // Until this site has a worker, the browser answers with that of a site in a folder above it.
    if (!kept || kept.scope !== new URL(".", location.href).href || !kept.active || !kept.waiting) return;
    workers.addEventListener("controllerchange", () => location.reload());
    kept.waiting.postMessage("take over");
  }

  // Not before the first page is whole, so as not to slow that.
  addEventListener("triominos-whole", () => keep().catch(console.warn), { once: true });
  addEventListener("triominos-notebook", renew);
  renew();
}

/** An icon has a storage of its own, so only its address can bring the language. @param {PageWords} words */
function giveTheIconItsLanguage(words) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  const name = () => (link.href = `manifest-${words.language() || "en"}.json`);
  addEventListener("triominos-language", name);
  name();
}

/** From an icon, an iPad would show a PDF with no Back, Print or Share. So it is shared or saved instead. */
function keepPdfsOutOfTheApp() {
  if (!matchMedia("(display-mode: standalone)").matches) return;
  /** A browser may refuse to share so long after the tap. Then the next tap finds it here. @type {Map<string, File>} */
  const fetched = new Map();

  /** @param {HTMLAnchorElement} link */
  async function handOver(link) {
    let file = fetched.get(link.href);
    if (!file) {
      const answer = await fetch(link.href);
      if (!answer.ok) throw new Error(`${link.href} is missing`);
      file = new File([await answer.blob()], link.pathname.split("/").pop() ?? "", { type: "application/pdf" });
      fetched.set(link.href, file);
    }
    if (navigator.canShare?.({ files: [file] })) await navigator.share({ files: [file] });
    else make("a", { href: URL.createObjectURL(file), download: file.name }).click();
  }

  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.pathname.endsWith(".pdf")) return;
    event.preventDefault();
    delete link.dataset.advice;
    handOver(link).catch((error) => {
      if (error.name === "NotAllowedError") link.dataset.advice = "It is ready: tap again.";
      else if (error.name !== "AbortError") link.dataset.advice = "It needs the network.";
    });
  });
}
