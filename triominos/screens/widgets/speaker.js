// Reads a screen's prompt aloud, and announces it to a screen reader. It needs voice.js and sounds.js.

class Speaker {
  /** @type {SpeechSynthesisVoice | undefined} */
  voice;
  inView = false;
  // Browsers, and iPads above all, drop what is said before the page's first tap.
  unheard = false;
  // The button was tapped when there was no voice, so speech begins if one arrives.
  awaitsVoice = false;

  /** @param {Model} model @param {HTMLElement} el */
  constructor(model, el) {
    this.model = model;
    this.el = el;
    const { speaker, again } = model.get("labels");
    const className = "jupyter-button tri-aloud tri-stays tri-repeats";
    this.button = make("button", { className, title: speaker, ariaLabel: speaker }, icon("volume-up"));
    this.button.onclick = () => this.toggle();
    this.again = make("button", { className: "tri-once-more tri-stays tri-repeats", ariaLabel: again }, icon("redo"));
    this.again.onclick = () => this.speakWithinATap();
    this.note = make("div", { className: "tri-voiceless", ariaLive: "polite" });
    // This region stays in the page, since one that arrives with its words is not announced.
    this.announced = make("div", { className: "tri-announced" });
    this.announced.setAttribute("role", "status");
    el.classList.add("tri-speaker");
    el.replaceChildren(this.button, this.again, this.note, this.announced);
  }

  hush() {
    if (speech.talking !== this.el) return;
    speech.talking = null;
    speechSynthesis.cancel();
  }

  speak() {
    // A notice that covers the screen is read in place of the prompt.
    const words = this.el.closest(".tri")?.getAttribute("data-notice") || this.model.get("said").words;
    if (!speech.on || !this.voice || !this.inView || !words) return this.hush();
    speechSynthesis.cancel();
    speech.talking = this.el;
    this.unheard = !speech.allowed;
    utter(words, this.voice, { onstart: () => (speech.allowed = true) });
  }

  speakWithinATap() {
    speech.allowed = true;
    this.speak();
  }

  announce() {
    this.announced.replaceChildren(make("span", {}, this.model.get("said").words ?? ""));
    if (speech.on) this.speak();
  }

  showSetting() {
    const on = speech.on && !!this.voice;
    this.button.ariaPressed = String(on);
    this.again.hidden = !on;
    if (!on) this.hush();
  }

  findVoice() {
    const hadOne = !!this.voice;
    this.voice = localVoice(this.model.get("language"));
    // The list of voices is empty until the browser has loaded it.
    const wanted = this.awaitsVoice || (speech.on && window.speechSynthesis?.getVoices().length);
    this.note.textContent = wanted && !this.voice ? this.model.get("labels").voiceless : "";
    if (this.voice && this.awaitsVoice) {
      this.awaitsVoice = false;
      leaveSpeech(true);
    }
    this.showSetting();
    if (this.voice && !hadOne) this.speak();
  }

  toggle() {
    this.voice = localVoice(this.model.get("language"));
    if (!this.voice) {
      leaveSpeech(false);
      this.awaitsVoice = !this.note.textContent;
      return this.findVoice();
    }
    // If speech was left on but has been silent so far, whoever taps the button wants to hear.
    const silent = speech.on && this.unheard && !speech.allowed;
    leaveSpeech(silent || !speech.on);
    this.speakWithinATap();
  }

  /** The page's first tap or key is the browser's leave to speak. @param {Event & {key?: string}} event */
  hearAnyTap(event) {
    if (eventIn(event, ".tri-speaker button") || ["Tab", "Shift", "Escape"].includes(event.key ?? "")) return;
    this.awaitsVoice = false;
    if (this.note.firstChild) this.note.textContent = "";
    const anotherIsTalking = speech.talking && speech.talking !== this.el;
    if (speech.allowed || !speech.on || !this.voice || anotherIsTalking) return;
    speech.allowed = true;
    // Saying nothing within a tap is enough for an iPad to allow what comes later.
    if (this.inView && this.unheard) this.speak();
    else utter("", this.voice, {});
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const announce = () => this.announce();
    const readNotice = (/** @type {Event} */ event) => {
      if (eventIn(event, ".tri")?.contains(this.el)) this.speak();
    };
    for (const type of ["click", "keydown"]) addEventListener(type, (event) => this.hearAnyTap(event), { capture: true, signal });
    addEventListener(SPEECH, () => this.showSetting(), { signal });
    addEventListener("triominos-notice", readNotice, { signal });
    addEventListener("pagehide", () => this.hush(), { signal });
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.findVoice(), { signal });
    const watching = new IntersectionObserver((sightings) => {
      this.inView = sightings[sightings.length - 1].isIntersecting;
      if (this.inView) this.announce();
      else this.hush();
    });
    watching.observe(this.button);
    this.model.on("change:said", announce);
    signal.addEventListener("abort", () => {
      this.hush();
      watching.disconnect();
      this.model.off("change:said", announce);
    });
  }
}

export default {
  /** @param {Rendering} rendering */
  render({ model, el }) {
    const listening = new AbortController();
    const speaker = new Speaker(model, el);
    if (model.get("labels").sounds) speaker.button.after(soundsButton(model, listening.signal));
    speaker.listen(listening.signal);
    speaker.findVoice();
    return () => listening.abort();
  },
};
