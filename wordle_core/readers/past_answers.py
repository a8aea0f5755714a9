"""A list of past answers, as words alone or one to a line with its date or puzzle number."""

import re
from calendar import month_abbr, month_name
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.cells import as_word
from wordle_core.readers.days import DayRow, read_puzzle, settle_days
from wordle_core.readers.sheets import text_lines
from wordle_core.readers.tables import Unused
from wordle_core.readers.text import MB, check_count, naming, read_bytes
from wordle_core.rules.words import DEFAULT_LIST, WordList, load_list

MAX_BYTES = 2 * MB
MAX_ANSWERS = 5000
PastAnswers = tuple[tuple[str, int | None], ...]  # each word with its puzzle, oldest first

_FIRST_ANSWER = "cigar"  # a list that starts or ends with it shows its order and its days
_HEADINGS = {"words", "march", "april", "total"}
_MOST_LINES = 4 * MAX_ANSWERS
_MONTH = rf"(?:{'|'.join([*month_name[1:], *month_abbr[1:]])}|sept)\.?"
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"20\d\d"
# The surest form on a line is its date, which leaves MARCH beside it a word. The last has no year.
_DATES = [
    re.compile(rf"\b(?:{form})(?:\b|(?=T\d))", re.IGNORECASE)
    for form in (
        rf"\d{{1,4}}(?P<mark>[./-])\d\d?(?P=mark)\d{{1,4}}|{_YEAR}[01]\d[0-3]\d|[45]\d{{4}}",
        rf"{_DAY}[ -]{_MONTH},?[ -](?:{_YEAR}|2\d)|{_MONTH} {_DAY},? {_YEAR}",
        rf"{_MONTH} {_YEAR}",
        rf"{_DAY}[ -]{_MONTH}|{_MONTH} {_DAY}",
    )
]
_TIME = re.compile(r"T?\d\d?:\d\d[\d:.+Z-]{0,20}")
_NUMBER = re.compile(r"(?<!\d)(\d[,.'’ \xa0\u202f]\d{3}|\d{1,4})(?:[.,]0+)?(?!\d)")
_LETTERS = re.compile(r"[^\W\d_]+")


class PastReading(NamedTuple):
    answers: PastAnswers
    unused: list[Unused]


class _Line(NamedTuple):
    at: int
    words: list[str]  # those of the list
    others: int  # how many other words it has
    date: str
    numbers: list[int]

    @property
    def shape(self) -> tuple[bool, bool]:
        return bool(self.date), bool(self.numbers)


def read_past_file(path: Path, words: WordList | None = None) -> PastReading:
    with naming(path.name):
        return read_past(read_bytes(path, MAX_BYTES), words)


def read_past(data: bytes, words: WordList | None = None) -> PastReading:
    """Reads any kind of table or text. With no dates or numbers, it must be oldest first."""
    words = words or load_list(DEFAULT_LIST)
    texts = list(islice(text_lines(data, MAX_BYTES), _MOST_LINES + 1))
    check_count(len(texts), _MOST_LINES, "lines")
    yearless = sum(bool(_DATES[-1].search(text)) for _, text in texts) > 1  # one is "12 march"
    every = [_parse(at, text, _DATES if yearless else _DATES[:-1], words) for at, text in texts]
    lines = [line for line in every if line.words]
    if 2 * sum(any(line.shape) and len(line.words) <= 4 for line in lines) > len(lines):
        used, answers = _from_records(lines)
    else:  # a line with as many other words as answers is a title
        used = [line for line in lines if len(line.words) > line.others]
        used = used[1:] if used and used[0].words == ["words"] else used
        answers = _numbered([word for line in used for word in line.words])
    if not answers:
        raise InputError(f"There are no past answers here: give words of {words.length} letters.")
    check_count(len(answers), MAX_ANSWERS, "answers")
    reason, kept = "It is a heading, or has no word of the list.", set(map(id, used))
    return PastReading(answers, [Unused(f"row {x.at}", reason) for x in every if id(x) not in kept])


def _parse(at: int, text: str, forms: list[re.Pattern[str]], words: WordList) -> _Line:
    date = next(filter(None, (form.search(text) for form in forms)), None)
    rest = _TIME.sub(" ", date.re.sub(" ", text) if date else text)
    tokens = [as_word(token, words) for token in _LETTERS.findall(rest)]
    known = [token for token in tokens if token in words]
    numbers = [read_puzzle(digits) or 0 for digits in _NUMBER.findall(rest)]
    return _Line(at, known, len(tokens) - len(known), date[0] if date else "", numbers)


def _numbered(found: list[str]) -> PastAnswers:
    if found[-1:] == [_FIRST_ANSWER] != found[:1]:
        found = found[::-1]
    from_the_start = found[:1] == [_FIRST_ANSWER] and found != sorted(found)
    return tuple((word, day if from_the_start else None) for day, word in enumerate(found))


def _from_records(lines: list[_Line]) -> tuple[list[_Line], PastAnswers]:
    """Gives the lines used, and their answers. Those of another shape at either end are titles."""
    lone = [x for x in lines if len(x.words) == 1 and not x.others and not any(x.shape)]
    lone = [line for line in lone if line.words[0] not in _HEADINGS]  # added by hand, with no day
    shape = Counter(line.shape for line in lines if any(line.shape)).most_common(1)[0][0]
    usual = [n for n, x in enumerate(lines) if x.shape == shape or (shape[0] and _is_dated_word(x))]
    lines = [line for line in lines[usual[0] : usual[-1] + 1] if any(line.shape)]
    # Other cells may hold words too, but the answers vary most.
    place = max((0, -1), key=lambda place: len({line.words[place] for line in lines}))
    found = [line.words[place] for line in lines]
    placed = _numbered(found)
    if puzzles := _puzzles(lines, found):
        pairs = dict.fromkeys(zip(found, puzzles, strict=True))
        placed = tuple(sorted(pairs, key=lambda pair: -1 if pair[1] is None else pair[1]))
    return lone + lines, (*((line.words[0], None) for line in lone), *placed)


def _is_dated_word(line: _Line) -> bool:
    return bool(line.date) and len(line.words) == 1 and not line.others


def _puzzles(lines: Sequence[_Line], found: list[str]) -> Sequence[int | None]:
    """Goes by dates, or else numbers. Those from 0 or 1 only count lines, unless from CIGAR."""
    settle_days(rows := [DayRow(line.at, {"date": line.date}) for line in lines])
    dated = [row.puzzle if (row.puzzle or 0) >= 0 else None for row in rows]
    if None not in dated:
        return dated
    columns = zip(*(line.numbers for line in lines), strict=False)
    numbers = max(columns, key=lambda column: len(set(column)), default=())
    if 2 * len(set(numbers)) > len(lines):
        if (first := min(numbers)) > 1:
            return numbers
        if found[numbers.index(first)] == _FIRST_ANSWER:
            return [number - first for number in numbers]
    return dated if 2 * dated.count(None) < len(dated) else ()
