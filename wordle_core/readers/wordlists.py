"""Word lists from users' own files: text, CSV or a JSON array."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.text import (
    DELIMITERS,
    check_size,
    csv_rows,
    decode,
    parse_json,
    read_bytes,
)
from wordle_core.rules.feedback import normalise
from wordle_core.rules.words import WordList

MAX_BYTES = 4 << 20
MAX_WORDS = 250_000
LENGTHS = range(3, 12)
MAX_LETTERS = 64
_HEADINGS = {"word", "words", "answer", "answers", "guess", "guesses", "solution", "solutions"}


@dataclass(frozen=True)
class Reading:
    words: WordList
    dropped: dict[str, list[str]]  # by reason


class Upload(NamedTuple):
    name: str
    data: bytes


def read_word_files(answers: Path, guesses: Path | None = None) -> Reading:
    files = (Upload(path.name, read_bytes(path, MAX_BYTES)) for path in (answers, guesses) if path)
    return read_words(*files)


def read_words(answers: Upload, guesses: Upload | None = None) -> Reading:
    """The answers' commonest length is the list's. Answers are always valid guesses."""
    dropped: dict[str, list[str]] = {}
    candidates = _words_in(answers, dropped)
    lengths = Counter(len(word) for word in candidates if len(word) in LENGTHS)
    if not lengths:
        raise InputError(f"{answers.name} has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters.")
    length = max(lengths, key=lambda size: (lengths[size], size == 5, size))

    def of_length(words: list[str]) -> list[str]:
        if misfits := [word for word in words if len(word) != length]:
            dropped.setdefault(f"not {length} letters long", []).extend(misfits)
        return [word for word in words if len(word) == length]

    kept, extra = of_length(candidates), of_length(_words_in(guesses, dropped) if guesses else [])
    if guesses and not extra:
        raise InputError(f"{guesses.name} has no words of {length} letters, as the answers have.")
    return Reading(_within_limits(WordList.own(kept, extra)), dropped)


def list_of(answers: Iterable[object], guesses: Iterable[object]) -> WordList:
    """From a program's words. Unlike a file's, none is dropped: a misfit is an error."""
    answers, guesses = [*map(_word, answers)], [*map(_word, guesses)]
    if not answers:
        raise InputError("There are no answers.")
    if (length := len(answers[0])) not in LENGTHS:
        raise InputError(f"Words can have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
    if misfit := next((word for word in answers + guesses if len(word) != length), None):
        raise InputError(f"{quoted(misfit)} has {len(misfit)} letters, not {length}.")
    return _within_limits(WordList.own(answers, guesses))


def _word(value: object) -> str:
    if not isinstance(value, str) or not normalise(value).isalpha():
        raise InputError(f"{quoted(value)} is not a word.")
    return normalise(value)


def _within_limits(words: WordList) -> WordList:
    if len(words.alphabet) > MAX_LETTERS:
        raise InputError(
            f"The words use {len(words.alphabet)} different letters; the limit is {MAX_LETTERS}."
        )
    return words


def _words_in(file: Upload, dropped: dict[str, list[str]]) -> list[str]:
    path, data = Path(file.name), file.data
    try:
        check_size(data, MAX_BYTES)
        text = decode(data).strip()
        if text.startswith(("[", "{")) or path.suffix.lower() == ".json":
            cells = _json_cells(text)
        else:
            cells = _table_cells(text, dropped, is_csv=path.suffix.lower() in (".csv", ".tsv"))
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
    if len(cells) > MAX_WORDS:
        raise InputError(f"{path.name} has {len(cells):,} entries; the limit is {MAX_WORDS:,}.")
    words: dict[str, None] = {}
    for word in filter(None, map(normalise, cells)):
        if not word.isalpha():
            dropped.setdefault("not just letters", []).append(word)
        elif word in words:
            dropped.setdefault("repeated", []).append(word)
        else:
            words[word] = None
    return list(words)


def _json_cells(text: str) -> list[str]:
    cells = parse_json(text)
    if not isinstance(cells, list) or not all(isinstance(cell, str) for cell in cells):
        raise InputError("A JSON word list must be an array of strings.")
    return cells


def _table_cells(text: str, dropped: dict[str, list[str]], *, is_csv: bool) -> list[str]:
    lines = [line for line in text.split("\n") if not line.lstrip().startswith(("#", "sep="))]
    body = "\n".join(lines)
    delimiter = max(DELIMITERS, key=body.count)
    rows = [row for row in csv_rows(body, delimiter) if any(row)]
    if len(rows) > 2 and rows[-1][0].lower() == "total" and _sums_column(rows):
        dropped.setdefault("a total row", []).append(rows.pop()[0])
    if delimiter not in body:
        spaced = [row[0].split() for row in rows]
        # A few lines with spaces are titles or phrases; if most have them, spaces separate words.
        if 2 * sum(len(row) > 1 for row in spaced) > len(rows):
            rows = spaced
    for number, row in enumerate(rows[:5]):
        column = next((i for i, cell in enumerate(row) if cell.lower() in _HEADINGS), None)
        below = [
            later[column] for later in rows[number + 1 :] if column is not None and later[column:]
        ]
        if column is not None and _is_heading(rows[: number + 1], row[column], below, is_csv):
            dropped.setdefault("a heading", []).append(row[column])
            return below
    return [cell for row in rows for cell in row]


def _sums_column(rows: list[list[str]]) -> bool:
    """TOTAL may be a word of the list, unless the number beside it is the sum of those above."""
    *above, last = (
        int(row[1]) if row[1:] and row[1].isdecimal() and len(row[1]) < 20 else 0 for row in rows
    )
    return last == sum(above) > 0


def _is_heading(top: list[list[str]], cell: str, below: list[str], is_csv: bool) -> bool:
    """WORDS and GUESS may be words of the list, so a heading must stand out from those below."""
    if not below:
        return is_csv and len(top) == 1
    length = Counter(map(len, below)).most_common(1)[0][0]
    above = [other for row in top[:-1] for other in row]
    if any(other.isalpha() and len(other) in (length, len(cell)) for other in above):
        return False
    beside = [other for other in top[-1] if other]
    if len(beside) > 1:
        unlike_words = is_csv or any(len(other) != length for other in beside)
        return unlike_words and not any(other.isdecimal() for other in beside)
    return is_csv or len(cell) != length or (not cell.islower() and below[0].islower())
