// Choosing a language. The page template and the Grown-ups pages share this.
const LANGUAGE_KEY = "triominos-language";

function languageChooser(names, code) {
  const label = Object.assign(document.createElement("label"), { className: "tri-language" });
  const globe = Object.assign(document.createElement("i"), { className: "fa fa-globe", ariaHidden: true });
  const select = Object.assign(document.createElement("select"), { ariaLabel: "Language", lang: "en" });
  for (const [lang, name] of Object.entries(names)) {
    select.append(Object.assign(new Option(name, lang), { lang }));
  }
  select.value = code;
  select.onchange = () => {
    try {
      localStorage.setItem(LANGUAGE_KEY, select.value);
    } catch {
      // Storage is blocked. The address still holds the choice.
    }
    if ("page" in document.body.dataset) history.replaceState(history.state, "", withLanguage(location.href, select.value));
    for (const other of document.querySelectorAll(".tri-language select")) other.value = select.value;
    dispatchEvent(new CustomEvent(LANGUAGE_KEY, { detail: select.value }));
  };
  // The arrow keys are for the list here, and not for the game.
  select.onkeydown = (event) => event.key !== "Tab" && event.stopPropagation();
  label.append(globe, select);
  return label;
}

function withLanguage(address, code) {
  const url = new URL(address);
  for (const name of [...url.searchParams.keys()]) if (/^lang$/i.test(name)) url.searchParams.delete(name);
  url.searchParams.set("lang", code);
  return url.href;
}
