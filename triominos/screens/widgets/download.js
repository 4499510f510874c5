// A button that asks Python for a file, shows its progress, and saves it. download.py is the other end.
export default {
  /** @param {Rendering} rendering */
  render({ model, el }) {
    el.classList.add("tri-download");
    el.innerHTML = `
      <div class="tri-making" role="status"><progress hidden></progress><span></span></div>
      <button class="jupyter-button tri-go tri-start">
        <i class="fa fa-download" aria-hidden="true"></i><b></b>
      </button>`;
    const [bar, status, button, label] = findAll(el, "progress, span, button, b");
    label.append(model.get("label"));
    let busy = false;
    let address = "";

    /** @param {boolean} working @param {(Node | string)[]} said */
    function show(working, ...said) {
      busy = working;
      button.toggleAttribute("disabled", busy || model.get("disabled"));
      bar.hidden = !busy;
      status.replaceChildren(...said);
    }

    function takeAwayTheLink() {
      if (!busy) show(false);
    }

    /** @param {Record<string, string>} about @param {BlobPart[]} buffers */
    function save({ name, type, advice }, buffers) {
      URL.revokeObjectURL(address);
      address = URL.createObjectURL(new Blob(buffers, { type }));
      // The link stays in view, since a browser may not start a download so long after the tap.
      const link = make("a", { href: address, download: name }, name);
      show(false, link, ` is ready. ${advice}`);
      link.click();
    }

    button.onclick = () => {
      bar.removeAttribute("value");
      show(true, "Starting…");
      model.send("make");
    };
    model.on("msg:custom", (said, buffers) => {
      // Every view of a widget hears this, and only the one that asked may download.
      if (!busy) return;
      if (said.trouble) return show(false, make("strong", {}, said.trouble));
      if (said.name) return save(said, buffers);
      Object.assign(bar, { max: said.count, value: said.done });
      show(true, said.words);
    });
    model.on("change:_edition", takeAwayTheLink);
    model.on("change:disabled", takeAwayTheLink);
    show(false);
    return () => URL.revokeObjectURL(address);
  },
};
