"""The spreadsheet that a family keeps: a row for each day, and a column for each person."""

import re
from collections.abc import Iterator

from wordle_core.readers.cells import mostly, plain_digit
from wordle_core.readers.chats.json_and_csv import NAMES
from wordle_core.readers.chats.messages import UNNAMED, Message, Transcript, tidy_name
from wordle_core.readers.days import DAY_ROLES, DayRow, day_columns, is_day, settle_days
from wordle_core.readers.sheets import MAX_COLUMNS, Sheet
from wordle_core.readers.tables import Table, tables, unread
from wordle_core.rules.daily import puzzle_number

_ROLES = {
    **DAY_ROLES,
    "player": " ".join(NAMES),
    "score": "(my|numberof)?(score|result|guesses|tries|attempts)",
}
_NOBODY = re.compile(
    r"(?:(?:daily|group|family|our)\W)?(?:average|avg|mean|median|total|sum|count|best|worst|par"
    r"|rank|streak|week|month|year|winner|players|notes?|comments?|difficulty|diff|hard)\b",
    re.IGNORECASE,
)
_EXTREME = re.compile(r"\b(?:max|min)(?:imum)?\b", re.IGNORECASE)
_SCORE = re.compile(
    r"(?:.*Wordle\b.{1,16} )?(?:(?P<won>[1-6])(?:[.,]0)?|7|X|❌|fail(?:ed)?|lost|loss|dnf)"
    r"(?: ?/ ?6|(?=\*?$))(?P<hard>\*?)(?: .*)?",
    re.IGNORECASE,
)
# A spreadsheet takes 5/6 for the sixth of May, or the fifth of June.
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun")
_AS_DATE = re.compile(rf"\d{{4}}-0([1-6])-0([1-6])(?: 00:00:00)?|0?([1-6])-({'|'.join(_MONTHS)})")
_ABSENT = re.compile(r"(?!❌)[\W0]*|n/?a|dnp|skip(?:ped)?", re.IGNORECASE)


def read(sheet: Sheet, transcript: Transcript) -> Iterator[Message]:
    """Writes each score as a share, so that the same rules apply. Other sheets give nothing."""
    table = next(tables([sheet], _ROLES, _names_above_days), None)
    if not (table and (days := day_columns(table)) and (players := _players(table, days))):
        transcript.unused += unread(sheet)
        return
    transcript.source = "a score sheet"
    own = [at for at in players if at in table.columns.get("score", [])]
    if "player" in table.columns and (own or len(players) == 1):  # a row for each person and day
        days["player"], players = table.columns["player"][0], own or players
    rows = [DayRow(*record) for record in table.records(days | {str(at): at for at in players})]
    settle_days(rows)
    for row in rows:
        played = [at for at in players if not _ABSENT.fullmatch(row.text(str(at)))]
        if not played:
            table.leave(row.row, "It has no scores.")
        for at in played:
            name = tidy_name(row.cells.get("player", UNNAMED if at in own else table.labels[at]))
            yield _message(row, name, _score(row.text(str(at))))
    transcript.unused += table.unused


def _message(row: DayRow, person: str, score: str | None) -> Message:
    where = f"row {row.row}"
    if row.day is None:
        return Message(where, person, "", "Its row has no date or puzzle that can be read.")
    if not score:
        return Message(where, person, "", "Its score is not 1 to 6, or X.")
    puzzle = puzzle_number(row.day)  # a time zone may set the sheet's own number a day apart
    puzzle = row.puzzle if row.puzzle in (puzzle - 1, puzzle + 1) else puzzle
    return Message(where, person, f"Wordle {puzzle} {score}")


def _names_above_days(table: Table) -> int:
    """Counts a row's names, if most of the rows below it have a day."""
    below = [cells[:MAX_COLUMNS] for _, cells in table.sheet.top[table.place + 1 :]]
    names = sum(not is_day(cell) for cell in table.heading[:MAX_COLUMNS] if cell)
    return names * (2 * sum(any(map(is_day, cells)) for cells in below) >= len(below) > 0)


def _players(table: Table, days: dict[str, int]) -> list[int]:
    """Finds the named columns whose figures are mostly scores. A word such as "away" is none."""
    taken = {*days.values(), *table.columns.get("puzzle", [])}
    named = [
        at for at, label in enumerate(table.heading[:MAX_COLUMNS]) if label and at not in taken
    ]
    players = [
        at
        for at in named
        if mostly(_score, [c for c in table.values(at) if _score(c) or re.search("[1-9]", c)])
        and not (_NOBODY.match(table.labels[at]) or _score(table.labels[at]))
    ]
    others = [at for at in players if not _EXTREME.search(table.labels[at])]
    return [at for at in players if at in others or not _summarises(table, at, others)]


def _summarises(table: Table, at: int, others: list[int]) -> bool:
    """Tells a column of each day's highest or lowest score from a player called Max or Min."""
    extreme = max if "max" in table.labels[at].lower() else min
    fits = []
    for _, cells in table.body:
        if own := _score(cells[at]):
            day = {score[0] for other in others if (score := _score(cells[other]))}
            # A spreadsheet's MAX passes over an X.
            fits.append(own[0] in (extreme(day, default=""), extreme(day - {"X"}, default="")))
    return len(others) > 1 and sum(fits) >= 0.9 * len(fits)


def _score(cell: str) -> str | None:
    if mistaken := _AS_DATE.fullmatch(cell.lower()):
        month, day, day_before_name, name = mistaken.groups()
        taken, limit = sorted(
            [day, month] if day else [day_before_name, f"{_MONTHS.index(name) + 1}"]
        )
        return f"{taken}/6" if limit == "6" else None
    score = _SCORE.fullmatch(plain_digit(cell))
    return f"{score['won'] or 'X'}/6{score['hard']}" if score else None
