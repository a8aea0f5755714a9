"""The `wordle difficulty` command, which asks the model of players about words."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.progress import watched
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import HELPER_LIST

if TYPE_CHECKING:
    from wordle_core.human_model.percentiles import Estimate
    from wordle_core.human_model.predictions import MeasuredError


def difficulty(
    asked: Annotated[list[str], typer.Argument(metavar="WORD...", help="Any valid words.")],
    *,
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    accents: options.Accents = None,
    hard: options.Hard = False,
    as_json: options.Json = False,
) -> None:
    """Estimate how many guesses people need for each word."""
    words = options.chosen_list(
        list_name, answers, guesses, default=HELPER_LIST, length=length, accents=accents
    )
    conditions = options.chosen_conditions(words, hard=hard)
    chosen = list(dict.fromkeys(map(words.checked, asked)))

    from wordle_core.human_model.percentiles import estimates
    from wordle_core.human_model.predictions import is_calibrated, measured_error, predict
    from wordle_core.human_model.reasons import why_hard

    predictions = watched("Simulating", lambda stop: predict(conditions, chosen, stop=stop))
    by_word = estimates(predictions, answers=None)
    error = measured_error(conditions.difficulty) if is_calibrated(words) else None
    if as_json:
        _print_json(conditions, by_word, error)
        return
    _print_table(by_word)
    if len(chosen) == 1:
        for reason in why_hard(words, chosen[0]):
            print(reason.text)
    print(f"A loss counts 7. {_caveat(error)}")


def _print_json(
    conditions: Conditions, by_word: dict[str, "Estimate"], error: "MeasuredError | None"
) -> None:
    figures = {
        word: {"mean": estimate.mean, "distribution": estimate.shares}
        for word, estimate in by_word.items()
    }
    options.print_json(
        {
            "list": conditions.words.name,
            "hard": conditions.difficulty.is_hard,
            "calibrated": error is not None,
            "note": _caveat(error),
            "error": asdict(error) if error else None,
            "words": figures,
        }
    )


def _print_table(by_word: dict[str, "Estimate"]) -> None:
    width = max(map(len, ["Word", *by_word]))
    print(f"{'Word':<{width}}  Mean", *(f"{label:>6}" for label in [*"123456", "Fail"]))
    for word, estimate in by_word.items():
        shares = (f"{share:>6.1%}" for share in estimate.shares)
        print(f"{word.upper():<{width}}  {estimate.mean:.2f}", *shares)


def _caveat(error: "MeasuredError | None") -> str:
    if error is None:
        return "A model's estimate, uncalibrated: it was fitted to five-letter English only."
    return (
        f"A model's estimate. On {error.days} real days left out of a fit, its mean was off by "
        f"{error.mean_error:.2f} guesses on average (r = {error.r:.2f})."
    )
