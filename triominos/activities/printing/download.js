export default {
  render({ model, el }) {
    el.classList.add("tri-download");
    el.innerHTML = `
      <div class="tri-making" role="status"><progress hidden></progress><span></span></div>
      <button class="jupyter-button tri-go tri-start">
        <i class="fa fa-download" aria-hidden="true"></i>Download PDF
      </button>`;
    const [bar, words, button] = el.querySelectorAll("progress, span, button");
    let busy = false;
    let address = "";
    const show = (working, ...said) => {
      busy = working;
      button.disabled = busy || !model.get("ready");
      bar.hidden = !busy;
      words.replaceChildren(...said);
    };

    button.addEventListener("click", () => {
      bar.removeAttribute("value");
      show(true, "Starting…");
      model.send("make");
    });
    // Every view of a widget hears this, and only the one that asked may download.
    model.on("msg:custom", ({ done, count, name }, buffers) => {
      if (done === undefined && name === undefined) return show(false);
      if (!busy) return;
      if (!name) {
        Object.assign(bar, { max: count, value: done });
        return show(true, `Drawing page ${done} of ${count}`);
      }
      URL.revokeObjectURL(address);
      address = URL.createObjectURL(new Blob(buffers, { type: "application/pdf" }));
      // It stays, for a browser that will not start a download so long after the tap.
      const link = Object.assign(document.createElement("a"), { href: address, download: name });
      link.append(name);
      show(false, link, " is ready. Print it at actual size (100%).");
      link.click();
    });
    // The link is to the pack as it was.
    model.on("change:edition", () => busy || show(false));
    show(false);
    return () => URL.revokeObjectURL(address);
  },
};
