"""The options that say what best play is best at."""

from pathlib import Path
from typing import Annotated

import typer

from wordle_core.frontends.cli.options import note_unused
from wordle_core.readers.sheets import MAX_BYTES
from wordle_core.readers.text import read_bytes
from wordle_core.readers.weights import read_weights
from wordle_core.rules.words import WordList
from wordle_core.solver.aims import Aim

Within = Annotated[
    int | None, typer.Option(metavar="K", help="Win the most games in K guesses or fewer.")
]
Limit = Annotated[int | None, typer.Option(metavar="N", help="Never need more than N guesses.")]
Weights = Annotated[
    Path | None, typer.Option(help="Lines of `word weight`. A missing answer weighs 1.")
]
Ultra = Annotated[bool, typer.Option("--ultra", help="Every guess must fit every clue.")]
Everyday = Annotated[bool, typer.Option("--everyday", help="Guess only commonly known words.")]


def chosen_aim(
    words: WordList,
    within: int | None,
    limit: int | None,
    weights: Path | None,
    ultra: bool,
    everyday: bool,
) -> Aim:
    given, unused = read_weights(read_bytes(weights, MAX_BYTES)) if weights else (None, [])
    note_unused(unused)
    return Aim.checked(
        words, within=within, limit=limit, weights=given, ultra=ultra, everyday=everyday
    )
