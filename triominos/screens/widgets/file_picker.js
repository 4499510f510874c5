// A button that sends Python a chosen file. One byte past the limit shows that a file is too large.
export default {
  /** @param {Rendering} rendering */
  render({ model, el }) {
    const input = make("input", { type: "file", hidden: true });
    input.onchange = async () => {
      const file = input.files?.[0];
      if (!file) return;
      model.send({}, undefined, [await file.slice(0, model.get("limit") + 1).arrayBuffer()]);
      // Clear the input, so that the same file can be chosen again once it is mended.
      input.value = "";
    };
    const onclick = () => input.click();
    el.append(make("button", { className: "jupyter-button tri-small", onclick }, icon("folder-open"), model.get("label")), input);
  },
};
