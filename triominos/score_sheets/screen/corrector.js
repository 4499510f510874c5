function made(tag, about, ...children) {
  const el = Object.assign(document.createElement(tag), about);
  el.append(...children);
  return el;
}

const button = (words, onclick, look = "") => made("button", { className: `jupyter-button tri-small ${look}`, onclick }, words);

function choice(label, options, chosen, onchange) {
  const select = made("select", { onchange }, ...options.map((each) => new Option(each, each, false, each === chosen)));
  select.setAttribute("aria-label", label);
  return made("label", {}, made("span", {}, label), select);
}

function anyTwo(names, send) {
  const chosen = () => both.map((label) => label.control.value);
  const join = button("Join them", () => send({ join: chosen() }));
  const changed = () => (join.disabled = new Set(chosen()).size < 2);
  const both = [choice("This name", names, names[1], changed), choice("is really", names, names[0], changed)];
  return [...both, join];
}

export default {
  render({ model, el }) {
    el.classList.add("tri-corrector");
    let open = false;
    const controls = () => [...el.querySelectorAll("[aria-expanded], select")];
    const show = () => {
      const { key, columns, roles, names, joins, corrected } = model.get("reading");
      if (!roles) return el.replaceChildren();
      const send = (said) => model.send({ key, ...said });
      const offered = joins.map((join) =>
        button(join[0] === join[1] ? `“${join[0]}” is one child` : `Join “${join[0]}” to “${join[1]}”`, () => send({ join }), "tri-go"),
      );
      if (corrected) offered.push(button("Undo my corrections", () => send({ undo: true })));
      const chooseRole = ([place, heading, role]) =>
        choice(heading || `Column ${place + 1}`, roles, role, (event) => send({ column: [place, heading, event.target.value] }));
      const opener = button("Correct this reading", () => {
        open = !open;
        show();
      });
      opener.setAttribute("aria-expanded", open);
      const rows = [[opener, ...offered]];
      if (open && columns.length) rows.push(columns.map(chooseRole));
      if (open && names.length > 1) rows.push(anyTwo(names, send));
      // Note which control has the focus, to give it back after they are all made anew.
      const focused = controls().findIndex((each) => each === document.activeElement);
      el.replaceChildren(...rows.map((row) => made("div", {}, ...row)));
      controls()[focused]?.focus({ preventScroll: true });
    };
    model.on("change:reading", show);
    show();
  },
};
