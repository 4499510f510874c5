// voice.js and sounds.js come before this file, in one module.

function utter(words, voice) {
  speechSynthesis.speak(Object.assign(utterance(words, voice), { onstart: () => (speech.allowed = true) }));
}

export default {
  render({ model, el }) {
    const labels = model.get("labels");
    el.classList.add("tri-speaker");
    el.innerHTML = `
      <button class="jupyter-button tri-aloud tri-stays tri-repeats"><i class="fa fa-volume-up" aria-hidden="true"></i></button>
      <button class="tri-once-more tri-stays tri-repeats"><i class="fa fa-redo" aria-hidden="true"></i></button>
      <div class="tri-voiceless" aria-live="polite"></div>
      <div class="tri-announced" role="status"></div>`;
    const [button, again, note, announced] = el.children;
    button.title = button.ariaLabel = labels.speaker;
    again.ariaLabel = labels.again;
    let voice;
    let inView = false;
    // Browsers, and iPads above all, drop what is said before the page's first tap.
    let unheard = false;
    let awaitsVoice = false;

    const hush = () => {
      if (speech.talking !== el) return;
      speech.talking = null;
      speechSynthesis.cancel();
    };
    const speak = () => {
      // A notice that covers the screen is read in place of the prompt.
      const words = el.closest(".tri")?.dataset.notice || model.get("said").words;
      if (!(speech.on && voice && inView && words)) return hush();
      speechSynthesis.cancel();
      speech.talking = el;
      unheard = !speech.allowed;
      utter(words, voice);
    };
    const dress = () => {
      const on = speech.on && !!voice;
      button.ariaPressed = on;
      again.hidden = !on;
      if (!on) hush();
    };
    const findVoice = () => {
      const had = voice;
      voice = localVoice(model.get("language"));
      // The list is empty until the browser has loaded it.
      const lacking = !voice && (awaitsVoice || (speech.on && window.speechSynthesis?.getVoices().length));
      note.textContent = lacking ? labels.voiceless : "";
      if (voice && awaitsVoice) leaveSpeech(true);
      awaitsVoice &&= !voice;
      dress();
      if (voice && !had) speak();
    };
    // The region stays in the page, since one that arrives with its words is not announced.
    const announce = () =>
      announced.replaceChildren(Object.assign(document.createElement("span"), { textContent: model.get("said").words }));

    button.addEventListener("click", () => {
      voice = localVoice(model.get("language"));
      if (!voice) {
        leaveSpeech(false);
        awaitsVoice = !note.textContent;
        return findVoice();
      }
      // Left on, but kept silent so far: whoever taps it wants to hear.
      const silent = speech.on && unheard && !speech.allowed;
      speech.allowed = true;
      leaveSpeech(silent || !speech.on);
      speak();
    });
    again.addEventListener("click", () => {
      speech.allowed = true;
      speak();
    });
    const anyTap = (event) => {
      if (event.target.closest?.(".tri-speaker button") || ["Tab", "Shift", "Escape"].includes(event.key)) return;
      awaitsVoice = false;
      if (note.firstChild) note.textContent = "";
      if (speech.allowed || !speech.on || !voice || (speech.talking && speech.talking !== el)) return;
      speech.allowed = true;
      // Saying nothing within a tap is enough for an iPad to allow what comes later.
      if (inView && unheard) speak();
      else utter("", voice);
    };
    const changed = () => {
      announce();
      if (speech.on) speak();
    };

    const listening = new AbortController();
    const { signal } = listening;
    if (labels.sounds) button.after(offerSounds(model, signal));
    for (const type of ["click", "keydown"]) window.addEventListener(type, anyTap, { capture: true, signal });
    window.addEventListener(SPEECH, dress, { signal });
    window.addEventListener("triominos-notice", ({ target }) => target.contains(el) && speak(), { signal });
    window.addEventListener("pagehide", hush, { signal });
    window.speechSynthesis?.addEventListener?.("voiceschanged", findVoice, { signal });
    const watching = new IntersectionObserver((sightings) => {
      inView = sightings.at(-1).isIntersecting;
      if (inView) changed();
      else hush();
    });
    watching.observe(button);
    model.on("change:said", changed);
    findVoice();
    return () => {
      hush();
      listening.abort();
      watching.disconnect();
      model.off("change:said", changed);
    };
  },
};
