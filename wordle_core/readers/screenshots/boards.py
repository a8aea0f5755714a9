"""Which grids of a picture are the boards of its game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PIL import Image

from wordle_core.readers.screenshots.colours import Rows, Shades
from wordle_core.readers.screenshots.grids import TileGrid, find_grids
from wordle_core.readers.screenshots.spelling import Letters, letters_of, spell
from wordle_core.readers.screenshots.tiles import page_shade, tiles_of
from wordle_core.rules.words import WordList

_MOST_GRIDS, _MOST_ROWS = 24, 13
_TALLEST_LONE_BOARD = 9


@dataclass(frozen=True, eq=False)
class Board:
    grid: TileGrid
    span: Sequence[int]  # which of the grid's rows are its played ones
    tiles: Rows
    letters: Sequence[Letters | None]
    shades: Shades
    clear_below: bool  # a whole row that was not played follows

    @property
    def letterless(self) -> bool:
        return all(row is None for row in self.letters)


def find_boards(picture: Image.Image, words: WordList) -> tuple[list[Board], bool]:
    """The boards in reading order, and whether the picture seems to have others besides."""
    grids, games = find_grids(picture, words.length)[:_MOST_GRIDS], []
    while grids:
        alike = [grid for grid in grids if grid.is_like(grids[0])]
        grids = [grid for grid in grids if grid not in alike]
        if boards := list(_boards(picture, alike, words)):
            games.append(boards)

    def words_on(board: Board) -> int:
        return sum(not spell(row, words).problem for row in board.letters if row is not None)

    def rank(boards: list[Board]) -> tuple[int, bool]:
        return sum(map(words_on, boards)), len(boards[0].grid.rows) > 1

    game = max(games, key=rank, default=[])
    # A row of keys has no word, and grids of emoji in a chat are different people's games.
    wordless = [board for board in game if board.grid.rows[1:] or board.letterless]
    chosen = [board for board in game if words_on(board)] or wordless[:1]
    others = [board for boards in games for board in boards if board not in chosen]
    missed = any(b.span[1:] and (words_on(b) or b.letterless) for b in others)
    tops = [board.grid.rows[board.span[0]] for board in chosen]

    def place(board: Board) -> tuple[int, float]:
        above = board.grid.rows[board.span[0]] - board.grid.height
        return sum(top < above for top in tops), board.grid.columns[0]

    return sorted(chosen, key=place), missed


def _completed(picture: Image.Image, grid: TileGrid, words: WordList) -> TileGrid:
    """Adds the coloured word below a grid, whose tiles may be as bright as the lines between."""
    below = replace(grid, rows=(grid.rows[-1] + grid.step,))
    if below.rows[0] + grid.height / 2 > picture.height + 1:
        return grid
    (row,) = tiles_of(picture, below)
    is_filled = all(tile.hue is not None for tile in row)
    word, problem, _ = spell(letters_of(row, words) if is_filled else None, words)
    return replace(grid, rows=grid.rows + below.rows) if word and not problem else grid


def _boards(picture: Image.Image, grids: Sequence[TileGrid], words: WordList) -> Iterator[Board]:
    """The boards of grids whose tiles are alike. One grid may hold several, one above another."""
    grids = [_completed(picture, grid, words) for grid in grids]
    page, tiles = page_shade(picture, grids), [tiles_of(picture, grid) for grid in grids]
    shades = Shades.of([row for rows in tiles for row in rows], page)
    for grid, rows in zip(grids, tiles, strict=True):
        for run in shades.played(rows):
            letters = {index: letters_of(rows[index], words) for index in run}
            spans, first = [run[:1]], spell(letters[run[0]], words).word
            for index in run[1:]:
                tall = first and len(rows) > _TALLEST_LONE_BOARD
                if tall and spell(letters[index], words).word == first:
                    spans.append([])
                spans[-1].append(index)
            for span in spans:
                below = [not tile.covered for row in rows[span[-1] + 1 :][:1] for tile in row]
                if len(span) <= _MOST_ROWS:
                    own = [rows[index] for index in span], [letters[index] for index in span]
                    yield Board(grid, span, *own, shades, any(below) and all(below))
