"""From a picture to the rows of its boards, checked against the rules of the game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordle_core.errors import InputError
from wordle_core.readers.screenshots.boards import Board, find_boards
from wordle_core.readers.screenshots.colours import OTHER_SHADE, Meaning, coloured, meanings
from wordle_core.readers.screenshots.pictures import is_photograph, open_picture
from wordle_core.readers.screenshots.spelling import SpeltRow, spell_boards
from wordle_core.readers.screenshots.tiles import hidden_row
from wordle_core.rules.clues import fitting
from wordle_core.rules.feedback import GREEN, GREY, Row
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import WordList

_CUSTOM_DECIDES = 15  # degrees of hue by which one meaning must be the more usual


class Doubt(NamedTuple):
    row: int  # from 0
    reason: str  # with several boards, it names the board
    places: tuple[int, ...] = ()  # the tiles in doubt, from 0; none means the whole row


@dataclass(frozen=True)
class Reading:
    boards: tuple[tuple[Row, ...], ...]  # in reading order; a row with no letters has no word
    doubts: tuple[Doubt, ...]

    @property
    def rows(self) -> tuple[Row, ...]:
        """The rows of the longest board, which has every guess."""
        return max(self.boards, key=len)


def read_screenshot(data: bytes, words: WordList) -> Reading:
    """The rows that were played, top first. One that was only typed is left out."""
    picture = open_picture(data)
    boards, others = find_boards(picture, words)
    if not boards:
        cause = "is a photograph: take a screenshot" if is_photograph(picture) else "is not a game"
        raise InputError(f"We found no played row of {words.length} tiles. It seems this {cause}.")
    tiles = [tile for board in boards for row in board.tiles for tile in row]
    if not coloured(tiles) and np.ptp([tile.shade for tile in tiles]) > OTHER_SHADE:
        raise InputError("This picture has no colour, so green cannot be told from yellow.")
    spelt = spell_boards([board.letters for board in boards], words)
    every = [row for board in spelt for row in board]
    non_words = sum(bool(row.word) and row.word not in words for row in every)
    if 2 * non_words >= len(every) and all(row.problem for row in every):
        raise InputError(f"No row of this picture reads as a word of the {words.label} list.")

    meaning, doubts = _best_meaning(boards, spelt, words)
    read = tuple(_rows(*pair, meaning) for pair in zip(boards, spelt, strict=True))
    for number, (board, letters, rows) in enumerate(zip(boards, spelt, read, strict=True), 1):
        found = [Doubt(index, *row[1:]) for index, row in enumerate(letters) if row.problem]
        found += [*_colour_doubts(board, meaning), *_rule_doubts(rows, words)]
        found += _crop_doubts(picture, board, rows)
        name = f"Board {number}: " if len(boards) > 1 else ""
        doubts += [doubt._replace(reason=name + doubt.reason) for doubt in found]
    if others:
        doubts.append(Doubt(0, "The picture has more than one board, and not all were read."))
    if any(a.word != b.word for rows in read for a, b in zip(rows, read[0], strict=False)):
        doubts.append(Doubt(0, "The picture has more than one board, and their words differ."))
    return Reading(read, tuple(sorted(doubts)))


def _rows(board: Board, spelt: Sequence[SpeltRow], meaning: Meaning) -> tuple[Row, ...]:
    patterns = ("".join(meaning.get(tile, GREY) for tile in row) for row in board.tiles)
    return tuple(map(Row, (row.word for row in spelt), patterns))


def _best_meaning(
    boards: Sequence[Board], spelt: Sequence[Sequence[SpeltRow]], words: WordList
) -> tuple[Meaning, list[Doubt]]:
    """The most usual meaning of the colours under which some word fits each board."""

    def read(meaning: Meaning) -> Iterator[tuple[Row, ...]]:
        return (_rows(*pair, meaning) for pair in zip(boards, spelt, strict=True))

    def fits(meaning: Meaning) -> bool:
        return not any(any(_rule_doubts(rows, words)) for rows in read(meaning))

    ways = meanings([tile for board in boards for row in board.tiles for tile in row])
    oddness, meaning = next((way for way in ways if fits(way[1])), ways[0])
    rivals = [rival for odd, rival in ways if oddness <= odd < oddness + _CUSTOM_DECIDES]
    close = any(rival is not meaning and fits(rival) for rival in rivals)
    unusual = oddness - ways[0][0] >= _CUSTOM_DECIDES
    if (close or unusual) and not any(rows[-1].solved for rows in read(meaning)):
        return meaning, [Doubt(0, "The colours are unusual: green and yellow may be swapped.")]
    return meaning, []


def _colour_doubts(board: Board, meaning: Meaning) -> Iterator[Doubt]:
    for index, row in enumerate(board.tiles):
        places = tuple(
            place
            for place, tile in enumerate(row)
            if tile.covered or (tile not in meaning and board.shades.unclear(tile))
        )
        if places:
            yield Doubt(index, "A tile's colour is unclear.", places)


def _rule_doubts(rows: Sequence[Row], words: WordList) -> Iterator[Doubt]:
    possible = [rows[-1].word] if rows[-1].solved else words.guesses
    # From the last row up, as that is the one that says most.
    for index, row in reversed(list(enumerate(rows))):
        if set(row.pattern) == {GREEN} and index < len(rows) - 1:
            yield Doubt(index, "The game goes on after this row has won it.")
        elif not row.word and any(other.word for other in rows):
            yield Doubt(index, "This row's letters could not be read.")
        elif row.word and (left := fitting(possible, [row])):
            possible = left
        elif row.word:
            yield Doubt(index, "No word fits these colours and those of the other rows.")


def _crop_doubts(picture: Image.Image, board: Board, rows: Sequence[Row]) -> Iterator[Doubt]:
    """Signs that the picture shows less than the whole board."""
    grid, page, won = board.grid, board.shades.empty[0], set(rows[-1].pattern) == {GREEN}
    short = rows[0].word and len(rows) < len(grid.rows) < MAX_GUESSES
    ends_in_view = grid.rows[-1] + 1.5 * grid.step < picture.height
    starts_in_view = grid.rows[0] - grid.step > 0
    if (
        (board.span[0] == 0 and hidden_row(picture, grid, grid.rows[0] - grid.step, page))
        or (short and ends_in_view and not starts_in_view)
        or (won and len(grid.rows) == 1)
    ):
        yield Doubt(0, "A row above this one may be cut off or covered.")
    below = grid.rows[board.span[-1]] + grid.step
    if not won and not board.clear_below and hidden_row(picture, grid, below, page):
        yield Doubt(len(rows) - 1, "A row below this one may be cut off or covered.")
