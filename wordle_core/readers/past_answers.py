"""A list of past answers, as words alone or one to a line with its date or puzzle number.

The refreshed record is made from such lists, so they are checked against the shipped one alone.
"""

import re
from calendar import month_abbr, month_name
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.memory import MB
from wordle_core.readers.cells import as_word
from wordle_core.readers.checks.dates import possible_puzzles, read_dates
from wordle_core.readers.checks.days import settle_days
from wordle_core.readers.checks.record import SHIPPED_RECORD
from wordle_core.readers.days import DayRow, plausible_dates, read_puzzle
from wordle_core.readers.meanings import Meaning
from wordle_core.readers.sheets import text_lines
from wordle_core.readers.tables import Unused
from wordle_core.readers.text import check_count, naming, read_bytes
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.words import DEFAULT_LIST, WordList, load_list

MAX_BYTES = 2 * MB
MAX_ANSWERS = 5000
PastAnswers = tuple[tuple[str, int | None], ...]  # each word with its puzzle, oldest first

_FIRST_ANSWER = "cigar"  # a list that starts or ends with it shows its order and its days
_HEADINGS = {"words", "march", "april", "total"}
# Words of the list that stand beside an answer, as in "Today's daily puzzle: SLACK".
_LABELS = {"today", "daily", "words", "guess", "games", "hints", "times"}
_MOST_WORDS_IN_A_RECORD = 4
_LEAST_DAYS_OF_A_TABLE = 3
_MOST_LINES = 4 * MAX_ANSWERS
_MONTH = rf"(?:{'|'.join([*month_name[1:], *month_abbr[1:]])}|sept)\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"20\d\d"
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
_NUMBER = re.compile(r"(?<!\d)(\d[,.'’ \xa0\u202f]\d{3}|\d{1,4})(?:\.0+)?(?!\d)")
_CELL_BREAK = re.compile(r'[\t,;|"]')
_LETTERS = re.compile(r"[^\W\d_]+(?:['’][sS]\b)?")  # so that "today's" is not TODAY


class PastReading(NamedTuple):
    answers: PastAnswers
    unused: list[Unused]


class _Line(NamedTuple):
    at: int
    words: list[str]  # those of the list
    in_capitals: set[str]  # those of them that are written so
    alone_in_cell: set[str]  # those of them that fill a cell of a table
    others: int  # how many other words it has
    date: str
    numbers: list[int]

    @property
    def shape(self) -> tuple[bool, bool]:
        """Whether it has a date, and whether it has a number."""
        return bool(self.date), bool(self.numbers)

    @property
    def is_record(self) -> bool:
        """Whether it may give one day's answer, with that day's date or number."""
        return any(self.shape) and len(self.words) <= _MOST_WORDS_IN_A_RECORD

    @property
    def has_one_word(self) -> bool:
        return len(self.words) == 1 and not self.others

    @property
    def possible_answers(self) -> list[str]:
        """Its words but for labels; and of those, the ones with a cell to themselves, if any."""
        unlabelled = [word for word in self.words if word not in _LABELS] or self.words
        return [word for word in unlabelled if word in self.alone_in_cell] or unlabelled


def read_past_file(path: Path, words: WordList | None = None) -> PastReading:
    with naming(path.name):
        return read_past(read_bytes(path, MAX_BYTES), words)


def read_past(data: bytes, words: WordList | None = None) -> PastReading:
    """Read any kind of table or text. With no dates or numbers, it must be oldest first."""
    words = words or load_list(DEFAULT_LIST)
    every_line = _lines(data, words)
    lines = [line for line in every_line if line.words]
    doubts: list[Unused] = []
    if sum(line.is_record for line in lines) > len(lines) / 2:
        used, answers = _from_records(lines, doubts)
    else:
        used = _without_titles(lines)
        answers = _numbered([word for line in used for word in line.words])
    if not answers:
        raise InputError(f"There are no past answers here: give words of {words.length} letters.")
    check_count(len(answers), MAX_ANSWERS, "answers")
    kept = set(map(id, used))
    reason = "It is a heading, or has no word of the list."
    unused = [Unused(f"row {line.at}", reason) for line in every_line if id(line) not in kept]
    return PastReading(answers, unused + doubts)


