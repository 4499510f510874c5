// Gives each paragraph of a cell tagged `aloud` a button that reads it, with its heading.
function offerToRead(say, cell) {
  // Asking is what makes a browser load its voices.
  window.speechSynthesis?.getVoices();
  for (const paragraph of cell.querySelectorAll(".celltag_aloud > p")) {
    if (paragraph.querySelector("a")?.textContent === paragraph.textContent) continue;
    const heading = paragraph.previousElementSibling?.closest("h1, h2");
    const row = make("div", { className: "aloud" });
    const button = make("button");
    const note = make("small", { ariaLive: "polite" });
    button.append(make("i", { className: "fa fa-volume-up", ariaHidden: true }), say(make("span"), "Read aloud"));
    paragraph.replaceWith(row);
    row.append(button, paragraph, note);
    button.onclick = () => {
      const voice = localVoice(paragraph.lang);
      note.replaceChildren(voice ? "" : say(make("span"), "This device has no voice for this language."));
      if (voice) readOut([heading?.innerText, paragraph.innerText].filter(Boolean), voice);
    };
  }
}

// The next tap, anywhere, stops the reading.
function readOut(sentences, voice) {
  const hush = () => speechSynthesis.cancel();
  hush();
  for (const words of sentences) speechSynthesis.speak(utterance(words, voice));
  for (const kind of ["click", "pagehide"]) addEventListener(kind, hush, { capture: true, once: true });
}
