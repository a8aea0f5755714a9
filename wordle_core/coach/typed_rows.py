"""What typed or pasted text does to the rows of a game that is being copied in."""

import re
from collections.abc import Sequence

from wordle_core.coach.position import MAX_ROWS
from wordle_core.errors import InputError, quoted
from wordle_core.rules.feedback import GREEN, GREY, Row, boards_of, joined, parse_pattern, parse_row
from wordle_core.rules.game import guess_limit
from wordle_core.rules.words import WordList

BOARD_COUNTS = (1, 2, 4, 8)
_SQUARES = re.compile("(?:[🟩🟧🟨🟦⬛⬜]\ufe0f?)+")
_SPACED_SQUARES = re.compile(f"(?:{_SQUARES.pattern} ?)+")
_BOARD_COUNT = re.compile(r"(?<!\w)[x×]([1248])\b", re.IGNORECASE)
_GAME = re.compile(r"\b(?:d|qu|oct)ordle(?= ?#?\d|\.com|/)", re.IGNORECASE)
_BOARDS = {"dordle": 2, "quordle": 4, "octordle": 8}
_WORD = re.compile(r"[^\W\d_]+")


def is_share(text: str) -> bool:
    """Say whether the text is a game's shared result, rather than typed words."""
    return bool(_SQUARES.search(text) or _GAME.search(text))


def with_share(words: WordList, rows: Sequence[Row], text: str) -> list[Row]:
    """Take a share that names its words as a whole game. Squares alone colour the rows so far."""
    patterns = patterns_in(text, words.length)
    if game := _GAME.search(text):
        patterns = _side_by_side(patterns, game[0])
    elif named := _words_in_share(words, text, patterns):
        return within_limit([*map(Row, named, patterns)])
    typed = [row.word for row in rows] + [""] * len(patterns)
    coloured = list(map(Row, typed, patterns))
    return within_limit([*coloured, *rows[len(patterns) :]])


def patterns_in(text: str, length: int) -> list[str]:
    """Read the rows of a pasted emoji grid, whatever else the text holds."""
    colours = [parse_pattern(run) for run in _SPACED_SQUARES.findall(text)]
    for run in colours:
        if len(run) % length:
            raise InputError(f"The row {quoted(run)} has {len(run)} squares, not {length}.")
    return re.findall(f".{{{length}}}", "".join(colours))


def with_words(words: WordList, rows: Sequence[Row], text: str, at: int | None = None) -> list[Row]:
    """Put each word in row `at`, a row that lacks one, or a new row. It may be WORD:PATTERN."""
    rows = list(rows)
    for entry in text.replace(",", " ").split():
        typed, _, colours = entry.partition(":")
        word = words.checked(typed)
        if at is None:
            at = first_blank(rows)
        greens = "/".join(_known_greens(word, board) for board in boards_of(rows))
        known = greens if at is None else rows[at].pattern
        row = parse_row(f"{word}:{colours or known}", words.spell)
        if at is None:
            rows = within_limit([*rows, row])
        else:
            rows[at] = row
            at = None
    return list(joined(boards_of(rows)))


def without_board_count(text: str) -> tuple[str, int | None]:
    """Take a number of boards, typed like "x4", out of the text. Return the rest and the number."""
    found = _BOARD_COUNT.search(text)
    return _BOARD_COUNT.sub("", text), int(found[1]) if found else None


def on_boards(rows: Sequence[Row], count: int) -> list[Row]:
    """Return the rows with this many boards: the last ones are dropped, or grey ones added."""
    boards = boards_of(rows)[:count]
    return list(joined(boards + [()] * (count - len(boards))))


def spelt(rows: Sequence[Row]) -> str:
    """Write rows as an address has them: "crane:-Y--G moist:-----"."""
    return " ".join(map(":".join, rows))


def first_blank(rows: Sequence[Row]) -> int | None:
    """Return the index of the first row that has colours but no word yet."""
    return next((index for index, row in enumerate(rows) if not row.word), None)


def within_limit(rows: list[Row]) -> list[Row]:
    if len(rows) > MAX_ROWS:
        raise InputError(f"There is room for {MAX_ROWS} rows.")
    return rows


def _side_by_side(patterns: list[str], game: str) -> list[str]:
    """Join the boards of a share that prints them two abreast, each pair until both have ended."""
    count = _BOARDS[game.lower()]
    boards = []
    while len(patterns) >= 2:
        cells = [Row("", pattern) for pattern in patterns[: 2 * guess_limit(count)]]
        left = _up_to_the_win(cells[0::2])
        right = _up_to_the_win(cells[1::2])
        boards += [left, right]
        patterns = patterns[2 * max(len(left), len(right)) :]
    if patterns or len(boards) != count:
        raise InputError(
            f"This {game.title()} result lacks the colours of its {count} boards. "
            "Add a screenshot of the game, or type its guesses."
        )
    return [row.pattern for row in joined(boards)]


def _up_to_the_win(rows: list[Row]) -> list[Row]:
    end = next((number for number, row in enumerate(rows, 1) if row.solved), len(rows))
    return rows[:end]


def _words_in_share(words: WordList, text: str, patterns: Sequence[str]) -> list[str]:
    """Find a word for each row of squares, if the text has them among its chatter.

    People put them in several places. Of the readings that give one for each row, the one whose
    colours agree best with its own last word is taken.
    """

    def valid_words(part: str) -> list[str]:
        return [word for word in _WORD.findall(part) if words.spell(word) in words]

    above, *after_each_row = map(valid_words, _SQUARES.split(text))
    right_of_each_row = [found[0] for found in after_each_row if found]
    left_of_each_row = [found[-1] for found in (above, *after_each_row[:-1]) if found]
    in_capitals = [word for word in valid_words(text) if word.isupper()]
    below = after_each_row[-1]
    readings = [
        [words.spell(word) for word in named]
        for named in (right_of_each_row, left_of_each_row, in_capitals, below, above)
        if len(named) == len(patterns)
    ]

    def agreeing_rows(named: list[str]) -> int:
        return sum(row.fits(named[-1]) for row in map(Row, named, patterns))

    return max(readings, key=agreeing_rows, default=[])


def _known_greens(word: str, rows: Sequence[Row]) -> str:
    """Colour a new row grey, but for the tiles that earlier rows have shown to be green."""
    greens = {
        (place, letter)
        for row in rows
        for place, letter in enumerate(row.word)
        if row.pattern[place] == GREEN
    }
    return "".join(GREEN if tile in greens else GREY for tile in enumerate(word))
