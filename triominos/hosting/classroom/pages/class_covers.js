// What lies over the whole page in a class, and keeps every tap and key from the work beneath.
function makeCover(words) {
  const DOUBLE_TAP_MS = 450;
  const dialog = make("dialog", { id: "cover", tabIndex: -1 });
  // By the second half of a double tap, another button is under the finger.
  const shield = make("span", { className: "shield" });
  let wanted, timer;
  document.body.append(dialog);
  dialog.oncancel = (event) => event.preventDefault();
  // A second Escape closes it, whatever the page says.
  dialog.onclose = () => wanted && !dialog.open && dialog.showModal();
  function shieldFor(parent) {
    parent.append(shield);
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  }

  return {
    hide() {
      wanted = undefined;
      if (dialog.open) dialog.close(), shieldFor(document.body);
    },
    // It is drawn again only if `kind` or `detail` has changed.
    show(kind, detail, sentence, middle, choices = []) {
      if (wanted === kind + detail) return;
      [wanted, dialog.dataset.kind] = [kind + detail, kind];
      const [heading, below] = [words.say(make("h1"), sentence), make("div")];
      below.append(...choices);
      dialog.replaceChildren(heading, middle, below);
      shieldFor(dialog);
      dialog.ariaLabel = heading.textContent;
      if (!dialog.open) dialog.showModal();
      dialog.focus();
      const voice = speech.on && localVoice(heading.lang);
      if (voice) readOut([heading], voice);
    },
  };
}
