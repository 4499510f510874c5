// What lies over the whole page in a class, and keeps every tap and key from the work beneath.

/** @typedef {ReturnType<typeof makeCover>} Cover */

/** @param {PageWords} words */
function makeCover({ say }) {
  const DOUBLE_TAP_MS = 450;
  const dialog = make("dialog", { id: "cover", tabIndex: -1 });
  // By the second half of a double tap, another button is under the finger.
  const shield = make("span", { className: "shield" });
  let showing = "";
  let shieldTimer = 0;
  document.body.append(dialog);
  dialog.oncancel = (event) => event.preventDefault();
  // A second Escape closes a dialog, whatever the page says.
  dialog.onclose = () => {
    if (showing && !dialog.open) dialog.showModal();
  };

  /** @param {HTMLElement} parent */
  function raiseShield(parent) {
    parent.append(shield);
    clearTimeout(shieldTimer);
    shieldTimer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  }

  /** Reads the sentence, and the name of any badge that is shown large. Says whether there is a voice. */
  function read() {
    const toRead = findAll(dialog, "h1, .large .unseen, .spoken");
    const voice = localVoice(toRead[0].lang);
    if (voice) readOut(toRead, voice);
    return !!voice;
  }

  /** A child who cannot read taps this, and from then on the tablet speaks. */
  function speaker() {
    const note = make("small", { ariaLive: "polite" });
    const button = make("button", { className: "speaker" }, icon("volume-up"), say(make("span", { className: "unseen" }), "Read aloud"));
    button.onclick = () => {
      note.replaceChildren();
      speech.allowed = true;
      if (read()) leaveSpeech(true);
      else note.append(say(make("span"), "This device has no voice for this language."));
    };
    return { button, note };
  }

  return {
    hide() {
      showing = "";
      if (!dialog.open) return;
      dialog.close();
      raiseShield(document.body);
    },

    /**
     * It is drawn again only if `kind` or `detail` has changed.
     * A sentence that is an element is in its language already. `beside` goes at the heading's end.
     * @param {string} kind @param {string} detail @param {string | HTMLElement} sentence
     * @param {HTMLElement} middle @param {HTMLElement[]} choices @param {HTMLElement | ""} beside
     */
    show(kind, detail, sentence, middle, choices = [], beside = "") {
      if (showing === kind + detail) return;
      showing = kind + detail;
      dialog.dataset.kind = kind;
      // Asking is what makes a browser load its voices.
      window.speechSynthesis?.getVoices();
      const heading = typeof sentence === "string" ? say(make("h1"), sentence) : make("h1", { lang: sentence.lang }, sentence);
      const { button, note } = speaker();
      dialog.replaceChildren(make("header", {}, button, heading, note, beside), middle, make("div", {}, ...choices));
      raiseShield(dialog);
      dialog.ariaLabel = heading.textContent;
      if (!dialog.open) dialog.showModal();
      dialog.focus();
      if (speech.on) read();
    },
  };
}
