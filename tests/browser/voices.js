// Stands in for an iPad's speech: nothing is said until something has been said within a tap.
(() => {
  const voice = (name, lang, localService, isDefault = false) => ({ name, voiceURI: name, lang, localService, default: isDefault });
  const remote = [voice("Remote", "en-US", false, true), voice("Remote French", "fr-FR", false)];
  const local = [voice("Local German", "de-DE", true), voice("Bubbles", "en-US", true), voice("Local", "en_GB", true)];
  let voices = [];
  let allowed = false;
  window.heard = [];
  window.speaking = null;
  window.loadVoices = (withEnglish = true) => {
    voices = [...remote, ...local.slice(0, withEnglish ? 3 : 1)];
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel: () => (speaking = null),
    speak(utterance) {
      allowed ||= ["click", "keydown"].includes(window.event?.type);
      if (!allowed) return;
      utterance.onstart?.();
      speaking = utterance.text;
      heard.push([utterance.voice?.name ?? "the default", utterance.text]);
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: speech });
})();
