// The browser's copy, in localStorage. An item's name has a colon; a game's has none.
const PREFIX = "wordle-lab:";
const ENTRY_PLACE = /^(game|item):/;
const MOST_REDIRECTS = 100;
const FIRST_PUZZLE_AT = Date.UTC(2021, 5, 19);
const DAY_MS = 86_400_000;
const AFTER_ANY_DRILL = 1e14; // above any time in milliseconds
const STORAGE_FAILED = "wordle-lab-storage-failed";

// Falls back on memory, so that a game can still be played where storage is blocked or full.
class LocalStore {
  #tab = (window.wordleLabStore ??= { unsaved: new Map(), applied: new Set(), written: new Set() });
  #expendable; // what may give way, least worth first; listed only once the storage is full

  get failing() {
    return Boolean(this.#tab.failed);
  }

  get(name) {
    const unsaved = this.#tab.unsaved.get(name);
    return attempt(() => JSON.parse(unsaved ?? localStorage.getItem(PREFIX + name)));
  }

  set(name, value) {
    const text = JSON.stringify(value);
    if (!write(name, text)) {
      this.#tab.failed = true;
      if (!this.#storeInPlaceOfOlder(name, text)) return this.#tab.unsaved.set(name, text);
    }
    this.#tab.unsaved.delete(name);
  }

  entry(name) {
    return this.get(placeOf(name));
  }

  stamps() {
    const stamped = this.#names()
      .filter((place) => ENTRY_PLACE.test(place))
      .map((place) => [place.replace(ENTRY_PLACE, ""), this.get(place)])
      .map(([name, entry]) => [name, entry?.aside ?? entry?.stamp ?? ""]);
    return Object.fromEntries(stamped);
  }

  // Writes are sent more than once, in case a run is cut short. Each is applied once.
  applyWrites({ key, pending_writes: writes }) {
    if (this.get("key") !== key) return;
    for (const { id, entries } of writes.filter(({ id }) => !this.#tab.applied.has(id))) {
      this.#tab.applied.add(id);
      this.#expendable = undefined;
      // The newest go first, so that in a full browser none is written only to give way.
      const placed = Object.entries(entries).map(([name, entry]) => [placeOf(name), entry]);
      placed.sort(([first], [second]) => worth(second) - worth(first));
      for (const [place, entry] of placed) this.#putEntry(place, entry);
      if (placed.length > 0) this.#askToPersist();
    }
  }

  // The key changes first: other tabs then stop writing, and never find it missing.
  switchKey({ new_key: newKey, erase, redirects }) {
    const earlier = [this.get("notes")].flat().filter(Boolean);
    if (erase) this.set("fresh", newKey);
    this.set("key", newKey);
    const doomed = this.#names().filter((name) => erase && !["key", "fresh"].includes(name));
    doomed.forEach((name) => this.#remove(name));
    this.set("notes", [...earlier, ...redirects].slice(-MOST_REDIRECTS));
  }

  // Another tab has erased everything, perhaps just before this one's last write arrived.
  takeBackWrites() {
    if (this.get("fresh") !== this.get("key")) return;
    this.#tab.written.forEach((place) => this.#remove(place));
    this.#tab.written.clear();
  }

  #putEntry(place, entry) {
    if (!entry) return this.#remove(place);
    const newerHere = Number.isInteger(entry.stamp) && this.get(place)?.stamp > entry.stamp;
    if (!newerHere) this.set(place, entry);
    this.#tab.written.add(place);
  }

  // Makes room by removing entries of less worth. If that is not enough, they are put back.
  #storeInPlaceOfOlder(name, text) {
    // Storage that is blocked, not full, would not take back what was removed.
    const key = attempt(() => localStorage.getItem(`${PREFIX}key`));
    if (!key || !write("key", key)) return false;
    this.#expendable ??= this.#names().sort((first, second) => worth(first) - worth(second));
    const removed = new Map();
    let looked = 0;
    for (const place of this.#expendable) {
      if (worth(place) >= worth(name)) break;
      looked += 1;
      const old = attempt(() => localStorage.getItem(PREFIX + place));
      if (!old) continue;
      removed.set(place, old);
      localStorage.removeItem(PREFIX + place);
      if (write(name, text)) {
        this.#expendable.splice(0, looked);
        return true;
      }
    }
    removed.forEach((old, place) => write(place, old));
    return false;
  }

  // Safari clears a site's storage after a week away, unless it has agreed to keep it.
  #askToPersist() {
    this.#tab.persisting ??= attempt(() => navigator.storage.persist().catch(() => false));
  }

  #remove(name) {
    attempt(() => localStorage.removeItem(PREFIX + name));
    this.#tab.unsaved.delete(name);
  }

  #names() {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    const ours = stored.filter((name) => name.startsWith(PREFIX));
    return [...new Set([...ours.map((n) => n.slice(PREFIX.length)), ...this.#tab.unsaved.keys()])];
  }
}

function placeOf(name) {
  return (name.includes(":") ? "item:" : "game:") + name;
}

// Ranks what a full browser keeps: old drill tries give way first, then old games. The rest stays.
function worth(place) {
  const drill = place.match(/^item:drill:(\d+)/);
  if (drill) return Number(drill[1]);
  const game = place.match(/^game:g([0-9a-f]{11})/);
  if (game) return AFTER_ANY_DRILL + parseInt(game[1], 16);
  const puzzle = place.match(/^item:(?:elsewhere:|claim:\w+-)(\d+)/);
  if (puzzle) return AFTER_ANY_DRILL + FIRST_PUZZLE_AT + puzzle[1] * DAY_MS;
  return Number.MAX_SAFE_INTEGER;
}

// Returns whether the browser took it.
function write(place, text) {
  try {
    localStorage.setItem(PREFIX + place, text);
    return true;
  } catch {
    return false;
  }
}

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
