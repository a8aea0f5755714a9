// The ending: the answer, the player's record, how the game compares, and the next puzzle.
class Result {
  #frame;
  #drawn;

  constructor(frame) {
    this.#frame = frame;
  }

  // The details come later than the rest, and some of them later still.
  show(ending, details) {
    const signature = JSON.stringify([ending, details]);
    if (signature === this.#drawn) return;
    this.#drawn = signature;
    const { title, outcome, answers, again, meaning, reviewable, raceable, link, concealed } = ending;
    this.#find(".concealed").hidden = !concealed;
    this.#find("h2").textContent = title;
    this.#find(".outcome").textContent = outcome;
    const row = (word) => spell(element("div", { class: "example answer" }), word, "G".repeat(word.length));
    this.#find(".answers").replaceChildren(...answers.map(row));
    Object.assign(this.#find("a"), { href: meaning ?? "", hidden: !meaning });
    this.#find("[data-page=review]").disabled = !reviewable;
    this.#find("[data-page=race]").hidden = !raceable || concealed;
    this.#find("[data-copies=link]").hidden = !link;
    for (const button of this.#frame.querySelectorAll("[data-action=again]")) button.textContent = again;
    this.#showRecord(details?.record);
    this.#showAppraisal(details ?? { pending: !concealed }, reviewable);
  }

  // In seconds, or null if no puzzle follows this game.
  countDown(left) {
    const time = new Date(Math.max(Math.ceil(left), 0) * 1000).toISOString().slice(11, 19);
    for (const clock of this.#frame.querySelectorAll(".countdown")) {
      clock.hidden = left === null;
      clock.querySelector("span").textContent = left > 0 ? text.next_puzzle : text.new_puzzle;
      clock.querySelector("time").textContent = left > 0 ? time : "";
    }
  }

  #showRecord(record) {
    this.#find(".record").hidden = !record;
    this.#find(".backup").hidden = !record?.backup_due;
    if (!record) return;
    const figure = ([value, label]) => element("div", {}, element("b", {}, value), label);
    this.#find(".figures").replaceChildren(...record.figures.map(figure));
    this.#find(".ended").textContent = record.ended || "";
    const most = Math.max(...record.bars.map(([, games]) => games), 1);
    const bar = ([score, games, today]) =>
      element("li", { "aria-current": today }, score, element("span", { style: `--share: ${games / most}` }, games));
    this.#find(".bars").replaceChildren(...record.bars.map(bar));
  }

  #showAppraisal({ people, coach, pending }, reviewable) {
    const verdict = coach?.sentence ?? (pending && reviewable ? text.reviewing : "");
    this.#find(".appraisal").hidden = !people && !verdict;
    this.#find(".coach").replaceChildren(...(coach ? [element("b", {}, coach.scores)] : []), verdict);
    this.#find(".people").hidden = !people;
    this.#find(".people p").textContent = people?.verdict;
    this.#find(".people summary").textContent = people?.label;
    this.#find(".people small").textContent = people?.error;
  }

  #find(selector) {
    return this.#frame.querySelector(`#result ${selector}`);
  }
}
