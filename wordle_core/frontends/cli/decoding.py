"""`wordle decode`."""

from typing import Annotated

import typer

from wordle_core.frontends.cli import options
from wordle_core.rules.feedback import normalise, parse_pattern
from wordle_core.rules.hard_mode import Difficulty


def decode(
    answer: Annotated[str, typer.Argument(help="The puzzle's word.")],
    rows: Annotated[
        list[str], typer.Argument(metavar="PATTERN...", help="Each row's colours, such as Y-G--.")
    ],
    *,
    hard: options.Hard = False,
    as_json: options.Json = False,
) -> None:
    """Work out the likeliest words behind someone's grid of colours."""
    from wordle_core.human_model.decoding import grids

    patterns = [parse_pattern(row) for pasted in rows for row in pasted.split()]
    decoded = grids.decode(normalise(answer), patterns, Difficulty.of(hard=hard))
    if as_json:
        found = [
            {"pattern": row.pattern, "words": [guess._asdict() for guess in row.words]}
            for row in decoded
        ]
        options.print_json({"answer": normalise(answer), "hard": hard, "rows": found})
        return
    for row in decoded:
        guesses = (f"{guess.word.upper()} {guess.percentage:>4}" for guess in row.words)
        print(row.pattern, *guesses, sep="   ")
    print("These are our guesses, each with the chance that it is right.")
