"""Boards with a message lying over whole rows. The game's other boards show what rows it hides."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from wordle_core.readers.screenshots.boards import Board, sure_words
from wordle_core.readers.screenshots.colours import of_one_colour
from wordle_core.readers.screenshots.spelling import same_guesses, spell
from wordle_core.readers.screenshots.tiles import Tile, is_bare, lettered
from wordle_core.rules.words import WordList


def past_overlays(picture: Image.Image, boards: Sequence[Board], words: WordList) -> list[Board]:
    """Give each board the rows that a message hides, and drop those that are only the message."""
    if len(boards) < 2 or boards[0].letterless:
        return list(boards)
    clearest = max(boards, key=lambda board: sure_words(board, words))
    whole = [_with_rows_above(picture, board, clearest) for board in boards]
    distinct = [board for board in whole if not any(_is_top_of(board, other) for other in whole)]
    in_play = [board for board in distinct if _awaits_a_guess(board)]
    if not in_play:
        return distinct
    turns = min(len(board.span) for board in in_play)
    return [_without_false_rows(board, turns, words) for board in distinct]


def _with_rows_above(picture: Image.Image, board: Board, clearest: Board) -> Board:
    """Extend a board upwards, if it starts with a later guess and something lies above it."""
    turns = range(len(clearest.letters))
    missing = next((n for n in turns if same_guesses(board.letters, clearest.letters[n:])), 0)
    step = clearest.grid.step
    added = tuple(board.first_y - step * count for count in range(missing, 0, -1))
    if not added or added[0] < 0:
        return board
    if is_bare(picture, board.grid, added[0], added[-1] + step / 4, board.shades.page):
        return board
    hidden_rows = [
        [
            Tile(hue=None, shade=board.shades.grey, ink=None, covered=True)
            for _x in board.grid.columns
        ]
        for _y in added
    ]
    return replace(
        board,
        grid=replace(board.grid, rows=added + board.grid.rows[board.span.start :]),
        span=range(missing + len(board.span)),
        tiles=[*hidden_rows, *board.tiles],
        letters=[*[None] * missing, *board.letters],
    )


def _is_top_of(part: Board, board: Board) -> bool:
    """Say whether `part` is only the first rows of `board`, which a message had cut off."""
    same_start = abs(part.first_y - board.first_y) < board.grid.height / 2
    return same_start and part.grid.shares_columns(board.grid) and len(part.span) < len(board.span)


def _awaits_a_guess(board: Board) -> bool:
    """Say whether the board is unsolved, and so has a row for every guess of the game."""
    last_row = board.tiles[-1]
    return board.empty_rows > 0 and lettered(last_row) and not of_one_colour(last_row)


def _without_false_rows(board: Board, turns: int, words: WordList) -> Board:
    """Drop the rows past the game's last turn, unless they spell words after all."""
    later = board.letters[turns:]
    if not later or any(spell(row, words).is_sure for row in later):
        return board
    return replace(
        board,
        span=board.span[:turns],
        tiles=board.tiles[:turns],
        letters=board.letters[:turns],
        empty_rows=board.empty_rows + len(later),
    )
