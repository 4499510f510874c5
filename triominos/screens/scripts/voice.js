// Choosing a voice, and whether speech is on. The page and the activities' speakers share this.
const SPEECH = "triominos.speaker";
const SPEECH_RATE = 0.9;
// These are Apple's joke and robot voices, which can come first in the list.
const ODD_VOICES =
  /eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

// The page and each of its screens have a copy of this file, and they share one voice.
window.triominosSpeech ??= { on: wasLeftOn(SPEECH), allowed: false, talking: null };
const speech = window.triominosSpeech;

/** @param {string} key */
function wasLeftOn(key) {
  return attempt(() => localStorage.getItem(key)) === "on";
}

/** Each button for this switch hears an event named after its key. @param {string} key @param {boolean} on */
function leaveSwitch(key, on) {
  // If storage is blocked, the choice lasts as long as the page.
  if (on) attempt(() => localStorage.setItem(key, "on"));
  else attempt(() => localStorage.removeItem(key));
  dispatchEvent(new Event(key));
}

/** @param {boolean} on */
function leaveSpeech(on) {
  speech.on = on;
  leaveSwitch(SPEECH, on);
}

/** A voice that is not local sends the words to another host, and the default may be one. @param {string} language */
function localVoice(language) {
  const regions = navigator.languages.map((each) => each.toLowerCase());
  const regionOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-").toLowerCase();

  /** An ordinary voice matters most, then the user's own region. @param {SpeechSynthesisVoice} voice */
  function merit(voice) {
    let points = 0;
    if (!ODD_VOICES.test(voice.name) && !ODD_VOICES.test(voice.voiceURI)) points += 4;
    if (regions.includes(regionOf(voice))) points += 2;
    if (voice.default) points += 1;
    return points;
  }

  const voices = window.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter((voice) => voice.localService === true && regionOf(voice).split("-")[0] === language);
  return local.sort((one, other) => merit(other) - merit(one)).at(0);
}

/** @param {string} words @param {SpeechSynthesisVoice} voice @param {Partial<SpeechSynthesisUtterance>} listeners */
function utter(words, voice, listeners) {
  const settings = { voice, lang: voice.lang.replace("_", "-"), rate: SPEECH_RATE };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), settings, listeners));
}
