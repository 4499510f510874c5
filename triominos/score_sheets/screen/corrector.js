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

// One thing that was assumed. If it has one other reading, a button gives that.
function assumption([line, taken, otherwise, mend], send) {
  const words = made("span", {}, made("small", {}, `${line}: `), `${taken}.`);
  if (otherwise) return made("li", {}, words, button(`No: ${otherwise}`, () => send({ no: taken })));
  if (mend) words.append(made("small", {}, ` ${mend}`));
  return made("li", {}, words);
}

function questionBox(question, assumed, send, tools) {
  const yes = button("Yes, that is right", () => send({ yes: assumed.map(([, taken]) => taken) }), "tri-go");
  const box = made(
    "section",
    { className: "tri-sheet-question" },
    made("p", {}, made("b", {}, question), " No winner is named until you answer."),
    made("ul", {}, ...assumed.map((each) => assumption(each, send))),
    made("div", {}, yes, ...tools),
  );
  box.setAttribute("aria-label", question);
  return box;
}

export default {
  render({ model, el }) {
    el.classList.add("tri-corrector");
    let open = false;
    const controls = () => [...el.querySelectorAll("[aria-expanded], select")];
    const show = () => {
      const { key, columns, roles, names, question, assumed, corrected } = model.get("reading");
      if (!roles) return el.replaceChildren();
      const send = (said) => model.send({ key, ...said });
      const chooseRole = ([place, heading, role]) =>
        choice(heading || `Column ${place + 1}`, roles, role, (event) => send({ column: [place, heading, event.target.value] }));
      const opener = button("Correct this reading", () => {
        open = !open;
        show();
      });
      opener.setAttribute("aria-expanded", open);
      const tools = columns.length || names.length > 1 ? [opener] : [];
      if (corrected) tools.push(button("Undo my corrections", () => send({ undo: true })));
      const rows = [assumed.length ? [questionBox(question, assumed, send, tools)] : tools];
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
