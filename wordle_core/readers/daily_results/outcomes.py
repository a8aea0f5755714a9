"""The seven numbers of each row, as shares of its players."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from wordle_core.errors import quoted
from wordle_core.readers.cells import number
from wordle_core.readers.daily_results.entries import OUTCOMES, Effect, Entry

ROUNDING = 0.035  # seven whole percentages may each be half a point out
_BLANKS = {"", "-", "–", "—"}


class Unit(StrEnum):
    PERCENT = "percentages"
    FRACTION = "fractions"
    COUNT = "counts"


def settle_shares(entries: Sequence[Entry], *, says_percent: bool) -> Unit:
    """Gives each entry its shares, or a flag. The unit is the one that most rows seem to be in."""
    votes = Counter(_seeming_unit(entry, says_percent) for entry in entries)
    unit = max(Unit, key=lambda unit: votes[unit])
    for entry in entries:
        _read_shares(entry, unit)
    return unit


def _seeming_unit(entry: Entry, says_percent: bool) -> Unit | None:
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
    if total == entry.players and not says_percent:
        return Unit.COUNT
    near_100 = abs(total / 100 - 1) <= (1 if says_percent else ROUNDING)
    return Unit.PERCENT if near_100 else Unit.COUNT


def _read_shares(entry: Entry, unit: Unit) -> None:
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

    if blank := [outcome for outcome in OUTCOMES if entry.text(outcome) in _BLANKS]:
        missing = f"The figure for {', '.join(blank)} is missing"
        if gap is None or gap > (0 if unit is Unit.COUNT else 0.011):
            entry.flag(f"{missing}.")
            return
        entry.flag(f"{missing}; taken as 0, since the rest add up.", Effect.KEPT)
    if not total:
        entry.flag("All seven figures are 0.")
        return
    if expected and gap and gap > ROUNDING + 1e-9:
        if unit is not Unit.COUNT:
            entry.flag(f"The shares sum to {total / expected:.0%}.")
            return
        entry.flag(f"The counts sum to {total:,.0f}, not {expected:,.0f}.", Effect.NO_COUNT)
        entry.players = None
    elif unit is Unit.COUNT and entry.players is None:
        entry.players = total
    entry.shares = tuple(value / total for value in values)
