// Draws the kinds of widget that activities use. Their elements have the class names that
// JupyterLab gives them, so that one stylesheet serves both.

/**
 * A widget to be drawn. `signal` says that it has left the screen.
 * `starting` collects the anywidgets that are still loading.
 * @typedef {{model: WidgetModel, view: WidgetView, signal: AbortSignal, starting: Promise<unknown>[]}} Drawn
 */

/** @type {Record<string, (drawn: Drawn) => HTMLElement>} */
const CONTROLS = {
  BoxView: drawBox,
  HTMLView: drawHtml,
  ButtonView: drawButton,
  ToggleButtonsView: drawToggleButtons,
  TextView: drawText,
  DropdownView: drawDropdown,
  IntSliderView: drawSlider,
  AnyView: drawAnywidget,
};

/** @param {WidgetModel} model */
function canDraw(model) {
  // Another anywidget would expect to set its traits, which a page may not do.
  if (model.get("_view_name") === "AnyView") return model.get("_anywidget_id").startsWith("triominos.");
  return model.get("_view_name") in CONTROLS;
}

function otherWidget() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("other-widget"));
  return /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
}

/** @param {Drawn} drawn */
function drawWidget(drawn) {
  const { model, view } = drawn;
  if (!canDraw(model)) return otherWidget();
  const element = CONTROLS[model.get("_view_name")](drawn);
  element.classList.add("lm-Widget");
  /** @type {string[]} */
  let classes = [];
  follow(drawn, ["_dom_classes"], () => {
    const wanted = model.get("_dom_classes");
    element.classList.remove(...classes.filter((name) => !wanted.includes(name)));
    element.classList.add(...wanted);
    classes = wanted;
  });
  const layout = view.find(model.get("layout"));
  if (layout) {
    const sides = ["left", "top", "width", "height"];
    follow({ ...drawn, model: layout }, sides, () => {
      for (const side of sides) element.style.setProperty(side, layout.get(side));
    });
  }
  return element;
}

/** Calls `update` now, and when one of these traits changes. @param {Drawn} drawn @param {string[]} names @param {() => void} update */
function follow({ model, signal }, names, update) {
  for (const name of names) model.listen(`change:${name}`, update, signal);
  update();
}

/** A child that stays keeps its element, and so its focus and its motion. @param {Drawn} drawn */
function drawBox(drawn) {
  const { model, view, signal } = drawn;
  const box = make("div", { className: "jupyter-widgets widget-box" });
  /** @type {Map<WidgetModel, {element: HTMLElement, leaving: AbortController}>} */
  const shown = new Map();
  follow(drawn, ["children"], () => {
    const wanted = view.childrenOf(model);
    for (const [child, { element, leaving }] of shown) {
      if (wanted.includes(child)) continue;
      leaving.abort();
      element.remove();
      shown.delete(child);
    }
    let next = box.firstElementChild;
    for (const child of wanted) {
      let kept = shown.get(child);
      if (!kept) {
        const leaving = new AbortController();
        kept = { element: drawWidget({ ...drawn, model: child, signal: leaving.signal }), leaving };
        shown.set(child, kept);
      }
      if (kept.element === next) next = next.nextElementSibling;
      else box.insertBefore(kept.element, next);
    }
  });
  signal.addEventListener("abort", () => shown.forEach(({ leaving }) => leaving.abort()));
  return box;
}

/** @param {Drawn} drawn */
function drawHtml(drawn) {
  const element = make("div", { className: "jupyter-widgets widget-inline-hbox widget-html" });
  const content = element.appendChild(make("div", { className: "widget-html-content" }));
  follow(drawn, ["value"], () => (content.innerHTML = drawn.model.get("value")));
  return element;
}

/** @param {Drawn} drawn */
function drawButton(drawn) {
  const { model } = drawn;
  const button = make("button", { className: "jupyter-widgets jupyter-button widget-button" });
  button.onclick = () => model.send({ event: "click" });
  follow(drawn, ["disabled"], () => (button.disabled = model.get("disabled")));
  follow(drawn, ["description", "tooltip"], () => (button.title = model.get("tooltip") ?? model.get("description")));
  follow(drawn, ["description", "icon"], () => {
    button.textContent = model.get("description");
    if (model.get("icon")) button.prepend(make("i", { className: `fa fa-${model.get("icon")}` }));
  });
  return button;
}

/** A control beside its description. @param {Drawn} drawn @param {string} kind @param {HTMLElement} control @param {HTMLElement} holder */
function labelled(drawn, kind, control, holder = control) {
  const { model } = drawn;
  const element = make("div", { className: `jupyter-widgets widget-inline-hbox ${kind}` });
  control.id = `widget-${model.id}`;
  const label = make("label", { className: "widget-label", htmlFor: control.id });
  element.append(label, holder);
  follow(drawn, ["description"], () => {
    label.textContent = model.get("description");
    label.hidden = !label.textContent;
  });
  follow(drawn, ["disabled"], () => control.toggleAttribute("disabled", model.get("disabled")));
  return element;
}

