"""What a word list's names and marks say: which words are answers, and which row is a heading."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest
from statistics import mode

from wordle_core.readers.cells import mostly, number
from wordle_core.readers.tables import Table, heading_words

MOST_COLUMNS = 30  # anything wider is a run of words


class Role(Enum):
    ANSWER = auto()
    GUESS = auto()
    WORD = auto()  # an answer, unless the file names others as its answers
    UNNAMED = auto()


_NAMES = {
    Role.ANSWER: "answer solution target secret respuesta solución réponse lösung jawaban ответ",
    Role.GUESS: "guess guesses valid allowed accepted dictionary extra herrings",
    Role.WORD: "word wordlist term spelling palabra palavra mot wort wörter kata kelime "
    "слово слова",
}
_SINGULAR_AND_PLURAL = {
    role: {name + ending for name in names.split() for ending in ("", "s")}
    for role, names in _NAMES.items()
}
_MOST_LABELS = 4  # different ones, in a column that marks the answers
_YES = {"1", "true", "yes", "y", "x"}
_YES_OR_NO = _YES | {"0", "false", "no", "n"}


def role_of(name: str) -> Role:
    """Says what a heading, sheet, key or variable such as VALID_GUESSES holds."""
    words = heading_words(name)
    roles = (role for role, forms in _SINGULAR_AND_PLURAL.items() if not forms.isdisjoint(words))
    return next(roles, Role.UNNAMED)


def answer_marks(column: Sequence[str], name: str) -> list[bool] | None:
    """Says for each row whether it is an answer, if that is what this column marks."""
    counts = Counter(cell.lower() for cell in column if cell)
    is_yes_or_no = bool(counts.keys() & _YES) and counts.keys() <= _YES_OR_NO
    if is_yes_or_no and (not name or role_of(name) is Role.ANSWER):
        return [cell.lower() in _YES for cell in column]
    if len(counts) > _MOST_LABELS:
        return None
    named = {mark: role for mark in counts if (role := role_of(mark)) in (Role.ANSWER, Role.GUESS)}
    # Beside other labels, a lone ANSWER or GUESS is more likely a word or a heading.
    is_lone = len(named) < len(counts) and sum(counts[mark] for mark in named) < 2
    if not named or is_lone:
        return None
    unmarked = Role.GUESS if Role.ANSWER in named.values() else Role.ANSWER
    return [named.get(cell.lower(), unmarked) is Role.ANSWER for cell in column]


def heading_fitness(table: Table, *, is_table: bool) -> int:
    """Rates a row as the heading: 2 if it names a role, 1 if it stands over numbers, or else 0.

    WORDS and GUESS may be words, so they have to stand out, unless the file `is_table`.
    """
    if table.sheet.headed is not None:
        is_its_own_heading = table.sheet.headed and table.start == 1
        return 1 if is_its_own_heading else 0
    top = [cells[:MOST_COLUMNS] for _, cells in table.sheet.top]
    above = top[: table.start - 1]
    row = top[table.start - 1]
    below = top[table.start :]
    # Each column that has a name, with that name first and no blanks.
    columns = [list(filter(None, cells)) for cells in zip_longest(row, *below) if cells[0]]
    names = [column[0] for column in columns]
    if len(table.heading) > MOST_COLUMNS or "number" in _kinds(names):
        return 0
    if _words_have_begun(above, below) or _is_a_marked_word(columns):
        return 0
    names_a_role = any(role_of(name) is not Role.UNNAMED for name in names)
    is_a_title = len(names) == 1 and " " in names[0]
    if names_a_role and not is_a_title and (is_table or _stands_out(columns)):
        return 2
    stands_over_numbers = any(mostly(_is_number, column[1:]) for column in columns)
    return 1 if len(names) > 1 and stands_over_numbers else 0


def _words_have_begun(above: list[list[str]], below: list[list[str]]) -> bool:
    """Says whether a row above already looks like most of those below."""
    if not above:
        return False
    return not below or mode(map(_kinds, below)) in map(_kinds, above)


def _is_a_marked_word(columns: list[list[str]]) -> bool:
    """Says whether the first row is like "crane,answer", in which ANSWER is a mark."""
    if len(columns) < 2:
        return False
    for column in columns:
        may_be_a_mark = role_of(column[0]) is not Role.UNNAMED or column[0].lower() in _YES_OR_NO
        if may_be_a_mark and len(column) > 1 and answer_marks(column, name=""):
            return True
    return False


def _stands_out(columns: list[list[str]]) -> bool:
    """Says whether the names differ from the words below them, in their length or their case."""
    names = [column[0] for column in columns]
    words = [cell for column in columns for cell in column[1:] if cell.isalpha()]
    if not words:
        return False
    lengths = Counter(map(len, words))
    usual_length = lengths.most_common(1)[0][0]
    has_odd_length = any(len(name) != usual_length for name in names)
    length_tells = len(names) > 1 or len(lengths) == 1  # in a spelling list, it tells nothing
    has_odd_case = words[0].islower() and not names[0].islower()
    return (has_odd_length and length_tells) or has_odd_case


def _is_number(cell: str) -> bool:
    return number(cell) is not None


def _kinds(row: Sequence[str]) -> tuple[str, ...]:
    return tuple(_kind(cell) for cell in row if cell)


def _kind(cell: str) -> str:
    if cell.isalpha():
        return "word"
    return "number" if _is_number(cell) else "text"
