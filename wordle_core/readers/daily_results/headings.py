"""What each column holds, from its heading."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from wordle_core.readers.cells import Row, number
from wordle_core.readers.daily_results.days import follows_dates, read_puzzle, runs_daily
from wordle_core.readers.daily_results.entries import MODES, OUTCOMES

# Each role's names, surest first, once their padding is gone.
_NAMES = {
    "date": "date,puzzle date,game date,contest date,print date,datum,fecha,tanggal,"
    "timestamp,datetime,date time,day",
    "puzzle": "puzzle,contest,puzzle id,wordle id,game id,game,wordle,day,number,num,no,nr,#",
    "word": "word,answer,solution,target,word day,target word,answer word,solution word,"
    "wordle word,wordle answer,wort,mot,palabra,kata,wordle",
    "mode": "mode,game mode,difficulty,is hard,is hard mode,hard mode,hard",
    "players": "reported results,reports,games,players,results,reported,total games,total players,"
    "total results,total reports,games played,plays,responses,tweets,sample size,total,count,n,"
    "number,num",
    "hard_players": "hard mode,hard mode players,hard mode reports,hard mode count,hard mode games,"
    "hard mode results,hardmode,hard players,hard count,n hard,hard",
}
_PADDING = re.compile("number|num|no|nr|#|of|in|the")
_PERCENT = re.compile("%|pct|perc|percent|percentage")
_OUTCOME_PADDING = re.compile(
    f"{_PADDING.pattern}|{_PERCENT.pattern}|try|tries|guess|guesses|attempts?|turns?|row|score|"
    "solved|won|wins?|[npg]|count|share|frac|fraction|prop|proportion|rate|players|games|or|more|"
    "plus|st|nd|rd|th"
)
_OUTCOME = re.compile(  # a group for each
    "(1|one|first)|(2|two|second)|(3|three|third)|(4|four|fourth)|(5|five|fifth)|(6|six|sixth)|"
    "([pn]?x|7|seven|fails?|failed|failures?|unsolved|not|lost|loss|losses|miss|missed|dnf)"
)


def outcome_named(cell: str) -> str | None:
    if "%" not in cell and (value := number(cell)) is not None:
        cell = f"{value:g}" if value in range(1, 8) else ""
    words = _words(re.sub(r"(?<=\w)\s*/\s*6", "", re.sub(r">\s*6", "7", cell)))
    meant = [_OUTCOME.fullmatch(word) for word in words if not _OUTCOME_PADDING.fullmatch(word)]
    named = {match and OUTCOMES[(match.lastindex or 0) - 1] for match in meant}
    return named.pop() if len(named) == 1 else None


def says_percent(label: str) -> bool:
    return any(map(_PERCENT.fullmatch, _words(label)))


def columns_under(heading: list[str], above: list[str], body: Sequence[Row]) -> dict[str, int]:
    """The column of each role. A heading merged over two rows has its text in the one above."""
    outcomes = list(map(outcome_named, heading))
    columns = {outcome: outcomes.index(outcome) for outcome in OUTCOMES}
    names = [_name(own or upper) for own, upper in zip_longest(heading, above, fillvalue="")]
    values = list(zip_longest(*(cells for _, cells in body), fillvalue=""))
    for role, known in _NAMES.items():
        dates = values[columns["date"]] if "date" in columns else ()
        for at in (at for name in known.split(",") for at, own in enumerate(names) if own == name):
            is_free = at < len(values) and any(values[at]) and at not in columns.values()
            if is_free and _holds(role, names[at], values[at], dates):
                columns.setdefault(role, at)
    return columns


def _holds(role: str, name: str, values: Sequence[str], dates: Sequence[str]) -> bool:
    """Some names fit two roles, and then the values decide."""
    filled = list(filter(None, values))
    if role == "mode" and name != "mode":
        return 2 * sum(value.lower() in MODES for value in filled) > len(filled)
    if name in ("day", "wordle"):
        puzzles = sum(read_puzzle(value) is not None for value in filled)
        return (2 * puzzles >= len(filled)) == (role == "puzzle")
    if role == "puzzle" and _PADDING.fullmatch(name):
        return follows_dates(values, dates) if dates else runs_daily(values)
    return True


def _name(cell: str) -> str:
    words = _words(cell)
    return " ".join([word for word in words if not _PADDING.fullmatch(word)] or words[:1])


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+|[%#]", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", cell).lower())
