export default {
  render({ model, el }) {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    input.addEventListener("change", async () => {
      const [file] = input.files;
      if (!file) return;
      model.send({}, undefined, [await file.slice(0, model.get("limit") + 1).arrayBuffer()]);
      // Clear the input, so that the same file can be chosen again once it is mended.
      input.value = "";
    });
    const button = document.createElement("button");
    button.className = "jupyter-button tri-small";
    button.innerHTML = '<i class="fa fa-folder-open" aria-hidden="true"></i>';
    button.append(model.get("label"));
    button.addEventListener("click", () => input.click());
    el.append(button, input);
  },
};
