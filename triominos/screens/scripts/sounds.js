// A few soft sounds, made here from sine waves, and the button that mutes them.
const MUTED = "triominos.muted";
/** The notes are in hertz. A miss gets no buzz, only a low and level note. @type {Record<string, number[]>} */
const TUNES = { tile: [392], right: [523, 784], again: [294], star: [523, 659, 784, 1047] };
const LOUDEST = 0.07;
const NOTE_S = 0.11;
const RING_S = 0.35;
// A sound that follows no tap, as when kept work is opened, is not played.
const AFTER_A_TAP_MS = 3000;

// A lesson's screens share one setting and one audio context.
window.triominosSounds ??= { muted: wasLeftOn(MUTED), context: null, tappedAt: -Infinity };
const sounds = window.triominosSounds;

/** An iPad lets sound begin only within a tap. */
function allowSound() {
  sounds.tappedAt = performance.now();
  if (sounds.muted || !window.AudioContext) return;
  sounds.context ??= new AudioContext();
  if (sounds.context.state !== "running") sounds.context.resume().catch(() => {});
}

/** @param {string} name */
function playTune(name) {
  const { context, muted, tappedAt } = sounds;
  if (muted || !context || performance.now() - tappedAt > AFTER_A_TAP_MS) return;
  TUNES[name].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_S;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDEST, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + RING_S);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING_S);
  });
}

function toggleSounds() {
  sounds.muted = !sounds.muted;
  leaveSwitch(MUTED, sounds.muted);
  allowSound();
  playTune("tile");
}

/** Plays the model's sounds for as long as the button that it gives is showing. @param {Model} model @param {AbortSignal} signal */
function soundsButton(model, signal) {
  const label = model.get("labels").sounds;
  const className = "jupyter-button tri-sounds tri-stays tri-repeats";
  const button = make("button", { className, title: label, ariaLabel: label, onclick: toggleSounds });

  function showSetting() {
    button.ariaPressed = String(!sounds.muted);
    button.replaceChildren(icon(sounds.muted ? "bell-slash" : "bell"));
  }

  function play() {
    const { name } = model.get("sounded");
    // The sound waits until the picture is painted, which matters more.
    requestAnimationFrame(() => {
      setTimeout(() => {
        if (button.offsetParent) playTune(name);
      });
    });
  }

  for (const type of ["click", "keydown"]) addEventListener(type, allowSound, { capture: true, signal });
  addEventListener(MUTED, showSetting, { signal });
  model.on("change:sounded", play);
  signal.addEventListener("abort", () => model.off("change:sounded", play));
  showSetting();
  return button;
}
