"""What a file offers as answers and as guesses, before any of it is spelt or checked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain, compress, islice, zip_longest
from operator import not_

from wordle_core.readers.cells import mostly, number
from wordle_core.readers.sheets import Sheet, sheets
from wordle_core.readers.source_code import MAX_CELLS
from wordle_core.readers.tables import fittest_table, is_total
from wordle_core.readers.text import check_count
from wordle_core.readers.wordlists.headings import (
    MOST_COLUMNS,
    Role,
    answer_marks,
    heading_fitness,
    role_of,
)

MAX_WORDS = 250_000
Dropped = defaultdict[str, list[str]]  # entries, by the reason
Group = tuple[Role, list[str]]

_COMMENT = re.compile(r"""["' ]*+(?:#|//|sep=)""")
_BULLET = re.compile(r"^ *+(?:\d++[.)]|[-*•]) ++")
_BEFORE_A_MEANING = re.compile(r" [-–—=] |: ")
_HUNSPELL_FLAGS = re.compile(r"(?<=[^\W\d])/\S*+(?:\s.*)?$")  # as in "crane/DSMG po:noun"
_WRAPPING = " '\"“”‘’[]"  # noqa: RUF001
_ANSWERS_FROM = (Role.ANSWER, Role.WORD, Role.UNNAMED, Role.GUESS)  # the first that the file has


def entries_in(data: bytes, dropped: Dropped, *, is_csv: bool) -> tuple[list[str], list[str]]:
    """Gives the answers and the other guesses, which the names of sheets and columns tell apart."""
    found: dict[Role, list[str]] = defaultdict(list)
    for sheet in sheets(data, tidy=partial(_without_markup, dropped=dropped)):
        for role, cells in _groups(sheet, dropped, is_table=is_csv or not sheet.separator):
            found[role] += filter(None, cells)
        if sheet.separator:
            break
    check_count(sum(map(len, found.values())), MAX_WORDS, "entries")
    answers_role = next(filter(found.get, _ANSWERS_FROM), Role.UNNAMED)
    answers = found.pop(answers_role, [])
    dropped["in another array or sheet"] += found.pop(Role.UNNAMED, [])
    return answers, list(chain(*found.values()))


def _without_markup(text: str, dropped: Dropped) -> str:
    """Takes out comments, bullets and a dictionary's flags, and parts a word from its meaning."""
    check_count(text.count("\n"), MAX_CELLS, "lines")
    check_count(sum(map(text.count, ",;|\t ")), MAX_CELLS, "cells")
    lines = text.split("\n")
    dropped["a comment"] += filter(_COMMENT.match, lines)
    lines = [_BULLET.sub("", line) for line in lines if line and not _COMMENT.match(line)]
    if _is_hunspell(lines):
        lines = [_HUNSPELL_FLAGS.sub("", line) for line in lines]
    if mostly(_BEFORE_A_MEANING.search, lines):
        lines = [_BEFORE_A_MEANING.sub("\t", line, count=1) for line in lines]
    return "\n".join(lines).replace("\xa0", " ")


def _is_hunspell(lines: list[str]) -> bool:
    """A spelling checker's dictionary starts with its count, and has flags after a slash."""
    has_count = any(line.strip().isdecimal() for line in lines[:5])
    flagged = sum(bool(_HUNSPELL_FLAGS.search(line[:200])) for line in lines[:1000])
    return flagged > 0 if has_count else 2 * flagged > len(lines[:1000])


def _groups(sheet: Sheet, dropped: Dropped, *, is_table: bool) -> Iterator[Group]:
    """Yields the cells that hold words, with the role that the file gives them."""
    written = islice(sheet.rows(), MAX_WORDS + 1)
    rows = [[cell.strip(_WRAPPING) for cell in cells] for _, cells in written]
    check_count(len(rows), MAX_WORDS, "lines")
    names: list[str] = []
    if table := fittest_table(sheet, {}, partial(heading_fitness, is_table=is_table)):
        names = table.heading
        if not sheet.headed:
            dropped["a heading"] += [" ".join(row).strip() for row in rows[: table.start]]
        rows = rows[table.start :]
    width = max(map(len, rows), default=0)
    is_one_line = len(rows) < (1 if names else 2)
    if is_one_line or width > MOST_COLUMNS:
        yield role_of(sheet.name), list(chain(*rows))
        return
    check_count(width * len(rows), MAX_CELLS, "cells")
    columns = list(map(list, zip_longest(*rows, fillvalue="")))
    if any(is_total(rows[-1][0], map(number, column)) for column in columns):
        total_row = [column.pop() for column in columns]
        dropped["a total row"].append(total_row[0])
    yield from _column_groups(columns, names + [""] * width, role_of(sheet.name), dropped)


def _column_groups(
    columns: list[list[str]], names: list[str], sheet_role: Role, dropped: Dropped
) -> Iterator[Group]:
    """Picks the columns of words. One that marks the answers makes guesses of the other rows."""
    places = range(len(columns))
    marks = {}
    if len(columns) > 1:
        marks = {at: found for at in places if (found := answer_marks(columns[at], names[at]))}
    roles = {at: role_of(names[at]) for at in places if at not in marks and _has_words(columns[at])}
    named = [at for at, role in roles.items() if role in (Role.ANSWER, Role.WORD)]
    chosen = named or _likeliest({at: list(filter(None, columns[at])) for at in roles}) or [0]
    is_answer = next(iter(marks.values()), [True] * len(columns[0]))
    for at, column in enumerate(columns):
        role = roles.get(at, Role.UNNAMED)
        if at in chosen or role is not Role.UNNAMED:
            if role in (Role.UNNAMED, Role.WORD) and sheet_role is not Role.UNNAMED:
                role = sheet_role
            yield role, list(compress(column, is_answer))
            yield Role.GUESS, list(compress(column, map(not_, is_answer)))
        elif at in roles:
            dropped["in another column"] += filter(None, column)
        elif at not in marks and any(column):
            dropped["a column with no words"].append(names[at] or f"column {at + 1}")


def _has_words(column: list[str]) -> bool:
    return any(column) and not mostly(lambda cell: " " in cell or not cell[0].isalpha(), column)


def _likeliest(columns: dict[int, list[str]]) -> list[int]:
    """Tells the words from the labels and hints beside them, where no heading does."""
    varied = [at for at, words in columns.items() if len(set(words)) > len(words) / 2]
    varied = varied or list(columns)
    lengths = Counter(len(cell) for at in varied for cell in columns[at])
    is_a_grid_of_words = max(lengths.values(), default=0) >= 0.9 * lengths.total()
    if is_a_grid_of_words:
        return varied
    for at in varied:
        if len(columns[at]) > 2 and len(set(map(len, columns[at]))) == 1:
            return [at]
    beside_hints = len(varied) == 2 and len(columns[varied[0]]) == len(columns[varied[1]])
    return varied[:1] if beside_hints else varied
