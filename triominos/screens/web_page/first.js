// Runs before all else, and says why if the rest cannot. Any browser must be able to read it, so it
// is written in the oldest JavaScript.

/** @param {boolean} onASite */
function watchOverThePage(onASite) {
  var RELOADS = "triominos-reloads";
  var MOST_RELOADS = 3;

  function isRecent() {
    var laysOut = window.CSS && CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))");
    return laysOut && (!onASite || ("WebAssembly" in window && "DecompressionStream" in window));
  }

  /** With storage blocked, reloads cannot be counted, and a page must not reload for ever. */
  function mayReload() {
    try {
      var count = Number(sessionStorage.getItem(RELOADS));
      sessionStorage.setItem(RELOADS, String(count + 1));
      return count < MOST_RELOADS;
    } catch (_blocked) {
      return false;
    }
  }

  /** @param {string} id */
  function show(id) {
    /** @type {HTMLElement} */ (document.getElementById(id)).style.display = "block";
  }

  if (!isRecent()) {
    show("too-old");
    return false;
  }
  addEventListener("DOMContentLoaded", function () {
    if ("triominosHost" in window) {
      try {
        sessionStorage.removeItem(RELOADS);
      } catch (_blocked) {
        // Nothing was counted.
      }
    } else if (mayReload()) {
      location.reload();
    } else {
      show("cut-short");
    }
  });
  return true;
}
