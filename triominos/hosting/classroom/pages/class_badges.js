// Whose tablet this is: one badge, or a pair's two. They are picked by pictures, once a day.
function keepBadges({ animals, marks, name }, { say }, cover, changed) {
  const KEY = "triominos-badges";
  const translatable = (sentence) => sentence;
  const today = () => `${name} ${new Date().toDateString()}`;
  const kept = attempt(() => JSON.parse(localStorage.getItem(KEY)));
  let { badges, since, day } = kept?.day === today() ? kept : { badges: [] };
  // While a child is picking: the badges so far, and the animal of the next.
  let picking, turn;
  const button = make("button", { id: "badge", onclick: () => pick({ so: badges, done: true }) });
  document.body.append(button);

  function attempt(action) {
    try {
      return action();
    } catch {
      // Storage is blocked, so the badge lasts as long as the page.
    }
  }

  function keep(picked) {
    [badges, day, picking, turn] = [picked, today(), undefined, undefined];
    attempt(() => localStorage.setItem(KEY, JSON.stringify({ badges, since, day })));
    changed();
  }

  const pick = (step) => ((picking = step), changed());
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const picture = (badge) => [
    make("img", { src: `/badges/${badge}.svg`, alt: "", draggable: false }),
    ...badge.split("-").map((word, n) => say(make("span", { className: "unseen" }), n ? word : capital(word))),
  ];
  const holding = (tag, properties, children) => {
    const made = make(tag, properties);
    made.append(...children);
    return made;
  };
  const toTap = (badge, onclick, className = "") => holding("button", { onclick, className }, picture(badge));
  const choice = (icon, sentence, onclick, look = "") =>
    holding("button", { onclick, className: `choice ${look}` }, [make("i", { className: `fa fa-${icon}`, ariaHidden: true }), say(make("span"), sentence)]);

  function showPicker(taken) {
    const { so, animal, done } = picking;
    const show = (sentence, className, middle, choices) => cover.show("picking", JSON.stringify(picking), sentence, holding("div", { className }, middle), choices);
    const back = (step) => choice("arrow-left", translatable("Back"), () => pick(step));
    if (done) {
      const confirm = () => ((since = String(so) === String(badges) ? since : Date.now()), keep(so));
      const friend = choice("user-plus", translatable("With a friend"), () => pick({ so }));
      const choices = [choice("times", translatable("No"), () => pick({ so: [] })), ...(so[1] ? [] : [friend]), choice("check", translatable("Yes"), confirm, "go")];
      return show(translatable("Is this your badge?"), "large", so.flatMap(picture), choices);
    }
    if (!animal) {
      const sentence = so[0] ? translatable("Tap your friend's animal.") : translatable("Tap your animal.");
      return show(sentence, "", animals.map((animal) => toTap(animal, () => pick({ so, animal }))), so[0] ? [back({ so, done: true })] : []);
    }
    // One that is in use can still be picked, by a child who has changed tablets.
    const offer = (badge) => toTap(badge, () => pick({ so: [...new Set([...so, badge])].sort(), done: true }), taken.includes(badge) ? "taken" : "");
    show(translatable("Tap the badge."), "marks", marks.map((mark) => offer(`${animal}-${mark}`)), [back({ so })]);
  }

  // Only work that was started under the wrong badge. Older work is its true owner's.
  function moveWork(storage, wrong, right) {
    for (const key of Object.keys(storage)) {
      const [place, owner] = key.split("@");
      const [owners, text] = [owner?.split("+") ?? [], storage.getItem(key)];
      if (!owners.includes(wrong) || !(parseInt(JSON.parse(text).id) >= since)) continue;
      // The new copy comes first, so that a full storage loses nothing.
      if (JSON.parse(text).begun) storage.setItem(`${place}@${swapped(owners, wrong, right).join("+")}`, text);
      storage.removeItem(key);
    }
  }
  const swapped = (several, wrong, right) => [...new Set(several.map((each) => (each === wrong ? right : each)))].sort();
  const isTicket = (screen) => !!screen?.includes("/exit-ticket");

  // On a ticket, Next child hands the tablet on, and clears nobody's answers.
  function handOn(event) {
    if (!badges.length || !event.target.closest?.(".tri-clear")) return;
    event.stopImmediatePropagation();
    turn = undefined;
    pick(badges[1] ? undefined : { so: [] });
  }
  addEventListener("click", handOn, { capture: true });

  return {
    all: () => badges,
    // A pair works together, but takes a ticket in turn.
    ownerOf: (screen) => (isTicket(screen) && badges[1] ? (turn ?? "") : badges.join("+")),

    putRight(wrong, right) {
      if (!badges.includes(wrong)) return;
      for (const storage of ["sessionStorage", "localStorage"]) attempt(() => moveWork(window[storage], wrong, right));
      keep(swapped(badges, wrong, right));
    },

    // Says whether it needs the cover.
    ask(screen, taken) {
      if (day !== today()) badges = [];
      if (!badges.length) picking ??= { so: [] };
      if (!isTicket(screen)) turn = undefined;
      const shown = turn ? [turn] : badges;
      if (button.dataset.shown !== String(shown)) button.replaceChildren(...shown.flatMap(picture));
      button.dataset.shown = shown;
      if (picking) return showPicker(taken), true;
      if (!isTicket(screen) || !badges[1] || turn) return false;
      const each = badges.map((badge) => toTap(badge, () => ((turn = badge), changed())));
      return cover.show("turn", badges, translatable("Whose turn is it?"), holding("div", { className: "large" }, each)), true;
    },
  };
}
