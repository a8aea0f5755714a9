// One lane of the race: its tiles, its ranked guesses, its note and its field of dots.

const MOST_PILES = 8; // longer games share the last pile

function tileRow(word, pattern = "") {
  const tiles = [...word].map((letter, place) => {
    const state = TILE_STATES[pattern[place]] ?? "typed";
    const tile = element("span", { class: "tile", role: "img", "data-state": state }, letter);
    tile.setAttribute("aria-label", `${letter} ${state}`);
    tile.style.setProperty("--place", place);
    return tile;
  });
  return element("div", { class: "row", translate: "no" }, ...tiles);
}

// The lane's answers in piles by the guesses that they take, from 1 to `longest`.
function pilesOf(taken, longest) {
  const count = Math.min(longest, MOST_PILES);
  const piles = Array.from({ length: count }, (_, index) => ({ name: `${index + 1}`, dots: [] }));
  if (longest > count) piles.at(-1).name += "+";
  taken.forEach((guesses, dot) => piles[Math.min(guesses, count) - 1].dots.push(dot));
  return piles;
}

class LaneView {
  #shown = {}; // what the board and the shortlist were last drawn for

  constructor(template, lane, race) {
    this.lane = lane;
    this.race = race;
    this.node = template.content.firstElementChild.cloneNode(true);
    this.node.style.setProperty("--lane", lane.colour);
    this.node.setAttribute("aria-label", lane.name);
    this.part("name").textContent = lane.name;
    this.part("rule").textContent = lane.rule;
    this.part("field").setAttribute("aria-label", `List the words of ${lane.name}`);
    const canvas = this.node.querySelector("canvas");
    canvas.dir = this.part("board").dir = race.rightToLeft ? "rtl" : "ltr";
    this.field = new Field(canvas, { words: race.words, colour: lane.colour, ringed: race.answer });
  }

  part(name) {
    return this.node.querySelector(`.${name}`);
  }

  // Shows all but the dots. A lane whose game has ended rests on its last turn.
  enter(step, note, { forwards }) {
    const { turns } = this.lane;
    const hasEnded = step.turn >= turns.length && step.phase !== "all";
    const pictured = step.phase === "judge" ? "split" : step.phase; // only the words differ
    this.phase = hasEnded ? "finish" : pictured;
    this.index = Math.min(step.turn, turns.length - 1);
    this.turn = turns[this.index];
    const hasChoice = this.turn.shortlist.length > 0;
    this.node.dataset.phase = this.phase === "all" && !this.lane.taken ? "finish" : this.phase;
    this.node.classList.toggle("ranking", this.phase === "choose" && hasChoice);
    this.part("note").textContent = note;
    this.part("note").classList.toggle("repeats-rule", note === this.lane.rule);
    this.part("count").textContent = this.#count();
    this.#drawBoard(forwards && this.phase === "reveal");
    this.#drawShortlist(["choose", "split", "reveal"].includes(this.phase) && hasChoice);
  }

  // The groups that the field shows now. Before a guess splits them, the words are one group.
  // A finished game shows its board in their place.
  get groups() {
    if (this.phase === "split" || this.phase === "reveal") return this.turn.groups;
    if (this.phase === "start" || this.phase === "choose") {
      return [{ dots: this.turn.groups.flatMap((group) => group.dots).sort((a, b) => a - b) }];
    }
    return [];
  }

  get trueGroup() {
    return this.turn.groups.find((group) => group.pattern === this.turn.pattern);
  }

  get dotCount() {
    return this.groups.reduce((sum, group) => sum + group.dots.length, 0);
  }

  get area() {
    return this.field.areaOf(this.part("field"));
  }

  #count() {
    if (this.phase === "all") return "";
    if (this.phase === "finish") return this.lane.wins && this.race.lanes.length > 1 ? "★ First" : "";
    const count = this.phase === "reveal" ? this.trueGroup.dots.length : this.dotCount;
    return `${count.toLocaleString("en")} ${count === 1 ? "word" : "words"}`;
  }

  #drawBoard(flipping) {
    const played = this.phase === "start" ? [] : this.lane.turns.slice(0, this.index + 1);
    const isOpen = this.phase === "choose" || this.phase === "split";
    const key = `${played.length} ${isOpen}`;
    if (key === this.#shown.board) return;
    this.#shown.board = key;
    const rows = played.map(({ guess, pattern }, index) =>
      tileRow(guess, isOpen && index === this.index ? "" : pattern),
    );
    rows.at(-1)?.classList.toggle("flipping", flipping);
    this.part("board").style.setProperty("--rows", Math.max(4, this.lane.turns.length));
    this.part("board").style.setProperty("--letters", [...this.turn.guess].length);
    this.part("board").replaceChildren(...rows);
  }

  #drawShortlist(isShown) {
    const turn = isShown ? this.turn : null;
    if (turn === this.#shown.shortlist) return;
    this.#shown.shortlist = turn;
    this.part("measure").textContent = turn ? this.lane.measure : "";
    const entries = (turn?.shortlist ?? []).map(({ word, figure, bar, played, outside }, place) => {
      const entry = element(
        "li",
        {},
        element("span", { translate: "no" }, word),
        element("span", { class: "bar" }),
        element("span", {}, figure),
      );
      entry.classList.toggle("played", played);
      entry.classList.toggle("outside", outside);
      entry.style.setProperty("--bar", bar);
      entry.style.setProperty("--place", place);
      return entry;
    });
    this.part("ranks").replaceChildren(...entries);
  }
}

// A scene for each lane. Lanes that show as many words draw them at one size, to be compared.
function scenesFor(views, race) {
  const letters = [...race.words[race.answer]].length;
  const longest = Math.max(6, ...race.lanes.map(({ taken }) => Math.max(...(taken ?? [0]))));
  const piles = views.map(
    ({ phase, lane }) => phase === "all" && lane.taken && pilesOf(lane.taken, longest),
  );
  const tallest = Math.max(...piles.flatMap((own) => own || []).map((pile) => pile.dots.length));
  return views.map((view, lane) => {
    if (piles[lane]) return pileScene(piles[lane], view.area, tallest);
    if (view.groups.length === 0) return EMPTY_SCENE;
    const peers = views.filter((other) => other.dotCount === view.dotCount);
    const pitch = Math.min(...peers.map((peer) => discPitch(peer.groups, peer.area)));
    return sceneOf(view.groups, view.area, letters, pitch);
  });
}
