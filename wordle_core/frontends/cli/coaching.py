"""`wordle solve` and `wordle review`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from wordle_core.coach.fixes import ContradictionError
from wordle_core.coach.past import day_named
from wordle_core.coach.position import Position
from wordle_core.errors import InputError
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.options import chosen_aim, chosen_list, print_json
from wordle_core.frontends.cli.progress import watched
from wordle_core.frontends.local_session import today
from wordle_core.readers.past_answers import PastAnswers, read_past_file
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, WordList

_REVIEW_SECONDS = 20
_WORDS_SHOWN = 30
DayName = Annotated[
    str | None, typer.Option("--day", help="Judge as the NYT's puzzle: a number, a date or today.")
]


def solve(
    rows: Annotated[list[str] | None, typer.Argument(help="Rows so far, like crane:-Y--G.")] = None,
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    accents: options.Accents = None,
    hard: options.Hard = False,
    ultra: options.Ultra = False,
    within: options.Within = None,
    limit: options.Limit = None,
    weights: options.Weights = None,
    everyday: options.Everyday = False,
    past: Annotated[Path | None, typer.Option(help="Past answers, oldest first.")] = None,
    day: DayName = None,
    exact: options.Exact = False,
    interactive: Annotated[bool, typer.Option("--interactive", "-i", help="Ask for rows.")] = False,
    as_json: options.Json = False,
) -> None:
    """Suggest the next guess. With no rows, at a terminal, it asks for them."""
    words = chosen_list(list_name, answers, guesses, HELPER_LIST, length, accents)
    aim = chosen_aim(words, within, limit, weights, ultra, everyday or day is not None)
    earlier = _past_in(past, words)
    known, past_words = day_named(words, day, today(), earlier), [word for word, _ in earlier]

    def after(texts: list[str]) -> Position:
        played = [parse_row(text, words.spell) for text in texts]
        return Position.after(words, played, hard=hard, aim=aim, past=past_words, day=known)

    if not as_json and (interactive or (not rows and sys.stdin.isatty())):
        _converse(after, rows or [], exact)
    elif not as_json:
        _print_report(after(rows or []), exact)
    else:
        try:
            print_json(_report(after(rows or []), exact))
        except ContradictionError as error:
            print_json(error.report())
            raise


def _past_in(path: Path | None, words: WordList) -> PastAnswers:
    if path is None:
        return ()
    known, unused = read_past_file(path, words)
    options.note_unused(unused)
    last = known[-1][1]
    until = "" if last is None else f", up to {puzzle_day(last)}"
    options.note(f"{len(known):,} past answers{until}.")
    return known


def _report(position: Position, exact: bool) -> dict[str, Any]:
    from wordle_core.coach.report import report

    return watched("Searching", lambda stop: report(position, stop, exact=exact))


def _print_report(position: Position, exact: bool) -> None:
    report = _report(position, exact)
    if report["fault"]:
        print(report["fault"]["reason"])
    if position.solved:
        print("Solved.")
        return
    if position.widened:
        print("None of the list's answers fits, so every valid word is considered.")
    for slip in position.slips()[:3]:
        print(f"Was a tile mistyped? With {slip.written(position.rows)}, {slip.example} fits.")
    for number, board in enumerate(position.boards or [position], 1):
        count, name = len(board.candidates), f"Board {number}: " if position.boards else ""
        shown = position.words.inoffensive(board.candidates)[:_WORDS_SHOWN]
        left = f"{count:,} left: {' '.join(shown)}{' ...' if count > len(shown) else ''}"
        print(name + ("solved" if board.solved else left))
    if position.over:
        played = " ".join(row.word for row in position.rows)
        day = f" --day {position.day.puzzle}" if position.day else ""
        print(f"The game is over. To review it: wordle review ANSWER {played}{day}")
        return
    if not report["limit_kept"]:
        most = "six" if position.aim.limit is None else position.aim.limit
        print(f"No sure way to finish within {most} was found; these have the best chance.")
    _print_suggestions(report)
    if gain := report["obscure"]:
        more = f"add {gain['chance']:.1%} to the chance" if gain["chance"] > 0 else ""
        saving = more or f"save {gain['guesses']:.2f} guesses"
        print(f"The obscure {gain['word']} would {saving}.")
    for trap in report["traps"][:3]:
        stuck = " ".join(trap["words"][:8])
        print(f"Trap: {trap['guess']}:{trap['pattern']} would leave too many to try ({stuck}).")
    if not report["traps_exact"]:
        print("The search for traps ran out of time, and may have missed some.")


def _print_suggestions(report: dict[str, Any]) -> None:
    heading = "Guess   Total  Expected  Worst case  Wins now"
    line = "{word:<7}{total:>6,}  {expected:>8.3f}  {worst_bucket:>5} left  {win_chance:>8.0%}"
    if any("in_time" in one for one in report["suggestions"]):
        heading, line = f"{heading}  Wins in time", line + "  {in_time:>12.1%}"
    print(heading if report["exact"] else f"{heading}  (estimates)")
    for one in report["suggestions"]:
        print(line.format(**one))


def _converse(after: Callable[[list[str]], Position], rows: list[str], exact: bool) -> None:
    print("Type each row, like: crane -Y--G. Also: undo, quit.")
    accepted: list[str] = []
    while True:
        try:
            _print_report(position := after(rows), exact)
            if position.over:
                return
            accepted = rows
        except InputError as error:
            print(error)
        try:
            line = input(f"Row {len(accepted) + 1}> ").strip()
        except EOFError:
            print()
            return
        if line.lower() in ("quit", "exit", "q"):
            return
        typed = line if ":" in line else ":".join(line.split(maxsplit=1))
        rows = accepted[:-1] if line.lower() == "undo" else [*accepted, typed]


def review(
    answer: Annotated[str, typer.Argument(help="For several boards, with commas between.")],
    played: Annotated[list[str], typer.Argument(metavar="GUESS...")],
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    accents: options.Accents = None,
    hard: options.Hard = False,
    ultra: options.Ultra = False,
    day: DayName = None,
    exact: options.Exact = False,
    as_json: options.Json = False,
) -> None:
    """Say what each guess of a finished game cost, and how lucky it was."""
    from wordle_core.coach.habits import remark
    from wordle_core.coach.report import review_report
    from wordle_core.coach.review import Played

    words = chosen_list(list_name, answers, guesses, DEFAULT_LIST, length, accents)
    known = day_named(words, day, today())
    game = Played.checked(words, answer, played, hard=hard, ultra=ultra, day=known)
    seconds = None if exact else _REVIEW_SECONDS
    result, report = watched("Reviewing", lambda stop: review_report(game, stop, seconds))
    if as_json:
        print_json(report)
        return
    if result.widened:
        print(f"That is not one of the list's answers, so the list is now: {result.words.name}.")
    print("{sentence} Skill {skill}, luck {luck}, out of 99.".format(**report["verdict"]))
    print(f"Par {result.par:.3f}, cost {result.cost:.3f}, luck {result.luck:+.3f}")
    for turn in result.turns:
        left = f"{len(turn.before):>5,} -> {turn.after:<4,}"
        figures = f"cost {turn.cost:.3f}  luck {turn.luck:+.3f}"
        about = "" if turn.exact else " (estimate)"
        print(*turn.row, left, f"{figures}{about}  {remark(turn)}")
    print(f"The solver plays: {' '.join(report['solver'])}")
