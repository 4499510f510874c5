// The notices that the browser shows over an activity, with no help from Python.
const NO_SERVER = "Check the Wi-Fi, and that Triominos is still running. If you start it again, this page will notice.";
const NO_HUB =
  "Check the Wi-Fi. A Binder server that has ended is gone for good: launch a new one. On a school's hub, sign in again.";
const TO_OPEN = " A saved game opens in Play, under Grown-ups.";
const NO_LAB = "Choose Kernel ▸ Restart Kernel and Run All Cells.";
// The button of this class is green. It takes the focus, and a clicker presses it.
const GREEN = "tri-first";

/** @param {string} words @param {string} picture @param {() => void} onclick */
function noticeButton(words, picture, onclick, className = "") {
  return make("button", { onclick, className }, icon(picture), words);
}

/** @param {string} picture @param {string} sentence @param {HTMLElement[]} buttons */
function noticeCover(picture, sentence, buttons, forAdults = "") {
  const card = make("div", { className: "tri-cover", tabIndex: -1 });
  card.setAttribute("role", "alertdialog");
  card.setAttribute("aria-label", sentence);
  card.append(icon(picture), make("p", {}, sentence), make("div", {}, ...buttons));
  if (forAdults) card.append(make("small", { lang: "en" }, forAdults));
  return card;
}

/** @param {string} sentence */
function smallNote(sentence) {
  const note = make("p", { className: "tri-small-note" }, icon("info-circle"), sentence);
  note.setAttribute("role", "status");
  return note;
}

/** Shows whichever notice a Keeper's state calls for, and keeps taps from the activity beneath it. */
class Notices {
  // Start again has been tapped once, and must be confirmed.
  confirming = false;
  #shown = "";

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.keeper = keeper;
  }

  /** @returns {Record<string, string>} */
  get #words() {
    return this.keeper.model.get("sentences");
  }

  refresh() {
    const { el, isAnswered, connection, welcome, remark, unkept } = this.keeper;
    if (!welcome.asking) this.confirming = false;
    // Drawing the same notice again would move the focus, so all that it depends on is compared first.
    const now = [isAnswered, connection.health, welcome.asking, this.confirming, remark, unkept, this.#words.wake].join();
    if (now === this.#shown) return;
    this.#shown = now;
    const hadFocus = el.contains(document.activeElement);
    el.replaceChildren(this.#notice());
    const screen = el.parentElement?.querySelector(".tri");
    if (screen instanceof HTMLElement) this.#cover(screen, hadFocus);
  }

  takeFocus() {
    const { el } = this.keeper;
    // In JupyterLab, the adult may be typing in another cell.
    if (!window.triominosHost && !el.parentElement?.contains(document.activeElement)) return;
    const [first] = [`.${GREEN}`, "button", ".tri-cover"].flatMap((selector) => findAll(el, selector));
    first?.focus({ preventScroll: true });
  }

  /** @param {HTMLElement} screen @param {boolean} hadFocus */
  #cover(screen, hadFocus) {
    const sentence = this.keeper.el.querySelector(".tri-cover p")?.textContent ?? "";
    if (sentence !== (screen.dataset.notice ?? "")) {
      screen.inert = !!sentence;
      // The activity's speaker reads this in place of its prompt.
      screen.dataset.notice = sentence;
      screen.dispatchEvent(new Event("triominos-notice", { bubbles: true }));
    }
    if (screen.inert) {
      this.takeFocus();
    } else if (hadFocus) {
      screen.tabIndex = -1;
      screen.focus({ preventScroll: true });
    }
  }

  #notice() {
    const { connection, welcome, unkept, remark } = this.keeper;
    if (connection.health === "asleep") return this.#asleep();
    if (connection.health !== "fine") return this.#noConnection();
    if (welcome.asking) return this.#welcomeBack();
    if (unkept) return smallNote(this.#words.blocked);
    if (remark) return smallNote(this.#words[remark]);
    return "";
  }

  #wakeButton() {
    return noticeButton(this.#words.wake, "sun", () => this.keeper.wake(), GREEN);
  }

  #asleep() {
    const sentence = this.keeper.safe ? this.#words.asleep : this.#words.asleep_unsaved;
    if (window.triominosHost || window.jupyterapp) return noticeCover("moon", sentence, [this.#wakeButton()]);
    return noticeCover("moon", sentence, [], NO_LAB);
  }

  #noConnection() {
    const { model, connection } = this.keeper;
    const buttons = [];
    let advice = location.pathname.includes("/user/") ? NO_HUB : NO_SERVER;
    const game = attempt(() => JSON.parse(model.get("work")).shared.find((/** @type {any} */ each) => each.moves));
    if (game) {
      buttons.push(noticeButton(this.#words.save_game, "download", () => this.#saveGame(game)));
      advice += TO_OPEN;
    }
    if (connection.health === "ended") buttons.push(this.#wakeButton());
    return noticeCover("plug", `${this.#words.no_server}\n${this.#words.ask}`, buttons, advice);
  }

  /** @param {object} game */
  #saveGame(game) {
    const text = JSON.stringify({ ...game, settings: this.keeper.model.get("game_settings") }, null, 1);
    const file = new Blob([text], { type: "application/json" });
    make("a", { href: URL.createObjectURL(file), download: "triominos-game.json" }).click();
  }

  #welcomeBack() {
    const { welcome, inALesson } = this.keeper;
    const words = this.#words;
    const goOn = () => welcome.answer(false, inALesson);
    if (this.confirming) {
      // The buttons swap places here, so a double tap cannot confirm the reset.
      const clear = noticeButton(words.start_again, "user-friends", () => welcome.answer(true, inALesson));
      return noticeCover("eraser", words.clear, [clear, noticeButton(words.keep, "play", goOn, GREEN)]);
    }
    const startAgain = noticeButton(words.start_again, "user-friends", () => {
      this.confirming = true;
      this.refresh();
    });
    return noticeCover("bookmark", words.welcome, [noticeButton(words.go_on, "play", goOn, GREEN), startAgain]);
  }
}
