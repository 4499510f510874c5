// Voilà beats after each ten seconds in which the page has got no further. It never gives up.
function offerToTryAgain(say) {
  let beats = 0;
  window.voila_heartbeat = () => {
    if (++beats !== 2) return;
    const button = make("button", { id: "try-again", onclick: () => location.reload() });
    button.append(make("i", { className: "fa fa-redo", ariaHidden: true }), say(make("span"), "Try again"));
    document.getElementById("loading")?.append(button);
  };
}
