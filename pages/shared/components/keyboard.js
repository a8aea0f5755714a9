// Turns taps and key presses into "Enter", "Backspace" or a letter.
const BACKSPACE_ICON = `<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M8 5h13v14H8l-6-7zM12 9l5 6M17 9l-5 6"/></svg>`;

class Keyboard {
  #root;
  #layout;
  #letters = new Set();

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
    listen("keydown", (key, event) => (key === "Enter" && event.repeat) || onKey(key));
    listen("keyup", () => {});
  }

  setLayout(layout) {
    if (this.#layout === layout.join()) return;
    this.#layout = layout.join();
    this.#letters = new Set(layout.join(""));
    // Out of the tab order: anyone with a Tab key has letter keys too.
    const key = (name, kind = "key") =>
      element("button", { class: kind, "data-key": name, "aria-label": name, tabindex: -1 }, name);
    const rows = layout.map((letters) => element("div", {}, ...[...letters].map((name) => key(name))));
    const backspace = key("Backspace", "key wide");
    backspace.innerHTML = BACKSPACE_ICON;
    rows.at(-1).prepend(key("Enter", "key wide"));
    rows.at(-1).append(backspace);
    this.#root.replaceChildren(...rows);
  }

  colour(marks) {
    for (const key of this.#root.querySelectorAll(".key:not(.wide)")) {
      const state = TILE_STATES[marks[key.dataset.key]];
      if (state) key.dataset.state = state;
      else delete key.dataset.state;
      key.setAttribute("aria-label", describe(key.dataset.key, state));
    }
  }

  #keyOf(event) {
    if (!this.#root.isConnected || event.ctrlKey || event.metaKey || event.altKey) return null;
    const target = event.composedPath()[0];
    if (target.closest?.("input, textarea, select, [contenteditable], [role=dialog], [role=menu]")) return null;
    const name = event.key?.toLowerCase(); // the letter typed, wherever the layout has put it
    if (this.#letters.has(name)) return name;
    if (event.key === "Enter") return target.closest?.("button, a") ? null : "Enter";
    return event.key === "Backspace" ? "Backspace" : null;
  }
}
