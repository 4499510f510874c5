export default {
  render({ model, el }) {
    const form = Object.assign(document.createElement("form"), { className: "tri-code-box" });
    const input = Object.assign(document.createElement("input"), {
      ariaLabel: model.get("label"),
      placeholder: model.get("hint"),
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: false,
    });
    const button = document.createElement("button");
    button.className = "jupyter-button tri-small";
    button.append(model.get("action"));
    form.append(input, button);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      model.send(input.value.slice(0, model.get("limit") + 1));
    });
    // JupyterLab stops Enter from sending a form.
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    });
    model.on("msg:custom", () => (input.value = ""));
    // The green button deals whichever came last: the typed code, or a choice for a new game.
    const tapped = (event) => {
      if (!event.target.closest(".tri-options")?.contains(form)) return;
      if (event.target.closest(".tri-column .widget-toggle-button")) input.value = "";
      if (!event.target.closest(".tri-start") || !input.value.trim()) return;
      event.stopPropagation();
      form.requestSubmit();
    };
    window.addEventListener("click", tapped, { capture: true });
    // A code is forgotten when its page closes.
    new ResizeObserver(() => form.offsetParent || (input.value = "")).observe(form);
    el.append(form);
    return () => window.removeEventListener("click", tapped, { capture: true });
  },
};
