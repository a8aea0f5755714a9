"""The colours that a guess earns, as a pattern such as ``YGG-G``."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.rules.spelling import Spelling, clusters

GREEN, YELLOW, GREY = "G", "Y", "-"
TILE_STATES = {GREEN: "correct", YELLOW: "present", GREY: "absent"}

_WORST_TO_BEST = GREY + YELLOW + GREEN
_SPELLINGS = {GREEN: "G2🟩🟧", YELLOW: "Y1🟨🟦", GREY: "-XB._0⬛⬜"}
_MARK_OF = {symbol: mark for mark, symbols in _SPELLINGS.items() for symbol in symbols}
_EMOJI_SELECTOR = "\ufe0f"


class Row(NamedTuple):
    """A guess and its colours. Several boards have `/` between them, and a solved one has none."""

    word: str
    pattern: str

    @property
    def solved(self) -> bool:
        return set(self.pattern) - {"/"} == {GREEN}

    def fits(self, answer: str) -> bool:
        return score(self.word, answer) == self.pattern


def normalise(text: str) -> str:
    """Spell a word in one way, whatever its case or Unicode composition."""
    return unicodedata.normalize("NFC", text.strip().lower())


def score(guess: Sequence[str], answer: Sequence[str]) -> str:
    """Mark greens, then from the left a yellow while an unused copy of the letter remains."""
    if len(guess) != len(answer):
        one, other = quoted("".join(guess)), quoted("".join(answer))
        raise InputError(f"{one} has {len(guess)} letters but {other} has {len(answer)}.")
    unused = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    pattern = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            pattern += GREEN
        elif letter in unused:
            unused.remove(letter)
            pattern += YELLOW
        else:
            pattern += GREY
    return pattern


def score_typed(guess: str, answer: str) -> str:
    """Score two words as people type them, with no list to say what a letter is."""
    if guess.isascii() and answer.isascii():  # three times as fast, for bots that score millions
        return score(guess.strip().lower(), answer.strip().lower())
    spell = Spelling.of_text(f"{guess} {answer}").spell
    return score(clusters(spell(guess)), clusters(spell(answer)))


def rows_for(guesses: Iterable[str], answer: str) -> tuple[Row, ...]:
    """Colour the guesses against an answer."""
    return tuple(Row(guess, score(guess, answer)) for guess in guesses)


def rows_for_boards(guesses: Sequence[str], answers: Sequence[str]) -> tuple[Row, ...]:
    """Colour the guesses against each board's answer, and set the boards side by side."""
    return joined([rows_for(guesses, answer) for answer in answers])


def joined(boards: Sequence[Sequence[Row]]) -> tuple[Row, ...]:
    """Set the boards' rows side by side. Each board ends at its win."""
    if len(boards) == 1:
        return tuple(boards[0])
    rows = []
    longest: Sequence[Row] = max(boards, key=len)
    for index, (word, pattern) in enumerate(longest):
        patterns = [_pattern_at(board, index, len(pattern)) for board in boards]
        if any(patterns):
            rows.append(Row(word, "/".join(patterns)))
    return tuple(rows)


def _pattern_at(board: Sequence[Row], index: int, length: int) -> str:
    """Return a board's colours in one row: none after its win, and grey where it lacks the row."""
    if any(row.solved for row in board[:index]):
        return ""
    return board[index].pattern if index < len(board) else GREY * length


def boards_of(rows: Sequence[Row]) -> list[tuple[Row, ...]]:
    """Return each board's own rows."""
    count = max((row.pattern.count("/") + 1 for row in rows), default=1)
    boards: list[list[Row]] = [[] for _ in range(count)]
    for word, patterns in rows:
        for board, pattern in zip(boards, patterns.split("/"), strict=False):
            if pattern:
                board.append(Row(word, pattern))
    return [tuple(board) for board in boards]


def key_colours(rows: Iterable[Row]) -> dict[str, str]:
    """Return the best colour that each guessed letter has had."""
    best: dict[str, str] = {}
    for row in rows:
        for letter, mark in zip(*row, strict=True):
            best[letter] = max(best.get(letter, GREY), mark, key=_WORST_TO_BEST.index)
    return best


def parse_pattern(text: str) -> str:
    """Read colours written as letters, digits or emoji."""
    symbols = "".join(text.replace(_EMOJI_SELECTOR, "").split()).upper()
    for symbol in symbols:
        if symbol not in _MARK_OF:
            raise InputError(
                f"{quoted(symbol)} in {quoted(text)} is not a colour: use G, Y and - (grey)."
            )
    return "".join(_MARK_OF[symbol] for symbol in symbols)


def parse_patterns(text: str) -> str:
    """Read the colours of one board, or of several with `/` between."""
    return "/".join(map(parse_pattern, text.split("/")))


def parse_row(text: str, spell: Callable[[str], str] = normalise) -> Row:
    """Read ``WORD:PATTERN``."""
    word, colon, colours = text.partition(":")
    if not colon:
        raise InputError(f"{quoted(text)} has no colours: write a row like crane:-Y--G.")
    return checked_row(spell(word), parse_patterns(colours))


def checked_row(word: str, pattern: str) -> Row:
    """Return the row, if each board that has colours has one for each letter."""
    coloured = [own for own in pattern.split("/") if own]
    for own in coloured or [""]:
        if len(word) != len(own):
            raise InputError(f"{quoted(word)} has {len(word)} letters but {len(own)} colours.")
    return Row(word, pattern)


@lru_cache(maxsize=4096)
def pattern_from_code(code: int, length: int) -> str:
    """Read the solver's code: base 3, first letter lowest, with grey 0, yellow 1, green 2."""
    return "".join(_WORST_TO_BEST[code // 3**place % 3] for place in range(length))


def code_of_pattern(pattern: str) -> int:
    """Write the code that `pattern_from_code` reads."""
    return sum(_WORST_TO_BEST.index(mark) * 3**place for place, mark in enumerate(pattern))
