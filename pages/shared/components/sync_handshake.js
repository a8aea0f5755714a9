// The browser's side of the handshake, which brings its copy and the database into step.
class SyncHandshake {
  #channel = new Channel();
  #store = new LocalStore();
  #listeners = new AbortController();
  #greeted;
  #answered;
  #warned = false;
  #data;

  constructor() {
    // Another tab may join a history or delete this one.
    const onStorage = (event) => event.key === `${PREFIX}key` && this.#sync();
    const { signal } = this.#listeners;
    window.addEventListener("storage", onStorage, { signal });
    window.addEventListener(STORAGE_FAILED, () => this.#sync(), { signal });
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
    const { visit, key, switch: keySwitch, wanted, only_if_seated: onlyIfSeated } = this.#data;
    if (!key && onlyIfSeated && !this.#store.entry("setting:room")?.value) return;
    if (!key) return this.#greeted === visit || this.#greet(visit, keySwitch);
    if (!this.#store.get("key")) this.#store.set("key", key);
    if (this.#store.get("key") !== key) {
      if (!this.#channel.idle) return;
      this.#store.takeBackWrites();
      return this.#channel.send({ type: "changed", visit });
    }
    if (wanted && this.#answered !== visit) {
      this.#answered = visit;
      const entries = Object.fromEntries(wanted.map((name) => [name, this.#store.entry(name)]));
      this.#channel.send({ type: "entries", visit, entries });
    }
    this.#store.applyWrites(this.#data);
    if (this.#store.failing && !this.#warned) {
      this.#warned = true;
      this.#channel.send({ type: "failing", visit });
    }
  }

  #greet(visit, keySwitch) {
    this.#greeted = visit;
    if (keySwitch) this.#store.switchKey(keySwitch);
    const [key, device] = ["key", "device"].map((name) => this.#randomId(name));
    // The last two are only in a copy of format 1.
    const [notes, profile, preferences] = ["notes", "profile", "preferences"].map((name) =>
      this.#store.get(name),
    );
    const stamps = this.#store.stamps();
    this.#channel.clear();
    this.#channel.send({ type: "hello", visit, key, device, stamps, notes, profile, preferences });
  }

  #randomId(name) {
    if (!/^[0-9a-f]{32}$/.test(this.#store.get(name))) {
      const bytes = crypto.getRandomValues(new Uint8Array(16));
      this.#store.set(name, [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
    }
    return this.#store.get(name);
  }
}

export default (component) => mount(component, SyncHandshake);
