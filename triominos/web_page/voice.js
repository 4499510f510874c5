// Choosing a voice. The page template and the activities' speakers share this.
const RATE = 0.9;
// Apple's joke and robot voices, which can come first in the list.
const ODD =
  /eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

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
