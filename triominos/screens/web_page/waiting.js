// Frog hops to a flag while a page's activities start: in a strip, or large where one is awaited.
// Slowness is never taken for failure. After a while, Try again is only offered.

/** @param {Notebook} notebook @param {PageWords} words */
function showWaiting(notebook, { say }) {
  const OFFER_MS = 20_000;
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const [strip, bar, sentence, retry, why] = ["starting", "starting-bar", "starting-words", "try-again", "why"].map(part);
  say(/** @type {HTMLElement} */ (retry.lastElementChild), "Try again");
  let waiting = false;
  // This is true from a tap on a link until the next notebook has come.
  let between = false;
  let lost = false;
  let fault = "";
  let offering = 0;

  function refresh() {
    strip.hidden = !waiting && !fault;
    strip.classList.toggle("awaited", between || notebook.places().some((place) => place.offsetParent));
    strip.classList.toggle("stopped", lost || !!fault);
    why.textContent = fault;
    if (fault) say(sentence, "This page did not open.");
    else if (lost) say(sentence, "This page has lost its connection.");
    else say(sentence, "Getting ready…");
  }

  function offerLater() {
    clearTimeout(offering);
    retry.hidden = !fault;
    offering = setTimeout(() => (retry.hidden = false), OFFER_MS);
  }

  addEventListener("triominos-part", refresh);
  return {
    isWaiting: () => waiting,
    hasFailed: () => !!fault,

    begin(leaving = false) {
      [waiting, between] = [true, leaving];
      offerLater();
      refresh();
    },

    end() {
      waiting = false;
      clearTimeout(offering);
      refresh();
    },

    /** @param {number} done */
    progress(done) {
      strip.style.setProperty("--done", String(done));
      bar.setAttribute("aria-valuenow", String(Math.round(100 * done)));
      offerLater();
    },

    /** @param {boolean} now */
    setLost(now) {
      lost = now;
      refresh();
    },

    /** @param {string} reason It is shown to the adult, in English. */
    fail(reason) {
      if (!fault) fault = reason;
      retry.hidden = false;
      refresh();
    },
  };
}
