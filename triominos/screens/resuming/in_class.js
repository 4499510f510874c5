// All that keeping work has to do with a class: whose work it is, the numbers that the teacher has
// set, and the child's answers on their way to the teacher. hosting/classroom/ makes the Tablet.

class InClass {
  /** The numbers that Python was last told of. @type {string | undefined} */
  #numbers;

  /** @param {Keeper} keeper @param {Tablet} tablet */
  constructor(keeper, tablet) {
    this.keeper = keeper;
    this.tablet = tablet;
  }

  /** The badge or the pair that has the tablet now. */
  get owner() {
    return this.tablet.ownerOf(this.keeper.name);
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const { keeper } = this;
    addEventListener("triominos-class", () => this.#follow(), { signal });
    keeper.model.on("change:report", () => {
      if (keeper.isAnswered) this.#passOn(keeper.model.get("report"));
    });
  }

  greeting() {
    this.#numbers = undefined;
  }

  /** Python has taken up the child's work. @param {string} report */
  answered(report) {
    this.#passOn(report);
    this.#follow();
  }

  #follow() {
    const { keeper } = this;
    if (!keeper.shelf) return keeper.greetIfNeeded();
    if (keeper.shelf.owner !== this.owner) return keeper.greet();
    const numbers = this.tablet.numbersOf(this.owner);
    if (!keeper.isAnswered || !numbers || numbers === this.#numbers) return;
    this.#numbers = numbers;
    keeper.model.send({ say: "numbers", numbers });
  }

  /** @param {string} report */
  #passOn(report) {
    const { name, shelf } = this.keeper;
    if (shelf) this.tablet.hear({ name, owner: shelf.owner, id: shelf.id, report });
  }
}
