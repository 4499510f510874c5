// The notebook that the page shows. Another can take its place, so that the kernel is kept.
function showNotebook(words) {
  const listed = document.getElementById("cells");
  const here = () => location.pathname + (new URLSearchParams(location.search).get("code") ?? "");
  let leaving;

  // `file` is what a kernel must run to make the activities, where it has not made them already.
  function begin(list) {
    leaving = new AbortController();
    Object.assign(shown, { cells: JSON.parse(list.textContent), file: list.dataset.file, signal: leaving.signal, at: here() });
    showInParts(words.say, shown.cells, leaving.signal);
  }

  const shown = {
    places: () => [...document.querySelectorAll("[data-widget]")],

    swap(page) {
      leaving.abort();
      for (const cell of document.querySelectorAll("[cell-index]")) cell.remove();
      words.forget();
      document.title = page.title;
      const cells = [...page.querySelectorAll("[cell-index]")].map((cell) => cell.outerHTML);
      begin(page.getElementById("cells"));
      // Unlike innerHTML, this runs the script that translates each cell.
      listed.parentElement.append(document.createRange().createContextualFragment(cells.join("")));
      scrollTo(0, 0);
    },

    // Calls `open` once the address names another notebook, by a link or by Back.
    followLinks(open, addressOf = (href) => href) {
      addEventListener("click", (event) => {
        const link = event.target.closest?.("a[href]");
        const plain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || link?.target === "_blank");
        if (!plain || !/^[^:#?/]*\.(ipynb|html)([?#]|$)/.test(link?.getAttribute("href"))) return;
        event.preventDefault();
        history.pushState(null, "", addressOf(link.href));
        open();
      });
      addEventListener("popstate", () => here() !== shown.at && open());
    },
  };
  begin(listed);
  return shown;
}

// An activity stays hidden until its kernel has answered it, and `.tri-taps` hears its keys.
function activitiesAreWhole() {
  const count = (selector) => document.querySelectorAll(selector).length;
  return !count(".tri-waking") && count(".tri") === count(".tri-taps");
}
