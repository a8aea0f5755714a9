"""What a file offers as answers and as guesses, before any of it is spelt or checked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain, compress, islice, zip_longest
from operator import not_
from statistics import mode

from wordle_core.readers.cells import mostly, number
from wordle_core.readers.literals import MAX_CELLS
from wordle_core.readers.sheets import Sheet, sheets
from wordle_core.readers.tables import Table, heading_words, is_total, tables
from wordle_core.readers.text import check_count

MAX_WORDS = 250_000
Dropped = defaultdict[str, list[str]]  # entries, by the reason

# A mere "word" is an answer, unless the file names others as its answers.
_NAMES = {
    "answer": "answer solution target secret respuesta solución réponse lösung jawaban ответ",
    "guess": "guess guesses valid allowed accepted dictionary extra herrings",
    "word": "word wordlist term spelling palabra palavra mot wort wörter kata kelime слово слова",
}
_FORMS = {role: {n + s for n in names.split() for s in ("", "s")} for role, names in _NAMES.items()}
_COMMENT = re.compile(r"""["' ]*+(?:#|//|sep=)""")
_BULLET = re.compile(r"^ *+(?:\d++[.)]|[-*•]) ++")
_BEFORE_A_MEANING = re.compile(r" [-–—=] |: ")
_WRAPPING = " '\"“”‘’[]"  # noqa: RUF001
_MOST_COLUMNS = 30  # anything wider is a run of words
_MOST_LABELS = 4
_YES, _NO = {"1", "true", "yes", "y", "x"}, {"0", "false", "no", "n"}


def entries_in(data: bytes, dropped: Dropped, *, is_csv: bool) -> tuple[list[str], list[str]]:
    """Gives the answers and the other guesses, which the names of sheets and columns tell apart."""
    found: dict[str, list[str]] = defaultdict(list)
    for sheet in sheets(data, tidy=partial(_without_markup, dropped=dropped)):
        for role, cells in _groups(sheet, dropped, is_csv or not sheet.separator):
            found[role] += filter(None, cells)
        if sheet.separator:
            break
    check_count(sum(map(len, found.values())), MAX_WORDS, "entries")
    answers = found.pop(next(filter(found.get, ("answer", "word", "", "guess")), ""), [])
    dropped["in another array or sheet"] += found.pop("", [])
    return answers, list(chain(*found.values()))


def _without_markup(text: str, dropped: Dropped) -> str:
    """Takes out comments and bullets, and sets a meaning apart from its word."""
    check_count(text.count("\n"), MAX_CELLS, "lines")
    check_count(sum(map(text.count, ",;|\t ")), MAX_CELLS, "cells")
    dropped["a comment"] += filter(_COMMENT.match, lines := text.split("\n"))
    lines = [_BULLET.sub("", line) for line in lines if line and not _COMMENT.match(line)]
    if mostly(_BEFORE_A_MEANING.search, lines):
        lines = [_BEFORE_A_MEANING.sub("\t", line, count=1) for line in lines]
    return "\n".join(lines).replace("\xa0", " ")


def _groups(sheet: Sheet, dropped: Dropped, is_table: bool) -> Iterator[tuple[str, list[str]]]:
    """Yields the cells that hold words, with the role that the file gives them, if any."""
    rows = [[c.strip(_WRAPPING) for c in row] for _, row in islice(sheet.rows(), MAX_WORDS + 1)]
    check_count(len(rows), MAX_WORDS, "lines")
    names, own = [], _role(sheet.name)
    for table in tables([sheet], {}, partial(_fitness, is_table=is_table)):
        names, titles, rows = table.heading, rows[: table.place + 1], rows[table.place + 1 :]
        dropped["a heading"] += [] if sheet.headed else [" ".join(row).strip() for row in titles]
    width = max(map(len, rows), default=0)
    if len(rows) < 2 - bool(names) or width > _MOST_COLUMNS:
        yield own, list(chain(*rows))
        return
    check_count(width * len(rows), MAX_CELLS, "cells")
    columns = list(map(list, zip_longest(*rows, fillvalue="")))
    if any(is_total(rows[-1][0], map(number, column)) for column in columns):
        dropped["a total row"] += [column.pop() for column in columns][:1]
    names = names + [""] * width
    marks = {n: m for n in range(width) if width > 1 and (m := _marks(columns[n], names[n]))}
    wordy = {n: _role(names[n]) for n in range(width) if n not in marks and _has_words(columns[n])}
    named = [n for n, role in wordy.items() if role in ("answer", "word")]
    chosen = named or _likeliest({n: list(filter(None, columns[n])) for n in wordy}) or [0]
    is_answer = next(iter(marks.values()), [True] * len(rows))
    for n, column in enumerate(columns):
        if n in chosen or wordy.get(n):
            role = wordy.get(n, "")
            yield (own or role) if role in ("", "word") else role, list(compress(column, is_answer))
            yield "guess", list(compress(column, map(not_, is_answer)))
        elif n in wordy:
            dropped["in another column"] += filter(None, column)
        elif n not in marks and any(column):
            dropped["a column with no words"].append(names[n] or f"column {n + 1}")


