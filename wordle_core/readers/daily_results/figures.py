"""The numbers of each row: how many played, and what share took each number of guesses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import median

from wordle_core.errors import quoted
from wordle_core.readers.cells import number
from wordle_core.readers.days import DayRow, Effect

OUTCOMES = ("1", "2", "3", "4", "5", "6", "X")
_ROUNDING = 0.035 + 1e-9  # seven whole percentages may each be half a point out
_BLANKS = {"", "-", "–", "—"}
_COUNTS = {"players": "number of players", "hard_players": "number in hard mode"}
_NEIGHBOURS, _SUSPECT_RATIO = 3, 2.5  # days on each side, and how far from theirs a count may be
_STEADY_FROM = 100  # a smaller group may well halve from one day to the next


class Unit(StrEnum):
    PERCENT = "percentages"
    FRACTION = "fractions"
    COUNT = "counts"


@dataclass
class DayEntry(DayRow):
    players: float | None = None
    hard_players: float | None = None
    shares: tuple[float, ...] = ()


def settle_figures(entries: Sequence[DayEntry], *, in_percent: bool) -> Unit:
    """Gives each entry its shares, or a flag. The unit is the one that most rows seem to be in."""
    for entry in entries:
        entry.players, entry.hard_players = (_count(entry, role) for role in _COUNTS)
    votes = Counter(_seeming_unit(entry, in_percent) for entry in entries)
    unit = max(Unit, key=lambda unit: votes[unit])
    for entry in entries:
        _read_shares(entry, unit)
    return unit


def check_turnout(entries: Sequence[DayEntry]) -> None:
    """Flags and drops each implausible count. `entries` are of one mode, in order of day."""
    for role, label in _COUNTS.items():
        counted = [(e, count) for e in entries if (count := getattr(e, role)) is not None]
        for place, (entry, count) in enumerate(counted):
            around = counted[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS + 1]
            usual = median(other for _, other in around)
            steady = len(around) > _NEIGHBOURS and usual >= _STEADY_FROM
            if steady and not usual / _SUSPECT_RATIO <= count <= usual * _SUSPECT_RATIO:
                reason = f"The {label} is {count:,.0f}; nearby days have about {usual:,.0f}."
                _doubt(entry, role, reason)
    for entry in entries:
        if entry.players and entry.hard_players and entry.hard_players > entry.players:
            counts = f"{entry.hard_players:,.0f} of {entry.players:,.0f}"
            _doubt(entry, "hard_players", f"More play in hard mode than play at all: {counts}.")


def _count(entry: DayEntry, role: str) -> float | None:
    if role not in entry.cells or "%" in (text := entry.text(role)):
        return None
    value = number(text, prefer_whole=True)
    if value is not None and value.is_integer() and (role == "players") <= value < 1e10:
        return value
    fault = f"cannot be {quoted(text)}" if text else "is missing"
    entry.flag(f"The {_COUNTS[role]} {fault}.", Effect.NO_COUNT)
    return None


def _doubt(entry: DayEntry, count: str, reason: str) -> None:
    entry.flag(reason, Effect.NO_COUNT)
    setattr(entry, count, None)


def _seeming_unit(entry: DayEntry, in_percent: bool) -> Unit | None:
    texts = [entry.text(outcome) for outcome in OUTCOMES]
    wholes = [number(text, prefer_whole=True) or 0.0 for text in texts]
    total = sum(number(text) or 0.0 for text in texts)
    if not total:
        return None
    if any("%" in text for text in texts):
        return Unit.PERCENT
    if not all(value.is_integer() for value in wholes):
        return Unit.FRACTION if total < 2 else Unit.PERCENT if total < 200 else Unit.COUNT
    if sum(wholes) != total:  # 1,234 is a percentage only if its three decimals add up
        return Unit.PERCENT if abs(total - 100) < 0.01 else Unit.COUNT
    if total == entry.players and not in_percent:
        return Unit.COUNT
    near_100 = abs(total / 100 - 1) <= (1 if in_percent else _ROUNDING)
    return Unit.PERCENT if near_100 else Unit.COUNT


def _read_shares(entry: DayEntry, unit: Unit) -> None:
    values = []
    for outcome in OUTCOMES:
        text = entry.text(outcome)
        value = 0.0 if text in _BLANKS else number(text, prefer_whole=unit is Unit.COUNT)
        if value is None or value < 0:
            fault = "not a number" if value is None else "negative"
            entry.flag(f"The figure for {outcome}, {quoted(text)}, is {fault}.")
            return
        values.append(value / 100 if unit is Unit.FRACTION and "%" in text else value)
    total = sum(values)
    expected = {Unit.PERCENT: 100, Unit.FRACTION: 1, Unit.COUNT: entry.players}[unit]
    gap = abs(total / expected - 1) if expected else None

    blank = ", ".join(outcome for outcome in OUTCOMES if entry.text(outcome) in _BLANKS)
    if blank and (gap is None or gap > (0 if unit is Unit.COUNT else 0.011)):
        entry.flag(f"The figure for {blank} is missing.")
    elif not total:
        entry.flag("All seven figures are 0.")
    elif expected and gap and gap > _ROUNDING and unit is not Unit.COUNT:
        entry.flag(f"The shares sum to {total / expected:.0%}.")
    else:
        entry.shares = tuple(value / total for value in values)
        if blank:
            reason = f"The figure for {blank} is missing; taken as 0, since the rest add up."
            entry.flag(reason, Effect.KEPT)
        elif gap and gap > _ROUNDING:
            _doubt(entry, "players", f"The counts sum to {total:,.0f}, not {expected:,.0f}.")
        elif expected is None:
            entry.players = total