/** @param {Drawn} drawn */
function drawToggleButtons(drawn) {
  const { model } = drawn;
  const row = make("div");
  follow(drawn, ["_options_labels"], () => {
    row.replaceChildren();
    model.get("_options_labels").forEach((/** @type {string} */ label, /** @type {number} */ index) => {
      const onclick = () => model.choose("index", index);
      row.append(make("button", { className: "jupyter-button widget-toggle-button", onclick }, label));
    });
  });
  follow(drawn, ["_options_labels", "index", "disabled"], () => {
    row.querySelectorAll("button").forEach((button, index) => {
      button.classList.toggle("mod-active", index === model.get("index"));
      button.disabled = model.get("disabled");
    });
  });
  return labelled(drawn, "widget-toggle-buttons", row);
}

/** @param {Drawn} drawn */
function drawText(drawn) {
  const { model } = drawn;
  const input = make("input", { type: "text" });
  input.oninput = () => model.choose("value", input.value);
  follow(drawn, ["value", "placeholder"], () => {
    // Setting the same text again would move the cursor.
    if (input.value !== model.get("value")) input.value = model.get("value");
    input.placeholder = model.get("placeholder");
  });
  return labelled(drawn, "widget-text", input);
}

/** @param {Drawn} drawn */
function drawDropdown(drawn) {
  const { model } = drawn;
  const select = make("select");
  select.onchange = () => model.choose("index", select.selectedIndex);
  follow(drawn, ["_options_labels"], () => {
    select.replaceChildren(...model.get("_options_labels").map((/** @type {string} */ label) => new Option(label)));
  });
  follow(drawn, ["_options_labels", "index"], () => (select.selectedIndex = model.get("index") ?? -1));
  return labelled(drawn, "widget-dropdown", select);
}

/** @param {Drawn} drawn */
function drawSlider(drawn) {
  const { model } = drawn;
  const input = make("input", { type: "range" });
  // The activities find a slider by its role, here and in JupyterLab.
  input.setAttribute("role", "slider");
  input.onchange = () => model.choose("value", input.valueAsNumber);
  input.oninput = () => {
    if (model.get("continuous_update")) model.choose("value", input.valueAsNumber);
  };
  const traits = ["min", "max", "step", "value"];
  follow(drawn, traits, () => traits.forEach((name) => Object.assign(input, { [name]: model.get(name) })));
  const holder = make("div", { className: "slider-container" }, input);
  return labelled(drawn, "widget-hslider", input, holder);
}

/** A browser never lets go of a module, so each source is loaded once. @type {Map<string, Promise<any>>} */
const anywidgetModules = new Map();
/** @type {Set<string>} */
const anywidgetStyles = new Set();

/** @param {string} source */
function loadAnywidget(source) {
  if (!anywidgetModules.has(source)) {
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    anywidgetModules.set(source, import(address).finally(() => URL.revokeObjectURL(address)));
  }
  return anywidgetModules.get(source);
}

/** @param {{id?: string, data?: {state?: Record<string, any>}}[]} messages */
function loadAnywidgetsIn(messages) {
  const states = messages.flatMap((message) => message.data?.state ?? []);
  // Of the widgets that come together with the same script, one carries it and the others name that one.
  const scriptOf = (/** @type {string} */ id) => messages.find((message) => message.id === id)?.data?.state?._esm;
  for (const state of states) if (state._esm_of) state._esm = scriptOf(state._esm_of);
  const ours = states.filter((state) => state._anywidget_id?.startsWith("triominos."));
  return Promise.allSettled(ours.map((state) => loadAnywidget(state._esm)));
}

/** Offers our own widgets what they use of anywidget's specification. @param {Drawn} drawn */
function drawAnywidget({ model, signal, starting }) {
  const el = make("div");
  const css = model.get("_css");
  if (css && !anywidgetStyles.has(css)) {
    anywidgetStyles.add(css);
    document.head.append(make("style", {}, css));
  }
  const offered = {
    get: (/** @type {string} */ name) => model.get(name),
    on: (/** @type {string} */ event, /** @type {Listener} */ listener) => model.listen(event, listener, signal),
    off: (/** @type {string} */ event, /** @type {Listener} */ listener) => model.off(event, listener),
    send: (/** @type {unknown} */ content, /** @type {unknown} */ _callbacks, /** @type {ArrayBuffer[]} */ buffers) => model.send(content, buffers),
  };
  async function start() {
    const exported = (await loadAnywidget(model.get("_esm"))).default;
    // A widget that keeps something between its views exports a function that makes it.
    const widget = typeof exported === "function" ? exported() : exported;
    if (signal.aborted) return;
    const cleanUp = await widget.render({ model: offered, el, signal });
    if (typeof cleanUp === "function") signal.addEventListener("abort", cleanUp);
  }
  starting.push(start());
  return el;
}
