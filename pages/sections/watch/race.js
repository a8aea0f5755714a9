// The race. Python sends all of it at once, so a step needs no server.

const SHORTEST_STEP_MS = 3500;
const READING_MS_A_LETTER = 32;
const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };
const OTHER_WIDGETS = "input, textarea, select, dialog, [role=dialog], [role=slider], [role=listbox]";

class RaceView {
  #channel = new Channel();
  #listening = new AbortController();
  #views = [];
  #scenes = [];
  #index = 0;
  #timer = null;
  #drawnSize;

  constructor(root) {
    this.frame = root.querySelector(".frame");
    this.groupSheet = new GroupSheet(this.#part("group-sheet"), (dot) => this.#raceWord(dot));
    this.trySheet = new TrySheet(this.#part("try-sheet"), {
      onTry: (attempt) => this.#channel.send({ type: "try", race: this.raceId, ...attempt }),
      onGroup: (source, index) => this.groupSheet.open(source, index),
    });
    const actions = {
      back: () => this.#stepBy(-1),
      next: () => this.#stepBy(1),
      play: () => this.#toggle(),
      try: () => this.#offerTry(),
      share: () => this.#share(),
      enlarge: () => (document.fullscreenElement ? document.exitFullscreen() : this.#enlarge()),
    };
    for (const [name, action] of Object.entries(actions)) this.#part(name).onclick = action;
    this.#part("enlarge").hidden = !document.fullscreenEnabled;
    this.#part("scrubber").oninput = ({ target }) => this.#stepBy(target.value - this.#index);
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true, signal });
    // A step that resizes the lanes has already drawn for their new size, and must glide on.
    this.resizing = new ResizeObserver(() => this.#size !== this.#drawnSize && this.#redraw());
    this.resizing.observe(this.#part("lanes"));
    // A canvas does not follow the theme by itself. A change of colour ends this transition.
    this.frame.addEventListener("transitionend", ({ target }) => {
      if (target === this.frame) this.#redraw();
    });
    document.fonts.ready.then(() => this.#redraw());
  }

  update(component) {
    const { id, race, step, link, attempt, highContrast } = component.data;
    this.#channel.update(component);
    this.link = link;
    this.frame.classList.toggle("high-contrast", highContrast);
    if (id !== this.raceId) this.#load(id, race, step);
    if (attempt) this.trySheet.answer(attempt);
    this.#writeAddress();
  }

  destroy() {
    this.#pause();
    this.#channel.clear();
    this.#listening.abort();
    this.resizing.disconnect();
    this.#views.forEach((view) => view.field.stop());
  }

  get #step() {
    return this.race.steps[this.#index];
  }

  get #size() {
    const { clientWidth, clientHeight } = this.#part("lanes");
    return `${clientWidth} × ${clientHeight}`;
  }

  #part(name) {
    return this.frame.querySelector(`.${name}`);
  }

