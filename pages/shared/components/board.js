// The game as the player sees it. Typing is local; only whole words go to the server.
const SLOW_MS = 3000;
const LEAVING_MS = 10000;
const FEWEST_ROWS = 5; // on four boards
const NEW_DAY_RETRY_MS = 20000; // our clock may be ahead of the server's

class Board {
  #channel = new Channel();
  #listeners = new AbortController();
  #timers = {};
  #data;
  #shape;
  #game = null; // the last that the server sent, kept while it reconnects
  #entered = []; // words that have no colours yet; the first is on its way
  #draft = [];
  #frame;
  #grid;
  #keyboard;
  #dialogs;
  #result;
  #ending = false; // from the last guess until the result opens
  #wokeAt = 0;

  constructor(root) {
    const { signal } = this.#listeners;
    const frame = (this.#frame = root.querySelector(".frame"));
    for (const place of frame.querySelectorAll(".doors")) place.append(root.querySelector("#doors").content.cloneNode(true));
    this.#grid = new Grid(this.#find(".grid"));
    this.#keyboard = new Keyboard(this.#find(".keyboard"), (key) => this.#press(key), signal);
    this.#dialogs = new Dialogs(frame, (message) => this.#channel.send(message));
    this.#result = new Result(frame);
    frame.addEventListener("click", (event) => this.#click(event.target.closest("button")?.dataset ?? {}));
    this.#find(".grid").addEventListener("click", ({ target }) => this.#skipTo(target.closest(".tile")));
    document.addEventListener("visibilitychange", () => document.hidden || this.#channel.send({ type: "wake" }), { signal });
    frame.focus({ preventScroll: true }); // in a frame, as on Community Cloud, keys need this
  }

  update(component) {
    const { data } = component;
    const acknowledged = this.#channel.update(component);
    this.#data = data;
    this.#frame.classList.toggle("high-contrast", data.preferences.high_contrast);
    this.#frame.classList.toggle("shared", !data.solo);
    this.#find("[data-text=help_daily]").hidden = data.practice_only;
    this.#frame.lang = data.preferences.language;
    text = data.text;
    // While the server reconnects, the board keeps the shape of its game.
    if (data.game || !this.#game) this.#reshape(data);
    this.#dialogs.update({ ...data, game: data.game ?? this.#game }, this.#channel.idle);
    if (data.problem) this.#say(data.problem, Infinity);
    else if (data.game && this.#timers.toast === null) this.#say("");
    if (data.game) this.#show(data.game, acknowledged);
    this.#draw();
    this.#sendGuess();
    if (data.problem && this.#channel.idle) this.#channel.send({ type: "refresh" }); // resent until it works
    this.#tick();
  }

  #reshape(shape) {
    const [before, after] = [this.#shape, shape].map((one) => one && [one.length, one.layout].join());
    if (before !== after) this.#forgetTyping();
    this.#shape = shape;
    capitalOf = shape.capitals;
    this.#frame.classList.toggle("right-to-left", shape.right_to_left);
    this.#grid.resize(shape.boards, shape.turns, shape.length);
    this.#keyboard.setLayout(shape.layout, shape.folds);
  }

  // A room may draw its board afresh, as when the server restarts. That must not cost a typed row or the result.
  handOver() {
    const showsResult = !this.#data.solo && (this.#ending || this.#dialogs.showsResult);
    window.wordleLabLastBoard = { game: this.#game, entered: this.#entered, draft: this.#draft, showsResult };
  }

  destroy() {
    this.#channel.clear();
    this.#listeners.abort();
    Object.values(this.#timers).forEach(clearTimeout);
  }

  #show(game, acknowledged) {
    const before = this.#game;
    this.#game = game;
    if (acknowledged?.type === "guess") this.#settleGuess(acknowledged);
    if (before?.id !== game.id || (before.ending && !game.ending)) this.#switchTo(game, before, acknowledged);
    else if (game.guesses.length > before.guesses.length || (game.ending && !before.ending)) this.#reveal(game, before);
    else if (acknowledged?.language) this.#keyboard.colour(game.keys);
    if (game.ending) {
      this.#forgetTyping();
      this.#result.show(game.ending, this.#details);
      this.#after("details", this.#details ? 700 : 0, () => this.#askForDetails());
    }
    this.#find("[data-page=the_list]").hidden = !game.own_list;
    this.#find(".heading [data-action=reveal]").hidden = !game.overtime;
    this.#find("[data-page=nyt_review]").hidden = !game.review_due;
    this.#find(".caption").textContent = game.caption;
    for (const button of this.#frame.querySelectorAll("[data-mode]")) {
      button.setAttribute("aria-pressed", button.dataset.mode === game.mode);
    }
  }

  get #details() {
    return this.#data.details?.game === this.#game?.id ? this.#data.details : undefined;
  }

  // They cost the server a review, so only while someone is looking.
  #askForDetails() {
    const watched = this.#game?.ending && (this.#ending || this.#dialogs.showsResult);
    if (watched && this.#channel.idle && (!this.#details || this.#details.pending)) this.#channel.send({ type: "details" });
  }

  // Each second: the countdown, and at midnight the next puzzle, unless the player is busy.
  #tick() {
    const game = this.#game;
    const left = game?.next_day ? (new Date(`${game.next_day}T00:00`) - Date.now()) / 1000 : null;
    this.#result.countDown(left);
    const due = left !== null && left <= 0 && Date.now() - this.#wokeAt > NEW_DAY_RETRY_MS;
    if (due && !document.hidden && this.#channel.idle) {
      this.#wokeAt = Date.now();
      const busy = this.#ending || this.#dialogs.isOpen || this.#entered.length || this.#draft.length;
      this.#channel.send({ type: busy ? "refresh" : "wake" });
    }
    this.#after("tick", 1000 - (Date.now() % 1000), () => this.#tick());
  }

  #settleGuess({ word, turn, game: id }) {
    const game = this.#game;
    clearTimeout(this.#timers.slow);
    if (game.id !== id) return; // the server began afresh, so the word is sent again
    if (game.guesses[turn] === word) {
      this.#entered.shift();
      return;
    }
    this.#entered = [];
    this.#draft = [...word];
    if (!game.ending) this.#refuse(this.#data.refusal ?? text.try_again);
  }

  #switchTo(game, before, acknowledged) {
    // Typing carries over only when a wiped server replaces a game that had not begun.
    const chosen = ["open", "prefer"].includes(acknowledged?.type);
    if (before && (chosen || before.guesses.length)) this.#forgetTyping();
    clearTimeout(this.#timers.reveal);
    clearTimeout(this.#timers.result);
    this.#ending = false;
    if (before?.ending) this.#say("");
    if (this.#dialogs.showsResult) this.#dialogs.close();
    this.#grid.settle();
    this.#keyboard.colour(game.keys);
    this.#showKeyboard(!game.ending);
    if (!before) this.#resume(game);
  }

  #resume({ id, guesses, ending }) {
    const { game, entered, draft, showsResult } = window.wordleLabLastBoard ?? {};
    if (game?.id !== id) return;
    if (ending && showsResult) this.#dialogs.open("result");
    if (this.#entered.length || this.#draft.length) return;
    this.#entered = entered.slice(guesses.length - game.guesses.length);
    this.#draft = draft;
  }

  #reveal(game, before) {
    let wait = 0;
    for (let row = before.guesses.length; row < game.guesses.length; row++) wait = this.#grid.reveal(row);
    this.#ending = Boolean(game.ending);
    this.#find(".spoken").textContent = announce(game);
    this.#after("reveal", wait, () => {
      this.#keyboard.colour(game.keys);
      if (!game.ending) return;
      if (game.ending.won) this.#grid.animate(game.guesses.length - 1, "winning");
      this.#say(game.ending.title);
      this.#after("result", wait && 1100, () => {
        this.#say("");
        this.#showKeyboard(false);
        this.#dialogs.open("result");
        this.#ending = false;
      });
    });
  }

  #press(key) {
    const { turns, length } = this.#shape;
    if (this.#dialogs.isOpen || this.#game?.ending || this.#currentRow >= turns) return;
    this.#frame.focus({ preventScroll: true });
    if (key === "Backspace") {
      this.#draft.pop();
    } else if (key !== "Enter") {
      if (this.#draft.length < length) this.#draft.push(key);
      else if (this.#draft.includes(BLANK)) this.#draft[this.#draft.indexOf(BLANK)] = key;
    } else if (this.#draft.includes(BLANK)) {
      this.#refuse(text.blanks_left);
    } else if (this.#draft.length === length) {
      this.#entered.push(this.#draft.splice(0).join(""));
      this.#sendGuess();
    } else if (this.#draft.length || !this.#currentRow) {
      this.#refuse(text.too_short); // an empty later row is just a second press of Enter
    }
    this.#draw();
    this.#grid.scrollTo(this.#currentRow);
  }

  // A tap on a later tile of the row being typed leaves blanks up to it.
  #skipTo(tile) {
    const indexOf = (node) => [...node.parentElement.children].indexOf(node);
    if (!tile || indexOf(tile.parentElement) !== this.#currentRow || indexOf(tile) < this.#draft.length) return;
    const blanks = Math.max(indexOf(tile) - this.#draft.length, 1);
    for (let count = 0; count < blanks; count++) this.#press(BLANK);
  }

  #click({ mode, opens, action, page }) {
    if (this.#data.practice_only && (mode === "archive" || opens === "challenge")) {
      this.#dialogs.close();
      this.#channel.send({ type: "open", mode: "archive" }); // the server says what its host must do
    } else if (opens || mode === "archive") {
      this.#dialogs.open(opens ?? mode);
      this.#askForDetails();
    } else if (page) {
      // Whatever follows "go" names the old page, and Streamlit would blank the new one.
      this.#channel.send({ type: "leaving" });
      this.#channel.send({ type: "go", page, patience: LEAVING_MS });
    } else if (action === "keep_trying" || action === "reveal") {
      this.#channel.send({ type: action, game: this.#game.id });
    } else if (mode || action === "again") {
      this.#channel.send(mode ? { type: "open", mode } : { type: "again" });
      this.#dialogs.close();
      this.#frame.focus();
    }
  }

  #sendGuess() {
    if (!this.#data.game || !this.#entered.length || !this.#channel.idle) return;
    const { id, guesses } = this.#game;
    this.#channel.send({ type: "guess", game: id, turn: guesses.length, word: this.#entered[0] });
    this.#after("slow", SLOW_MS, () => this.#data.problem || this.#say(text.reconnecting, Infinity));
  }

  get #currentRow() {
    return (this.#game?.guesses.length ?? 0) + this.#entered.length;
  }

  #draw() {
    this.#grid.draw(this.#game?.boards ?? [], [...this.#entered, this.#draft.join("")]);
    const { boards, turns } = this.#shape;
    const turn = Math.min(this.#currentRow + (this.#game?.ending ? 0 : 1), turns);
    this.#grid.showRows(boards > 2 ? Math.max(turn, FEWEST_ROWS) : turns);
    this.#find(".turn").textContent = boards > 2 ? `${turn}/${turns}` : "";
    this.#find(".welcome").hidden = !this.#game?.first_visit || this.#currentRow > 0;
  }

  #forgetTyping() {
    this.#entered = [];
    this.#draft = [];
  }

  #refuse(reason) {
    this.#say(reason);
    this.#grid.animate(this.#currentRow, "refused");
  }

  #say(message, duration = 2000) {
    this.#find(".toast").textContent = message;
    clearTimeout(this.#timers.toast);
    this.#timers.toast = duration === Infinity ? null : setTimeout(() => (this.#find(".toast").textContent = ""), duration);
  }

  #showKeyboard(shown) {
    this.#find(".keyboard").hidden = !shown;
    this.#find(".after").hidden = shown;
  }

  #after(name, delay, action) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(action, delay);
  }

  #find(selector) {
    return this.#frame.querySelector(selector);
  }
}

// The newest row of each board, for a screen reader.
function announce({ guesses, boards }) {
  const rows = boards.map((rows, board) => {
    const [word, pattern] = rows[guesses.length - 1] ?? [];
    const tiles = [...(word ?? "")].map((letter, place) => describe(letter, pattern[place]));
    const where = boards.length > 1 ? `${text.board} ${board + 1}` : `${text.row} ${guesses.length}`;
    return word ? `${where}: ${tiles.join(". ")}.` : "";
  });
  return rows.join(" ");
}

export default (component) => mount(component, Board);
