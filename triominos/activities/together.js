export default {
  initialize({ model }) {
    const find = (id) => model.widget_manager.get_model(id.replace("IPY_MODEL_", ""));
    const resolve = async ([id, state]) => {
      if (state.children) state.children = await Promise.all(state.children.map(find));
      return [await find(id), state];
    };
    // A chain, so that a message that waits for a new widget is not overtaken by the next.
    let applied = Promise.resolve();
    model.on("msg:custom", (changes) => {
      applied = applied
        .then(() => Promise.all(Object.entries(changes).map(resolve)))
        .then((found) => found.forEach(([widget, state]) => widget.set_state(state)))
        .catch(console.error);
    });
    model.send("listening");
  },
  render({ el }) {
    el.classList.add("tri-unused");
  },
};
