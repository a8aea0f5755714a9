"""What the cells of a game's row say: scores, results, guesses and colours."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordle_core.readers.cells import as_word, plain_digit
from wordle_core.readers.checks.outcomes import UNKNOWN_GUESS, Evidence, Verdict
from wordle_core.readers.columns import Cells
from wordle_core.readers.days import read_puzzle
from wordle_core.readers.meanings import Meaning
from wordle_core.rules.feedback import parse_pattern
from wordle_core.rules.game import LOSS, MAX_GUESSES
from wordle_core.rules.words import DEFAULT_LIST, load_list

_SCORE = re.compile(
    r"""
    (?:.*Wordle\b(?P<title>.{1,16})[ ] | (?:won|win|solved)[ ]in[ ])?
    [(\[]?
    (?: (?P<won>[1-6])(?:[.,]0)? | 7 | X | ❌ | fail(?:ed)? | lost | loss | dnf )
    (?: [ ]?/[ ]?6 | (?=\*?[)\]]?$) )  # only 4/6 may have a remark after it
    (?P<hard>\*?) [)\]]? (?:[ ].*)?
    """,
    re.IGNORECASE | re.VERBOSE,
)
# A spreadsheet takes 5/6 for the sixth of May, or the fifth of June.
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun")
_AS_DATE = re.compile(rf"\d{{4}}-0([1-6])-0([1-6])(?: 00:00:00)?|0?([1-6])-({'|'.join(_MONTHS)})")
_ABSENT = re.compile(r"(?!.*[❌🟩🟨🟧🟦⬛⬜])[\W0]*|n/?a|null|none|nan|dnp|skip(?:ped)?", re.I)
_MOST_OPENING_GUESSES = 3
_MARKDOWN_STYLE = re.compile(r"^(\*\*|`)(.+)\1$")
_WORD = re.compile(r"[^\W\d_]{2,}")
_SQUARES = re.compile(r"[🟩🟧🟨🟦⬛⬜]{5}")
_LETTER_PATTERN = re.compile(r"(?<![\w.-])(?:[GYBX._-]{5}|[012]{5})(?![\w.-])", re.IGNORECASE)
_YES = re.compile(r"true|t|yes|y|1(?:[.,]0+)?|[✓✔✅☑]\ufe0f?|ja|oui|s[ií]")
_NO = re.compile(r"false|f|no|n|0(?:[.,]0+)?|x|[✗✘❌]|nein|non")
_VERDICTS = {
    Verdict.WON: re.compile(r"w[io]n|w|solved|success|victory|pass(?:ed)?"),
    Verdict.LOST: re.compile(
        r"los[est]|l|fail(?:ed|ure)?|unsolved|(?:did )?not solved?|defeat|miss(?:ed)?|dnf"
    ),
    Verdict.UNFINISHED: re.compile(r"in.?progress|playing|unfinished|incomplete|abandoned|started"),
}


class Score(NamedTuple):
    taken: int  # 1 to 6, or LOSS
    hard: bool = False
    puzzle: int | None = None  # if the cell holds a whole share


@lru_cache(maxsize=1024)
def read_score(cell: str) -> Score | None:
    """Reads 4, 4/6, (4/6), 4*, X, a whole share, or the date that a spreadsheet made of 4/6."""
    cell = _MARKDOWN_STYLE.sub(r"\2", cell)
    if mistaken := _AS_DATE.fullmatch(cell.lower()):
        month, day, day_before_name, name = mistaken.groups()
        figures = [int(month), int(day)] if day else [int(day_before_name), _MONTHS.index(name) + 1]
        return Score(min(figures)) if max(figures) == MAX_GUESSES else None
    if not (written := _SCORE.fullmatch(plain_digit(cell))):
        return None
    puzzle = read_puzzle((written["title"] or "").strip())
    return Score(int(written["won"] or LOSS), hard=bool(written["hard"]), puzzle=puzzle)


def is_absent(cell: str) -> bool:
    """Says whether a cell is blank, or says that there was no game."""
    return _ABSENT.fullmatch(cell) is not None


def read_words(cell: str) -> list[str]:
    if is_absent(cell):
        return []
    words = load_list(DEFAULT_LIST)
    return [as_word(word, words) for word in _WORD.findall(cell)]


def lists_words(cell: str) -> bool:
    """Tells a cell of guesses from a score, a result or a remark."""
    if read_score(cell) or read_colours(cell) or named_verdict(cell):
        return False
    words = read_words(cell)
    length = load_list(DEFAULT_LIST).length
    return sum(len(word) == length for word in words) > len(words) / 2


def read_colours(cell: str) -> list[str]:
    """Reads each row of five squares, or else of five letters or digits, such as GY--B."""
    rows = _SQUARES.findall(cell.replace("\ufe0f", "")) or _LETTER_PATTERN.findall(cell)
    return list(map(parse_pattern, rows))


def named_verdict(cell: str) -> Verdict | None:
    """Reads a word that says how a game ended, whatever its column's heading."""
    return next((one for one, words in _VERDICTS.items() if words.fullmatch(cell.lower())), None)


