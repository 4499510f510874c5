// Choosing a voice, and whether speech is on. The page template and the activities' speakers share this.
const RATE = 0.9;
// Apple's joke and robot voices, which can come first in the list.
const ODD =
  /eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const SPEECH = "triominos.speaker";

// The page and each of its screens have a copy of this file, and they share one voice.
const speech = (window[Symbol.for(SPEECH)] ??= { on: wasLeftOn(SPEECH), allowed: false, talking: null });

function wasLeftOn(key) {
  try {
    return localStorage.getItem(key) === "on";
  } catch {
    return false;
  }
}

// Each button for this switch hears an event named after its key.
function leaveSwitch(key, on) {
  try {
    if (on) localStorage.setItem(key, "on");
    else localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
  window.dispatchEvent(new Event(key));
}

function leaveSpeech(on) {
  speech.on = on;
  leaveSwitch(SPEECH, on);
}

// A voice that is not local sends the words to another host, and the default may be one.
function localVoice(language) {
  const tag = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const regions = navigator.languages.map((each) => each.toLowerCase());
  const merit = (voice) =>
    4 * !(ODD.test(voice.name) || ODD.test(voice.voiceURI)) + 2 * regions.includes(tag(voice)) + !!voice.default;
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService === true && tag(voice).split("-")[0] === language)
    .sort((one, other) => merit(other) - merit(one))[0];
}

function utterance(words, voice) {
  return Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang.replace("_", "-"), rate: RATE });
}
