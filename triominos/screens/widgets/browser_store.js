// Keeps an activity's work in the browser. It needs manager.js, histories.js and the scripts of resuming/.
export default {
  /** @param {Rendering} rendering */
  render({ model, el }) {
    const listening = new AbortController();
    const keeper = new Keeper(model, el, listening.signal);
    el.classList.add("tri-keeper");
    el.dataset.name = keeper.name;
    keeper.listen(listening.signal);
    keeper.greetIfNeeded();
    // Our own page has its own watch on loading.
    if (!window.triominosHost) keeper.connection.awaitAnswer();
    return () => listening.abort();
  },
};