def read_dated(data: bytes) -> dict[int, str]:
    """Read the NYT's answers by their dates alone, and return them by puzzle number.

    It is for a source that nobody watches, so it infers nothing: a line with no date or no valid
    word is left out, and two words for one day are an error.
    """
    lines = [line for line in _lines(data, load_list(DEFAULT_LIST)) if line.words and line.date]
    # A date or two among other words may be an error page.
    if len({line.date for line in lines}) < _LEAST_DAYS_OF_A_TABLE:
        lines = [line for line in lines if line.has_one_word]
    answers: dict[int, str] = {}
    for word, puzzle in zip(_answers_on(lines), _puzzles_by_date(lines), strict=True):
        if puzzle is not None and answers.setdefault(puzzle, word) != word:
            raise InputError(f"It has two answers for {puzzle_day(puzzle)}.")
    if not answers:
        raise InputError("It has no answers with dates.")
    return answers


def together(earlier: PastAnswers, later: PastAnswers) -> PastAnswers:
    """Join two lists of past answers. Where both have a word for one puzzle, the later is right."""
    corrected = {puzzle for _word, puzzle in later if puzzle is not None}
    standing = [(word, puzzle) for word, puzzle in earlier if puzzle not in corrected]
    return tuple(dict.fromkeys([*standing, *later]))


def _lines(data: bytes, words: WordList) -> list[_Line]:
    texts = list(islice(text_lines(data, MAX_BYTES), _MOST_LINES + 1))
    check_count(len(texts), _MOST_LINES, "lines")
    # A lone "12 march" is more likely a line's number and its word than a date.
    yearless_dates = sum(bool(_DATES[-1].search(text)) for _at, text in texts)
    forms = _DATES if yearless_dates > 1 else _DATES[:-1]
    return [_parse(at, text, forms, words) for at, text in texts]


def _parse(at: int, text: str, forms: list[re.Pattern[str]], words: WordList) -> _Line:
    date = next(filter(None, (form.search(text) for form in forms)), None)
    without_date = date.re.sub(" ", text) if date else text
    rest = _TIME.sub(" ", without_date)
    tokens = _LETTERS.findall(rest)
    spelt = [(token, as_word(token, words)) for token in tokens]
    known = [word for _token, word in spelt if word in words]
    return _Line(
        at=at,
        words=known,
        in_capitals={word for token, word in spelt if token.isupper()},
        alone_in_cell={cell.strip().lower() for cell in _CELL_BREAK.split(text)} & set(known),
        others=len(tokens) - len(known),
        date=date[0] if date else "",
        numbers=[read_puzzle(digits) or 0 for digits in _NUMBER.findall(rest)],
    )


def _without_titles(lines: list[_Line]) -> list[_Line]:
    """Leave out each line with as many other words as answers, and a first line of "words"."""
    kept = [line for line in lines if len(line.words) > line.others]
    has_heading = bool(kept) and kept[0].words == ["words"]
    return kept[1:] if has_heading else kept


def _numbered(found: list[str]) -> PastAnswers:
    """Give the words their puzzles if they run from the very first answer, or back to it."""
    if found and found[-1] == _FIRST_ANSWER and found[0] != _FIRST_ANSWER:
        found = found[::-1]
    from_the_start = found[:1] == [_FIRST_ANSWER] and found != sorted(found)
    return tuple((word, day if from_the_start else None) for day, word in enumerate(found))


def _from_records(lines: list[_Line], doubts: list[Unused]) -> tuple[list[_Line], PastAnswers]:
    """Return the lines used, and their answers, where most lines have a date or a number.

    Each date or number that disagrees with the rest of its line is added to `doubts`.
    """
    added_by_hand = [
        line
        for line in lines
        if line.has_one_word and not any(line.shape) and line.words[0] not in _HEADINGS
    ]
    records = _records_among(lines)
    found = _answers_on(records)
    if rows := _day_rows(records, found):
        settle_days(rows, SHIPPED_RECORD)
        flags = [flag for row in rows for flag in row.flags]
        doubts += [Unused(f"a cell of row {flag.row}", flag.reason) for flag in flags]
        puzzles = [row.puzzle if (row.puzzle or 0) >= 0 else None for row in rows]
        pairs = dict.fromkeys(zip(found, puzzles, strict=True))
        placed = tuple(sorted(pairs, key=lambda pair: -1 if pair[1] is None else pair[1]))
    else:
        placed = _numbered(found)
    undated = tuple((line.words[0], None) for line in added_by_hand)
    return added_by_hand + records, undated + placed


