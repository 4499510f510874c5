export default {
  render({ model, el }) {
    const form = Object.assign(document.createElement("form"), { className: "tri-code-box" });
    const input = Object.assign(document.createElement("input"), {
      ariaLabel: "Game code",
      placeholder: "Type a code",
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: false,
    });
    const button = document.createElement("button");
    button.className = "jupyter-button tri-small";
    button.append("Open code");
    form.append(input, button);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      model.send(input.value.slice(0, model.get("limit") + 1));
    });
    el.append(form);
  },
};
