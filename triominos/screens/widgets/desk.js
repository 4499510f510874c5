// Puts the desk on the record's own page. teacher/record/desk.js comes before this, in one module.

export default {
  /** @param {Rendering} rendering */
  render({ model, el }) {
    const draw = showDesk(el, (order) => model.send(order));
    model.on("msg:custom", draw);
    model.send("ready");
  },
};
