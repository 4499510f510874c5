// Gives each paragraph of a cell tagged `aloud` a button that reads it, with its heading.
// On a first screen, which has the list of languages, the button also turns speech on and off.
// `signal` says that the notebook is left.
function offerToRead(say, cell, signal) {
  // Asking is what makes a browser load its voices.
  window.speechSynthesis?.getVoices();
  const first = cell.querySelector(".celltag_language");
  for (const paragraph of cell.querySelectorAll(".celltag_aloud > p")) {
    if (paragraph.querySelector("a")?.textContent === paragraph.textContent) continue;
    const heading = paragraph.previousElementSibling?.closest("h1, h2");
    const row = make("div", { className: "aloud" });
    const button = make("button");
    const note = make("small", { ariaLive: "polite" });
    button.append(make("i", { className: "fa fa-volume-up", ariaHidden: true }), say(make("span"), "Read aloud"));
    paragraph.replaceWith(row);
    row.append(button, paragraph, note);
    const switches = first && !cell.querySelector("button[aria-pressed]");
    const dress = () => switches && (button.ariaPressed = speech.on);
    addEventListener(SPEECH, dress, { signal });
    dress();
    let heard = false;
    button.onclick = () => {
      const voice = localVoice(paragraph.lang);
      note.replaceChildren(voice ? "" : say(make("span"), "This device has no voice for this language."));
      if (!voice) return;
      // Left on, but silent on this page so far: whoever taps it wants to hear.
      if (switches) leaveSpeech(!(speech.on && heard));
      if (switches && !speech.on) return;
      heard = speech.allowed = true;
      const cards = switches ? [...document.querySelectorAll(".celltag_card h2")].filter((each) => each.offsetParent) : [];
      readOut([heading, paragraph, ...cards].filter(Boolean), voice);
    };
  }
}

// A card lights up while its name is read. The next tap, anywhere, stops the reading.
function readOut(elements, voice) {
  const light = (element) => {
    document.querySelector(".being-read")?.classList.remove("being-read");
    const card = element?.closest(".celltag_card");
    card?.classList.add("being-read");
    card?.scrollIntoView({ block: "nearest" });
  };
  const hush = () => {
    speechSynthesis.cancel();
    light();
  };
  hush();
  for (const element of elements) {
    const events = { onstart: () => light(element), onend: () => light() };
    speechSynthesis.speak(Object.assign(utterance(element.innerText, voice), events));
  }
  for (const kind of ["click", "pagehide"]) addEventListener(kind, hush, { capture: true, once: true });
}
