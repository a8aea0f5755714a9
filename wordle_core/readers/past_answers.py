"""A list of past answers, as words alone or one to a line with its date or puzzle number."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.archives import ZIP_STARTS
from wordle_core.readers.cells import DateOrder, dates_by_order, undo_truth_value
from wordle_core.readers.sheets import sheets
from wordle_core.readers.text import MB, check_size, decode, parse_json, read_bytes
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.words import DEFAULT_LIST, WordList, load_list

MAX_BYTES = 2 * MB
MAX_ANSWERS = 5000
PastAnswers = tuple[tuple[str, int | None], ...]  # each word with its puzzle, oldest first

_FIRST_ANSWER = "cigar"  # a list that starts or ends with it shows its order and its days
_HEADINGS = {"words", "march", "april", "total"}
_MOST_LINES = 4 * MAX_ANSWERS
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"  # noqa: E501
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"20\d\d"
_DATE = re.compile(
    rf"\b(?:\d{{1,4}}(?P<mark>[./-])\d\d?(?P=mark)\d{{1,4}}|{_YEAR}[01]\d[0-3]\d|[45]\d{{4}}"
    rf"|{_DAY}[ -]{_MONTH}(?:,?[ -](?:{_YEAR}|2\d))?|{_MONTH} {_DAY}(?:,? {_YEAR})?"
    rf"|{_MONTH} {_YEAR})(?:\b|(?=T\d))",
    re.IGNORECASE,
)
_TIME = re.compile(r"T?\d\d?:\d\d[\d:.+Z-]{0,20}")
_NUMBER = re.compile(r"(?<!\d)(\d[,.'’ \xa0\u202f]\d{3}|\d{1,4})(?:[.,]0+)?(?!\d)")
_LETTERS = re.compile(r"[^\W\d_]+")


class _Line(NamedTuple):
    words: list[str]  # those of the list
    others: int  # how many other words it has
    date: str
    numbers: list[int]

    @property
    def shape(self) -> tuple[bool, bool]:
        return bool(self.date), bool(self.numbers)

    @property
    def is_one_bare_answer(self) -> bool:
        alone = len(self.words) == 1 and not self.others and not any(self.shape)
        return alone and self.words[0] not in _HEADINGS


def read_past_file(path: Path, words: WordList | None = None) -> PastAnswers:
    data = read_bytes(path, MAX_BYTES)
    try:
        return read_past_answers(data, words)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def read_past_answers(data: bytes, words: WordList | None = None) -> PastAnswers:
    """Text, CSV, JSON, Excel or Parquet. With no dates or numbers, it must be oldest first."""
    check_size(data, MAX_BYTES)
    words = words or load_list(DEFAULT_LIST)
    texts = [text for text in _texts(data) if text.strip()]
    _check_count(len(texts), _MOST_LINES, "lines")
    lines = [line for text in texts if (line := _parse(text, words)).words]
    one_a_line = sum(any(line.shape) and len(line.words) <= 4 for line in lines)
    answers = _from_records(lines) if 2 * one_a_line > len(lines) else _from_words(lines)
    if not answers:
        raise InputError(f"There are no past answers here: give words of {words.length} letters.")
    _check_count(len(answers), MAX_ANSWERS, "answers")
    return answers


def _check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise InputError(f"There are {count:,} {things}; the limit is {most:,}.")


def _texts(data: bytes) -> Iterator[str]:
    if data.startswith((*ZIP_STARTS, b"PAR1")):
        for sheet in sheets(data):
            yield from ("\t".join(cells) for _, cells in sheet.rows_below(-1))
    elif re.match(r'\[\s*["{[]|\{\s*"', text := decode(data).strip()) and "}\n{" not in text:
        yield from _json_texts(parse_json(text), "")
    else:
        yield from text.split("\n")


def _json_texts(value: object, label: str) -> Iterator[str]:
    """An object or array with a word and a number is one answer; any other holds many."""
    named = value.items() if isinstance(value, dict) else (("", item) for item in value)  # type: ignore[attr-defined]
    plain, nested = [], []
    for key, item in named:
        if isinstance(item, dict | list):
            nested.append((key if _NUMBER.search(key) else "", item))
        elif item is not None and not isinstance(item, bool):
            plain.append((key, str(item)))
    texts = [text for _, text in plain]
    if any(map(str.isalpha, texts)) and any(text[:1].isdigit() for text in texts):
        yield "\t".join([label, *texts])
    elif nested:
        for key, item in nested:
            yield from _json_texts(item, key)
    else:
        yield from (f"{label}\t{key}\t{text}" if key else text for key, text in plain)


def _parse(text: str, words: WordList) -> _Line:
    date = _DATE.search(text)
    rest = _TIME.sub(" ", _DATE.sub(" ", text))
    spelt = map(words.spell, _LETTERS.findall(rest))
    tokens = [token if token in words else undo_truth_value(token) for token in spelt]
    known = [token for token in tokens if token in words]
    numbers = [int(re.sub(r"\D", "", digits)) for digits in _NUMBER.findall(rest)]
    return _Line(known, len(tokens) - len(known), date[0] if date else "", numbers)


def _from_words(lines: Sequence[_Line]) -> PastAnswers:
    """A line with as many other words as answers is a title."""
    found = [word for line in lines if len(line.words) > line.others for word in line.words]
    return _numbered(found[1:] if found[:1] == ["words"] else found)


def _numbered(found: list[str]) -> PastAnswers:
    if found[-1:] == [_FIRST_ANSWER] != found[:1]:
        found = found[::-1]
    from_the_start = found[:1] == [_FIRST_ANSWER] and found != sorted(found)
    return tuple((word, day if from_the_start else None) for day, word in enumerate(found))


def _from_records(lines: list[_Line]) -> PastAnswers:
    """Lines of another shape at either end are titles and totals; a lone word is an answer."""
    bare = [line.words[0] for line in lines if line.is_one_bare_answer]
    shape = Counter(line.shape for line in lines if any(line.shape)).most_common(1)[0][0]
    usual = [index for index, line in enumerate(lines) if line.shape == shape]
    lines = [line for line in lines[usual[0] : usual[-1] + 1] if any(line.shape)]
    # Other cells may hold words too, but the answers vary most.
    place = max((0, -1), key=lambda place: len({line.words[place] for line in lines}))
    found = [line.words[place] for line in lines]
    puzzles = _puzzles_by_date(lines) or _puzzles_by_number(lines, found)
    if puzzles is None:
        placed = _numbered(found)
    else:
        pairs = dict.fromkeys(zip(found, puzzles, strict=True))
        placed = tuple(sorted(pairs, key=lambda pair: pair[1]))
    return (*((word, None) for word in bare), *placed)


def _puzzles_by_date(lines: Sequence[_Line]) -> list[int] | None:
    """Where 01/02 could be either, the reading that keeps the days closest together."""
    readings = [dates_by_order(line.date) if line.date else {} for line in lines]
    options = [
        [puzzle_number(dates[order]) for dates in readings]
        for order in DateOrder
        if all(order in dates for dates in readings)
    ]
    possible = (puzzles for puzzles in options if min(puzzles) >= 0)
    return min(possible, key=lambda puzzles: max(puzzles) - min(puzzles), default=None)


def _puzzles_by_number(lines: Sequence[_Line], found: list[str]) -> list[int] | None:
    """Numbers that start from 0 or 1 only count the lines, unless they start the series."""
    columns = zip(*(line.numbers for line in lines), strict=False)
    numbers = max(columns, key=lambda column: len(set(column)), default=())
    if 2 * len(set(numbers)) <= len(lines):
        return None
    if (first := min(numbers)) > 1:
        return list(numbers)
    starts_the_series = found[numbers.index(first)] == _FIRST_ANSWER
    return [number - first for number in numbers] if starts_the_series else None
