"""What a table's columns can mean, and how a reading of them is shown to the file's owner."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.tables import Unused

PREVIEW_ROWS = 5


class Meaning(StrEnum):
    """The values are what `--column MEANING=HEADING` takes."""

    IGNORE = "ignore"
    DATE = "date"
    PUZZLE = "puzzle"
    ANSWER = "answer"
    # In a table of games
    PLAYER = "player"
    SCORE = "score"
    PERSON = "person"  # the scores of the player whom the heading names
    WON = "won"
    LOST = "lost"
    GUESS = "guess"
    COLOURS = "colours"
    # In a table of how everyone did each day
    IN_1 = "1"
    IN_2 = "2"
    IN_3 = "3"
    IN_4 = "4"
    IN_5 = "5"
    IN_6 = "6"
    FAILED = "X"
    PLAYERS = "players"
    HARD_PLAYERS = "hard-players"
    MODE = "mode"


LOG_MEANINGS = (
    Meaning.IGNORE,
    Meaning.DATE,
    Meaning.PUZZLE,
    Meaning.SCORE,
    Meaning.WON,
    Meaning.LOST,
    Meaning.ANSWER,
    Meaning.GUESS,
    Meaning.COLOURS,
)
SHEET_MEANINGS = (*LOG_MEANINGS[:3], Meaning.PLAYER, Meaning.PERSON, *LOG_MEANINGS[3:])

# Any other meaning belongs to one column at most.
REPEATABLE = {
    Meaning.IGNORE,
    Meaning.SCORE,
    Meaning.PERSON,
    Meaning.WON,
    Meaning.LOST,
    Meaning.GUESS,
    Meaning.COLOURS,
}

# What the file's owner says that columns mean. A key is a heading, or a place such as "column 3".
Choices = Mapping[str, Meaning]
NO_CHOICES: Choices = MappingProxyType({})


class Column(NamedTuple):
    name: str  # its key in `Choices`
    examples: tuple[str, ...]
    meaning: Meaning


class Layout(NamedTuple):
    """A table's columns as they were understood, and the meanings that they could be given."""

    columns: tuple[Column, ...]
    offered: tuple[Meaning, ...]


@dataclass(frozen=True)
class Preview:
    """What its owner sees of a table before anything is stored."""

    layout: Layout
    first_rows: Sequence[Mapping[Meaning, str]]
    count: int  # of results in all
    left_out: Sequence[Unused]
    notes: Sequence[str]


class TableError(InputError):
    """A refusal that another choice of columns might mend."""

    def __init__(self, cause: str, layout: Layout) -> None:
        super().__init__(cause)
        self.layout = layout


class UnknownTableError(TableError):
    """The refusal of a table that has no columns for its days, or none for its results."""


@contextmanager
def offering(layout: Layout) -> Iterator[None]:
    """Turns any refusal into a TableError, so that the owner is offered the choice of columns."""
    try:
        yield
    except TableError:
        raise
    except InputError as error:
        raise TableError(str(error), layout) from error


def parse_choices(texts: Sequence[str], offered: Sequence[Meaning]) -> Choices:
    """Reads texts such as "score=Tulos"."""
    choices = {}
    for text in texts:
        meaning, _, heading = (part.strip() for part in text.partition("="))
        if not heading or meaning.lower() not in offered:
            raise InputError(
                f"{quoted(text)} is not MEANING=HEADING, such as score=Tries. "
                f"The meanings are {', '.join(offered)}."
            )
        choices[heading] = Meaning(meaning.lower())
    return choices
