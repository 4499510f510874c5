// A few soft sounds, made here from sine waves, and the button that mutes them.
// voice.js comes before this file, in one module.
const MUTED = "triominos.muted";
// Each note in hertz. A miss gets no buzz, only a low and level one.
const TUNES = { tile: [392], right: [523, 784], again: [294], star: [523, 659, 784, 1047] };
const LOUDEST = 0.07;
const NOTE_S = 0.11;
const RING_S = 0.35;
// A sound that follows no tap, as when kept work is opened, is not played.
const AFTER_A_TAP_MS = 3000;

// A lesson's screens share one setting and one audio context.
const sounds = (window[Symbol.for(MUTED)] ??= { muted: wasLeftOn(MUTED), context: null, tappedAt: -Infinity });

// An iPad lets sound begin only within a tap.
function allowSound() {
  sounds.tappedAt = performance.now();
  if (sounds.muted || !window.AudioContext) return;
  sounds.context ??= new AudioContext();
  if (sounds.context.state !== "running") sounds.context.resume().catch(() => {});
}

function playTune(name) {
  const { context, muted, tappedAt } = sounds;
  if (muted || !context || performance.now() - tappedAt > AFTER_A_TAP_MS) return;
  TUNES[name].forEach((frequency, n) => {
    const start = context.currentTime + n * NOTE_S;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDEST, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + RING_S);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING_S);
  });
}

// Returns the button.
function offerSounds(model, signal) {
  const button = document.createElement("button");
  button.className = "jupyter-button tri-sounds tri-stays tri-repeats";
  button.title = button.ariaLabel = model.get("labels").sounds;
  const dress = () => {
    button.ariaPressed = !sounds.muted;
    button.innerHTML = `<i class="fa fa-bell${sounds.muted ? "-slash" : ""}" aria-hidden="true"></i>`;
  };
  const play = () => {
    const { name } = model.get("sounded");
    // After the picture is painted, which matters more.
    requestAnimationFrame(() => setTimeout(() => button.offsetParent && playTune(name)));
  };
  button.addEventListener("click", () => {
    sounds.muted = !sounds.muted;
    leaveSwitch(MUTED, sounds.muted);
    allowSound();
    playTune("tile");
  });
  for (const type of ["click", "keydown"]) window.addEventListener(type, allowSound, { capture: true, signal });
  window.addEventListener(MUTED, dress, { signal });
  model.on("change:sounded", play);
  signal.addEventListener("abort", () => model.off("change:sounded", play));
  dress();
  return button;
}
