// The browser's copy, in localStorage. An item's name has a colon; a game's has none.
const PREFIX = "wordle-lab:";
const ENTRY_PLACE = /^(game|item):/;
const MOST_REDIRECTS = 100;
const DRILL_PLACE = "item:drill:"; // then the time of the try, so that the oldest sorts first
const STORAGE_FAILED = "wordle-lab-storage-failed";

// Falls back on memory, so that a game can still be played where storage is blocked or full.
class LocalStore {
  #tab = (window.wordleLabStore ??= { unsaved: new Map(), applied: new Set(), written: new Set() });
  #drills; // listed only once the storage is full

  get failing() {
    return Boolean(this.#tab.failed);
  }

  get(name) {
    const unsaved = this.#tab.unsaved.get(name);
    return attempt(() => JSON.parse(unsaved ?? localStorage.getItem(PREFIX + name)));
  }

  set(name, value) {
    const text = JSON.stringify(value);
    do {
      try {
        localStorage.setItem(PREFIX + name, text);
        return this.#tab.unsaved.delete(name);
      } catch {
        this.#tab.failed = true;
      }
    } while (this.#dropOldDrills(name));
    this.#tab.unsaved.set(name, text);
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
    this.#drills = undefined;
    for (const { id, entries } of writes.filter(({ id }) => !this.#tab.applied.has(id))) {
      this.#tab.applied.add(id);
      for (const [name, entry] of Object.entries(entries)) this.#putEntry(placeOf(name), entry);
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
    if (place.startsWith(DRILL_PLACE)) this.#drills?.push(place);
    this.#tab.written.add(place);
  }

  // Old drill tries give way to anything else, and to newer tries. Returns whether any did.
  #dropOldDrills(needy) {
    this.#drills ??= this.#names().filter((name) => name.startsWith(DRILL_PLACE)).sort();
    const oldest = this.#drills.slice(0, 20).filter((name) => !needy.startsWith(DRILL_PLACE) || name < needy);
    this.#drills.splice(0, oldest.length).forEach((name) => this.#remove(name));
    return oldest.length > 0;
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

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
