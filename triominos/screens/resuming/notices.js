// Notices that the browser shows over an activity, with no help from Python.
const make = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const icon = (name) => make("i", { className: `fa fa-${name}`, ariaHidden: "true" });

function choice(words, picture, onclick, className = "") {
  return make("button", { onclick, className }, icon(picture), words);
}

function cover(picture, sentence, buttons, forAdults = "") {
  const card = make("div", { className: "tri-cover", tabIndex: -1 });
  card.setAttribute("role", "alertdialog");
  card.setAttribute("aria-label", sentence);
  card.append(icon(picture), make("p", {}, sentence), make("div", {}, ...buttons));
  if (forAdults) card.append(make("small", { lang: "en" }, forAdults));
  return card;
}

function note(sentence) {
  const made = make("p", { className: "tri-small-note" }, icon("info-circle"), sentence);
  made.setAttribute("role", "status");
  return made;
}

function saveGame(game) {
  const file = new Blob([JSON.stringify(game, null, 1)], { type: "application/json" });
  make("a", { href: URL.createObjectURL(file), download: "triominos-game.json" }).click();
}

