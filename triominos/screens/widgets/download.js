export default {
  render({ model, el }) {
    el.classList.add("tri-download");
    el.innerHTML = `
      <div class="tri-making" role="status"><progress hidden></progress><span></span></div>
      <button class="jupyter-button tri-go tri-start">
        <i class="fa fa-download" aria-hidden="true"></i><b></b>
      </button>`;
    const [bar, status, button] = el.querySelectorAll("progress, span, button");
    button.querySelector("b").append(model.get("label"));
    let busy = false;
    let address = "";
    const show = (working, ...said) => {
      busy = working;
      button.disabled = busy || model.get("disabled");
      bar.hidden = !busy;
      status.replaceChildren(...said);
    };

    button.addEventListener("click", () => {
      bar.removeAttribute("value");
      show(true, "Starting…");
      model.send("make");
    });
    // Every view of a widget hears this, and only the one that asked may download.
    model.on("msg:custom", ({ trouble, done, count, words, name, type, advice }, buffers) => {
      if (!busy) return;
      if (trouble) return show(false, Object.assign(document.createElement("strong"), { textContent: trouble }));
      if (!name) {
        Object.assign(bar, { max: count, value: done });
        return show(true, words);
      }
      URL.revokeObjectURL(address);
      address = URL.createObjectURL(new Blob(buffers, { type }));
      // The link stays in view, since a browser may not start a download so long after the tap.
      const link = Object.assign(document.createElement("a"), { href: address, download: name });
      link.append(name);
      show(false, link, ` is ready. ${advice}`);
      link.click();
    });
    for (const change of ["change:_edition", "change:disabled"]) model.on(change, () => busy || show(false));
    show(false);
    return () => URL.revokeObjectURL(address);
  },
};
