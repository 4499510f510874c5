// Asks a child who comes back to kept work whether to go on. The parts of a lesson share one
// Welcome, so they resume together and start again together.

class Welcome {
  asking = false;
  /** Each activity hears when `asking` changes, and whether to start again. @type {Set<(again: boolean) => void>} */
  #members = new Set();
  // This is when the newest work that has been seen so far was saved.
  #newest = 0;
  /** The lesson was opened with no part in its address. @type {boolean | undefined} */
  #mayChoosePart;

  /** Gives the Welcome of this activity's lesson. @param {Model} model @param {(again: boolean) => void} member @param {AbortSignal} signal */
  static join(model, member, signal) {
    const python = window.triominosHost ?? kernelOf(model);
    const lesson = model.get("name").split("/")[0];
    python.triominosWelcomes ??= {};
    python.triominosWelcomes[lesson] ??= new Welcome();
    /** @type {Welcome} */
    const welcome = python.triominosWelcomes[lesson];
    welcome.add(member, signal, () => delete python.triominosWelcomes[lesson]);
    return welcome;
  }

  /** @param {(again: boolean) => void} member @param {AbortSignal} signal @param {() => void} discard */
  add(member, signal, discard) {
    this.#members.add(member);
    signal.addEventListener("abort", () => {
      this.#members.delete(member);
      // A page that carries on must still ask "Go on?" if nobody has answered.
      if (!this.#members.size && !window.triominosHost?.carryingOn) discard();
    });
  }

  /** One activity has resumed this work. @param {Saved} saved @param {boolean} inALesson */
  resumed(saved, inALesson) {
    this.asking = true;
    // A lesson that is opened anew goes to the part that was used last.
    this.#mayChoosePart ??= !location.hash;
    if (window.triominosHost && inALesson && this.#mayChoosePart && saved.part && saved.at > this.#newest) {
      this.#newest = saved.at;
      location.replace(String(saved.part).replace(/^#?/, "#"));
    }
    for (const member of this.#members) member(false);
  }

  /** @param {boolean} again @param {boolean} inALesson */
  answer(again, inALesson) {
    this.asking = false;
    for (const member of this.#members) member(again);
    if (again && inALesson && document.body.dataset.part) location.hash = "#Start";
  }
}
