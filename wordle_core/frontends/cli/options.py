"""Options and output that several commands share."""

import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from wordle_core.errors import InputError
from wordle_core.readers.sheets import MAX_BYTES
from wordle_core.readers.tables import Unused, described
from wordle_core.readers.text import read_bytes
from wordle_core.readers.weights import read_weights
from wordle_core.readers.wordlists.reading import read_word_files
from wordle_core.rules.words import LIST_NAMES, WordList, load_list
from wordle_core.solver.aims import Aim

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
    default: str,
    length: int | None = None,
    accents: bool | None = None,
) -> WordList:
    if answers is None:
        for flag, value in {"--guesses": guesses, "--length": length, "--accents": accents}.items():
            if value is not None:
                raise InputError(f"{flag} needs --answers as well.")
        return load_list((name or default).strip().lower())
    if name is not None:
        raise InputError("Give either --list or --answers, not both.")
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


def note_unused(unused: Iterable[Unused]) -> None:
    for line in described(unused):
        note(line)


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


def note(text: str) -> None:
    print(text, file=sys.stderr)


def print_histogram(counts: Mapping[Any, int]) -> None:
    total = max(sum(counts.values()), 1)
    for label, count in counts.items():
        print(f"{label!s:>2} {count:>6,} {'#' * round(50 * count / total)}".rstrip())


def print_json(document: Mapping[str, object]) -> None:
    print(json.dumps(document))
