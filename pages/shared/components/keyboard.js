// Turns taps and key presses into "Enter", "Backspace", a blank or a letter.
const BLANK = "_";
const BACKSPACE_ICON = `<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M8 5h13v14H8l-6-7zM12 9l5 6M17 9l-5 6"/></svg>`;

class Keyboard {
  #root;
  #layout;
  #letters = [];
  #folds = {};
  #afterDeadKey = false;

  constructor(root, onKey, signal) {
    this.#root = root;
    // A tapped key must not take the focus, or the next Enter would press it again.
    root.addEventListener("mousedown", (event) => event.preventDefault());
    root.addEventListener("click", (event) => {
      const key = event.target.closest(".key")?.dataset.key;
      if (key) onKey(key);
    });
    // In the capture phase, ahead of Streamlit's own shortcuts on R and C.
    const listen = (type, act) =>
      window.addEventListener(
        type,
        (event) => {
          const key = this.#keyOf(event);
          if (!key) return;
          event.preventDefault();
          event.stopImmediatePropagation();
          act(key, event);
        },
        { capture: true, signal },
      );
    listen("keydown", (key, event) => {
      if (key === "Enter" || key === "Backspace") {
        if (key === "Backspace" || !event.repeat) onKey(key);
      } else if (key !== "Dead") {
        [...(this.#afterDeadKey ? this.#accented(key) : key)].forEach(onKey);
      }
      this.#afterDeadKey = key === "Dead";
    });
    listen("keyup", () => {});
  }

  setLayout(layout, folds) {
    this.#folds = folds;
    const signature = capitals(layout.join()) + text.backspace;
    if (this.#layout === signature) return;
    this.#layout = signature;
    this.#letters = [...layout.join("")];
    // Out of the tab order: anyone with a Tab key has letter keys too.
    const key = (name, kind = "key", label = name) =>
      write(element("button", { class: kind, "data-key": name, "aria-label": label, tabindex: -1 }), name);
    const rows = layout.map((letters) => element("div", {}, ...[...letters].map((name) => key(name))));
    const backspace = key("Backspace", "key wide", text.backspace);
    backspace.innerHTML = BACKSPACE_ICON;
    rows.at(-1).prepend(key("Enter", "key wide"));
    rows.at(-1).append(backspace);
    const widest = Math.max(...rows.slice(0, -1).map((row) => row.children.length));
    for (const row of rows.slice(0, -1)) row.style.padding = `0 ${50 * (1 - row.children.length / widest)}%`;
    this.#root.replaceChildren(...rows);
  }

  // One set of marks for each board. With several, each key is split as the boards are laid out.
  colour(boards) {
    for (const key of this.#root.querySelectorAll(".key:not(.wide)")) {
      const marks = boards.map((board) => board[key.dataset.key]);
      const split = marks.length > 1 && marks.some(Boolean);
      if (marks[0] && !split) key.dataset.state = TILE_STATES[marks[0]];
      else delete key.dataset.state;
      key.dataset.split = split ? marks.length : "";
      key.style.cssText = split ? marks.map((mark, board) => `--part-${board}: var(--${TILE_STATES[mark] ?? "absent"})`).join(";") : "";
      key.setAttribute("aria-label", describe(key.dataset.key, ...marks));
    }
  }

  #keyOf(event) {
    const altGraph = event.getModifierState?.("AltGraph");
    if (!this.#root.isConnected || (!altGraph && (event.ctrlKey || event.metaKey || event.altKey))) return null;
    const target = event.composedPath()[0];
    if (target.closest?.("input, textarea, select, [contenteditable], [role=dialog], [role=menu]")) return null;
    if (["Enter", " "].includes(event.key) && target.closest?.("button, a, summary")) return null;
    if ([" ", BLANK].includes(event.key)) return BLANK;
    if (["Enter", "Backspace", "Dead"].includes(event.key)) return event.key;
    const name = event.key?.toLowerCase().normalize(); // the letter typed, wherever the layout has put it
    const letters = this.#folds[event.key] ?? (this.#letters.includes(name) ? name : this.#folds[name]);
    return letters && [...letters].every((letter) => this.#letters.includes(letter)) ? letters : null;
  }

  // Outside a text field, some systems report a dead key and then the bare letter.
  #accented(letter) {
    const forms = this.#letters.filter((form) => form !== letter && form.normalize("NFD")[0] === letter);
    return forms.length === 1 ? forms[0] : letter;
  }
}