  #load(id, race, stepName) {
    this.#pause();
    this.#index = 0;
    this.raceId = id;
    this.race = race;
    this.#views = race.lanes.map((lane) => new LaneView(this.#part("lane-template"), lane, race));
    for (const view of this.#views) {
      view.part("field").onclick = (event) => this.#listGroup(view, event);
    }
    this.frame.style.setProperty("--lanes", race.lanes.length);
    this.#part("lanes").replaceChildren(...this.#views.map((view) => view.node));
    this.#part("scrubber").max = race.steps.length - 1;
    const asked = race.steps.findIndex((step) => step.name === stepName);
    this.#show(Math.max(asked, 0), { animate: false });
  }

  #show(index, { animate }) {
    const earlier = this.#step;
    const forwards = animate && index === this.#index + 1;
    this.#index = index;
    const step = this.#step;
    this.frame.dataset.step = step.name;
    this.#part("headline").replaceChildren(...this.#withNamesMarked(step.headline));
    this.#part("detail").textContent = step.detail;
    this.#views.forEach((view, lane) => view.enter(step, step.notes[lane], { forwards }));
    const keepsPlaces = forwards && ["split", "judge"].includes(earlier.phase);
    this.#drawFields({ animate, keepsPlaces });
    this.#showControls();
    if (animate) this.#announce();
    this.#writeAddress();
  }

  #drawFields({ animate, keepsPlaces }) {
    const isResized = this.#size !== this.#drawnSize;
    if (isResized || !keepsPlaces) this.#scenes = scenesFor(this.#views, this.race);
    this.#drawnSize = this.#size;
    this.#views.forEach((view, lane) => {
      const lit = view.phase === "reveal" ? view.trueGroup : null;
      view.field.show({ ...this.#scenes[lane], lit }, { animate });
    });
  }

  #redraw() {
    if (this.race) this.#drawFields({ animate: false, keepsPlaces: false });
  }

  #showControls() {
    const last = this.race.steps.length - 1;
    const scrubber = this.#part("scrubber");
    scrubber.value = this.#index;
    scrubber.style.setProperty("--done", this.#index / last);
    scrubber.setAttribute("aria-valuetext", this.#step.headline);
    // Not `disabled`, which would drop the keyboard's focus.
    this.#part("back").setAttribute("aria-disabled", this.#index === 0);
    this.#part("next").setAttribute("aria-disabled", this.#index === last);
    const idle = this.#index === last ? "Replay" : "Play";
    this.#part("play").dataset.does = this.#timer === null ? idle : "Pause";
    this.#part("play").querySelector("span").textContent = this.#part("play").dataset.does;
  }

  // Splits a sentence into text and the lanes' names, each underlined in its lane's colour.
  #withNamesMarked(text) {
    for (const { name, colour } of this.race.lanes) {
      const at = text.indexOf(name);
      const after = text.slice(at + name.length);
      if (at < 0 || /^\p{L}/u.test(after)) continue;
      const mark = element("u", {}, name);
      mark.style.textDecorationColor = colour;
      return [...this.#withNamesMarked(text.slice(0, at)), mark, ...this.#withNamesMarked(after)];
    }
    return [text];
  }

  #announce() {
    const { headline, detail, notes, phase } = this.#step;
    const lanes = this.#views.map((view, lane) => {
      const { guess, pattern } = view.turn;
      const tiles = [...guess].map((letter, place) => `${letter} ${TILE_STATES[pattern[place]]}`);
      const colours = phase === "reveal" && view.phase === phase ? `${tiles.join(", ")}. ` : "";
      return `${view.lane.name}: ${colours}${notes[lane]}`;
    });
    const stop = headline.endsWith("?") ? "" : ".";
    this.#part("announcer").textContent = [headline + stop, detail, ...lanes].join(" ");
  }

  #stepBy(steps) {
    this.#pause();
    const index = this.#index + steps;
    if (index >= 0 && index < this.race.steps.length) this.#show(index, { animate: true });
  }

  #toggle() {
    if (this.#timer !== null) return this.#pause();
    this.#playFrom((this.#index + 1) % this.race.steps.length);
  }

  #playFrom(index) {
    const { headline, detail, notes } = this.race.steps[index];
    const letters = [headline, detail, ...new Set(notes)].join("").length;
    const isLast = index === this.race.steps.length - 1;
    const wait = Math.max(SHORTEST_STEP_MS, letters * READING_MS_A_LETTER);
    this.#timer = isLast ? null : setTimeout(() => this.#playFrom(index + 1), wait);
    this.#show(index, { animate: true });
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.race) this.#showControls();
  }

  #onKey(event) {
    const target = event.composedPath()[0];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!this.race || isModified || target.closest?.(OTHER_WIDGETS)) return;
    // A presenter's remote sends the page keys, which otherwise must scroll.
    if (event.key.startsWith("Page") && !document.fullscreenElement) return;
    if (event.key in STEP_KEYS) this.#stepBy(STEP_KEYS[event.key]);
    else if (event.key === " " && !target.closest?.("button, a, summary")) this.#toggle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #listGroup(view, event) {
    const { field } = view;
    const marked = field.groups.findIndex((group) => group.dots.includes(field.ringed));
    const index = event.detail ? field.groupAt(event) : marked; // a key press has no place
    if (index < 0) return;
    this.#pause();
    this.groupSheet.open({ field, guess: view.turn.guess, title: view.lane.name }, index);
  }

  // Offers each different position of the turn on view, or else of the last turn with a choice.
  #offerTry() {
    this.#pause();
    const positions = new Map();
    for (let turn = this.#step.turn; turn >= 0 && positions.size === 0; turn--) {
      this.race.lanes.forEach(({ name, turns }, lane) => {
        const pool = turns[turn]?.groups.flatMap((group) => group.dots).sort((a, b) => a - b);
        if (!pool || (pool.length === 1 && turn > 0)) return;
        const same = positions.get(String(pool));
        if (same) same.label += `, ${name}`;
        else positions.set(String(pool), { lane, turn, pool, label: name });
      });
    }
    this.trySheet.open(this.race, [...positions.values()]);
  }

  #raceWord(dot) {
    this.#channel.send({ type: "word", race: this.raceId, dot });
  }

  #enlarge() {
    this.frame.requestFullscreen();
  }

  #addressWithStep(address) {
    const url = new URL(address);
    if (this.#index === 0) url.searchParams.delete("step");
    else url.searchParams.set("step", this.#step.name);
    return url.href;
  }

  #writeAddress() {
    const address = this.#addressWithStep(location.href);
    if (address !== location.href) history.replaceState(history.state, "", address);
  }

  async #share() {
    const url = this.#addressWithStep(new URL(this.link, location.href));
    const toast = this.#part("toast");
    try {
      if (navigator.share && matchMedia("(hover: none)").matches) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      toast.textContent = "The link to this step is copied.";
      setTimeout(() => (toast.textContent = ""), 2500);
    } catch (error) {
      if (error.name !== "AbortError") prompt("Copy the link to this step:", url);
    }
  }
}

export default function (component) {
  return mount(component, RaceView);
}
