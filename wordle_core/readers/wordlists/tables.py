"""The words in a file's sheets: one to a line, many to a line, or in a table's column."""

import re
from collections import Counter
from itertools import islice

from wordle_core.readers.cells import number
from wordle_core.readers.days import mostly
from wordle_core.readers.literals import MAX_CELLS
from wordle_core.readers.sheets import Sheet, sheets
from wordle_core.readers.text import check_count
from wordle_core.readers.wordlists.entries import MAX_WORDS, Entries, Role, role_named

_LINE = re.compile(r"""^(?!["' ]*+(?:#|//|sep=))[^\n]+""", re.MULTILINE)
_BULLET = re.compile(r"^ *+(?:\d++[.)]|[-*•]) ++")
_BEFORE_A_MEANING = re.compile(r" [-–—=] |: ")
_WRAPPING = " '\"“”‘’[]"  # noqa: RUF001
_HEADING_ROWS = 8  # titles may come first
_MOST_COLUMNS = 30  # anything wider is a run of words
_MOST_LABELS = 4
_YES, _NO = {"1", "true", "yes", "y", "x"}, {"0", "false", "no", "n"}

Rows = list[list[str]]


def entries_in(data: bytes, *, is_csv: bool) -> Entries:
    """Reads every sheet or array. Their names may say which hold answers, and which guesses."""
    entries, parts = Entries(), []
    for sheet in sheets(data, tidy=_without_markup):
        parts.append((role_named(sheet.name), part := Entries(dropped=entries.dropped)))
        _add_sheet(part, sheet, is_csv or not sheet.separator)
        if sheet.separator:
            break
    roles = {role for role, part in parts if part.answers}
    best = next((role for role in (Role.ANSWER, Role.WORD) if role in roles), None)
    for role, part in parts:
        entries.guesses += part.guesses
        if role is best:
            entries.answers += part.answers
        elif role:
            entries.guesses += part.answers
        else:
            entries.drop("in another array or sheet", part.answers)
    return entries


def _without_markup(text: str) -> str:
    """Takes out comments and bullets, and sets a meaning apart from its word."""
    lines = [_BULLET.sub("", line[0]) for line in islice(_LINE.finditer(text), MAX_WORDS + 1)]
    check_count(len(lines), MAX_WORDS, "lines")
    check_count(sum(map(text.count, ",;|\t ")), MAX_CELLS, "cells")
    if mostly(_BEFORE_A_MEANING.search, lines):
        lines = [_BEFORE_A_MEANING.sub("\t", line, count=1) for line in lines]
    return "\n".join(lines).replace("\xa0", " ")


def _add_sheet(entries: Entries, sheet: Sheet, is_table: bool) -> None:
    cleaned = ([cell.strip(_WRAPPING) for cell in row] for _, row in sheet.rows())
    rows = list(islice(filter(any, cleaned), MAX_WORDS + 2))
    check_count(len(rows) - 1, MAX_WORDS, "lines")
    if len(rows) > 2 and rows[-1][0].lower() == "total" and _sums_column(rows):
        entries.drop("a total row", rows.pop()[:1])
    top = int(bool(sheet.headed))
    if sheet.headed is None and (heading := _heading(rows, is_table)) is not None:
        entries.drop("a heading", (" ".join(row).strip() for row in rows[: heading + 1]))
        top = heading + 1
    _add_rows(entries, rows[top:], rows[top - 1] if top and rows else [])


def _add_rows(entries: Entries, rows: Rows, names: list[str]) -> None:
    width = max(map(len, rows), default=0)
    if len(rows) < 2 - bool(names) or width > _MOST_COLUMNS:
        entries.answers += [cell for row in rows for cell in row]
        return
    check_count(width * len(rows), MAX_CELLS, "cells")
    columns = [[row[n] if n < len(row) else "" for row in rows] for n in range(width)]
    roles = [role_named(names[n]) if n < len(names) else None for n in range(width)]
    marks = {
        n: flags
        for n, column in enumerate(columns)
        if width > 1
        and (flags := _flags(column, roles[n] if any(names[n : n + 1]) else Role.ANSWER))
    }
    wordy = [n for n, column in enumerate(columns) if n not in marks and _holds_words(column)]
    chosen = _answer_columns(wordy or [0][:width], columns, roles)
    is_answer = next(iter(marks.values()), [True] * len(rows))
    for n in chosen:
        for cell, answer in zip(columns[n], is_answer, strict=True):
            (entries.answers if answer else entries.guesses).append(cell)
    for n in (n for n in wordy if n not in chosen):
        if roles[n]:
            entries.guesses += columns[n]
        else:
            entries.drop("in another column", columns[n])


