// The notebook that the page shows. Another can take its place, so that the page keeps its Python.

/** @typedef {ReturnType<typeof showNotebook>} Notebook */

/** @param {PageWords} words */
function showNotebook(words) {
  // A day of the plan may ask for a variant of the notebook. In a class, the server says which.
  const variant = () => (fromAddress("as") && !("class" in document.body.dataset) ? `~${fromAddress("as")}` : "");
  const here = () => location.pathname + (new URLSearchParams(location.search).get("code") ?? "") + variant();
  /** @param {Document} page */
  const cellsOf = (page) => /** @type {HTMLElement} */ (page.getElementById("cells"));
  let leaving = new AbortController();
  let address = "";

  function begin() {
    const cells = cellsOf(document);
    leaving = new AbortController();
    address = here();
    shown.file = (cells.dataset.file ?? "") + variant();
    for (const cell of cells.children) {
      words.translate(cell);
      offerToRead(words.say, cell, leaving.signal);
    }
    showProgress(words.say, leaving.signal);
    cells.hidden = false;
    showInParts(words, JSON.parse(cells.dataset.layout ?? "[]"), leaving.signal);
  }

  const shown = {
    // This names the code that Python must run to make the activities.
    file: "",

    /** Where the activities go, in order. */
    places: () => findAll(document, "[data-widget]"),

    /** @param {Document} page */
    swap(page) {
      leaving.abort();
      cellsOf(document).replaceWith(cellsOf(page));
      words.forget();
      document.title = page.title;
      begin();
      scrollTo(0, 0);
    },

    /** Calls `open` once the address names another notebook, by a link or by Back. @param {() => void} open */
    followLinks(open, addressOf = (/** @type {string} */ href) => href) {
      addEventListener("click", (event) => {
        const link = /** @type {HTMLAnchorElement | null} */ (eventIn(event, "a"));
        if (!link || event.defaultPrevented) return;
        const inAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || link.target === "_blank";
        const toANotebook = /^[^:#?/]*\.(ipynb|html)([?#]|$)/.test(link.getAttribute("href") ?? "");
        if (inAnotherTab || !toANotebook) return;
        event.preventDefault();
        history.pushState(null, "", addressOf(link.href));
        address = here();
        open();
      });
      addEventListener("popstate", () => {
        // An earlier address may name a language that has been changed since.
        const language = words.language();
        if (language) putLanguageInAddress(language);
        if (here() === address) return;
        address = here();
        open();
      });
    },
  };
  begin();
  return shown;
}
