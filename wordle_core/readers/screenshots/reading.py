"""From a picture to the rows of its boards, checked against the rules of the game."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from wordle_core.errors import InputError
from wordle_core.readers.screenshots.boards import Board, find_boards, in_reading_order
from wordle_core.readers.screenshots.colours import OTHER_SHADE, coloured, meanings
from wordle_core.readers.screenshots.doubts import Doubt, board_doubts, game_doubts, rule_doubts
from wordle_core.readers.screenshots.grids import has_tiny_grid
from wordle_core.readers.screenshots.overlays import past_overlays
from wordle_core.readers.screenshots.patterns import ReadBoard, SpeltBoard, read_colours
from wordle_core.readers.screenshots.pictures import is_photograph, open_picture
from wordle_core.readers.screenshots.spelling import spell_boards
from wordle_core.rules.feedback import Row
from wordle_core.rules.words import WordList

_CUSTOM_DECIDES = 15  # degrees of hue by which one meaning must be the more usual


@dataclass(frozen=True)
class Reading:
    boards: tuple[tuple[Row, ...], ...]  # in reading order; a row with no letters has no word
    doubts: tuple[Doubt, ...]

    @property
    def rows(self) -> tuple[Row, ...]:
        """The rows of the longest board, which has every guess."""
        return max(self.boards, key=len)


def read_screenshot(data: bytes, words: WordList) -> Reading:
    """Read the rows that were played, top first. One that was only typed is left out.

    Raise InputError, with the cause, if the bytes are no picture of a game on this list.
    """
    picture = open_picture(data)
    found, others = find_boards(picture, words)
    if not found:
        raise InputError(_why_no_board(picture, words.length))
    boards = in_reading_order(past_overlays(picture, found, words))
    _require_colour(boards)
    spelt = _spelt(boards, words)
    read, may_be_swapped = _most_usual_reading(spelt, words)
    rows = tuple(board.rows for board in read)

    doubts = list(game_doubts(boards, rows))
    if may_be_swapped:
        doubts.append(Doubt(0, "The colours are unusual: green and yellow may be swapped."))
    if others:
        doubts.append(Doubt(0, "The picture has more than one board, and not all were read."))
    turns = max(map(len, rows))
    for index, board in enumerate(read):
        name = f"Board {index + 1}: " if len(read) > 1 else ""
        for doubt in board_doubts(picture, spelt[index], board, turns, words):
            doubts.append(doubt._replace(reason=name + doubt.reason))
    return Reading(rows, tuple(sorted(doubts)))


def _why_no_board(picture: Image.Image, length: int) -> str:
    found_none = f"We found no played row of {length} tiles."
    if is_photograph(picture):
        return f"{found_none} It seems this is a photograph: take a screenshot."
    if has_tiny_grid(picture, length):
        return (
            "The tiles in this picture are too small to read. Zoom in on one board, and try again."
        )
    return f"{found_none} It seems this is not a game."


def _require_colour(boards: Sequence[Board]) -> None:
    """Refuse a picture in shades of grey. One in which all tiles are alike is merely unlucky."""
    tiles = [tile for board in boards for row in board.tiles for tile in row]
    if not coloured(tiles) and np.ptp([tile.shade for tile in tiles]) > OTHER_SHADE:
        raise InputError("This picture has no colour, so green cannot be told from yellow.")


def _spelt(boards: Sequence[Board], words: WordList) -> list[SpeltBoard]:
    """Read the boards' words, and refuse a picture whose rows are not words of this list."""
    by_board = spell_boards([board.letters for board in boards], words)
    every_row = [row for rows in by_board for row in rows]
    non_words = [row for row in every_row if row.word and row.word not in words]
    if 2 * len(non_words) >= len(every_row) and all(row.problem for row in every_row):
        raise InputError(f"No row of this picture reads as a word of the {words.full_label}.")
    turns = max(map(len, by_board))
    return [
        SpeltBoard(board, rows, ended_early=len(rows) < turns and board.empty_rows > 0)
        for board, rows in zip(boards, by_board, strict=True)
    ]


def _most_usual_reading(
    boards: Sequence[SpeltBoard], words: WordList
) -> tuple[list[ReadBoard], bool]:
    """Read the colours in the most usual way under which some word fits each board.

    Also say whether another way is about as likely, so that green and yellow may be swapped.
    """
    ways = meanings([tile for board in boards for tile in board.visible_tiles(words)])
    fitting: list[tuple[float, list[ReadBoard]]] = []  # each reading, after its oddness
    for way in ways:
        if fitting and way.oddness - fitting[0][0] >= _CUSTOM_DECIDES:
            break
        read = [read_colours(board, way, words) for board in boards]
        if not any(any(rule_doubts(board.rows, words)) for board in read):
            fitting.append((way.oddness, read))
    if not fitting:
        return [read_colours(board, ways[0], words) for board in boards], False
    oddness, read = fitting[0]
    is_unusual = oddness - ways[0].oddness >= _CUSTOM_DECIDES
    has_a_win = any(board.rows[-1].solved for board in read)  # which shows what green is
    return read, (len(fitting) > 1 or is_unusual) and not has_a_win
