"""The numbers of each row: how many played, and what share took each number of guesses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from statistics import median

from wordle_core.errors import quoted
from wordle_core.readers.cells import number
from wordle_core.readers.days import DayRow, Effect
from wordle_core.readers.meanings import Meaning

OUTCOMES = tuple(map(Meaning, "123456X"))
_ROUNDING = 0.035 + 1e-9  # seven whole percentages may each be half a point out
_ROOM_FOR_A_BLANK = 0.011  # shares this near their total leave nothing for a blank cell
_BLANKS = {"", "-", "–", "—"}
_COUNTS = {Meaning.PLAYERS: "number of players", Meaning.HARD_PLAYERS: "number in hard mode"}
_MOST_PLAYERS = 10**10
_NEIGHBOURS = 3  # days on each side
_SUSPECT_RATIO = 2.5  # how far a count may be from those of its neighbours
_STEADY_FROM = 100  # a smaller group may well halve from one day to the next


class Unit(StrEnum):
    PERCENT = "percentages"
    FRACTION = "fractions"
    COUNT = "counts"


@dataclass
class DayEntry(DayRow):
    """How everyone did on one day. Its `group` is the mode: normal, hard or all."""

    counts: dict[Meaning, float] = field(default_factory=dict)  # of players, where they are sound
    shares: tuple[float, ...] = ()  # one for each of OUTCOMES, summing to 1

    @property
    def mode(self) -> str:
        return self.group

    @property
    def players(self) -> float | None:
        return self.counts.get(Meaning.PLAYERS)

    @property
    def hard_players(self) -> float | None:
        return self.counts.get(Meaning.HARD_PLAYERS)

    def drop_count(self, count: Meaning, reason: str) -> None:
        self.flag(reason, Effect.NO_COUNT)
        self.counts.pop(count, None)


def settle_figures(entries: Sequence[DayEntry], *, in_percent: bool) -> Unit:
    """Gives each entry its shares, or a flag. The unit is the one that most rows seem to be in.

    `in_percent` says whether the heading speaks of percentages.
    """
    for entry in entries:
        for count in _COUNTS:
            _read_count(entry, count)
    votes = Counter(_seeming_unit(entry, in_percent=in_percent) for entry in entries)
    unit = max(Unit, key=lambda unit: votes[unit])
    for entry in entries:
        if (values := _figures(entry, unit)) is not None:
            _settle_shares(entry, values, unit)
    return unit


def check_turnout(entries: Sequence[DayEntry]) -> None:
    """Flags and drops each implausible count. `entries` are of one mode, in order of day."""
    for meaning, name in _COUNTS.items():
        counted = [entry for entry in entries if meaning in entry.counts]
        counts = [entry.counts[meaning] for entry in counted]
        for place, (entry, count) in enumerate(zip(counted, counts, strict=True)):
            around = counts[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS + 1]
            usual = median(around)
            is_steady = len(around) > _NEIGHBOURS and usual >= _STEADY_FROM
            if is_steady and not usual / _SUSPECT_RATIO <= count <= usual * _SUSPECT_RATIO:
                reason = f"The {name} is {count:,.0f}; nearby days have about {usual:,.0f}."
                entry.drop_count(meaning, reason)
    for entry in entries:
        if entry.players and entry.hard_players and entry.hard_players > entry.players:
            both = f"{entry.hard_players:,.0f} of {entry.players:,.0f}"
            entry.drop_count(
                Meaning.HARD_PLAYERS, f"More play in hard mode than play at all: {both}."
            )


def _read_count(entry: DayEntry, count: Meaning) -> None:
    text = entry.text(count)
    if count not in entry.cells or "%" in text:
        return
    value = number(text, prefer_whole=True)
    fewest = 1 if count is Meaning.PLAYERS else 0
    if value is not None and value.is_integer() and fewest <= value < _MOST_PLAYERS:
        entry.counts[count] = value
    else:
        fault = f"cannot be {quoted(text)}" if text else "is missing"
        entry.drop_count(count, f"The {_COUNTS[count]} {fault}.")


def _seeming_unit(entry: DayEntry, *, in_percent: bool) -> Unit | None:
    """Says what one row's figures look like, mostly by what they add up to."""
    texts = [entry.text(outcome) for outcome in OUTCOMES]
    wholes = [number(text, prefer_whole=True) or 0.0 for text in texts]
    total = sum(number(text) or 0.0 for text in texts)
    if not total:
        return None
    if any("%" in text for text in texts):
        return Unit.PERCENT
    if not all(value.is_integer() for value in wholes):
        if total < 2:
            return Unit.FRACTION
        return Unit.PERCENT if total < 200 else Unit.COUNT
    if sum(wholes) != total:  # 1,234 is a percentage only if its three decimals add up
        return Unit.PERCENT if abs(total - 100) < 0.01 else Unit.COUNT
    if total == entry.players and not in_percent:
        return Unit.COUNT
    near_100 = abs(total / 100 - 1) <= (1 if in_percent else _ROUNDING)
    return Unit.PERCENT if near_100 else Unit.COUNT


def _figures(entry: DayEntry, unit: Unit) -> list[float] | None:
    """Reads the seven figures, a blank as 0. Flags the row and gives None if one is unusable."""
    values = []
    for outcome in OUTCOMES:
        text = entry.text(outcome)
        value = 0.0 if text in _BLANKS else number(text, prefer_whole=unit is Unit.COUNT)
        if value is None or value < 0:
            fault = "not a number" if value is None else "negative"
            entry.flag(f"The figure for {outcome}, {quoted(text)}, is {fault}.")
            return None
        values.append(value / 100 if unit is Unit.FRACTION and "%" in text else value)
    return values


def _settle_shares(entry: DayEntry, values: Sequence[float], unit: Unit) -> None:
    """Checks that the figures add up to 100, 1 or the number of players, and scales them to 1."""
    total = sum(values)
    expected = {Unit.PERCENT: 100, Unit.FRACTION: 1, Unit.COUNT: entry.players}[unit]
    gap = abs(total / expected - 1) if expected else None
    blank = ", ".join(outcome for outcome in OUTCOMES if entry.text(outcome) in _BLANKS)
    room = 0 if unit is Unit.COUNT else _ROOM_FOR_A_BLANK

    if blank and (gap is None or gap > room):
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
            reason = f"The counts sum to {total:,.0f}, not {expected:,.0f}."
            entry.drop_count(Meaning.PLAYERS, reason)
        elif expected is None:
            entry.counts[Meaning.PLAYERS] = total
