"""Which grids of a picture are the boards of its game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from PIL import Image

from wordle_core.readers.screenshots.colours import Rows, Shades, coloured, of_one_colour
from wordle_core.readers.screenshots.grids import TileGrid, find_grids
from wordle_core.readers.screenshots.spelling import LetterRows, letters_of, same_guesses, spell
from wordle_core.readers.screenshots.tiles import (
    Tile,
    bouncing_tiles,
    lettered,
    page_shade,
    tiles_of,
)
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import WordList

_MOST_GRIDS = 24
_MOST_ROWS = 13  # Octordle's
TALLEST_LONE_BOARD = 9  # in rows: a taller grid belongs to a game of several boards


@dataclass(frozen=True, eq=False)
class Board:
    grid: TileGrid  # which may also hold other boards, above and below this one
    span: range  # which of the grid's rows are this board's played ones
    tiles: Rows  # of those rows
    letters: LetterRows
    shades: Shades
    empty_rows: int  # how many whole, unplayed rows follow
    meets_next_board: bool  # that board's first row comes straight after this one's last

    @property
    def letterless(self) -> bool:
        return not any(map(lettered, self.tiles))

    @property
    def first_y(self) -> float:
        return self.grid.rows[self.span[0]]

    @property
    def last_y(self) -> float:
        return self.grid.rows[self.span[-1]]

    @property
    def rows_in_view(self) -> int:
        """The number of its rows that the picture shows, played or not."""
        return len(self.span) + self.empty_rows


def find_boards(picture: Image.Image, words: WordList) -> tuple[list[Board], list[Board]]:
    """Return the boards of the picture's game, and then any boards that belong to others."""
    grids = find_grids(picture, words.length)[:_MOST_GRIDS]
    games = [_boards(picture, alike, words) for alike in _by_tile_size(grids)]
    word_counts = {board: sure_words(board, words) for boards in games for board in boards}

    def rank(boards: list[Board]) -> tuple[int, bool]:
        return sum(word_counts[board] for board in boards), len(boards[0].grid.rows) > 1

    game = max(filter(None, games), key=rank, default=[])
    worded = [board for board in game if word_counts[board]]
    # A board may be so far covered that it has no whole word, but only letters of the others'.
    chosen = [
        board
        for board in game
        if board in worded or any(same_guesses(board.letters, other.letters) for other in worded)
    ]
    chosen = chosen or _without_words(game)
    others = [
        board
        for board in word_counts
        if board not in chosen and len(board.span) > 1 and (word_counts[board] or board.letterless)
    ]
    return chosen, others


def in_reading_order(boards: Sequence[Board]) -> list[Board]:
    def place(board: Board) -> tuple[int, float]:
        higher = sum(other.first_y < board.first_y - board.grid.height for other in boards)
        return higher, board.grid.columns[0]

    return sorted(boards, key=place)


def sure_words(board: Board, words: WordList) -> int:
    """Count the rows that plainly spell a word of the list."""
    return sum(spell(row, words).is_sure for row in board.letters)


def _by_tile_size(grids: Sequence[TileGrid]) -> Iterator[list[TileGrid]]:
    while grids:
        alike = [grid for grid in grids if grid.is_like(grids[0])]
        grids = [grid for grid in grids if grid not in alike]
        yield alike


def _without_words(boards: Sequence[Board]) -> list[Board]:
    """Choose among boards on which no word can be read."""
    # Only a game of several boards has over six rows. Shorter grids are different people's games.
    tall = [board for board in boards if board.letterless and len(board.grid.rows) > MAX_GUESSES]
    # A single row of letters that spells no word is a row of keys.
    no_keys = [board for board in boards if len(board.grid.rows) > 1 or board.letterless]
    return tall or no_keys[:1]


