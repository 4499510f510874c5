export default {
  initialize({ model }) {
    const find = (id) => findWidget(model, id);
    const resolve = async ([id, state]) => {
      if (state.children) state.children = await Promise.all(state.children.map(find));
      return [await find(id), state];
    };
    // A chain, so that a message that waits for a new widget is not overtaken by the next.
    let applied = Promise.resolve();
    model.on("msg:custom", (changes) => {
      if (changes === "can you hear") return model.send("listening");
      applied = applied
        .then(() => Promise.all(Object.entries(changes).map(resolve)))
        .then((found) => found.forEach(([widget, state]) => takeFromKernel(widget, state)))
        .catch(console.error);
    });
    // anywidget may let a widget speak, and still drop every message to it.
    model.send("started");
  },
  render({ el }) {
    el.classList.add("tri-unused");
  },
};
