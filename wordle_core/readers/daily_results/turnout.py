"""How many people each row is about, and whether that can be so."""

from collections.abc import Sequence
from statistics import median

from wordle_core.errors import quoted
from wordle_core.readers.cells import number
from wordle_core.readers.daily_results.entries import Effect, Entry

_LABELS = {"players": "number of players", "hard_players": "number in hard mode"}
_NEIGHBOURS = 3  # on each side
_SUSPECT_RATIO = 2.5
_STEADY_FROM = 100  # a smaller group may well halve from one day to the next


def read_turnout(entry: Entry) -> None:
    entry.players, entry.hard_players = (_count(entry, role) for role in _LABELS)


def check_turnout(entries: Sequence[Entry]) -> None:
    """`entries` are of one mode, in order of day. An implausible count is flagged and dropped."""
    for role, label in _LABELS.items():
        counted = [(e, count) for e in entries if (count := getattr(e, role)) is not None]
        for place, (entry, count) in enumerate(counted):
            around = counted[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS + 1]
            usual = median(other for _, other in around)
            steady = len(around) > _NEIGHBOURS and usual >= _STEADY_FROM
            if steady and not usual / _SUSPECT_RATIO <= count <= usual * _SUSPECT_RATIO:
                reason = f"The {label} is {count:,.0f}; nearby days have about {usual:,.0f}."
                entry.flag(reason, Effect.NO_COUNT)
                setattr(entry, role, None)
    for entry in entries:
        if entry.players and entry.hard_players and entry.hard_players > entry.players:
            counts = f"{entry.hard_players:,.0f} of {entry.players:,.0f}"
            entry.flag(f"More play in hard mode than play at all: {counts}.", Effect.NO_COUNT)
            entry.hard_players = None


def _count(entry: Entry, role: str) -> float | None:
    if role not in entry.cells or "%" in (text := entry.text(role)):
        return None
    value = number(text, prefer_whole=True)
    if value is not None and value.is_integer() and (role == "players") <= value < 1e10:
        return value
    fault = f"cannot be {quoted(text)}" if text else "is missing"
    entry.flag(f"The {_LABELS[role]} {fault}.", Effect.NO_COUNT)
    return None
