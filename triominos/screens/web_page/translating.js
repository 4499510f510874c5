// Puts the page's own text in the child's language. An activity's words come from Python.
// .ci/translate.py finds the same sentences in the notebooks, and writes sentences.json.

/**
 * @typedef {ReturnType<typeof translatePage>} PageWords
 * @typedef {(element: HTMLElement, sentence: string) => HTMLElement} Say
 */

/** @param {{names: Record<string, string>, sentences: Record<string, Record<string, string>>}} catalogues */
function translatePage({ names, sentences }) {
  const FOR_ADULTS = ".tri-options, .tri-script, .tri-to-ask, .tri-report, .tri-marking";
  /** Each element's function that writes it in the page's language. @type {Map<HTMLElement, () => void>} */
  const writers = new Map();
  const watcher = new MutationObserver(markWidgets);
  // The code is empty until someone has chosen a language.
  let code = askedLanguage()?.split(/[-_]/)[0] ?? "";
  if (code && !Object.keys(names).includes(code)) code = "en";

  /** It also marks the element with the language that the sentence is in. @param {HTMLElement} element @param {string} sentence */
  function translated(element, sentence) {
    const translation = sentences[sentence]?.[code];
    element.lang = translation ? code : "en";
    return translation ?? sentence;
  }

  /** A sentence's links and bold words are in square brackets. A number or an arrow may go before it. @param {HTMLElement} element */
  function noteSentences(element) {
    const nodes = [...element.childNodes];
    const inner = findAll(element, ":scope > *");
    const hasOwnWords = nodes.some((node) => /\p{L}/u.test(node.nodeValue ?? ""));
    if (!hasOwnWords) return inner.forEach(noteSentences);
    const whole = nodes.map((node) => node.nodeValue ?? `[${node.textContent}]`).join("").trim();
    const before = whole.match(/^(\d+\. |← )/)?.[0] ?? "";
    const sentence = whole.slice(before.length);
    if (sentences[sentence]) writers.set(element, () => writeMarked(element, before + translated(element, sentence), inner));
    else element.lang = "en";
  }

  /** Each stretch in square brackets goes into the next of the `inner` elements. @param {HTMLElement} element @param {string} text @param {Node[]} inner */
  function writeMarked(element, text, inner) {
    const unused = [...inner];
    const pieces = text.split(/[[\]]/).map((piece, index) => {
      if (index % 2 === 0) return piece;
      return Object.assign(unused.shift() ?? new Text(), { textContent: piece });
    });
    element.replaceChildren(...pieces);
  }

  /** Python cannot give a box of widgets its `lang` attribute. */
  function markWidgets() {
    for (const part of findAll(document, `:is(${FOR_ADULTS}):not([lang])`)) part.lang = "en";
    for (const links of findAll(document, `.tri-links:not([lang="${code}"])`)) links.lang = code;
  }

  function show() {
    document.documentElement.lang = code || "en";
    for (const write of writers.values()) write();
    if (!code) return;
    markWidgets();
    if (code === "en") watcher.disconnect();
    else watcher.observe(document.body, { childList: true, subtree: true });
  }

  /** A link to another notebook takes the language along. @param {Event} event */
  function carryLanguage(event) {
    const link = eventIn(event, "a[href]");
    const href = link?.getAttribute("href") ?? "";
    if (!code || !/^[^:#?]*\.(ipynb|html)/.test(href)) return;
    const { search, hash } = withLanguage(new URL(href, location.href).href, code);
    link?.setAttribute("href", href.split(/[?#]/)[0] + search + hash);
  }

  if (code) putLanguageInAddress(code);
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, carryLanguage, { capture: true });
  addEventListener(LANGUAGE_KEY, (event) => {
    code = /** @type {CustomEvent} */ (event).detail;
    show();
  });
  show();

  return {
    language: () => code,

    chooser: () => languageChooser(names, code || "en"),

    /** Lets go of the elements that have left the page. */
    forget() {
      for (const element of writers.keys()) {
        if (!element.isConnected) writers.delete(element);
      }
    },

    /** Gives an element a sentence, and keeps it in the page's language. @type {Say} */
    say(element, sentence) {
      const write = () => (element.textContent = translated(element, sentence));
      writers.set(element, write);
      write();
      return element;
    },

    /** Each cell is translated before it shows, so that English never flashes by. @param {Element} cell */
    translate(cell) {
      for (const part of findAll(cell, "details, table, ul, ol")) part.lang = "en";
      for (const block of findAll(cell, ":is(h1, h2, h3, p):not(details *, li *)")) noteSentences(block);
      for (const image of findAll(cell, "img[alt]")) {
        const sentence = image.getAttribute("alt") ?? "";
        writers.set(image, () => image.setAttribute("alt", translated(image, sentence)));
      }
      if (cell.querySelector(".celltag_language")) cell.prepend(this.chooser());
      show();
    },
  };
}