def _records_among(lines: list[_Line]) -> list[_Line]:
    """Keep the lines with a date or number. Those of an unusual shape at either end are titles."""
    first, *rest = lines
    if rest and not first.date and first.others > max(line.others for line in rest) + 1:
        lines = rest  # a heading such as "puzzle,month,in_1,answer"
    shapes = Counter(line.shape for line in lines if any(line.shape))
    usual_shape = shapes.most_common(1)[0][0]
    usually_dated = usual_shape[0]

    def is_usual(line: _Line) -> bool:
        is_a_date_and_a_word = bool(line.date) and line.has_one_word
        return line.shape == usual_shape or (usually_dated and is_a_date_and_a_word)

    usual_places = [place for place, line in enumerate(lines) if is_usual(line)]
    return [line for line in lines[usual_places[0] : usual_places[-1] + 1] if any(line.shape)]


def _answers_on(lines: Sequence[_Line]) -> list[str]:
    """Take the first word of every line, or the last: whichever varies more, or is in capitals."""

    def likelihood(column: list[str]) -> tuple[int, int]:
        pairs = zip(column, lines, strict=True)
        return len(set(column)), sum(word in line.in_capitals for word, line in pairs)

    firsts = [line.possible_answers[0] for line in lines]
    lasts = [line.possible_answers[-1] for line in lines]
    return max(firsts, lasts, key=likelihood)


def _day_rows(lines: Sequence[_Line], found: Sequence[str]) -> list[DayRow]:
    """Give each answer the date and the number that serve to place it; or nothing, if none do."""
    dates = [line.date if plausible_dates(line.date) else "" for line in lines]
    numbers = _puzzle_numbers(lines, found)
    compared = [(number, date) for number, date in zip(numbers, dates, strict=False) if date]
    agreeing = sum(number in possible_puzzles(date) for number, date in compared)
    has_dates = sum(map(bool, dates)) > len(lines) / 2
    if has_dates and agreeing < len(compared) / 2:
        # Dates that repeat are not each answer's own, but its week's or the list's.
        has_dates = len(set(dates)) > len(dates) / 2
        numbers = () if has_dates else numbers
    if not has_dates and not numbers:
        return []
    rows = [DayRow(line.at, {}, answer=word) for line, word in zip(lines, found, strict=True)]
    for place, row in enumerate(rows):
        if has_dates and dates[place]:
            row.cells[Meaning.DATE] = [dates[place]]
        if numbers:
            row.cells[Meaning.PUZZLE] = [str(numbers[place])]
    return rows


def _puzzle_numbers(lines: Sequence[_Line], found: Sequence[str]) -> Sequence[int]:
    """Pick the column of numbers that the dates or the record confirm, or else that varies most.

    Numbers from 0 or 1 only count the lines, unless the first is the very first answer.
    """
    known = [
        possible_puzzles(line.date) | set(SHIPPED_RECORD.puzzles_of(word))
        for line, word in zip(lines, found, strict=True)
    ]

    def likelihood(column: Sequence[int]) -> tuple[int, int]:
        pairs = zip(column, known, strict=True)
        return sum(number in puzzles for number, puzzles in pairs), len(set(column))

    columns = zip(*(line.numbers for line in lines), strict=False)
    numbers = max(columns, key=likelihood, default=())
    if len(set(numbers)) <= len(lines) / 2:
        return ()
    first = min(numbers)
    if first > 1:
        return numbers
    starts_at_the_first = found[numbers.index(first)] == _FIRST_ANSWER
    return [number - first for number in numbers] if starts_at_the_first else ()


def _puzzles_by_date(lines: Sequence[_Line]) -> list[int | None]:
    rows = [DayRow(line.at, {Meaning.DATE: [line.date]}) for line in lines]
    puzzles, _notes = read_dates(rows, numbers=[None] * len(rows), record=SHIPPED_RECORD)
    return [puzzle if (puzzle or 0) >= 0 else None for puzzle in puzzles]
