// Reads the page's own text aloud. An activity has its own speaker.

/** Gives each paragraph of a cell tagged `aloud` a button. `signal` says that the notebook is left. @param {Say} say @param {Element} cell @param {AbortSignal} signal */
function offerToRead(say, cell, signal) {
  // Asking is what makes a browser load its voices.
  window.speechSynthesis?.getVoices();
  // On a first screen, which has the list of languages, the first button also turns speech on and off.
  let switches = !!cell.querySelector(".celltag_language");
  for (const paragraph of findAll(cell, ".celltag_aloud > p")) {
    const isOnlyALink = paragraph.querySelector("a")?.textContent === paragraph.textContent;
    if (isOnlyALink) continue;
    const button = addReadingButton(say, paragraph, switches);
    if (switches) {
      const showSetting = () => (button.ariaPressed = String(speech.on));
      addEventListener(SPEECH, showSetting, { signal });
      showSetting();
    }
    switches = false;
  }
}

/** The button reads the paragraph with its heading. @param {Say} say @param {HTMLElement} paragraph @param {boolean} switches */
function addReadingButton(say, paragraph, switches) {
  const toRead = [paragraph];
  const heading = paragraph.previousElementSibling?.closest("h1, h2");
  if (heading instanceof HTMLElement) toRead.unshift(heading);
  const button = make("button", {}, icon("volume-up"), say(make("span"), "Read aloud"));
  const note = make("small", { ariaLive: "polite" });
  const row = make("div", { className: "aloud" });
  paragraph.replaceWith(row);
  row.append(button, paragraph, note);
  let heard = false;

  button.onclick = () => {
    const voice = localVoice(paragraph.lang);
    note.replaceChildren();
    if (!voice) return note.append(say(make("span"), "This device has no voice for this language."));
    const cards = [];
    if (switches) {
      // If speech was left on but this page has been silent so far, whoever taps wants to hear.
      leaveSpeech(!speech.on || !heard);
      if (!speech.on) return;
      cards.push(...findAll(document, ".celltag_card h2").filter((card) => card.offsetParent));
    }
    heard = true;
    speech.allowed = true;
    readOut([...toRead, ...cards], voice);
  };
  return button;
}

/** A card lights up while its name is read. @param {Element} [element] */
function lightCardOf(element) {
  document.querySelector(".being-read")?.classList.remove("being-read");
  const card = element?.closest(".celltag_card");
  card?.classList.add("being-read");
  card?.scrollIntoView({ block: "nearest" });
}

function stopReading() {
  speechSynthesis.cancel();
  lightCardOf();
}

/** The next tap, anywhere, stops the reading. @param {HTMLElement[]} elements @param {SpeechSynthesisVoice} voice */
function readOut(elements, voice) {
  stopReading();
  for (const element of elements) {
    utter(element.innerText, voice, { onstart: () => lightCardOf(element), onend: () => lightCardOf() });
  }
  for (const type of ["click", "pagehide"]) addEventListener(type, stopReading, { capture: true, once: true });
}
