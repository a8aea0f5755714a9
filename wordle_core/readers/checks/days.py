"""Which puzzle each row is about, going by its date, its number, its answer and its neighbours."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from wordle_core.errors import InputError, quoted
from wordle_core.readers.checks.dates import read_dates, swap_day_and_month
from wordle_core.readers.checks.record import DatedAnswers
from wordle_core.readers.days import DayRow, Effect, latest_puzzle, read_puzzle
from wordle_core.readers.meanings import Meaning
from wordle_core.rules.daily import puzzle_day

_WIDEST_GAP = 14  # days between two rows that still say something about a row between them
_FEWEST_FOR_A_HABIT = 3
_TIME_OF_DAY = re.compile(r"(?<![\d:+-])(?!00:00)\d\d?:\d\d|^1\d{9}|^\d{5}[.,]\d*[1-9]")
_TIME_ZONE = "Its date is a day from its puzzle's, as a time zone can make it: the number is used."

Row = TypeVar("Row", bound=DayRow)


@dataclass
class _Claims:
    """The puzzles that one row's cells point to."""

    row: DayRow
    by_date: int | None
    by_number: int | None
    by_answer: Sequence[int] = ()

    @property
    def written(self) -> list[int]:
        """What the date and the number say: one puzzle if they agree, and two if they do not."""
        both = dict.fromkeys([self.by_number, self.by_date])
        return [puzzle for puzzle in both if puzzle is not None]

    @property
    def word(self) -> str:
        return self.row.answer or self.row.last_guess

    @property
    def drift(self) -> int | None:
        """How many days the date is after the number's day."""
        if self.by_date is None or self.by_number is None:
            return None
        return self.by_date - self.by_number

    @property
    def undisputed(self) -> bool:
        """Whether it names one puzzle, either twice over or with no answer against it."""
        if len(self.written) != 1:
            return False
        return self.drift == 0 or not self.by_answer or self.written[0] in self.by_answer


class _Neighbours:
    """The rows whose puzzles are beyond dispute, by which the others are judged."""

    def __init__(self, rows: Sequence[DayRow]) -> None:
        self._places: dict[str, list[int]] = defaultdict(list)  # by group
        self._puzzles: dict[int, int] = {}  # by place among the rows
        self._taken: set[tuple[str, int]] = set()
        for place, row in enumerate(rows):
            if row.puzzle is not None:
                self._places[row.group].append(place)
                self._puzzles[place] = row.puzzle
                self._taken.add((row.group, row.puzzle))

    def around(self, place: int, group: str) -> list[int]:
        """Gives the puzzles of the group's nearest rows above and below, where there are any."""
        places = self._places[group]
        start = bisect_left(places, place)
        end = bisect_right(places, place)
        nearest_above = places[max(start - 1, 0) : start]
        nearest_below = places[end : end + 1]
        return [self._puzzles[other] for other in nearest_above + nearest_below]

    def admit(self, place: int, group: str, puzzle: int) -> bool:
        """Says whether the puzzle is free, and lies between its neighbours, or else near one."""
        around = self.around(place, group)
        if not around or (group, puzzle) in self._taken:
            return False
        if len(around) == 1 or max(around) - min(around) > _WIDEST_GAP:
            return any(abs(puzzle - other) <= _WIDEST_GAP for other in around)
        return min(around) < puzzle < max(around)


def settle_days(rows: Sequence[DayRow], record: DatedAnswers) -> list[str]:
    """Gives each row its puzzle, and flags those in doubt. Returns notes on what was assumed.

    Raises InputError if dates and numbers disagree throughout, or the dates are ambiguous.
    """
    numbers = [read_puzzle(row.text(Meaning.PUZZLE)) for row in rows]
    dates, notes = read_dates(rows, numbers, record)
    claims = [_Claims(*row) for row in zip(rows, dates, numbers, strict=True)]
    notes += _consult_the_record(claims, record)
    _refuse_if_most_disagree(claims)
    for claim in claims:
        _flag_unreadable_cells(claim)
        if claim.undisputed:
            claim.row.puzzle = claim.written[0]

    neighbours = _Neighbours(rows)
    drifts = Counter(claim.drift for claim in claims)
    for place, claim in enumerate(claims):
        if claim.undisputed:
            _check_undisputed(claim, place, neighbours, record)
        elif claim.written:
            is_habit = drifts[claim.drift] >= _FEWEST_FOR_A_HABIT
            _settle_dispute(claim, place, neighbours, record, drift_is_habit=is_habit)
        elif len(claim.by_answer) == 1 and claim.row.answer:
            claim.row.puzzle = claim.by_answer[0]
    return notes


def first_of_each_day(rows: Sequence[Row]) -> list[Row]:
    """Gives the rows that count. Of two for a day and group, that with fewer doubts is kept."""
    kept: dict[tuple[int | None, str], DayRow] = {}
    for row in sorted(rows, key=lambda row: len(row.flags)):
        if row.usable:
            first = kept.setdefault((row.puzzle, row.group), row)
            if first is not row:
                row.flag(f"Row {first.row} has the same day, {row.day}.")
    return [row for row in rows if row.usable]


def _consult_the_record(claims: Sequence[_Claims], record: DatedAnswers) -> list[str]:
    """Dates each answer, if the file is about the NYT's game. Returns notes."""
    notes = []
    if not _follow_the_record(claims, record):
        shift = _shift_to_the_record(claims, record)
        if not shift:
            return []
        for claim in claims:
            claim.by_date = None if claim.by_date is None else claim.by_date + shift
            claim.by_number = None if claim.by_number is None else claim.by_number + shift
        notes.append(f"The answers show that each row's puzzle is {shift:+,} from what it says.")
    for claim in claims:
        claim.by_answer = record.puzzles_of(claim.word)
    return notes


