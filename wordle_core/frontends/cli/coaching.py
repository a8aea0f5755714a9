"""`wordle solve` and `wordle review`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordle_core.errors import InputError
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.options import chosen_conditions, chosen_list, print_json
from wordle_core.frontends.cli.progress import watched
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.words import HELPER_LIST, WordList

if TYPE_CHECKING:
    from wordle_core.coach.position import Position
    from wordle_core.coach.questions import Question

_REVIEW_SECONDS = 20
DayName = Annotated[
    str | None, typer.Option("--day", help="Which NYT puzzle it is: a number, a date or today.")
]
Everyday = Annotated[
    bool | None,
    typer.Option(
        "--everyday/--any-word",
        help="Keep to commonly known words, or not. It does unless you name a list.",
    ),
]


def solve(
    rows: Annotated[list[str] | None, typer.Argument(help="Rows so far, like crane:-Y--G.")] = None,
    *,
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
    everyday: Everyday = None,
    past: Annotated[Path | None, typer.Option(help="Past answers, oldest first.")] = None,
    day: DayName = None,
    exact: options.Exact = False,
    reveal: Annotated[bool, typer.Option("--reveal", help="Spell out an offensive word.")] = False,
    interactive: Annotated[bool, typer.Option("--interactive", "-i", help="Ask for rows.")] = False,
    as_json: options.Json = False,
) -> None:
    """Suggest the next guess, by default for today's NYT puzzle. With no rows, it asks for them."""
    from wordle_core.coach.questions import Question
    from wordle_core.frontends.cli.coach_text import print_advice

    words = chosen_list(
        list_name, answers, guesses, default=HELPER_LIST, length=length, accents=accents
    )
    question = Question(
        conditions=chosen_conditions(
            words, hard=hard, ultra=ultra, within=within, limit=limit, weights=weights
        ),
        list_named=bool(list_name or answers),
        everyday=everyday,
        day=day,
        past=_past_in(past, words),
    )

    def advise_after(texts: list[str]) -> "Position":
        position = question.position(texts)
        print_advice(position, _report(position, exact=exact), reveal=reveal)
        return position

    if as_json:
        _print_advice_as_json(question, rows or [], exact=exact)
    elif interactive or (not rows and sys.stdin.isatty()):
        _converse(advise_after, rows or [])
    else:
        advise_after(rows or [])


def _past_in(path: Path | None, words: WordList) -> tuple[tuple[str, int | None], ...]:
    if path is None:
        return ()
    from wordle_core.readers.past_answers import read_past_file

    known, unused = read_past_file(path, words)
    options.note_unused(unused)
    _word, last_puzzle = known[-1]
    until = "" if last_puzzle is None else f", up to {puzzle_day(last_puzzle)}"
    options.note(f"{len(known):,} past answers{until}.")
    return known


def _report(position: "Position", *, exact: bool) -> dict[str, Any]:
    from wordle_core.coach.report import report

    return watched("Searching", lambda stop: report(position, stop, exact=exact))


def _print_advice_as_json(question: "Question", rows: list[str], *, exact: bool) -> None:
    from wordle_core.coach.fixes import ContradictionError

    try:
        print_json(_report(question.position(rows), exact=exact))
    except ContradictionError as error:
        print_json(error.report())
        raise


def _converse(advise_after: Callable[[list[str]], "Position"], rows: list[str]) -> None:
    """Ask for one row after another, and advise after each, until the game is over."""
    print("Type each row, like: crane -Y--G. Also: undo, quit.")
    accepted: list[str] = []
    while True:
        try:
            if advise_after(rows).over:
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
    *,
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    accents: options.Accents = None,
    hard: options.Hard = False,
    ultra: options.Ultra = False,
    everyday: Everyday = None,
    day: DayName = None,
    exact: options.Exact = False,
    as_json: options.Json = False,
) -> None:
    """Say what each guess of a finished game cost, and how lucky it was."""
    from wordle_core.coach.questions import Question
    from wordle_core.coach.report import review_report
    from wordle_core.frontends.cli.coach_text import print_review

    words = chosen_list(
        list_name, answers, guesses, default=HELPER_LIST, length=length, accents=accents
    )
    question = Question(
        conditions=chosen_conditions(words, hard=hard, ultra=ultra),
        list_named=bool(list_name or answers),
        everyday=everyday,
        day=day,
    )
    game = question.game(answer.replace(",", " ").split(), played)
    seconds = None if exact else _REVIEW_SECONDS
    verdict, report = watched("Reviewing", lambda stop: review_report(game, stop, seconds))
    if as_json:
        print_json(report)
    else:
        print_review(verdict, report)
