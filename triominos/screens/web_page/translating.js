// Puts the page's own text in the child's language. An activity's words come from Python.
// .ci/translate.py finds the same sentences in the notebooks, and writes the catalogues' JSON.
function translatePage({ names, sentences }) {
  const FOR_ADULTS = ".tri-options, .tri-script, .tri-to-ask, .tri-report, .tri-marking";
  const english = new Map();
  let code = chosen();

  function chosen() {
    let asked = [...new URLSearchParams(location.search)].find(([name]) => /^lang$/i.test(name))?.[1];
    try {
      asked ||= localStorage.getItem(LANGUAGE_KEY);
    } catch {
      // Storage is blocked.
    }
    const short = asked?.trim().toLowerCase().split(/[-_]/)[0];
    return short && (Object.keys(names).includes(short) ? short : "en");
  }

  // A sentence's links and bold words are in square brackets. A number or an arrow may go before it.
  function noteSentences(element) {
    const nodes = [...element.childNodes];
    const inner = nodes.filter((node) => node.nodeType === Node.ELEMENT_NODE);
    if (!nodes.some((node) => /\p{L}/u.test(node.data ?? ""))) return inner.forEach(noteSentences);
    const whole = nodes.map((node) => node.data ?? `[${node.textContent}]`).join("");
    const [, before, sentence] = whole.trim().match(/^(\d+\. |← |)(.*)/s);
    if (!sentences[sentence]) return void (element.lang = "en");
    english.set(element, () => {
      const pieces = (before + said(element, sentence)).split(/[[\]]/);
      const marked = (piece, n) => Object.assign(inner[n] ?? new Text(), { textContent: piece });
      element.replaceChildren(...pieces.map((piece, n) => (n % 2 ? marked(piece, (n - 1) / 2) : piece)));
    });
  }

  function said(element, sentence) {
    const translated = sentences[sentence]?.[code];
    element.lang = translated ? code : "en";
    return translated ?? sentence;
  }

  // Boxes of widgets cannot be given attributes from Python.
  function markWidgets() {
    for (const part of document.querySelectorAll(`:is(${FOR_ADULTS}):not([lang])`)) part.lang = "en";
    for (const links of document.querySelectorAll(`.tri-links:not([lang="${code}"])`)) links.lang = code;
  }
  const watcher = new MutationObserver(markWidgets);

  function show() {
    document.documentElement.lang = code || "en";
    for (const write of english.values()) write();
    if (!code) return;
    markWidgets();
    if (code === "en") watcher.disconnect();
    else watcher.observe(document.body, { childList: true, subtree: true });
  }

  function carryLanguage(event) {
    const link = event.target.closest?.("a[href]");
    if (code && /^[^:#?]*\.(ipynb|html)/.test(link?.getAttribute("href"))) {
      const url = new URL(withLanguage(link.href, code));
      link.setAttribute("href", link.getAttribute("href").split(/[?#]/)[0] + url.search + url.hash);
    }
  }

  if (code) history.replaceState(history.state, "", withLanguage(location.href, code));
  for (const kind of ["click", "auxclick", "contextmenu"]) addEventListener(kind, carryLanguage, { capture: true });
  addEventListener(LANGUAGE_KEY, (event) => {
    code = event.detail;
    show();
  });
  show();

  return {
    language: () => code,
    // Lets go of what has left the page.
    forget: () => english.forEach((_, element) => element.isConnected || english.delete(element)),
    // Gives an element a sentence, and keeps it in the page's language.
    say(element, sentence) {
      english.set(element, () => (element.textContent = said(element, sentence)));
      english.get(element)();
      return element;
    },
    // Called for each cell before it shows, so that English never flashes by.
    translate(cell) {
      for (const part of cell.querySelectorAll("details, table, ul, ol")) part.lang = "en";
      for (const block of cell.querySelectorAll(":is(h1, h2, h3, p):not(details *, li *)")) noteSentences(block);
      for (const image of cell.querySelectorAll("img[alt]")) {
        const sentence = image.alt;
        english.set(image, () => (image.alt = said(image, sentence)));
      }
      if (cell.querySelector(".celltag_language")) cell.prepend(languageChooser(names, code || "en"));
      show();
    },
  };
}
