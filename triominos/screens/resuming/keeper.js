// Keeps one activity's work in the browser. It greets Python with the work that it holds, Python
// answers with the work that it then shows, and every later change is stored. resumable.py is the other end.

class Keeper {
  /** There is no shelf until Python has been greeted. @type {Shelf | undefined} */
  shelf;
  /** The work that Python was greeted with. @type {Saved | null} */
  saved = null;
  /** The work that Python answered with. Any other work is a child's doing. @type {string | undefined} */
  openingWork;
  begun = false;
  // The work will outlast a reload.
  safe = true;
  // The child's work could not be stored. The note that says so lasts until a write succeeds.
  unkept = false;
  // The latest answers could not be added to the child's history.
  historyUnkept = false;
  // This names the sentence of a note that lasts until the next tap.
  remark = "";

  /** @param {Model} model @param {HTMLElement} el @param {AbortSignal} signal */
  constructor(model, el, signal) {
    this.model = model;
    this.el = el;
    /** @type {string} */
    this.name = model.get("name");
    this.inALesson = this.name.includes("/");
    this.code = model.get("takes_code") ? fromAddress("code") : undefined;
    /** @type {Notices} */
    this.notices = new Notices(this);
    this.connection = new Connection(model, () => this.notices.refresh());
    this.welcome = Welcome.join(model, (again) => this.welcomed(again), signal);
    /** In a class, Python keeps a child's work in the record, and the browser stores none. @type {boolean} */
    this.inRecord = model.get("in_record");
  }

  get isAnswered() {
    return this.openingWork !== undefined;
  }

  /** Outside a class, a child's activity adds to their history. */
  get isAtHome() {
    return !this.inRecord && !this.model.get("tab_only");
  }

  /** Each code in the address has work of its own, and so has each child. */
  findShelf() {
    let place = this.name;
    if (this.code !== undefined) place += `?${this.code.toUpperCase().replace(/\W/g, "").slice(0, 20)}`;
    if (this.isAtHome && childHere() !== HOME_BADGES[0]) place += `~${childHere()}`;
    return new Shelf(place, this.model.get("tab_only"));
  }

  /** The storage may be full or blocked, but a page that only lost its Python still has the work. @param {Shelf} shelf */
  workOn(shelf) {
    if (this.inRecord) return null;
    const stored = shelf.read();
    const host = window.triominosHost;
    if (!host?.carryingOn) return stored;
    return host.latestWork.get(shelf.key) ?? stored;
  }

  /** Python builds a part when it is greeted, so a hidden part with no work waits until it is shown. */
  greetIfNeeded() {
    if (this.shelf) return;
    if (!window.triominosHost || this.el.offsetParent || this.workOn(this.findShelf())) this.greet();
  }

  /** @param {boolean} another Says that another child has taken the place of the one before. */
  greet(another = false) {
    this.shelf = this.findShelf();
    this.saved = this.workOn(this.shelf);
    const language = askedLanguage()?.slice(0, 2);
    const histories = this.isAtHome ? historiesToTell() : undefined;
    if (another) this.openingWork = undefined;
    this.model.send({ say: "hello", work: this.saved?.work, code: this.code, language, place: this.shelf.name, histories, another });
    this.el.dataset.greeted = "";
    if (this.el.offsetParent) dispatchEvent(new Event("triominos-awaited"));
  }

  /** @param {Parameters<typeof changeHistory>[0]} told */
  hearHistory(told) {
    this.historyUnkept = !changeHistory(told);
    this.unkept ||= this.historyUnkept;
    this.notices.refresh();
  }

  /** @param {{say: string, work: string}} answer */
  hear({ say, work }) {
    this.connection.stopWaiting();
    if (say === "pong") return this.connection.hearPong(work);
    if (window.triominosWoken === this.name) {
      // Running all of JupyterLab's cells scrolls past this one.
      delete window.triominosWoken;
      this.el.scrollIntoView({ block: "center" });
    }
    this.connection.lost = false;
    this.open(say, work);
    this.notices.refresh();
  }

  /** @param {string} outcome "fresh", "resumed", "damaged", "live" or "again". @param {string} work */
  open(outcome, work) {
    const { saved, shelf } = this;
    const host = window.triominosHost;
    // The record may have a tap whose answer never reached this page, and that tap must not be made twice.
    if (this.inRecord && host?.carryingOn && host.latestWork.get(shelf?.key ?? "")?.work !== work) host.dropUnheardTaps();
    this.openingWork = work;
    this.begun = ["resumed", "live"].includes(outcome) && saved?.begun === true;
    if (outcome === "damaged") this.remark = "damaged";
    const cameBack = outcome === "resumed" && this.begun && !host?.carryingOn;
    if (cameBack && saved) this.welcome.resumed(saved, this.inALesson);
    // After Start again, the next tab is to find the adult's choices, and not the old work.
    this.keep(work, this.begun || outcome === "again");
  }

  workChanged() {
    const work = this.model.get("work");
    this.connection.tappedSincePing = true;
    if (!this.isAnswered || (!this.begun && work === this.openingWork)) return;
    this.begun = true;
    this.remark = "";
    this.keep(work, true);
    this.notices.refresh();
  }

  /** @param {string} work @param {boolean} shared */
  keep(work, shared) {
    const { shelf, begun } = this;
    if (!shelf) return;
    window.triominosHost?.latestWork.set(shelf.key, { work, begun, at: Date.now() });
    if (this.inRecord) return;
    const { safe, lasting, madeRoom } = shelf.write(work, begun, shared);
    this.safe = safe;
    this.unkept = (begun && !lasting) || this.historyUnkept;
    if (madeRoom) this.remark = "made_room";
  }

  /** @param {boolean} again */
  welcomed(again) {
    if (again && this.shelf) {
      this.openingWork = undefined;
      this.shelf.renew();
      this.model.send({ say: "again" });
    }
    this.notices.refresh();
  }

  wake() {
    window.triominosWoken = this.name;
    wakePython(this.el);
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const { model, el, connection, notices } = this;
    const hearWatch = (/** @type {Health | "doubt"} */ news) => {
      if (news === "doubt" && this.isAnswered) connection.ping();
      notices.refresh();
    };
    // What an adult chooses in one part holds for the others, which must then keep it too.
    const greetForAnAdult = (/** @type {Event} */ event) => {
      if (!this.shelf && eventIn(event, ".tri-adults")) this.greet();
    };
    const changeLanguage = (/** @type {any} */ event) => model.send({ say: "language", language: event.detail });
    const seen = new IntersectionObserver(([{ isIntersecting }]) => {
      if (isIntersecting) notices.takeFocus();
    });

    model.on("msg:custom", (told) => (told.badge ? this.hearHistory(told) : this.hear(told)));
    model.on("change:sentences", () => notices.refresh());
    model.on("change:work", () => this.workChanged());
    addEventListener(LANGUAGE_KEY, changeLanguage, { signal });
    addEventListener(ANOTHER_CHILD, () => this.shelf && this.isAtHome && this.greet(true), { signal });
    addEventListener("triominos-part", () => this.greetIfNeeded(), { signal });
    addEventListener("click", greetForAnAdult, { capture: true, signal });
    obeyClicker(el, signal);
    addEventListener("triominos-numbers", () => this.shelf && model.send({ say: "numbers" }), { signal });
    seen.observe(el);
    connection.watch.listeners.add(hearWatch);
    signal.addEventListener("abort", () => {
      seen.disconnect();
      connection.watch.listeners.delete(hearWatch);
    });
  }
}
