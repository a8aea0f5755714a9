// Draws the tiles of one board or several. It knows colours only as the server gives them.
const FLIP_MS = 440;
const FLIP_STAGGER_MS = 220;

// The interface's words, in the player's language. The server sends them with every update.
let text = {};
let capitalOf = {}; // by letter: the language of the list decides, not the browser's

class Grid {
  #root;
  #shape;

  constructor(root) {
    this.#root = root;
  }

  resize(boards, rows, length) {
    const shape = [boards, rows, length, text.row].join();
    if (this.#shape === shape) return;
    this.#shape = shape;
    this.#root.style.setProperty("--length", length);
    this.#root.dataset.boards = boards;
    const group = (kind, index, count, make) =>
      element("div", { class: kind, role: "group", "aria-label": `${text[kind]} ${index + 1}` }, ...Array.from({ length: count }, make));
    const tile = (_, place) => element("div", { class: "tile", role: "img", style: `--place: ${place}` });
    const row = (_, index) => group("row", index, length, tile);
    this.#root.replaceChildren(...Array.from({ length: boards }, (_, index) => group("board", index, rows, row)));
  }

  // A board is a list of [word, pattern]. Typed words follow on every board that is not solved.
  draw(boards, typed) {
    [...this.#root.children].forEach((board, number) => {
      const played = boards[number] ?? [];
      const solved = /^G+$/.test(played.at(-1)?.[1] ?? "");
      const rows = solved ? played : [...played, ...typed.map((word) => [word])];
      board.classList.toggle("solved", solved);
      [...board.children].forEach((row, index) => {
        const [word = "", pattern] = rows[index] ?? [];
        [...row.children].forEach((tile, place) => paintTile(tile, [...word][place], pattern?.[place]));
      });
    });
  }

  // Four boards leave out the rows that are not needed yet, so that their tiles can be larger.
  showRows(count) {
    this.#root.style.setProperty("--rows", count);
    for (const board of this.#root.children) [...board.children].forEach((row, index) => (row.hidden = index >= count));
  }

  // Keeps the row being typed in sight, on the first board that is not solved.
  scrollTo(index) {
    this.#root.querySelector(`.board:not(.solved) .row:nth-child(${index + 1})`)?.scrollIntoView({ block: "nearest" });
  }

  // Returns how long the row takes to turn over.
  reveal(index) {
    this.animate(index, "revealing");
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
    return FLIP_MS + FLIP_STAGGER_MS * (this.#root.querySelector(".row").children.length - 1);
  }

  animate(index, name) {
    for (const row of this.#root.querySelectorAll(`.row:nth-child(${index + 1})`)) {
      row.className = "row";
      void row.offsetWidth; // lets the same animation start again
      row.classList.add(name);
    }
  }

  settle() {
    for (const row of this.#root.querySelectorAll(".row")) row.className = "row";
  }
}

function paintTile(tile, letter = "", mark = "") {
  const state = TILE_STATES[mark] ?? (letter ? "typed" : "empty");
  if (tile.dataset.state === state && tile.dataset.letter === letter) return tile;
  Object.assign(tile.dataset, { state, letter });
  write(tile, letter);
  tile.setAttribute("aria-label", letter ? describe(letter, mark) : text.empty);
  return tile;
}

function capitals(word) {
  return [...word].map((letter) => capitalOf[letter] ?? letter.toUpperCase()).join("");
}

// CSS makes the capitals, except those that it would get wrong, such as SS for ß.
function write(node, letter) {
  const unusual = capitals(letter) !== letter.toUpperCase();
  node.textContent = unusual ? capitals(letter) : letter;
  node.style.textTransform = unusual ? "none" : "";
  return node;
}

function describe(letter, ...marks) {
  return [capitals(letter), ...marks.map((mark) => text[TILE_STATES[mark]])].filter(Boolean).join(", ");
}