def _sums_column(rows: Rows) -> bool:
    """Says whether a number in the last row is the sum of those above: TOTAL may be a word."""
    for place in range(1, min(len(rows[-1]), _MOST_COLUMNS)):
        cells = (row[place] if row[place:] else "" for row in rows)
        *above, last = (int(cell) if cell.isdecimal() and len(cell) < 20 else 0 for cell in cells)
        if last == sum(above) > 0:
            return True
    return False


def _heading(rows: Rows, is_csv: bool) -> int | None:
    """Finds the row that names the columns: the last, where several rows do."""
    found = None
    for at, row in enumerate(rows[:_HEADING_ROWS]):
        several = sum(map(str.isalpha, row)) > 1
        if (found is None or several) and _heads(rows, at, is_csv):
            found = at
        elif found is not None or several:
            break
    return found


def _heads(rows: Rows, at: int, is_csv: bool) -> bool:
    """Says whether a row stands out from those below, since WORDS and GUESS may be words."""
    row, below = rows[at], rows[at + 1 : at + 100]
    names = [cell for cell in row if cell]
    if len(row) > _MOST_COLUMNS or any(map(_is_number, names)):
        return False
    if not below:
        return is_csv and at == 0 and role_named(names[0]) is not None
    lengths = Counter(len(cell) for later in below for cell in later if cell.isalpha())
    usual = max(lengths, key=lengths.__getitem__, default=0)
    if len(names) == 1:
        above = {len(cell) for earlier in rows[:at] for cell in earlier if cell.isalpha()}
        if above and (len(lengths) > 1 or above & {usual, len(names[0])}):
            return False
        odd_length = len(lengths) == 1 and len(names[0]) != usual
        stands_out = odd_length or (not names[0].islower() and below[0][0].islower())
        return " " not in names[0] and bool(role_named(names[0])) and (is_csv or stands_out)
    columns = [
        [name, *(later[place] for later in below if later[place:] and later[place])]
        for place, name in enumerate(row)
        if name
    ]
    marks = (
        column for column in columns if role_named(column[0]) or column[0].lower() in _YES | _NO
    )
    if any(column[1:] and _flags(column, Role.ANSWER) for column in marks):
        return False  # as in "crane,answer", the first of the words
    if at and sum(map(bool, rows[at - 1])) > 1 and any(map(role_named, rows[at - 1])):
        return False  # the row above has named the columns already
    if any(cells and 3 * sum(map(_is_number, cells)) >= 2 * len(cells) for _, *cells in columns):
        return True
    return any(map(role_named, names)) and (is_csv or any(len(name) != usual for name in names))


def _is_number(cell: str) -> bool:
    return number(cell) is not None


def _holds_words(column: list[str]) -> bool:
    """Says whether most cells are single words, and not numbers or sentences."""
    cells = [cell for cell in column if cell]
    return 2 * sum(cell[0].isalpha() and " " not in cell for cell in cells) > len(cells)


def _flags(column: list[str], role: Role | None) -> list[bool] | None:
    """Says for each row whether it is an answer, if that is what this column marks."""
    marks = {cell.lower() for cell in column} - {""}
    if role is Role.ANSWER and marks & _YES and marks <= _YES | _NO:
        return [cell.lower() in _YES for cell in column]
    roles = {mark: role_named(mark) for mark in marks} if len(marks) <= _MOST_LABELS else {}
    named = {mark: role for mark, role in roles.items() if role in (Role.ANSWER, Role.GUESS)}
    # Beside other labels, a lone ANSWER or GUESS is more likely a word or a heading.
    if not named or (len(named) < len(marks) and sum(cell.lower() in named for cell in column) < 2):
        return None
    unmarked = Role.GUESS if Role.ANSWER in named.values() else Role.ANSWER
    return [named.get(cell.lower(), unmarked) is Role.ANSWER for cell in column]


def _answer_columns(wordy: list[int], columns: Rows, roles: list[Role | None]) -> list[int]:
    for role in (Role.ANSWER, Role.WORD):
        if named := [n for n in wordy if roles[n] is role]:
            return named
    words = {n: [cell for cell in columns[n] if cell] for n in wordy}
    varied = [n for n in wordy if 2 * len(set(words[n])) > len(words[n])] or wordy
    lengths = Counter(len(cell) for n in varied for cell in words[n])
    one_length = 10 * max(lengths.values(), default=0) >= 9 * lengths.total()
    if one_length:
        return varied  # a grid of words
    if even := [n for n in varied if len(words[n]) > 2 and len(set(map(len, words[n]))) == 1]:
        return even[:1]
    beside_hints = len(varied) == 2 and len(words[varied[0]]) == len(words[varied[1]])
    return varied[:1] if beside_hints else varied
