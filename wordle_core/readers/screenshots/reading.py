"""From a picture to rows, checked against the rules of the game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from wordle_core.errors import InputError
from wordle_core.readers.screenshots.grids import TileGrid, find_grids
from wordle_core.readers.screenshots.pictures import open_picture
from wordle_core.readers.screenshots.spelling import spell
from wordle_core.readers.screenshots.tiles import Tile, hidden_row, tiles_of
from wordle_core.rules.feedback import GREEN, GREY, YELLOW, Row
from wordle_core.rules.words import WordList

_MARKS = {"green": GREEN, "yellow": YELLOW, "orange": GREEN, "blue": YELLOW}
_MARKS |= {"grey": GREY, "blank": GREY}
_BOARD_ROWS, _MOST_ROWS, _MOST_GRIDS = 6, 13, 8


class Doubt(NamedTuple):
    row: int  # from 0
    reason: str
    places: tuple[int, ...] = ()  # the tiles in doubt, from 0; none means the whole row


@dataclass(frozen=True)
class Reading:
    rows: tuple[Row, ...]  # a row with no letters has an empty word
    doubts: tuple[Doubt, ...]


def read_screenshot(data: bytes, words: WordList) -> Reading:
    """The rows that were played, top first. One that was only typed is left out."""
    picture = open_picture(data)
    grids = find_grids(picture, words.length)[:_MOST_GRIDS]
    boards = [(grid, shown) for grid in grids if (shown := _played(tiles_of(picture, grid)))]
    if not boards:
        raise InputError(f"We found no played row of {words.length} tiles in this picture.")
    grid, played = max(boards, key=lambda board: (_lettered(board[1][0]), len(board[1]) > 1))
    rows, doubts = [], []
    for index, tiles in enumerate(played):
        inks = [tile.ink for tile in tiles]
        word, problem, places = spell(inks, words) if _lettered(tiles) else ("", "", ())
        rows.append(Row(word, "".join(_MARKS.get(tile.colour, GREY) for tile in tiles)))
        if problem:
            doubts.append(Doubt(index, problem, places))
        doubts += _colour_doubts(index, tiles)
    non_words = sum(bool(row.word) and row.word not in words for row in rows)
    if 2 * non_words >= len(rows) == len({doubt.row for doubt in doubts}):
        raise InputError(f"No row of this picture reads as a word of the {words.label} list.")
    doubts += [*_rule_doubts(rows, words), *_board_doubts(picture, grid, played)]
    if len(boards) > 1:
        doubts.append(Doubt(0, "The picture has more than one board, and only one was read."))
    return Reading(tuple(rows), tuple(sorted(doubts)))


def _lettered(tiles: Sequence[Tile]) -> bool:
    return sum(tile.ink is not None for tile in tiles) > len(tiles) / 2


def _played(rows: list[list[Tile]]) -> list[list[Tile]]:
    """The rows down to the last with colour; none if these are not a game's tiles."""
    while rows and all(tile.colour == "blank" or tile.covered for tile in rows[-1]):
        rows = rows[:-1]
    if any(map(_lettered, rows)):
        while all(tile.ink is None and tile.colour in ("grey", "blank") for tile in rows[-1]):
            rows = rows[:-1]  # some boards shade their empty tiles
    elif all(tile.colour in ("grey", "blank") for row in rows for tile in row):
        return []
    colours = [tile.colour for row in rows for tile in row]
    strange = sum(colour not in _MARKS for colour in colours)
    return rows if len(rows) <= _MOST_ROWS and strange <= len(colours) / 8 else []


def _colour_doubts(row: int, tiles: Sequence[Tile]) -> Iterator[Doubt]:
    # In a grid of emoji, grey may well be the colour of the page.
    unturned = "blank" if _lettered(tiles) else None
    places = tuple(
        place
        for place, tile in enumerate(tiles)
        if tile.covered or tile.colour == unturned or tile.colour not in _MARKS
    )
    if places:
        yield Doubt(row, "A tile's colour is unclear.", places)


def _rule_doubts(rows: Sequence[Row], words: WordList) -> Iterator[Doubt]:
    fitting = [rows[-1].word] if rows[-1].solved else words.guesses
    # From the last row up, as that is the one that says most.
    for index, row in reversed(list(enumerate(rows))):
        if set(row.pattern) == {GREEN} and index < len(rows) - 1:
            yield Doubt(index, "The game goes on after this row has won it.")
        elif not row.word and any(other.word for other in rows):
            yield Doubt(index, "This row's letters could not be read.")
        elif row.word and (left := [word for word in fitting if row.fits(word)]):
            fitting = left
        elif row.word:
            yield Doubt(index, "No word fits these colours and those of the other rows.")


def _board_doubts(
    picture: Image.Image, grid: TileGrid, played: Sequence[Sequence[Tile]]
) -> Iterator[Doubt]:
    """Signs that the picture shows less than the whole game, or another game."""
    colours = {tile.colour for row in played for tile in row}
    if colours & {"green", "yellow"} and colours & {"orange", "blue"}:
        yield Doubt(0, "The picture mixes the usual colours with the high-contrast ones.")
    last = len(played) - 1
    won = all(_MARKS.get(tile.colour) == GREEN for tile in played[last])
    short = _lettered(played[0]) and len(played) < len(grid.rows) < _BOARD_ROWS
    ends_in_view = grid.rows[-1] + 1.5 * grid.step < picture.height
    starts_in_view = grid.rows[0] - grid.step > 0
    if (
        hidden_row(picture, grid, grid.rows[0] - grid.step)
        or (short and ends_in_view and not starts_in_view)
        or (won and len(grid.rows) == 1)
    ):
        yield Doubt(0, "A row above this one may be cut off or covered.")
    if not won and hidden_row(picture, grid, grid.rows[last] + grid.step):
        yield Doubt(last, "A row below this one may be cut off or covered.")
