// The player's key, settings and copy of their games, in localStorage. It draws nothing.
const PREFIX = "wordle-lab:";
const GAME = "game:";

// Falls back on memory, so that a game can still be played where storage is blocked or full.
class Shelf {
  #spare = (window.wordleLabSpare ??= new Map());

  get failing() {
    return this.#spare.size > 0;
  }

  names() {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    const ours = stored.filter((name) => name.startsWith(PREFIX));
    return [...new Set([...ours.map((name) => name.slice(PREFIX.length)), ...this.#spare.keys()])];
  }

  get(name) {
    return attempt(() => JSON.parse(this.#spare.get(name) ?? localStorage.getItem(PREFIX + name)));
  }

  set(name, value) {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(PREFIX + name, text);
      this.#spare.delete(name);
    } catch {
      this.#spare.set(name, text);
    }
  }

  erase() {
    for (const name of this.names()) attempt(() => localStorage.removeItem(PREFIX + name));
    this.#spare.clear();
  }
}

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

class Vault {
  #channel = new Channel();
  #shelf = new Shelf();
  #listeners = new AbortController();
  #greeted;
  #answered;
  #warned = false;
  #data;

  constructor() {
    // Another tab may join a history or delete this one.
    const onStorage = (event) => event.key === `${PREFIX}key` && this.#sync();
    window.addEventListener("storage", onStorage, { signal: this.#listeners.signal });
  }

  update(component) {
    this.#channel.update(component);
    this.#data = component.data;
    this.#sync();
  }

  destroy() {
    this.#channel.clear();
    this.#listeners.abort();
  }

  #sync() {
    const { visit, key, order, wanted, entries, profile, preferences } = this.#data;
    if (!key && this.#greeted !== visit) {
      if (order?.erase) this.#shelf.erase();
      if (order?.adopt) this.#shelf.set("key", order.adopt);
      this.#greet(visit);
    }
    if (!key) return;
    const stored = this.#shelf.get("key");
    if (stored && stored !== key) {
      if (this.#channel.idle) this.#channel.send({ type: "changed" });
      return;
    }
    if (wanted && this.#answered !== visit) {
      this.#answered = visit;
      const found = wanted.map((id) => [id, this.#shelf.get(GAME + id)]);
      this.#channel.send({ type: "entries", entries: Object.fromEntries(found) });
    }
    if (!stored) this.#shelf.set("key", key);
    for (const [id, entry] of Object.entries(entries)) this.#shelf.set(GAME + id, entry);
    if (profile) this.#shelf.set("profile", profile);
    if (preferences) this.#shelf.set("preferences", preferences);
    if (this.#shelf.failing && !this.#warned) {
      this.#warned = true;
      this.#channel.send({ type: "failing" });
    }
  }

  #greet(visit) {
    this.#greeted = visit;
    if (!/^[0-9a-f]{32}$/.test(this.#shelf.get("key"))) {
      const bytes = crypto.getRandomValues(new Uint8Array(16));
      this.#shelf.set("key", [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
    }
    const stamps = {};
    for (const name of this.#shelf.names().filter((name) => name.startsWith(GAME))) {
      const entry = this.#shelf.get(name);
      stamps[name.slice(GAME.length)] = entry?.aside ?? entry?.stamp ?? "";
    }
    const [key, profile, preferences] = ["key", "profile", "preferences"].map((name) =>
      this.#shelf.get(name),
    );
    this.#channel.clear();
    this.#channel.send({ type: "hello", visit, key, stamps, profile, preferences });
  }
}

export default (component) => mount(component, Vault);
