"""Why a reading may be wrong or incomplete, so that its owner checks it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from wordle_core.readers.screenshots.boards import TALLEST_LONE_BOARD, Board
from wordle_core.readers.screenshots.patterns import ReadBoard, SpeltBoard
from wordle_core.readers.screenshots.tiles import hidden_row, is_bare
from wordle_core.rules.clues import fitting
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import WordList

# The rows of each board, by the number of boards: Dordle, Quordle, Octordle and Sedecordle.
_ROWS_OF_GAME = {2: 7, 4: 9, 8: 13, 16: 21}


class Doubt(NamedTuple):
    row: int  # from 0
    reason: str  # with several boards, it names the board
    places: tuple[int, ...] = ()  # the tiles in doubt, from 0; none means the whole row


def board_doubts(
    picture: Image.Image, spelt: SpeltBoard, read: ReadBoard, turns: int, words: WordList
) -> Iterator[Doubt]:
    """Yield the doubts about one board of a game in which `turns` guesses were read."""
    for turn, row in enumerate(spelt.spelt):
        if row.problem:
            yield Doubt(turn, row.problem, row.places)
        if places := sorted(place for where, place in read.unclear if where == turn):
            yield Doubt(turn, "A tile's colour is unclear.", tuple(places))
    yield from rule_doubts(read.rows, words)
    if _may_start_higher(picture, spelt.board, read.rows):
        yield Doubt(0, "A row above this one may be cut off or covered.")
    lacks_rows = len(read.rows) < turns
    if not read.rows[-1].solved and (lacks_rows or _may_go_on(picture, spelt.board)):
        yield Doubt(len(read.rows) - 1, "A row below this one may be cut off or covered.")


def rule_doubts(rows: Sequence[Row], words: WordList) -> Iterator[Doubt]:
    """Yield a doubt for each row that no real game could have beside the others."""
    has_words = any(row.word for row in rows)
    possible = [rows[-1].word] if rows[-1].solved and rows[-1].word else words.guesses
    # From the last row up, as that is the one that says most.
    for turn, row in reversed(list(enumerate(rows))):
        if row.solved and turn < len(rows) - 1:
            yield Doubt(turn, "The game goes on after this row has won it.")
        elif not row.word:
            if has_words:
                yield Doubt(turn, "This row's letters could not be read.")
        elif still_possible := fitting(possible, [row]):
            possible = still_possible
        else:
            yield Doubt(turn, "No word fits these colours and those of the other rows.")


def game_doubts(boards: Sequence[Board], rows: Sequence[Sequence[Row]]) -> Iterator[Doubt]:
    """Yield the doubts that these boards are the whole of one game."""
    for board in rows[1:]:
        if any(mine.word != first.word for mine, first in zip(board, rows[0], strict=False)):
            yield Doubt(0, "The picture has more than one board, and their words differ.")
            return
    tallest = max(board.rows_in_view for board in boards)
    if len(boards) == 1 and tallest <= TALLEST_LONE_BOARD:
        return
    for count, height in _ROWS_OF_GAME.items():
        if count >= len(boards) and height >= tallest:
            if count > len(boards):
                yield Doubt(0, _out_of_view(count, seen=len(boards), rows=tallest))
            return


def _out_of_view(count: int, seen: int, rows: int) -> str:
    missing = count - seen
    others = "1 board is" if missing == 1 else f"{missing} boards are"
    return f"With {rows} rows to a board, this seems a game of {count}, so {others} out of view."


def _may_start_higher(picture: Image.Image, board: Board, rows: Sequence[Row]) -> bool:
    grid = board.grid
    above = grid.rows[0] - grid.step
    if board.span[0] == 0 and hidden_row(picture, grid, above, board.shades.page):
        return True
    if rows[-1].solved and len(grid.rows) == 1:  # a crop is likelier than a win in one
        return True
    ends_in_view = grid.rows[-1] + 1.5 * grid.step < picture.height
    if board.letterless or len(grid.rows) >= MAX_GUESSES or not ends_in_view:
        return False
    # The grid has too few rows, and they are not cut off at the foot of the picture.
    if above <= 0:
        return len(rows) < len(grid.rows)
    full_top = grid.top - (MAX_GUESSES - len(grid.rows)) * grid.step
    just_above = grid.top - 0.15 * grid.height
    return not is_bare(picture, grid, full_top, just_above, board.shades.page)


def _may_go_on(picture: Image.Image, board: Board) -> bool:
    """Say whether an unsolved board may have more played rows than can be seen."""
    if board.empty_rows or board.meets_next_board:
        return False
    grid = board.grid
    page = board.shades.page
    if hidden_row(picture, grid, board.last_y + grid.step, page):
        return True
    # A dialog leaves no tiles to see. But then something stands where the other rows should be.
    missing = MAX_GUESSES - len(board.span)
    if board.letterless or missing <= 0:
        return False
    below = board.last_y + 0.65 * grid.height
    has_room = below + grid.height / 2 < picture.height
    return has_room and not is_bare(picture, grid, below, below + missing * grid.step, page)