def _fitness(table: Table, is_table: bool) -> int:
    """Rates a row as the heading. WORDS and GUESS may be words, so it has to stand out."""
    if table.sheet.headed is not None:
        return table.sheet.headed and not table.place
    top = [cells[:_MOST_COLUMNS] for _, cells in table.sheet.top]
    above, below = top[: table.place], top[table.place + 1 :]
    columns = [[*filter(None, c)] for c in zip_longest(top[table.place], *below) if c[0]]
    names = [column[0] for column in columns]
    if table.heading[_MOST_COLUMNS:] or "number" in _kinds(names):
        return 0
    if above and (not below or mode(map(_kinds, below)) in map(_kinds, above)):
        return 0  # the words have begun already
    labels = [column for column in columns if _role(column[0]) or column[0].lower() in _YES | _NO]
    if names[1:] and any(column[1:] and _marks(column, "") for column in labels):
        return 0  # as in "crane,answer"
    words = [cell for column in columns for cell in column[1:] if cell.isalpha()]
    lengths = [length for length, _ in Counter(map(len, words)).most_common()]
    odd_length = {*map(len, names)} - {*lengths[:1]} and (names[1:] or not lengths[1:])
    stands_out = words and (odd_length or (words[0].islower() and not names[0].islower()))
    if any(map(_role, names)) and (is_table or stands_out) and (names[1:] or " " not in names[0]):
        return 2
    return len(names) > 1 and any(mostly(_is_number, column[1:]) for column in columns)


def _role(name: str) -> str:
    """Says what a heading, sheet, key or variable such as VALID_GUESSES holds."""
    words = heading_words(name)
    return next((role for role, forms in _FORMS.items() if not forms.isdisjoint(words)), "")


def _is_number(cell: str) -> bool:
    return number(cell) is not None


def _kinds(row: list[str]) -> tuple[str, ...]:
    return tuple("word" if c.isalpha() else "number" if _is_number(c) else "text" for c in row if c)


def _has_words(column: list[str]) -> bool:
    return not mostly(lambda cell: " " in cell or not cell[0].isalpha(), column) and any(column)


def _marks(column: list[str], name: str) -> list[bool] | None:
    """Says for each row whether it is an answer, if that is what this column marks."""
    counts = Counter(cell.lower() for cell in column if cell)
    if (not name or _role(name) == "answer") and counts.keys() & _YES and {*counts} <= _YES | _NO:
        return [cell.lower() in _YES for cell in column]
    roles = {mark: _role(mark) for mark in counts} if len(counts) <= _MOST_LABELS else {}
    named = {mark: role for mark, role in roles.items() if role in ("answer", "guess")}
    # Beside other labels, a lone ANSWER or GUESS is more likely a word or a heading.
    if not named or (len(named) < len(counts) and sum(counts[mark] for mark in named) < 2):
        return None
    unmarked = "guess" if "answer" in named.values() else "answer"
    return [named.get(cell.lower(), unmarked) == "answer" for cell in column]


def _likeliest(columns: dict[int, list[str]]) -> list[int]:
    """Tells the words from the labels and hints beside them, where no heading does."""
    varied = [n for n, words in columns.items() if 2 * len(set(words)) > len(words)] or [*columns]
    lengths = Counter(len(cell) for n in varied for cell in columns[n])
    if 10 * max(lengths.values(), default=0) >= 9 * lengths.total():
        return varied  # a grid of words
    if even := [n for n in varied if columns[n][2:] and len(set(map(len, columns[n]))) == 1]:
        return even[:1]
    beside_hints = len(varied) == 2 and len(columns[varied[0]]) == len(columns[varied[1]])
    return varied[:1] if beside_hints else varied
