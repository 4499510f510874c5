// Long enough not to mark half a line, and short enough to feel live.
const PAUSE_MS = 400;
const HOW = "Paste or type a sheet here:\n\nFox\n3+1+2=6\n4+4+5=13\n\nOr drop files on this page.";

async function sendFiles(model, files) {
  if (files.length > model.get("most_sheets")) return model.send({ files: files.length });
  for (const [n, file] of files.entries()) {
    const said = { file: file.name, first: n === 0 };
    const large = file.size > model.get("most_bytes");
    const data = large ? null : await file.arrayBuffer().catch(() => null);
    if (data) model.send(said, undefined, [data]);
    else model.send({ ...said, refused: large ? "large" : "unreadable" });
  }
}

function takeFiles(model, el, signal) {
  const input = el.querySelector("input");
  el.querySelector("button").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    await sendFiles(model, [...input.files]);
    // Clear the input, so that the same file can be chosen again once it is mended.
    input.value = "";
  });
  for (const type of ["dragover", "drop"]) {
    const listener = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      if (!el.closest(".tri")?.contains(event.target)) return;
      // By default, the browser would leave this page to show the dropped file.
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") sendFiles(model, [...event.dataTransfer.files]);
    };
    window.addEventListener(type, listener, { capture: true, signal });
  }
}

export default () => {
  // The page being typed on, which outlives any one view of it.
  let page;
  return {
    render({ model, el }) {
      el.classList.add("tri-sheet-box");
      el.innerHTML = `
        <button class="jupyter-button tri-small tri-go"><i class="fa fa-folder-open" aria-hidden="true"></i>Open files</button>
        <input type="file" multiple hidden>
        <select aria-label="Sheet"></select>
        <div class="tri-typing">
          <pre aria-hidden="true"></pre>
          <textarea aria-label="Score sheet" wrap="off" spellcheck="false" autocomplete="off" autocorrect="off" autocapitalize="off"></textarea>
          <p role="alert"></p>
        </div>`;
      const [chooser, numbers, box, trouble] = el.querySelectorAll("select, pre, textarea, p");
      const size = (text) => new Blob([text]).size;
      let waiting;

      const number = () => {
        const line = parseFloat(getComputedStyle(box).lineHeight) || 1;
        const first = Math.floor(box.scrollTop / line);
        const count = Math.min(box.value.split("\n", first + 100).length - first, 100);
        numbers.textContent = Array.from({ length: count }, (_, n) => first + n + 1).join("\n");
        numbers.style.translate = `0 ${first * line - box.scrollTop}px`;
        box.parentElement.style.setProperty("--digits", String(first + count).length);
      };
      const send = () => {
        if (!waiting) return;
        waiting = clearTimeout(waiting);
        const large = size(page.text) > model.get("most_bytes");
        trouble.textContent = large ? model.get("too_large") : "";
        if (!large) model.send({ typed: page.key }, undefined, [new TextEncoder().encode(page.text).buffer]);
      };
      const list = () => {
        chooser.replaceChildren(...model.get("pages").map(([key, name]) => new Option(name, key)));
        chooser.value = model.get("shown").key;
      };
      const show = () => {
        send();
        if (page?.key !== model.get("shown").key) page = { ...model.get("shown") };
        box.value = page.text;
        box.disabled = page.game;
        box.placeholder = page.game ? "This is a saved game." : HOW;
        box.scrollTop = 0;
        trouble.textContent = "";
        number();
        list();
        if (!page.text && box.offsetParent) box.focus({ preventScroll: true });
      };

      box.addEventListener("paste", (event) => {
        if (size(event.clipboardData.getData("text")) > model.get("most_bytes")) {
          trouble.textContent = model.get("too_large");
          return event.preventDefault();
        }
        if (page.example) box.select();
      });
      box.addEventListener("input", () => {
        Object.assign(page, { text: box.value, example: false });
        number();
        clearTimeout(waiting);
        waiting = setTimeout(send, PAUSE_MS);
      });
      box.addEventListener("blur", send);
      box.addEventListener("scroll", number);
      chooser.addEventListener("change", () => model.send({ turned: Number(chooser.value) }));
      model.on("change:shown", show);
      model.on("change:pages", list);
      const listening = new AbortController();
      takeFiles(model, el, listening.signal);
      show();
      return () => listening.abort();
    },
  };
};
