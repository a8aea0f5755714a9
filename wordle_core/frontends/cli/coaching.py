"""`wordle solve` and `wordle review`."""

import sys
from typing import Annotated, Any

import typer

from wordle_core.coach.position import ContradictionError, Position
from wordle_core.errors import InputError
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.options import chosen_list, print_json
from wordle_core.frontends.cli.progress import watched
from wordle_core.results.warmup import warm_up
from wordle_core.rules.feedback import Row, parse_row
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, WordList

_REVIEW_SECONDS = 20
_WORDS_SHOWN = 30


def solve(
    rows: Annotated[list[str] | None, typer.Argument(help="Rows so far, like crane:-Y--G.")] = None,
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
    exact: options.Exact = False,
    interactive: Annotated[bool, typer.Option("--interactive", "-i", help="Ask for rows.")] = False,
    as_json: options.Json = False,
) -> None:
    """Suggest the next guess. With no rows, at a terminal, it asks for them."""
    words = chosen_list(list_name, answers, guesses, HELPER_LIST)
    played = [parse_row(row) for row in rows or ()]
    if not as_json and (interactive or (not played and sys.stdin.isatty())):
        _converse(words, played, hard, exact)
        return
    try:
        report = _report(Position.after(words, played, hard=hard), exact)
    except ContradictionError as error:
        if as_json:
            print_json(error.report())
        raise
    if as_json:
        print_json(report)
    else:
        _print_report(words, report)


def _report(position: Position, exact: bool) -> dict[str, Any]:
    from wordle_core.coach.report import report

    return watched("Searching", lambda stop: report(position, stop, exact=exact))


def _print_report(words: WordList, report: Any) -> None:
    if report["solved"]:
        print("Solved.")
        return
    count = len(report["candidates"])
    shown = words.inoffensive(report["candidates"])[:_WORDS_SHOWN]
    if report["widened"]:
        print("None of the list's answers fits, so every valid word is considered.")
    print(f"{count:,} left: {' '.join(shown)}{' ...' * (count > len(shown))}")
    if not report["limit_kept"]:
        print("No sure way to finish within six was found; these totals have no guess limit.")
    print(
        f"Guess   Total  Expected  Worst case  Wins now{'' if report['exact'] else '  (estimates)'}"
    )
    for one in report["suggestions"]:
        figures = "{total:>6,}  {expected:>8.3f}  {worst_bucket:>5} left  {win_chance:>8.0%}"
        print(f"{one['word']:<7}{figures.format(**one)}")
    for trap in report["traps"][:3]:
        stuck = " ".join(trap["words"][:8])
        print(f"Trap: {trap['guess']}:{trap['pattern']} would leave too many to try ({stuck}).")


def _converse(words: WordList, rows: list[Row], hard: bool, exact: bool) -> None:
    print("Type each row, like: crane -Y--G. Also: undo, quit.")
    accepted: list[Row] = []
    while True:
        try:
            position = Position.after(words, rows, hard=hard)
            _print_report(words, _report(position, exact))
            if position.solved:
                return
            accepted = rows
        except InputError as error:
            print(error)
        while True:
            try:
                line = input(f"Row {len(accepted) + 1}> ").strip()
            except EOFError:
                print()
                return
            if line.lower() in ("quit", "exit", "q"):
                return
            try:
                typed = line if ":" in line else ":".join(line.split(maxsplit=1))
                rows = accepted[:-1] if line.lower() == "undo" else [*accepted, parse_row(typed)]
                break
            except InputError as error:
                print(error)


def review(
    answer: str,
    played: Annotated[list[str], typer.Argument(metavar="GUESS...")],
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
    exact: options.Exact = False,
    as_json: options.Json = False,
) -> None:
    """Say what each guess of a finished game cost, and how lucky it was."""
    from wordle_core.coach import review as reviews
    from wordle_core.coach.habits import remark
    from wordle_core.solver.stopping import Stop

    words = chosen_list(list_name, answers, guesses, DEFAULT_LIST)
    game = reviews.Played.checked(words, answer, played, hard=hard)

    def search(stop: Stop) -> reviews.Review:
        warm_up(words.length)
        return reviews.review(game, stop, None if exact else _REVIEW_SECONDS)

    result = watched("Reviewing", search)
    solver = [row.word for row in result.solver_rows]
    if as_json:
        turns = [turn.figures() for turn in result.turns]
        facts = {"list": result.words.name, "widened": result.widened, "exact": result.exact}
        print_json({**facts, "par": result.par, "turns": turns, "solver": solver})
        return
    if result.widened:
        print(f"That is not one of the list's answers, so the list is now: {result.words.name}.")
    print(f"Par {result.par:.3f}, cost {result.cost:.3f}, luck {result.luck:+.3f}")
    for turn in result.turns:
        left = f"{len(turn.before):>5,} -> {turn.after:<4,}"
        figures = (
            f"cost {turn.cost:.3f}  luck {turn.luck:+.3f}{'' if turn.exact else ' (estimate)'}"
        )
        print(f"{turn.row.word} {turn.row.pattern} {left} {figures}  {remark(turn)}")
    print(f"The solver plays: {' '.join(solver)}")
