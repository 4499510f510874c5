// Each tab has its own copy of the work, so two tabs never spoil each other. The browser's copy,
// of whichever tab was used last, is for a tab that is opened anew.
const SERVER_PREFIX = "triominos-work:";
const LONG_UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * What a storage holds for one activity. Work is `begun` once a child has changed it.
 * @typedef {{work: string, at: number, begun?: boolean, id?: string, part?: string}} Saved
 * @typedef {"sessionStorage" | "localStorage"} StorageName
 */

/** Python refuses the empty work that stands for a damaged entry. @param {string | null} text @returns {Saved} */
function parseSaved(text) {
  const entry = attempt(() => JSON.parse(text ?? ""));
  return typeof entry?.work === "string" ? entry : { work: "", at: 0 };
}

// One origin can hold many static sites, each with all its pages in one folder, so a site's keys name
// that folder. A server's pages and its JupyterLab share one set of keys, whatever their paths.
function keyPrefix() {
  if (!("site" in document.body.dataset)) return SERVER_PREFIX;
  return `triominos-work${new URL(".", location.href).pathname}:`;
}

/** The keys of the work that may give way when the storage is full, oldest first. @param {string} prefix */
function longUnused(prefix) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  const dated = keys.map((key) => ({ key, at: parseSaved(localStorage.getItem(key)).at }));
  const old = dated.filter(({ at }) => Date.now() - at > LONG_UNUSED_MS);
  return old.sort((one, other) => one.at - other.at).map(({ key }) => key);
}

/** When a write fails, the storage keeps the copy that it had. @param {StorageName} storageName @param {string} key @param {string} text */
function putInStorage(storageName, key, text) {
  try {
    window[storageName].setItem(key, text);
    return "kept";
  } catch (error) {
    return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** One activity's place in the storage. */
class Shelf {
  // The id tells this work from the first release's, which had none.
  id = "";

  /** @param {string} name @param {boolean} tabOnly */
  constructor(name, tabOnly) {
    this.name = name;
    this.tabOnly = tabOnly;
    this.prefix = keyPrefix();
    this.key = this.prefix + name;
  }

  renew() {
    this.id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  }

  read() {
    // Earlier releases kept a site's work under a server's key. Nothing says which site stored it, so it stays there for the others too.
    const saved = this.#find(this.key) ?? this.#find(SERVER_PREFIX + this.name);
    if (saved?.id) this.id = saved.id;
    else this.renew();
    return saved;
  }

  /**
   * Work that is not `shared` is kept for a reload, which must not deal again, but for no other tab.
   * `safe` says that the work will outlast a reload, and `lasting` that it will last as long as it should.
   * @param {string} work @param {boolean} begun
   */
  write(work, begun, shared = begun) {
    // Python sends "too long" in place of work that it could not read back.
    if (!work.startsWith("{")) return { safe: false, lasting: false, madeRoom: false };
    const text = JSON.stringify({ id: this.id, at: Date.now(), part: location.hash, begun, work });
    const inTab = putInStorage("sessionStorage", this.key, text) === "kept";
    if (this.tabOnly || !shared) return { safe: inTab, lasting: inTab, madeRoom: false };
    const { kept, madeRoom } = this.#putForOtherTabs(text);
    // The tab's copy is read first, so an older one there would hide this one.
    if (kept && !inTab) attempt(() => sessionStorage.removeItem(this.key));
    return { safe: inTab || kept, lasting: kept, madeRoom };
  }

  /** @param {string} key */
  #find(key) {
    let text = attempt(() => sessionStorage.getItem(key));
    if (!this.tabOnly) text ??= attempt(() => localStorage.getItem(key));
    return typeof text === "string" ? parseSaved(text) : null;
  }

  /** @param {string} text */
  #putForOtherTabs(text) {
    const outcome = putInStorage("localStorage", this.key, text);
    if (outcome !== "full") return { kept: outcome === "kept", madeRoom: false };
    const oldKeys = longUnused(this.prefix).filter((key) => key !== this.key);
    for (const oldKey of oldKeys) {
      localStorage.removeItem(oldKey);
      if (putInStorage("localStorage", this.key, text) === "kept") return { kept: true, madeRoom: true };
    }
    return { kept: false, madeRoom: oldKeys.length > 0 };
  }
}