def _boards(picture: Image.Image, grids: Sequence[TileGrid], words: WordList) -> list[Board]:
    """Return the boards of grids whose tiles are of one size."""
    page = page_shade(picture, grids)
    tiles: dict[TileGrid, Rows] = {}
    for grid in _with_winning_rows(picture, grids, page, words):
        tiles |= _parted_at_gaps(grid, tiles_of(picture, grid, page))
    shades = Shades.of([row for rows in tiles.values() for row in rows], page)
    boards: list[Board] = []
    for grid, rows in tiles.items():
        for run in shades.played(rows):
            boards += _boards_in_run(picture, grid, rows, run, shades, words)
    return [board for board in boards if len(board.span) <= _MOST_ROWS]


def _with_winning_rows(
    picture: Image.Image, grids: Sequence[TileGrid], page: float, words: WordList
) -> list[TileGrid]:
    """Add a coloured word just below or above a grid.

    Such a row has no outlines if it jumps, touches a toast, or is as bright as the lines around it.
    """
    completed = list(grids)
    for index, grid in enumerate(grids):
        for y in (grid.rows[-1] + grid.step, grid.rows[0] - grid.step):
            is_known = any(other.holds(grid.columns[0], y) for other in completed)
            if not is_known and _has_coloured_word(picture, grid, y, page, words):
                completed[index] = replace(grid, rows=tuple(sorted([*grid.rows, y])))
                break
    return completed


def _has_coloured_word(
    picture: Image.Image, grid: TileGrid, y: float, page: float, words: WordList
) -> bool:
    if not grid.height / 2 - 1 <= y <= picture.height - grid.height / 2 + 1:
        return False
    row = bouncing_tiles(picture, grid, y) or tiles_of(picture, replace(grid, rows=(y,)), page)[0]
    return of_one_colour(row) and spell(letters_of(row, words), words).is_sure


def _parted_at_gaps(grid: TileGrid, rows: Rows) -> dict[TileGrid, Rows]:
    """Part a tall grid with no letters into its boards, wherever rows stand further apart."""
    if len(rows) <= _MOST_ROWS or any(map(lettered, rows)):
        return {grid: rows}
    wide_gaps = np.flatnonzero(np.diff(grid.rows) > 1.1 * grid.step) + 1
    return {
        replace(grid, rows=grid.rows[start:end]): rows[start:end]
        for start, end in pairwise([0, *wide_gaps, len(rows)])
    }


def _boards_in_run(
    picture: Image.Image,
    grid: TileGrid,
    rows: Rows,
    run: Sequence[int],
    shades: Shades,
    words: WordList,
) -> Iterator[Board]:
    """Yield the boards in a run of played rows. In a tall grid, each starts with the same word."""
    tiles = {index: rows[index] for index in run}
    last = run[-1]
    if sum(tile.hue is not None for tile in rows[last]) > 1:
        tiles[last] = bouncing_tiles(picture, grid, grid.rows[last]) or rows[last]
    letters = {index: letters_of(row, words) for index, row in tiles.items()}
    starts = [run[0]]
    opener = spell(letters[run[0]], words).word if len(rows) > TALLEST_LONE_BOARD else ""
    if opener:
        starts = [index for index in run if spell(letters[index], words).word == opener]
    for start, end in pairwise([*starts, last + 1]):
        span = range(start, end)
        yield Board(
            grid=grid,
            span=span,
            tiles=[tiles[index] for index in span],
            letters=[letters[index] for index in span],
            shades=shades,
            empty_rows=_count_empty(rows[end:]) if end > last else 0,
            meets_next_board=end <= last,
        )


def _count_empty(rows: Rows) -> int:
    """Count the whole rows at the start that are unplayed. The first may hold a typed word."""

    def is_empty(index: int, row: Sequence[Tile]) -> bool:
        if any(tile.covered for tile in row):
            return False
        return index == 0 or not (lettered(row) or coloured(row))

    return next((index for index, row in enumerate(rows) if not is_empty(index, row)), len(rows))
