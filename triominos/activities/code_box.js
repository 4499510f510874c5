export default {
  render({ model, el }) {
    const form = Object.assign(document.createElement("form"), { className: "tri-code-box" });
    const input = Object.assign(document.createElement("input"), {
      ariaLabel: model.get("label"),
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
    model.on("msg:custom", () => (input.value = ""));
    // Whoever types a code and then taps the green button means that code.
    const start = (event) => {
      const page = event.target.closest(".tri-start")?.closest(".tri-options");
      if (!page?.contains(form) || !input.value.trim()) return;
      event.stopPropagation();
      form.requestSubmit();
    };
    window.addEventListener("click", start, { capture: true });
    el.append(form);
    return () => window.removeEventListener("click", start, { capture: true });
  },
};
