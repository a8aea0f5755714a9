// Draws the tiles. It knows colours only as the server gives them.
const FLIP_MS = 440;
const FLIP_STAGGER_MS = 220;

class Grid {
  #root;
  #shape;

  constructor(root) {
    this.#root = root;
  }

  resize(rows, length) {
    if (this.#shape === `${rows}x${length}`) return;
    this.#shape = `${rows}x${length}`;
    this.#root.style.cssText = `--rows: ${rows}; --length: ${length}`;
    const tile = (_, place) => element("div", { class: "tile", role: "img", style: `--place: ${place}` });
    const row = (_, index) =>
      element("div", { class: "row", role: "group", "aria-label": `Row ${index + 1}` }, ...Array.from({ length }, tile));
    this.#root.replaceChildren(...Array.from({ length: rows }, row));
  }

  // Each row is [word, pattern]; a word that is only typed has no pattern.
  draw(rows) {
    [...this.#root.children].forEach((row, index) => {
      const [word = "", pattern] = rows[index] ?? [];
      [...row.children].forEach((tile, place) => paintTile(tile, [...word][place], pattern?.[place]));
    });
  }

  // Returns how long the row takes to turn over.
  reveal(index) {
    const row = this.#root.children[index];
    this.animate(index, "revealing");
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
    return FLIP_MS + FLIP_STAGGER_MS * (row.children.length - 1);
  }

  animate(index, name) {
    const row = this.#root.children[index];
    if (!row) return;
    row.className = "row";
    void row.offsetWidth; // lets the same animation start again
    row.classList.add(name);
  }

  settle() {
    for (const row of this.#root.children) row.className = "row";
  }
}

function paintTile(tile, letter = "", mark = "") {
  const state = TILE_STATES[mark] ?? (letter ? "typed" : "empty");
  if (tile.dataset.state === state && tile.textContent === letter) return tile;
  tile.dataset.state = state;
  tile.textContent = letter;
  tile.setAttribute("aria-label", letter ? describe(letter, state) : "Empty");
  return tile;
}

function describe(letter, state) {
  return [letter.toUpperCase(), SPOKEN_STATES[state]].filter(Boolean).join(", ");
}
