// The list of languages, which the menu and the adults' pages share.

/** @param {Record<string, string>} names Each language's name, by its code. @param {string} code */
function languageChooser(names, code) {
  const select = make("select", { ariaLabel: "Language", lang: "en" });
  for (const [lang, name] of Object.entries(names)) select.append(make("option", { value: lang, lang }, name));
  select.value = code;
  select.onchange = () => chooseLanguage(select.value);
  select.onkeydown = (event) => {
    // The arrow keys are for the list here, and not for the game.
    if (event.key !== "Tab") event.stopPropagation();
  };
  return make("label", { className: "tri-language" }, icon("globe"), select);
}

/** @param {string} code */
function chooseLanguage(code) {
  // If storage is blocked, the address still holds the choice.
  attempt(() => localStorage.setItem(LANGUAGE_KEY, code));
  if ("page" in document.body.dataset) putLanguageInAddress(code);
  for (const list of findAll(document, ".tri-language select")) Object.assign(list, { value: code });
  dispatchEvent(new CustomEvent(LANGUAGE_KEY, { detail: code }));
}

/** @param {string} code */
function putLanguageInAddress(code) {
  history.replaceState(history.state, "", withLanguage(location.href, code));
}

/** @param {string} address @param {string} code */
function withLanguage(address, code) {
  const url = new URL(address);
  for (const name of [...url.searchParams.keys()]) {
    if (name.toLowerCase() === "lang") url.searchParams.delete(name);
  }
  url.searchParams.set("lang", code);
  return url;
}
