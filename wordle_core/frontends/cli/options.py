"""Options and output that several commands share."""

import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordle_core.errors import InputError
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import LIST_NAMES, WordList, load_list

if TYPE_CHECKING:
    from wordle_core.readers.tables import Unused

ListName = Annotated[str | None, typer.Option("--list", help=f"One of {', '.join(LIST_NAMES)}.")]
Answers = Annotated[
    Path | None, typer.Option(help="Your own answers: text, CSV, JSON or an array.")
]
Guesses = Annotated[
    Path | None, typer.Option("--guesses", help="More valid guesses for --answers.")
]
Length = Annotated[int | None, typer.Option(help="Which words of --answers, if lengths differ.")]
Accents = Annotated[
    bool | None,
    typer.Option(help="Whether accents count in --answers. By default they do, but for Greek."),
]
Hard = Annotated[bool, typer.Option("--hard", help="Hard mode.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Threads = Annotated[int | None, typer.Option(min=1, max=256, help="By default, one for each core.")]
Code = Annotated[
    str | None, typer.Option(envvar="WORDLE_CODE", help="Act as this private code's owner.")
]
Exact = Annotated[bool, typer.Option("--exact", help="Search until proved, however long it takes.")]
Within = Annotated[
    int | None, typer.Option(metavar="K", help="Win the most games in K guesses or fewer.")
]
Limit = Annotated[int | None, typer.Option(metavar="N", help="Never need more than N guesses.")]
Weights = Annotated[
    Path | None, typer.Option(help="Lines of `word weight`. A missing answer weighs 1.")
]
Ultra = Annotated[bool, typer.Option("--ultra", help="Every guess must fit every clue.")]
Everyday = Annotated[bool, typer.Option("--everyday", help="Guess only commonly known words.")]


def chosen_list(
    name: str | None,
    answers: Path | None,
    guesses: Path | None,
    *,
    default: str,
    length: int | None = None,
    accents: bool | None = None,
) -> WordList:
    """Return the list that --list or --answers gives, or else the shipped list `default`."""
    if answers is None:
        for flag, value in {"--guesses": guesses, "--length": length, "--accents": accents}.items():
            if value is not None:
                raise InputError(f"{flag} needs --answers as well.")
        return load_list((name or default).strip().lower())
    if name is not None:
        raise InputError("Give either --list or --answers, not both.")
    return _own_list(answers, guesses, length=length, accents=accents)


def _own_list(
    answers: Path, guesses: Path | None, *, length: int | None, accents: bool | None
) -> WordList:
    from wordle_core.readers.wordlists.reading import read_word_files

    reading = read_word_files(answers, guesses, length=length, accents=accents)
    if not reading.words.alphabet.isascii():  # its encoding may have been misjudged
        note(f"The list starts {', '.join(reading.words.answers[:5])}.")
    for reason, words in reading.dropped.items():
        examples = ", ".join(repr(word[:20]) for word in words[:3])
        note(f"Dropped {len(words):,} ({reason}), such as {examples}.")
    if length is None and len(reading.lengths) > 1:
        counts = ", ".join(f"{count:,} of {size}" for size, count in reading.lengths.items())
        note(f"The file has words of several lengths ({counts} letters): choose with --length.")
    return reading.words


def note_unused(unused: Iterable["Unused"]) -> None:
    from wordle_core.readers.tables import described

    for line in described(unused):
        note(line)


def chosen_conditions(
    words: WordList,
    *,
    hard: bool = False,
    ultra: bool = False,
    boards: int = 1,
    within: int | None = None,
    limit: int | None = None,
    weights: Path | None = None,
    everyday: bool = False,
) -> Conditions:
    """Read the options that say what the solver plays for."""
    return Conditions.checked(
        words,
        hard=hard,
        ultra=ultra,
        boards=boards,
        within=within,
        limit=limit,
        weights=weights_in(weights),
        everyday=everyday,
    )


def weights_in(path: Path | None) -> Mapping[str, float] | None:
    """Read the file of --weights, if one is given."""
    if path is None:
        return None
    from wordle_core.readers.sheets import MAX_BYTES
    from wordle_core.readers.text import read_bytes
    from wordle_core.readers.weights import read_weights

    weights, unused = read_weights(read_bytes(path, MAX_BYTES))
    note_unused(unused)
    return weights


def note(text: str) -> None:
    print(text, file=sys.stderr)


def print_histogram(counts: Mapping[Any, int]) -> None:
    total = max(sum(counts.values()), 1)
    for label, count in counts.items():
        print(f"{label!s:>2} {count:>6,} {'#' * round(50 * count / total)}".rstrip())


def print_json(document: Mapping[str, object]) -> None:
    print(json.dumps(document))
