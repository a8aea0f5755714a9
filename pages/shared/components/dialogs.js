// Help, settings, the archive and the result.
const CLOSE_ICON = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18"/></svg>`;

class Dialogs {
  #frame;
  #data;

  constructor(frame, send) {
    this.#frame = frame;
    for (const dialog of frame.querySelectorAll("dialog")) {
      const close = element("button", { class: "icon close", "aria-label": "Close" });
      close.innerHTML = CLOSE_ICON;
      close.onclick = () => dialog.close();
      dialog.querySelector("h2").after(close);
      dialog.onclick = (event) => {
        if (event.target === dialog && isOutside(event, dialog)) dialog.close();
      };
      dialog.onclose = () => this.isOpen || frame.focus();
    }
    for (const example of frame.querySelectorAll("[data-word]")) {
      spell(example, example.dataset.word, example.dataset.pattern);
    }
    this.#find("#settings").onchange = ({ target }) =>
      send({ type: "prefer", [target.name]: target.type === "checkbox" ? target.checked : target.value });
    this.#find("#archive form").onsubmit = (event) => {
      event.preventDefault();
      send({ type: "open", mode: "archive", day: this.#find("#archive input").value });
      this.close();
    };
    const giveUp = this.#find("[data-action=give-up]");
    giveUp.onclick = () => {
      if (giveUp.classList.toggle("primary")) {
        giveUp.textContent = "Really give up? It counts as a loss";
      } else {
        send({ type: "give_up", game: this.#data.game.id });
        this.close();
      }
    };
    this.#find("[data-action=share]").onclick = ({ target }) => this.#share(target);
  }

  get isOpen() {
    return Boolean(this.#find("dialog[open]"));
  }

  open(name) {
    this.close();
    this.#find("[data-action=share]").textContent = "Share";
    Object.assign(this.#find("[data-action=give-up]"), { className: "pill", textContent: "Give up this game" });
    this.#find(`#${name}`).showModal();
  }

  close() {
    this.#find("dialog[open]")?.close();
  }

  update(data, settled) {
    this.#data = data;
    const { game, preferences, lists, archive } = data;
    const listChoice = this.#find("[name=list_name]");
    if (!listChoice.length) listChoice.append(...Object.entries(lists).map(([name, label]) => new Option(label, name)));
    if (settled) {
      listChoice.value = preferences.list_name;
      this.#find("[name=difficulty]").value = preferences.difficulty;
      this.#find("[name=high_contrast]").checked = preferences.high_contrast;
    }
    this.#find(".note").textContent = data.settings_note ?? "";
    this.#find("[data-action=give-up]").hidden = !game || Boolean(game.ending);
    const day = Object.assign(this.#find("#archive input"), { min: archive.first, max: archive.last });
    day.value ||= archive.last;
    if (game?.ending) this.#describe(game.ending, game.rows.length);
  }

  #describe({ title, verdict, answer, again }, guesses) {
    this.#find("#result-title").textContent = title;
    this.#find(".verdict").textContent = verdict;
    spell(this.#find(".answer"), answer, "G".repeat([...answer].length));
    this.#find("#result a").href = `https://en.wiktionary.org/wiki/${encodeURIComponent(answer)}`;
    this.#find("[data-page=review]").disabled = guesses === 0;
    for (const button of this.#frame.querySelectorAll("[data-action=again]")) button.textContent = again;
  }

  async #share(button) {
    const text = this.#data.game.ending.share;
    const box = this.#find("#result textarea");
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // No clipboard over plain HTTP, or in a strict frame.
      Object.assign(box, { hidden: false, value: text }).select();
      box.hidden = document.execCommand("copy");
      button.textContent = box.hidden ? "Copied" : "Copy it above";
    }
  }

  #find(selector) {
    return this.#frame.querySelector(selector);
  }
}

function spell(row, word, pattern) {
  const tile = (letter, place) => paintTile(element("div", { class: "tile", role: "img" }), letter, pattern[place]);
  row.replaceChildren(...[...word].map(tile));
}

function isOutside({ clientX, clientY }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
