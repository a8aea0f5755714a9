"""What `wordle solve` and `wordle review` print for a person to read."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wordle_core.coach.position import Position
from wordle_core.coach.remarks import remark
from wordle_core.coach.verdict import Verdict

_WORDS_SHOWN = 30
_SLIPS_SHOWN = 3
_TRAPS_SHOWN = 3
_TRAPPED_WORDS_SHOWN = 8

Report = Mapping[str, Any]


def print_advice(position: Position, report: Report, *, reveal: bool) -> None:
    """Print the words left and the best guesses. An offensive word is masked unless `reveal`."""
    spell = str if reveal else position.words.masked
    if report["fault"]:
        print(report["fault"]["reason"])
    if position.solved:
        print("Solved.")
        return
    print(position.conditions.caption)
    _print_words_left(position, spell)
    shown = position.candidates[:_WORDS_SHOWN]
    if used := [
        f"{spell(word)} {day}" for word, day in report.get("used", {}).items() if word in shown
    ]:
        print(f"Used before, and so less likely: {', '.join(used)}")
    if position.over:
        print(f"The game is over. To review it: {_review_command(position)}")
        return
    if position.is_hopeless:
        print("The game can no longer be won: more boards are left than guesses.")
    elif report["limit_kept"] is False:
        limit = position.conditions.max_guesses
        print(f"No play is sure to finish within {limit} guesses; these have the best chance.")
    _print_suggestions(position, report, spell)
    if not reveal and report["suggestions"][0].get("offensive"):
        print("The word to play can offend, so it is masked. To see it, add --reveal.")
    _print_warnings(report)


def _print_words_left(position: Position, spell: Callable[[str], str]) -> None:
    if position.widened:
        print("None of the list's answers fits, so every valid word is considered.")
    for slip in position.slips()[:_SLIPS_SHOWN]:
        print(
            f"Was a tile mistyped? With {slip.written(position.rows)}, {spell(slip.example)} fits."
        )
    for number, board in enumerate(position.boards, 1):
        name = f"Board {number}: " if position.conditions.boards > 1 else ""
        shown = " ".join(map(spell, board.candidates[:_WORDS_SHOWN]))
        more = " ..." if len(board.candidates) > _WORDS_SHOWN else ""
        state = "solved" if board.solved else f"{len(board.candidates):,} left: {shown}{more}"
        print(name + state)


def _review_command(position: Position) -> str:
    conditions = position.conditions
    answers = ",".join(["ANSWER"] * conditions.boards)
    parts = ["wordle review", answers, *(row.word for row in position.rows)]
    if conditions.day:
        parts.append(f"--day {conditions.day.puzzle}")
    elif conditions.words.language:
        parts.append(f"--list {conditions.words.name}")
        parts += ["--everyday"] if conditions.everyday else []
    if conditions.difficulty.is_hard:
        parts.append(f"--{conditions.difficulty}")
    return " ".join(parts)


def _print_suggestions(position: Position, report: Report, spell: Callable[[str], str]) -> None:
    suggestions = report["suggestions"]
    columns = {"Guess": [spell(one["word"]) for one in suggestions]}
    if position.conditions.boards == 1:  # several have too many combinations for a total to tell
        columns["Total"] = [f"{one['total']:,}" for one in suggestions]
    columns["Expected"] = [f"{one['expected']:.3f}" for one in suggestions]
    columns["Worst case"] = [f"{one['worst_bucket']:,} left" for one in suggestions]
    columns["Wins now"] = [f"{one['win_chance']:.0%}" for one in suggestions]
    if any("in_time" in one for one in suggestions) and not position.is_hopeless:
        columns["Wins in time"] = [f"{one.get('in_time', 1):.1%}" for one in suggestions]
    heading, *lines = _table(columns)
    print(heading if report["exact"] else f"{heading}  (estimates)")
    print(*lines, sep="\n")


def _table(columns: Mapping[str, Sequence[str]]) -> list[str]:
    """Lay out a heading and a line for each row: the first column to the left, the rest right."""
    padded = []
    for index, (heading, cells) in enumerate(columns.items()):
        width = max(map(len, [heading, *cells]))
        pad = str.ljust if index == 0 else str.rjust
        padded.append([pad(cell, width) for cell in (heading, *cells)])
    return ["  ".join(line) for line in zip(*padded, strict=True)]


def _print_warnings(report: Report) -> None:
    if gain := report["obscure"]:
        if gain["chance"] > 0:
            print(f"The obscure {gain['word']} would add {gain['chance']:.1%} to the chance.")
        else:
            print(f"The obscure {gain['word']} would save {gain['guesses']:.2f} guesses.")
    for trap in report["traps"][:_TRAPS_SHOWN]:
        stuck = " ".join(trap["words"][:_TRAPPED_WORDS_SHOWN])
        print(f"Trap: {trap['guess']}:{trap['pattern']} would leave too many to try ({stuck}).")
    if not report["traps_exact"]:
        print("The search for traps ran out of time, and may have missed some.")


def print_review(verdict: Verdict, report: Report) -> None:
    reviewed = verdict.review
    print(verdict.sentence)
    if verdict.tip:
        print(f"Tip: {verdict.tip}")
    print(f"Skill {verdict.skill} and luck {verdict.luck}, out of 99. {report['conditions']}")
    if reviewed.widened:
        print(f"That is not one of the list's answers, so the list is now: {report['list']}.")
    for turn in reviewed.turns:
        left = f"{len(turn.before):>5,} -> {turn.after:<4,}"
        figures = f"cost {turn.cost:z.3f}  luck {turn.luck:+z.3f}"
        about = "" if turn.certainty.is_proven else " (estimate)"
        print(*turn.row, left, f"{figures}{about}  {remark(turn, reviewed.lesson)}")
    memory = f", memory {reviewed.memory:.3f}" if reviewed.conditions.day else ""
    print(f"Par {reviewed.par:.3f}, cost {reviewed.cost:z.3f}{memory}, luck {reviewed.luck:+z.3f}")
    print(f"The solver plays: {' '.join(report['solver'])}")
