// Each tab has its own copy of the work, so two tabs never spoil each other. The browser's copy,
// of whichever tab was used last, is for a tab that is opened anew.
const SERVER_PREFIX = "triominos-work:";
const LONG_UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

// Even naming a storage throws where it is blocked.
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function parse(text) {
  const entry = attempt(() => JSON.parse(text));
  return typeof entry?.work === "string" ? entry : { work: "", at: 0 };
}

// One origin can hold many static sites, each with all its pages in one folder, so a site's keys name
// that folder. A server's pages and its JupyterLab share one set of keys, whatever their paths.
function keyPrefix() {
  if (!("site" in document.body.dataset)) return SERVER_PREFIX;
  return `triominos-work${new URL(".", location.href).pathname}:`;
}

// The keys of the work that may give way when the storage is full, oldest first.
function longUnused(prefix) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  const dated = keys.map((key) => ({ key, at: parse(localStorage.getItem(key)).at }));
  const old = dated.filter(({ at }) => Date.now() - at > LONG_UNUSED_MS);
  return old.sort((a, b) => a.at - b.at).map(({ key }) => key);
}

// Gives "kept", "full" or "blocked". When a write fails, the storage keeps the copy that it had.
function put(storageName, key, text) {
  try {
    window[storageName].setItem(key, text);
    return "kept";
  } catch (error) {
    return error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

// In a class, `owner` is the badge or the pair that the work belongs to.
function shelf(name, tabOnly, owner) {
  const prefix = keyPrefix();
  const key = prefix + name + (owner && `@${owner}`);

  function find(key) {
    const own = attempt(() => sessionStorage.getItem(key));
    const text = own ?? (tabOnly ? null : attempt(() => localStorage.getItem(key)));
    return text == null ? null : parse(text);
  }

  // Earlier releases kept all work under a server's key with no badge.
  function findEarlier() {
    const earlierKey = SERVER_PREFIX + name;
    const entry = find(earlierKey);
    // Nothing says which site stored this work, so it stays in place for the other sites too.
    if (!owner) return entry;
    // In a class, it goes to the first child who opens it.
    if (!entry?.begun) return null;
    for (const storageName of ["sessionStorage", "localStorage"]) {
      const text = attempt(() => window[storageName].getItem(earlierKey));
      if (text && put(storageName, key, text) === "kept") window[storageName].removeItem(earlierKey);
    }
    return entry;
  }

  function putForOtherTabs(text) {
    const outcome = put("localStorage", key, text);
    if (outcome !== "full") return { kept: outcome === "kept", madeRoom: false };
    const oldKeys = longUnused(prefix).filter((each) => each !== key);
    for (const oldKey of oldKeys) {
      localStorage.removeItem(oldKey);
      if (put("localStorage", key, text) === "kept") return { kept: true, madeRoom: true };
    }
    return { kept: false, madeRoom: oldKeys.length > 0 };
  }

  // The id tells this work from any other child's, and says when it was started.
  const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  return {
    read() {
      const entry = find(key) ?? findEarlier();
      this.id = entry?.id ?? newId();
      return entry;
    },
    renew() {
      this.id = newId();
    },
    // Work that is not begun is kept for a reload, which must not deal again, but for no other tab.
    // `safe` says that the work will outlast a reload, and `lasting` that it will last as long as it should.
    write(work, begun, shared = begun) {
      // Python sends "too long" in place of work that it could not read back.
      if (!work.startsWith("{")) return { safe: false, lasting: false, madeRoom: false };
      const text = JSON.stringify({ id: this.id, at: Date.now(), part: location.hash, begun, work });
      const inTab = put("sessionStorage", key, text) === "kept";
      if (tabOnly || !shared) return { safe: inTab, lasting: inTab, madeRoom: false };
      const { kept, madeRoom } = putForOtherTabs(text);
      // The tab's copy is read first, so an older one there would hide this one.
      if (kept && !inTab) attempt(() => sessionStorage.removeItem(key));
      return { safe: inTab || kept, lasting: kept, madeRoom };
    },
  };
}

