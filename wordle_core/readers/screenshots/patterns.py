"""A board's patterns: the colours that can be seen, and what the rules say of those that cannot."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle_core.readers.screenshots.boards import Board
from wordle_core.readers.screenshots.colours import Meaning
from wordle_core.readers.screenshots.spelling import SpeltRow, shows_letter
from wordle_core.readers.screenshots.tiles import Tile
from wordle_core.rules.clues import fitting
from wordle_core.rules.feedback import GREY, Row, score
from wordle_core.rules.words import WordList

Place = tuple[int, int]  # a row, and a tile in it


@dataclass(frozen=True)
class SpeltBoard:
    """A board whose words have been read, and whose colours have not."""

    board: Board
    spelt: Sequence[SpeltRow]
    ended_early: bool  # other boards have more rows, and this one had room for them

    def visible_tiles(self, words: WordList) -> list[Tile]:
        hidden = self.hidden(words)
        return [tile for place, tile in self.tiles().items() if place not in hidden]

    def tiles(self) -> dict[Place, Tile]:
        rows = enumerate(self.board.tiles)
        return {(turn, place): tile for turn, row in rows for place, tile in enumerate(row)}

    def hidden(self, words: WordList) -> set[Place]:
        """Return the tiles that do not show the letter which their word is known to have there."""
        return {
            (turn, place)
            for turn, row in enumerate(self.spelt)
            if row.is_sure
            for place, letter in enumerate(row.word)
            if not shows_letter(self.board.letters[turn], place, letter, words)
        }


@dataclass(frozen=True)
class ReadBoard:
    rows: tuple[Row, ...]
    unclear: set[Place]  # the tiles whose colour is neither plain to see nor certain by the rules


def read_colours(spelt: SpeltBoard, meaning: Meaning, words: WordList) -> ReadBoard:
    """Give each tile its mark under one meaning of the colours."""
    board = spelt.board
    rows = tuple(
        Row(row.word, "".join(meaning.marks.get(tile, GREY) for tile in tiles))
        for row, tiles in zip(spelt.spelt, board.tiles, strict=True)
    )
    unclear = spelt.hidden(words)
    for place, tile in spelt.tiles().items():
        if tile.covered or not (tile in meaning.marks or board.shades.is_plain_grey(tile)):
            unclear.add(place)
    if board.letterless:
        rows = _up_to_the_win(rows)
        return ReadBoard(rows, {(turn, place) for turn, place in unclear if turn < len(rows)})
    read = ReadBoard(rows, unclear)
    return _worked_out(read, spelt, words) if unclear else read


def _up_to_the_win(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Drop the grey rows after a win. With no letters, they look like played ones."""
    coloured = [turn for turn, row in enumerate(rows) if set(row.pattern) != {GREY}]
    if coloured and rows[coloured[-1]].solved:
        return rows[: coloured[-1] + 1]
    return rows


def _worked_out(read: ReadBoard, spelt: SpeltBoard, words: WordList) -> ReadBoard:
    """Fill in each unclear tile on which all the answers that fit the clear tiles agree."""
    sure_turns = [turn for turn, row in enumerate(spelt.spelt) if row.is_sure]
    answers = _possible_answers(read, sure_turns, words)
    if spelt.ended_early and read.rows[-1].word in answers:
        answers = [read.rows[-1].word]
    if not answers:
        return read
    rows = list(read.rows)
    unclear = set(read.unclear)
    for turn in {turn for turn, _place in read.unclear}.intersection(sure_turns):
        word, seen = rows[turn]
        patterns = [score(word, answer) for answer in answers]
        if seen not in patterns:
            rows[turn] = Row(word, max(sorted(set(patterns)), key=patterns.count))
        for place, marks in enumerate(zip(*set(patterns), strict=True)):
            if len(set(marks)) == 1:
                unclear.discard((turn, place))
    return ReadBoard(tuple(rows), unclear)


def _possible_answers(read: ReadBoard, turns: Sequence[int], words: WordList) -> list[str]:
    """Return the words that would give every clear tile of these rows its colour."""
    partly_clear = {turn for turn, _place in read.unclear}.intersection(turns)
    answers = fitting(
        words.guesses, [read.rows[turn] for turn in turns if turn not in partly_clear]
    )
    for turn in partly_clear:
        word, seen = read.rows[turn]
        clear = [place for place in range(len(word)) if (turn, place) not in read.unclear]
        answers = [answer for answer in answers if _agree(score(word, answer), seen, clear)]
    return answers


def _agree(pattern: str, other: str, places: Sequence[int]) -> bool:
    return all(pattern[place] == other[place] for place in places)
