"""`wordle difficulty`."""

from dataclasses import asdict
from typing import Annotated

import typer

from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.options import chosen_list, print_json
from wordle_core.frontends.cli.progress import watched
from wordle_core.rules.words import HELPER_LIST


def difficulty(
    asked: Annotated[list[str], typer.Argument(metavar="WORD...", help="Any valid words.")],
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    accents: options.Accents = None,
    hard: options.Hard = False,
    as_json: options.Json = False,
) -> None:
    """Estimate how many guesses people need for each word."""
    words = chosen_list(list_name, answers, guesses, HELPER_LIST, length, accents)
    chosen = list(dict.fromkeys(map(words.checked, asked)))

    from wordle_core.human_model.predictions import SHARES, is_calibrated, measured_error, predict
    from wordle_core.human_model.reasons import why_hard

    frame = watched("Simulating", lambda stop: predict(words, chosen, hard=hard, stop=stop))
    rows = list(zip(chosen, frame["mean"].tolist(), frame[SHARES].to_numpy().tolist(), strict=True))
    error = measured_error(hard) if is_calibrated(words) else None
    caveat = "A model's estimate, uncalibrated: it was fitted to five-letter English only."
    if error:
        caveat = (
            f"A model's estimate. On {error.days} real days left out of a fit, its mean was off by "
            f"{error.mean_error:.2f} guesses on average (r = {error.r:.2f})."
        )
    if as_json:
        estimates = {word: {"mean": mean, "distribution": shares} for word, mean, shares in rows}
        facts = {"list": words.name, "hard": hard, "calibrated": bool(error), "note": caveat}
        print_json({**facts, "error": asdict(error) if error else None, "words": estimates})
        return
    width = max(words.length, len("Word"))
    print(f"{'Word':<{width}}  Mean", *(f"{label:>6}" for label in [*"123456", "Fail"]))
    for word, mean, shares in rows:
        print(f"{word.upper():<{width}}  {mean:.2f}", *(f"{share:>6.1%}" for share in shares))
    if len(chosen) == 1:
        for reason in why_hard(words, chosen[0]):
            print(reason.text)
    print(f"A loss counts 7. {caveat}")
