// The browser's copy, in localStorage. An item's name has a colon; a game's has none.
const PREFIX = "wordle-lab:";
const SHELVED = /^(game|item):/;
const MOST_NOTES = 100;

// Falls back on memory, so that a game can still be played where storage is blocked or full.
class Shelf {
  #tab = (window.wordleLabShelf ??= { spare: new Map(), parcels: new Set(), written: new Set() });

  get failing() {
    return this.#tab.spare.size > 0;
  }

  get(name) {
    const spare = this.#tab.spare.get(name);
    return attempt(() => JSON.parse(spare ?? localStorage.getItem(PREFIX + name)));
  }

  set(name, value) {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(PREFIX + name, text);
      this.#tab.spare.delete(name);
    } catch {
      this.#tab.spare.set(name, text);
    }
  }

  entry(name) {
    return this.get(placeOf(name));
  }

  stamps() {
    const stamped = this.#names()
      .filter((place) => SHELVED.test(place))
      .map((place) => [place.replace(SHELVED, ""), this.get(place)])
      .map(([name, entry]) => [name, entry?.aside ?? entry?.stamp ?? ""]);
    return Object.fromEntries(stamped);
  }

  // Parcels are sent more than once, in case a run is cut short. Each is unpacked once.
  unpack({ key, parcels }) {
    if (this.get("key") !== key) return;
    for (const { id, entries } of parcels.filter(({ id }) => !this.#tab.parcels.has(id))) {
      this.#tab.parcels.add(id);
      for (const [name, entry] of Object.entries(entries)) this.#store(placeOf(name), entry);
    }
  }

  // The key changes first: other tabs then stop writing, and never find it missing.
  obey({ adopt, erase, notes }) {
    const earlier = [this.get("notes")].flat().filter(Boolean);
    if (erase) this.set("fresh", adopt);
    this.set("key", adopt);
    const doomed = this.#names().filter((name) => erase && !["key", "fresh"].includes(name));
    doomed.forEach((name) => this.#remove(name));
    this.set("notes", [...earlier, ...notes].slice(-MOST_NOTES));
  }

  // Another tab has erased everything, perhaps just before this one's last write arrived.
  takeBackWrites() {
    if (this.get("fresh") !== this.get("key")) return;
    this.#tab.written.forEach((place) => this.#remove(place));
    this.#tab.written.clear();
  }

  #store(place, entry) {
    if (!entry) return this.#remove(place);
    const newerHere = Number.isInteger(entry.stamp) && this.get(place)?.stamp > entry.stamp;
    if (!newerHere) this.set(place, entry);
    this.#tab.written.add(place);
  }

  #remove(name) {
    attempt(() => localStorage.removeItem(PREFIX + name));
    this.#tab.spare.delete(name);
  }

  #names() {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    const ours = stored.filter((name) => name.startsWith(PREFIX));
    return [...new Set([...ours.map((n) => n.slice(PREFIX.length)), ...this.#tab.spare.keys()])];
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
