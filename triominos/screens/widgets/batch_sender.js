// In JupyterLab, applies all the widget changes of one tap together. batching.py is the other end.

/** @param {Model} model @param {Record<string, {children?: string[]}>} changes Each widget's new traits, by its id. */
async function applyChanges(model, changes) {
  const finding = Object.entries(changes).map(async ([id, state]) => {
    if (state.children) state.children = await Promise.all(state.children.map((child) => findWidget(model, child)));
    return { widget: await findWidget(model, id), state };
  });
  for (const { widget, state } of await Promise.all(finding)) takeFromKernel(widget, state);
}

export default {
  /** @param {Rendering} rendering */
  initialize({ model }) {
    // Messages wait in a chain, so that one that waits for a new widget is not overtaken by the next.
    let applied = Promise.resolve();
    model.on("msg:custom", (changes) => {
      if (changes === "can you hear") model.send("listening");
      else applied = applied.then(() => applyChanges(model, changes)).catch(console.error);
    });
    // anywidget may let a widget speak and still drop every message to it, so Python asks first.
    model.send("started");
  },
  /** @param {Rendering} rendering */
  render({ el }) {
    el.classList.add("tri-unused");
  },
};
