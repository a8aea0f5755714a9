// Help, settings, the archive, challenges, and the frame of the result.
const CLOSE_ICON = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18"/></svg>`;

class Dialogs {
  #frame;
  #data;
  #spoken;

  constructor(frame, send) {
    this.#frame = frame;
    for (const dialog of frame.querySelectorAll("dialog")) {
      const close = element("button", { class: "icon close", "data-label": "close" });
      close.innerHTML = CLOSE_ICON;
      close.onclick = () => dialog.close();
      dialog.append(close);
      dialog.onclick = (event) => {
        if (event.target === dialog && isOutside(event, dialog)) dialog.close();
      };
      dialog.onclose = () => this.isOpen || frame.focus();
      // Streamlit would take letters typed inside a shadow root for its own shortcuts.
      dialog.onkeydown = dialog.onkeyup = (event) => event.stopPropagation();
    }
    this.#find("#settings").onchange = ({ target }) =>
      send({ type: "prefer", [target.name]: target.type === "checkbox" ? target.checked : target.value });
    this.#onSubmit("#archive", (day) => {
      send({ type: "open", mode: "archive", day });
      this.close();
    });
    this.#onSubmit("#challenge", (word) => send({ type: "challenge", word }));
    const giveUp = this.#find("[data-action=give-up]");
    giveUp.onclick = () => {
      if (giveUp.classList.toggle("primary")) {
        giveUp.textContent = text.really_give_up;
      } else {
        send({ type: "give_up", game: this.#data.game.id });
        this.close();
      }
    };
    for (const button of frame.querySelectorAll("[data-copies]")) button.onclick = () => this.#copy(button);
  }

  get isOpen() {
    return Boolean(this.#find("dialog[open]"));
  }

  get showsResult() {
    return this.#find("#result").open;
  }

  open(name) {
    this.close();
    this.#translate();
    if (name === "help") this.#showExamples(this.#data.examples);
    this.#find(`#${name}`).showModal();
  }

  close() {
    this.#find("dialog[open]")?.close();
  }

  update(data, settled) {
    if (data.made !== this.#data?.made) this.#find("[data-copies=made]").textContent = text.copy;
    this.#data = data;
    const { game, preferences, choices, archive } = data;
    if (this.#spoken !== preferences.language) this.#translate();
    this.#spoken = preferences.language;
    if (settled) {
      for (const [name, options] of Object.entries(choices)) offer(this.#find(`[name=${name}]`), options, preferences[name]);
      this.#find("[name=high_contrast]").checked = preferences.high_contrast;
    }
    this.#find(".goal").textContent = data.goal;
    this.#find("#settings .note").textContent = data.settings_note ?? "";
    this.#find("#challenge .note").textContent = data.challenge_note ?? "";
    Object.assign(this.#find("#challenge textarea"), { value: data.made ?? "", hidden: !data.made });
    this.#find("[data-copies=made]").hidden = !data.made;
    this.#find("[data-action=give-up]").hidden = !game || Boolean(game.ending || game.overtime);
    const day = Object.assign(this.#find("#archive input"), { min: archive.first, max: archive.last });
    day.value ||= archive.last;
  }

  #translate() {
    const each = (name, act) => this.#frame.querySelectorAll(`[data-${name}]`).forEach((node) => act(node, node.dataset[name]));
    each("text", (node, name) => (node.textContent = text[name]));
    this.#find(".purpose").replaceChildren(...linked(text.purpose, ["distributions", "strategies"]));
    each("label", (node, name) => node.setAttribute("aria-label", text[name]));
    Object.assign(this.#find("[data-action=give-up]"), { className: "pill whole", textContent: text.give_up });
  }

  #showExamples(examples) {
    const example = ([word, pattern, meaning]) => [spell(element("div", { class: "example" }), word, pattern), element("p", {}, meaning)];
    this.#find(".examples").replaceChildren(...examples.flatMap(example));
  }

  async #copy(button) {
    const value = { ...this.#data.game?.ending, made: this.#data.made }[button.dataset.copies];
    if (button.dataset.copies === "share" && (await sharedByPhone(value))) return;
    try {
      await navigator.clipboard.writeText(value);
      button.textContent = text.copied;
    } catch {
      // No clipboard over plain HTTP, or in a strict frame.
      Object.assign(button.closest("dialog").querySelector("textarea"), { hidden: false, value }).select();
      button.textContent = document.execCommand("copy") ? text.copied : text.copy_above;
    }
  }

  #onSubmit(dialog, act) {
    this.#find(`${dialog} form`).onsubmit = (event) => {
      event.preventDefault();
      act(this.#find(`${dialog} input`).value);
    };
  }

  #find(selector) {
    return this.#frame.querySelector(selector);
  }
}

// Turns each [bracketed phrase] of a sentence into a button that leads to the next of these pages.
function linked(sentence, pages) {
  const part = (phrase, index) => (index % 2 ? element("button", { "data-page": pages[(index - 1) / 2] }, phrase) : phrase);
  return sentence.split(/[[\]]/).map(part);
}

function offer(select, options, chosen) {
  const signature = JSON.stringify(options);
  if (select.dataset.options !== signature) select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  select.dataset.options = signature;
  select.value = chosen;
}

function spell(row, word, pattern) {
  const tile = (letter, place) => paintTile(element("div", { class: "tile", role: "img" }), letter, pattern[place]);
  row.replaceChildren(...[...word].map(tile));
  return row;
}

// Whether the phone's own share sheet has dealt with it. A frame may forbid that.
async function sharedByPhone(value) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share({ text: value }).then(() => true, (error) => error.name === "AbortError");
}

function isOutside({ clientX, clientY }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
