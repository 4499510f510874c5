// A box for a typed code, and the button that sends it.
export default {
  /** @param {Rendering} rendering */
  render({ model, el }) {
    const unaided = /** @type {const} */ ({ autocapitalize: "characters", autocomplete: "off", spellcheck: false });
    const input = make("input", { ariaLabel: model.get("label"), placeholder: model.get("hint"), ...unaided });
    const button = make("button", { className: "jupyter-button tri-small" }, model.get("action"));
    const form = make("form", { className: "tri-code-box" }, input, button);
    const empty = () => (input.value = "");

    /** The green button deals whichever came last: the typed code, or a choice for a new game. @param {Event} event */
    function hearTapsBeside(event) {
      if (!eventIn(event, ".tri-options")?.contains(form)) return;
      if (eventIn(event, ".tri-column .widget-toggle-button")) empty();
      if (!eventIn(event, ".tri-start") || !input.value.trim()) return;
      event.stopPropagation();
      form.requestSubmit();
    }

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
    // A code is forgotten when its page closes.
    new ResizeObserver(() => {
      if (!form.offsetParent) empty();
    }).observe(form);
    model.on("msg:custom", empty);
    addEventListener("click", hearTapsBeside, { capture: true });
    el.append(form);
    return () => removeEventListener("click", hearTapsBeside, { capture: true });
  },
};
