// The two dialogs of a race: the words of a group, and a word of the visitor's own.

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function closeOnBackdrop(dialog) {
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || event.target.closest(".close")) dialog.close();
  });
}

class GroupSheet {
  #view;

  // `onWord` is given the dot of a word that the visitor wants to see raced.
  constructor(dialog, onWord) {
    this.dialog = dialog;
    closeOnBackdrop(dialog);
    dialog.addEventListener("close", () => this.#view.field.select(-1));
    this.#part("earlier").onclick = () => this.#move(-1);
    this.#part("later").onclick = () => this.#move(1);
    this.#part("words").onclick = ({ target }) => {
      if (!target.dataset.dot) return;
      dialog.close();
      onWord(Number(target.dataset.dot));
    };
  }

  // Lists group `index` of a field. `guess` is the word that made its groups.
  open({ field, guess, title }, index) {
    const filled = field.groups.filter((group) => group.dots.length);
    this.#view = { field, guess, title, filled, place: filled.indexOf(field.groups[index]) };
    this.#move(0);
    this.dialog.showModal();
  }

  #part(name) {
    return this.dialog.querySelector(`.${name}`);
  }

  #move(by) {
    const { field, guess, title, filled } = this.#view;
    const place = (this.#view.place = (this.#view.place + by + filled.length) % filled.length);
    const group = filled[place];
    field.select(field.groups.indexOf(group));
    this.#part("title").textContent = title;
    this.#part("colours").dir = field.canvas.dir;
    this.#part("colours").replaceChildren(group.pattern ? tileRow(guess, group.pattern) : "");
    this.#part("about").textContent = GroupSheet.#describe(group, guess);
    this.#part("pager").hidden = filled.length === 1;
    this.#part("place").textContent = `Group ${place + 1} of ${filled.length}`;
    const words = group.dots.map((dot) => {
      const word = field.words[dot];
      const isMasked = word.includes("•");
      const button = element("button", { type: "button", "data-dot": dot }, word);
      button.classList.toggle("answer", dot === field.ringed);
      button.disabled = isMasked;
      return button;
    });
    this.#part("words").replaceChildren(...words);
  }

  static #describe({ dots, pattern, name }, guess) {
    const words = counted(dots.length, "word");
    if (pattern) return `${words} would give ${guess} these colours.`;
    if (name) return `It finds ${words} in ${name} ${name === "1" ? "guess" : "guesses"}.`;
    return `${words} could be the answer.`;
  }
}

class TrySheet {
  #asked; // the lane and turn of the form
  #field;
  #shownId;

  // `onTry` is given {word, lane, turn}; `onGroup` a field and the index of one of its groups.
  constructor(dialog, { onTry, onGroup }) {
    this.dialog = dialog;
    this.form = dialog.querySelector("form");
    closeOnBackdrop(dialog);
    this.form.lane.onchange = () => this.#pose();
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.#say("Working it out…");
      onTry({ word: this.form.word.value, ...this.#asked });
    };
    this.#part("field").onclick = (event) => {
      const index = event.detail ? this.#field.groupAt(event) : 0;
      if (index >= 0) onGroup({ field: this.#field, guess: this.guess, title: "Your word" }, index);
    };
  }

  // `positions` are the {lane, turn, label, pool} on offer; `pool` is the dots that are left.
  open(race, positions) {
    this.positions = positions;
    const options = positions.map(({ label }, index) => element("option", { value: index }, label));
    this.form.lane.replaceChildren(...options);
    this.#part("whose").hidden = positions.length === 1;
    this.form.word.value = "";
    this.dialog.showModal();
    const canvas = this.dialog.querySelector("canvas");
    canvas.dir = this.#part("colours").dir = race.rightToLeft ? "rtl" : "ltr";
    const colour = getComputedStyle(canvas).getPropertyValue("--st-primary-color");
    this.#field = new Field(canvas, { words: race.words, colour, ringed: race.answer });
    this.#pose();
    this.form.word.focus();
  }

  // Shows the server's reply, which is a `problem`, or the word's groups and standings.
  answer(reply) {
    const isCurrent = reply.lane === this.#asked?.lane && reply.turn === this.#asked?.turn;
    if (!this.dialog.open || !isCurrent || reply.id === this.#shownId) return;
    this.#shownId = reply.id;
    if (reply.pending) return this.form.requestSubmit();
    if (reply.problem) return this.#pose(reply.problem);
    this.guess = reply.guess;
    this.#say(reply.summary);
    this.#part("colours").replaceChildren(tileRow(reply.guess, reply.pattern));
    const rows = reply.standings.map(({ measure, solver, figure, place, best, bestFigure }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, measure, element("small", {}, solver)),
        element("td", {}, element("b", {}, figure), element("small", {}, place)),
        element("td", {}, bestFigure, element("small", {}, best)),
      ),
    );
    this.#part("yours").textContent = reply.guess;
    this.dialog.querySelector("tbody").replaceChildren(...rows);
    this.dialog.querySelector("table").hidden = rows.length === 0;
    this.#draw(reply.groups, { animate: true });
  }

  #part(name) {
    return this.dialog.querySelector(`.${name}`);
  }

  #say(text) {
    this.#part("about").textContent = text;
  }

  #pose(problem) {
    const { lane, turn, pool } = this.positions[this.form.lane.value];
    this.#asked = { lane, turn };
    this.#part("title").textContent = `Your word as guess ${turn + 1}`;
    this.#say(problem ?? `How would it sort the ${counted(pool.length, "word")} left?`);
    this.dialog.querySelector("table").hidden = true;
    this.#part("colours").replaceChildren();
    this.#draw([{ dots: pool }], { animate: false });
  }

  #draw(groups, motion) {
    const area = this.#field.areaOf(this.#part("field"));
    const letters = [...this.#field.words[0]].length;
    this.#field.show(sceneOf(groups, area, letters), motion);
  }
}
