// Each tab has its own copy of the work, so two tabs never spoil each other. The browser's copy,
// of whichever tab was used last, is for a tab that is opened anew.
const PREFIX = "triominos-work:";
const MOST_KEPT = 80;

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

function dropOldest(storage) {
  const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
  if (keys.length <= MOST_KEPT) return;
  const ages = keys.map((key) => [parse(storage.getItem(key)).at, key]).sort(([a], [b]) => b - a);
  for (const [, key] of ages.slice(MOST_KEPT)) storage.removeItem(key);
}

// In a class, `owner` is the badge or the pair that the work belongs to.
function shelf(name, tabOnly, owner) {
  const key = PREFIX + name + (owner && `@${owner}`);
  const find = (key) => {
    const own = attempt(() => sessionStorage.getItem(key));
    const text = own ?? (tabOnly ? null : attempt(() => localStorage.getItem(key)));
    return text == null ? null : parse(text);
  };
  // Work from before there were badges goes to the first child who opens it.
  const adopt = () => {
    const entry = owner && find(PREFIX + name);
    if (!entry?.begun) return null;
    for (const storage of [() => sessionStorage, () => localStorage]) attempt(() => storage().removeItem(PREFIX + name));
    return entry;
  };
  // It tells this work from any other child's, and says when it was started.
  const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  return {
    read() {
      attempt(() => dropOldest(localStorage));
      const entry = find(key) ?? adopt();
      this.id = entry?.id ?? newId();
      return entry;
    },
    renew() {
      this.id = newId();
    },
    // Work that is not begun is kept for a reload, which must not deal again, but for no other tab.
    // Says whether it will outlast a reload, and whether it is everywhere that it should be.
    write(work, begun, shared = begun) {
      const text = JSON.stringify({ id: this.id, at: Date.now(), part: location.hash, begun, work });
      const put = (storage) => {
        // Older work would be worse than none, if this does not fit.
        storage().removeItem(key);
        if (!work.startsWith("{")) return false;
        storage().setItem(key, text);
        return true;
      };
      const places = [() => sessionStorage, ...(shared && !tabOnly ? [() => localStorage] : [])];
      const kept = places.map((storage) => !!attempt(() => put(storage)));
      return { safe: kept.some(Boolean), everywhere: kept.every(Boolean) };
    },
  };
}