def read_truth(cell: str) -> bool | None:
    text = cell.lower()
    text = as_word(text, load_list(DEFAULT_LIST)) if text.isalpha() else text  # WAHR is "true"
    if _YES.fullmatch(text):
        return True
    return False if _NO.fullmatch(text) else None


def evidence_in(cells: Cells, *, x_is_tick: bool = False) -> Evidence:
    """Gathers what a row says. With `x_is_tick`, an X under a heading such as Solved means yes."""
    score_cells = cells.get(Meaning.SCORE, [])
    guess_cells = cells.get(Meaning.GUESS, [])
    if not guess_cells:  # one column may have a count on some days, and the words on others
        guess_cells = [cell for cell in score_cells if " " in cell and lists_words(cell)][:1]
    elif len(guess_cells) == 1 and read_score(guess_cells[0]):
        score_cells = score_cells + guess_cells
        guess_cells = []
    scores = [score.taken for score in map(read_score, score_cells) if score]
    verdicts = [named_verdict(cell) for cell in score_cells if not read_score(cell)]
    for meaning in (Meaning.WON, Meaning.LOST):
        verdicts += [
            _verdict(cell, meaning, x_is_tick=x_is_tick) for cell in cells.get(meaning, [])
        ]
    guesses = _guesses_in(guess_cells)
    colours = read_colours(" ".join(cells.get(Meaning.COLOURS, [])))
    return Evidence(
        scores=tuple(scores),
        verdicts=tuple(filter(None, verdicts)),
        guesses=tuple(guesses),
        colours=tuple(colours),
        answer="".join(read_words(" ".join(cells.get(Meaning.ANSWER, [])))[:1]),
        guesses_are_all=_had_room_for_more(guess_cells, len(guesses)),
    )


def _guesses_in(cells: Sequence[str]) -> list[str]:
    """Reads the guesses in order. A blank cell before the last of them still counts as one."""
    guesses = [word for cell in cells for word in read_words(cell) or [UNKNOWN_GUESS]]
    while guesses and guesses[-1] == UNKNOWN_GUESS:
        guesses.pop()
    return guesses


def _verdict(cell: str, meaning: Meaning, *, x_is_tick: bool) -> Verdict | None:
    """Reads a cell under a heading such as Solved (WON) or Failed (LOST)."""
    if named := named_verdict(cell):
        return named
    truth = True if x_is_tick and cell.lower() == "x" else read_truth(cell)
    if truth is None:
        return Verdict.BLANK if meaning is Meaning.WON or cell else None
    return Verdict.WON if truth == (meaning is Meaning.WON) else Verdict.LOST


def _had_room_for_more(cells: Sequence[str], guesses: int) -> bool:
    """Tells a whole game from a log that keeps only its opening guesses."""
    is_one_list = len(cells) == 1 and guesses > 1
    return is_one_list or guesses < len(cells) or len(cells) > _MOST_OPENING_GUESSES
