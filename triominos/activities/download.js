export default {
  render({ model, el }) {
    const button = document.createElement("button");
    button.className = "jupyter-button tri-small";
    button.innerHTML = '<i class="fa fa-download" aria-hidden="true"></i>';
    button.append(model.get("label"));
    let asked = false;
    let address = "";
    button.addEventListener("click", () => {
      asked = true;
      model.send({});
    });
    // Every view of a widget hears this, and only the one that asked may download.
    model.on("msg:custom", ({ name }, buffers) => {
      if (!asked) return;
      asked = false;
      URL.revokeObjectURL(address);
      address = URL.createObjectURL(new Blob(buffers));
      Object.assign(document.createElement("a"), { href: address, download: name }).click();
    });
    el.append(button);
    return () => URL.revokeObjectURL(address);
  },
};