def _follow_the_record(claims: Sequence[_Claims], record: DatedAnswers) -> bool:
    by_date = [(claim.word, claim.by_date) for claim in claims]
    by_number = [(claim.word, claim.by_number) for claim in claims]
    return record.confirms(by_date) or record.confirms(by_number)


def _shift_to_the_record(claims: Sequence[_Claims], record: DatedAnswers) -> int:
    """Finds the days by which most answers are out of step, as when CIGAR is numbered 1."""
    compared = [claim for claim in claims if claim.word and claim.written]
    shifts = Counter(
        puzzle - claim.written[0]
        for claim in compared
        if claim.drift is None  # a date and a number that agree outweigh the answer
        for puzzle in record.puzzles_of(claim.word)
    )
    for shift, count in shifts.most_common(1):
        if count >= _FEWEST_FOR_A_HABIT and count > len(compared) / 2:
            return shift
    return 0


def _refuse_if_most_disagree(claims: Sequence[_Claims]) -> None:
    compared = [claim for claim in claims if claim.drift is not None]
    disputed = [claim for claim in compared if claim.drift and not _is_stamped_a_day_off(claim)]
    if len(disputed) > len(compared) / 2:
        raise InputError(
            "The dates and the puzzle numbers disagree throughout, so one of the two columns "
            f"must be ignored. Row {disputed[0].row.row}: {_disagreement(disputed[0])}."
        )


def _flag_unreadable_cells(claim: _Claims) -> None:
    row = claim.row
    has_a_day = claim.written or (row.answer and len(claim.by_answer) == 1)
    effect = Effect.KEPT if has_a_day else Effect.LEFT_OUT
    cells = [
        (Meaning.DATE, claim.by_date, "date", "2025-01-31"),
        (Meaning.PUZZLE, claim.by_number, "puzzle number", "1322"),
    ]
    for meaning, puzzle, name, example in cells:
        if meaning in row.cells and puzzle is None:
            if text := row.text(meaning):
                row.flag(f"{quoted(text)} is not a Wordle {name}: write it like {example}.", effect)
            else:
                row.flag(f"The {name} is missing.", effect)


def _check_undisputed(
    claim: _Claims, place: int, neighbours: _Neighbours, record: DatedAnswers
) -> None:
    """Flags a row whose answer is another day's, or whose day is far from the gap that it fills.

    Between rows for 14 and 16 January 2025, one for 15 January 2024 is moved to 2025.
    """
    row = claim.row
    (puzzle,) = claim.written
    if puzzle in claim.by_answer:
        return
    if claim.drift == 0:
        if row.answer and claim.by_answer and record.answer_of(puzzle):
            row.flag(f"{_disagreement(claim)}.", Effect.KEPT)
        return
    around = neighbours.around(place, row.group)
    if len(around) < 2 or max(around) - min(around) != 2:
        return
    missing = min(around) + 1
    if abs(puzzle - missing) > _WIDEST_GAP and neighbours.admit(place, row.group, missing):
        day = puzzle_day(puzzle)
        expected = puzzle_day(missing)
        has_wrong_year = (day.month, day.day) == (expected.month, expected.day)
        if has_wrong_year or swap_day_and_month(day) == expected:
            row.puzzle = missing
        reason = f"It says {day}, where the rows around it suggest {expected}; taken as {row.day}."
        row.flag(reason, Effect.KEPT)


def _settle_dispute(
    claim: _Claims,
    place: int,
    neighbours: _Neighbours,
    record: DatedAnswers,
    *,
    drift_is_habit: bool,
) -> None:
    """Takes the one puzzle that a second piece of evidence supports, or leaves the row out."""
    row = claim.row
    supported = [puzzle for puzzle in claim.written if puzzle in claim.by_answer]
    is_time_zone = _is_stamped_a_day_off(claim) or (drift_is_habit and claim.drift in (-1, 1))
    if is_time_zone and supported in ([], [claim.by_number]):
        row.puzzle = claim.by_number
        row.flag(_TIME_ZONE, Effect.KEPT)
        return
    if not supported:
        claimed = [*claim.written, *claim.by_answer]
        supported = [puzzle for puzzle in claimed if neighbours.admit(place, row.group, puzzle)]
    if _answer_proves_nothing(claim, record) and supported in ([], claim.written):
        row.puzzle = claim.written[0]
        return
    if not supported and claim.drift:
        supported = [puzzle for puzzle in claim.written if 0 <= puzzle <= latest_puzzle()]
    if len(supported) == 1:
        row.puzzle = supported[0]
        row.flag(f"{_disagreement(claim)}; taken as {row.day}.", Effect.KEPT)
    else:
        row.flag(f"{_disagreement(claim)}, and nothing else shows which day is meant.")


def _answer_proves_nothing(claim: _Claims, record: DatedAnswers) -> bool:
    """Says whether the row's word is no evidence against the one day that the row names.

    A last guess may have missed, and a day that the record lacks may repeat an answer.
    """
    if len(claim.written) > 1:
        return False
    return not claim.row.answer or not record.answer_of(claim.written[0])


def _is_stamped_a_day_off(claim: _Claims) -> bool:
    return claim.drift in (-1, 1) and bool(_TIME_OF_DAY.search(claim.row.text(Meaning.DATE)))


def _disagreement(claim: _Claims) -> str:
    days = list(map(puzzle_day, claim.written))
    if len(days) == 2:
        return f"Puzzle {claim.by_number} was on {days[0]}, not {days[1]}"
    return f"{quoted(claim.word)} was the answer on {puzzle_day(claim.by_answer[0])}, not {days[0]}"
