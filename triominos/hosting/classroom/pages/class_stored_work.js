// A tablet may hold a class's work from before that was kept in the record. This offers it to the
// record, which takes only what is this class's. tablets_work.py decides.

const STORED_WORK = /^triominos-work:([^@]+)(?:@(.+))?$/;
const STORAGES = /** @type {const} */ (["localStorage", "sessionStorage"]);

/** The begun work by its key, either that which has a badge or that which has none. @param {boolean} withABadge */
function storedWork(withABadge) {
  /** @type {Record<string, object>} */
  const found = {};
  // The tab's own copy is the newer one, so it comes last.
  for (const storage of STORAGES) {
    for (const [key, text] of attempt(() => Object.entries(window[storage])) ?? []) {
      const [, place, owner = ""] = STORED_WORK.exec(key) ?? [];
      const saved = attempt(() => JSON.parse(text));
      // Only the first release's work has no id. Any other with no badge is the teacher's own.
      const wanted = withABadge ? owner : !owner && !saved?.id;
      if (place && wanted && saved?.begun) found[key] = { place, owner, id: saved.id, at: saved.at, work: saved.work };
    }
  }
  return found;
}

/** @param {string[]} keys */
function forgetStoredWork(keys) {
  for (const storage of STORAGES) {
    for (const key of keys) attempt(() => window[storage].removeItem(key));
  }
}
