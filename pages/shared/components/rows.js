// Rows from a game played elsewhere: add a screenshot, or type the words and tap the tiles.
const NEXT_MARK = { "-": "Y", Y: "G", G: "-" };
const SPOKEN_STATES = { correct: "correct", present: "in the word, elsewhere", absent: "absent" };
const TAP_PAUSE_MS = 450; // colouring a row takes several taps; search only when they pause
const DONE_PAUSE_MS = 2000; // and only after a longer pause may the colours be questioned
const HELPER_GAME = "wordle-helper-game"; // see pages/shared/coach/helper_game.py
const ROW_ICONS = { edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4", remove: "M6 6l12 12M18 6L6 18" };

class RowEditor {
  #channel = new Channel();
  #rows = [];
  #editing = null;
  #pause = null;
  #done;
  #news = null; // of a picture, until the server has its say
  #recalled = false;
  #data;
  #frame;
  #input;
  #picker;

  constructor(root) {
    this.#frame = root.querySelector(".frame");
    this.#input = root.querySelector("form input");
    this.#picker = root.querySelector("[type=file]");
    this.#picker.onchange = () => {
      this.#sendPicture(this.#picker.files[0]);
      this.#picker.value = "";
    };
    addEventListener("paste", this.#paste);
    // Streamlit would take letters typed inside a shadow root for its own shortcuts.
    for (const type of ["keydown", "keyup"]) this.#input.addEventListener(type, (event) => event.stopPropagation());
    root.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      if (!this.#input.value.trim()) return;
      this.#send({ type: "enter", text: this.#input.value, row: this.#editing });
      this.#input.value = "";
    };
    this.#frame.onclick = (event) => this.#click(event.target.closest("button")?.dataset ?? {});
  }

  update(component) {
    const acknowledged = this.#channel.update(component);
    const data = (this.#data = component.data);
    if (acknowledged) this.#news = null;
    if (acknowledged?.type === "enter") {
      if (data.problem) this.#input.value ||= acknowledged.text;
      else this.#editing = null;
    }
    if (this.#channel.idle && !this.#pause) this.#rows = data.rows.map(([word, pattern]) => [word, [...pattern]]);
    this.#draw();
    this.#keepHelperGame(data.helper_game);
  }

  // After a reload the server has no game (null), and is sent the one that this tab kept.
  #keepHelperGame(game) {
    try {
      if (game) sessionStorage.setItem(HELPER_GAME, JSON.stringify(game));
      else if (!this.#recalled) {
        const kept = JSON.parse(sessionStorage.getItem(HELPER_GAME));
        this.#recalled = true;
        if (kept?.rows) this.#channel.send({ type: "recall", game: kept });
      }
    } catch {
      // The browser allows no storage: the game then lasts as long as its address or the session.
    }
  }

  destroy() {
    this.#channel.clear();
    clearTimeout(this.#pause);
    clearTimeout(this.#done);
    removeEventListener("paste", this.#paste);
  }

  #paste = (event) => {
    const picture = [...event.clipboardData.files].find((file) => file.type.startsWith("image/"));
    if (!picture || !this.#frame.isConnected) return;
    event.preventDefault();
    this.#sendPicture(picture);
  };

  #sendPicture(file) {
    if (!file) return;
    const { bytes, refusal } = this.#data.picture_limit;
    this.#editing = null;
    this.#news = file.size > bytes ? { problem: refusal } : { problem: null, hint: "Reading the picture…" };
    this.#draw();
    if (file.size > bytes) return;
    const reader = new FileReader();
    reader.onloadend = () => this.#send({ type: "picture", data: reader.result?.split(",")[1] ?? "" });
    reader.readAsDataURL(file);
  }

  #click({ action, row, place }) {
    if (action === "colour") {
      const marks = this.#rows[row][1];
      marks[place] = NEXT_MARK[marks[place]];
      clearTimeout(this.#pause);
      clearTimeout(this.#done);
      this.#pause = setTimeout(() => this.#sendColours(), TAP_PAUSE_MS);
      this.#done = setTimeout(() => this.#send({ type: "coloured" }), DONE_PAUSE_MS);
    } else if (action === "picture") {
      this.#picker.click();
    } else if (action === "edit") {
      this.#editing = Number(row);
      Object.assign(this.#input, { value: this.#rows[row][0] }).select();
    } else if (action) {
      this.#editing = null;
      this.#send({ type: action, row: Number(row ?? 0) });
    }
    if (action) this.#draw();
  }

  #send(message) {
    clearTimeout(this.#done);
    if (this.#pause) this.#sendColours();
    this.#channel.send(message);
  }

  #sendColours() {
    clearTimeout(this.#pause);
    this.#pause = null;
    this.#channel.send({ type: "colour", patterns: this.#rows.map(([, marks]) => marks.join("")) });
  }

  #draw() {
    const { problem, hint, prompt, can_undo: canUndo, high_contrast: highContrast } = { ...this.#data, ...this.#news };
    this.#input.placeholder = prompt;
    const list = this.#frame.querySelector(".rows");
    const buttons = () => [...list.querySelectorAll("button")];
    const focused = buttons().indexOf(list.getRootNode().activeElement);
    const fresh = this.#boards();
    // Replacing a button between a press and its release would swallow the tap.
    if (fresh.map((row) => row.outerHTML).join("") !== list.innerHTML) list.replaceChildren(...fresh);
    buttons()[focused]?.focus();
    const status = this.#frame.querySelector("p");
    status.textContent = problem ?? (this.#editing === null ? hint : `Type the word for row ${this.#editing + 1}.`);
    status.className = problem ? "problem" : "";
    this.#frame.querySelector("[data-action=undo]").disabled = !canUndo;
    this.#frame.classList.toggle("high-contrast", highContrast);
  }

  // The rows of several boards have "/" between their marks, and their tools stand below them all.
  #boards() {
    const line = (...parts) => element("div", { class: "row" }, ...parts);
    const count = Math.max(1, ...this.#rows.map(([, marks]) => marks.join("").split("/").length));
    if (count === 1) return this.#rows.map((_, row) => line(...this.#tiles(row, 0), ...this.#tools(row)));
    const boards = Array.from({ length: count }, (_, board) =>
      element("div", { class: "board", role: "group", "aria-label": `Board ${board + 1}` }, ...this.#rows.map((_, row) => line(...this.#tiles(row, board)))),
    );
    return [...boards, ...this.#rows.map(([word], row) => line(element("b", {}, word), ...this.#tools(row)))];
  }

  #tiles(row, board) {
    const [word, marks] = this.#rows[row];
    const patterns = marks.join("").split("/");
    const start = patterns.slice(0, board).reduce((sum, pattern) => sum + pattern.length + 1, 0);
    return [...(patterns[board] ?? "")].map((mark, index) => {
      const [letter, place] = [[...word][index] ?? "", start + index];
      const suspect = this.#data.suspects.some((tile) => tile[0] === row && tile[1] === place);
      const attributes = {
        class: suspect ? "tile suspect" : "tile",
        "data-state": TILE_STATES[mark],
        "data-action": "colour",
        "data-row": row,
        "data-place": place,
        "aria-label": `Row ${row + 1}, letter ${index + 1}: ${letter.toUpperCase()} ${SPOKEN_STATES[TILE_STATES[mark]]}`,
      };
      return element("button", attributes, letter);
    });
  }

  #tools(row) {
    return Object.entries(ROW_ICONS).map(([action, path]) => {
      const label = `${action === "edit" ? "Edit" : "Remove"} row ${row + 1}`;
      const button = element("button", { class: "icon", "data-action": action, "data-row": row, "aria-label": label, title: label });
      button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
      return button;
    });
  }
}

export default (component) => mount(component, RowEditor);
