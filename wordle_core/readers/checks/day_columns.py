"""Choosing the columns of the date, the puzzle and the answer, by which of them agree."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from wordle_core.readers.cells import mostly, number
from wordle_core.readers.checks.dates import possible_puzzles
from wordle_core.readers.checks.record import DatedAnswers
from wordle_core.readers.columns import Columns
from wordle_core.readers.days import latest_puzzle, plausible_dates, read_puzzle
from wordle_core.readers.meanings import Meaning
from wordle_core.readers.tables import PADDING, heading_name

DAY_HEADINGS: dict[str, str] = {
    Meaning.DATE: "(puzzle|game|contest|print|wordle)?date(played)? datum fecha tanggal timestamp "
    "datetime (puzzle|game|wordle)?day(played)?",
    Meaning.PUZZLE: "(puzzle|contest|wordle)(no|num|number)?|dayoffset "
    "(puzzle|contest|game|wordle)(id|no|num|number)? day number|num|no|nr|#|id|key",
    Meaning.ANSWER: "(correct|wordle)?(word|answer|solution|target)(word|day)? "
    "wort mot palabra kata",
}
_SURE_PUZZLE_HEADINGS = ("puzzle", "contest", "wordle", "dayoffset")
_OWN_COUNT_BELOW = 100  # Wordle was not public before this puzzle, so such numbers count rows
_WEEK = 7
_NEARLY_EVERY = 0.75
_OTHER_NUMBERING = "The puzzle numbers do not follow Wordle's calendar, so the dates are used."

_ByAnswer = Sequence[Sequence[int]]  # for each sampled row, the puzzles that had its answer


class _Candidate(NamedTuple):
    """A column that may give the day."""

    at: int
    puzzles: list[set[int]]  # what each sampled cell could mean
    is_named: bool  # whether its heading leaves no doubt, or the owner chose it
    confirmed: int  # rows whose answer the record puts on their day
    varies: bool  # whether nearly every row of a player or mode has a day of its own

    @property
    def lowest(self) -> int:
        return min(set[int]().union(*self.puzzles), default=0)


def choose_day_columns(
    columns: Columns, record: DatedAnswers, words: Sequence[str] = ()
) -> list[str]:
    """Gives columns the meanings DATE, PUZZLE and ANSWER, where it can. Returns notes.

    Any column of players or modes must have its meaning already. `words` are the sampled rows'
    last guesses, which stand in for a column of answers.
    """
    columns.give(
        Meaning.ANSWER, [at for at in columns.headed(Meaning.ANSWER) if any(columns.sample(at))]
    )
    for at in columns.having(Meaning.ANSWER):
        words = [cell.lower() for cell in columns.sample(at)]
    by_answer = [record.puzzles_of(word) for word in words]
    dates = _date_candidates(columns, by_answer)
    numbers = _number_candidates(columns, by_answer)
    notes = []
    if pair := _agreeing_pair(dates, numbers):
        date, puzzle = pair
    else:
        date = max(dates, key=lambda one: (one.confirmed, one.varies), default=None)
        alone = [one for one in numbers if _can_stand_alone(one, columns)]
        puzzle = max(alone, key=lambda one: one.confirmed, default=None)
        if date and puzzle:
            date, puzzle = _settle_rivals(date, puzzle, columns.chosen)
        if not puzzle and any(one.is_named for one in numbers):
            notes.append(_OTHER_NUMBERING)
    for meaning, candidate in ((Meaning.DATE, date), (Meaning.PUZZLE, puzzle)):
        if candidate:
            columns.give(meaning, [candidate.at])
    day = date or puzzle
    if day and not any(words):
        unheaded = [at for at in columns.free() if _has_answers(columns.sample(at), day, record)]
        columns.give(Meaning.ANSWER, unheaded)
    return notes


def _date_candidates(columns: Columns, by_answer: _ByAnswer) -> list[_Candidate]:
    named = columns.having(Meaning.DATE)
    others = []
    if not named:
        named = [
            at
            for at in columns.headed(Meaning.DATE)
            if any(map(plausible_dates, columns.table.values(at)))
        ]
        others = [at for at in columns.free() if at not in named and _has_dates(columns, at)]
    return [
        _candidate(columns, at, list(map(possible_puzzles, columns.sample(at))), by_answer, named)
        for at in named + others
    ]


def _has_dates(columns: Columns, at: int) -> bool:
    cells = columns.sample(at)
    # A count may look like a spreadsheet's serial date, so those must be in the first column.
    if at > 0 and mostly(number, cells):
        return False
    return mostly(plausible_dates, cells)


def _number_candidates(columns: Columns, by_answer: _ByAnswer) -> list[_Candidate]:
    places = named = columns.having(Meaning.PUZZLE)
    if not named:
        headed = columns.headed(Meaning.PUZZLE)
        named = [
            at for at in headed if heading_name(columns.table.labels[at]) in _SURE_PUZZLE_HEADINGS
        ]
        places = [
            at
            for at in dict.fromkeys(headed + columns.free())
            if mostly(lambda cell: read_puzzle(cell) is not None, columns.sample(at))
        ]
    candidates = []
    for at in places:
        puzzles = [set() if n is None else {n} for n in map(read_puzzle, columns.sample(at))]
        candidates.append(_candidate(columns, at, puzzles, by_answer, named))
    return candidates


def _candidate(
    columns: Columns, at: int, puzzles: list[set[int]], by_answer: _ByAnswer, named: Sequence[int]
) -> _Candidate:
    groups = [columns.sample(place) for place in columns.having(Meaning.PLAYER, Meaning.MODE)]
    days = [row for row in zip(columns.sample(at), *groups, strict=True) if row[0]]
    return _Candidate(
        at,
        puzzles,
        is_named=at in named,
        confirmed=_confirmed(puzzles, by_answer),
        varies=len(set(days)) > _NEARLY_EVERY * len(days),
    )


def _confirmed(puzzles: Sequence[set[int]], by_answer: _ByAnswer) -> int:
    """Counts the rows whose cell can mean a puzzle that had the row's answer."""
    pairs = zip(puzzles, by_answer, strict=False)
    return sum(not options.isdisjoint(recorded) for options, recorded in pairs)


def _has_answers(cells: Sequence[str], day: _Candidate, record: DatedAnswers) -> bool:
    """Says whether most of a column's cells are the answers of their rows' days."""
    by_answer = [record.puzzles_of(cell.lower()) for cell in cells]
    return _confirmed(day.puzzles, by_answer) > len(cells) / 2


def _gaps(date: _Candidate, puzzle: _Candidate) -> list[int]:
    """For each row that has both, gives the days from its number to its date."""
    return [
        min((day - min(numbers) for day in days), key=abs)
        for days, numbers in zip(date.puzzles, puzzle.puzzles, strict=True)
        if days and numbers
    ]


def _agreeing_pair(
    dates: Sequence[_Candidate], numbers: Sequence[_Candidate]
) -> tuple[_Candidate | None, _Candidate | None] | None:
    """Finds the two columns that agree on most rows, if that is at least half of them."""
    best = None
    most = 0
    for date, puzzle in product(dates, numbers):
        gaps = _gaps(date, puzzle)
        agreeing = gaps.count(0)
        is_coarser = puzzle.varies and not date.varies and not date.is_named  # such as a week
        if agreeing >= len(gaps) / 2 and agreeing > most and not is_coarser:
            best = (date, puzzle)
            most = agreeing
    return best


def _can_stand_alone(puzzle: _Candidate, columns: Columns) -> bool:
    """Says whether a column can be taken for puzzle numbers with no date to confirm them."""
    if puzzle.is_named or puzzle.confirmed > len(puzzle.puzzles) / 2:
        return True
    name = heading_name(columns.table.labels[puzzle.at])
    is_bare_first_column = puzzle.at == 0 and not name and columns.table.start > 0
    if puzzle.at not in columns.headed(Meaning.PUZZLE) and not is_bare_first_column:
        return False
    if puzzle.lowest < _OWN_COUNT_BELOW:
        return False
    if name and name not in PADDING:
        return True
    # A bare "Number" may count anything, so it has to run as days do.
    numbers = sorted(min(options) for options in puzzle.puzzles if options)
    steps = [high - low for low, high in pairwise(numbers)]
    return sum(step <= _WEEK for step in steps) >= len(steps) / 2


def _settle_rivals(
    date: _Candidate, puzzle: _Candidate, chosen: set[Meaning]
) -> tuple[_Candidate | None, _Candidate | None]:
    """Drops one of two columns that disagree, or keeps both if nothing shows which is wrong."""
    only_date = (date, None)
    only_puzzle = (None, puzzle)
    both = (date, puzzle)
    if chosen & {Meaning.DATE, Meaning.PUZZLE}:
        return (
            date if Meaning.DATE in chosen else None,
            puzzle if Meaning.PUZZLE in chosen else None,
        )
    if date.confirmed != puzzle.confirmed:
        return only_date if date.confirmed > puzzle.confirmed else only_puzzle
    gaps = _gaps(date, puzzle)
    is_near = all(abs(gap) <= _WEEK for gap in gaps)
    is_other_count = puzzle.lowest < _OWN_COUNT_BELOW or puzzle.lowest > latest_puzzle()
    if not is_near and (is_other_count or not puzzle.is_named):
        return only_date
    if not date.is_named or (puzzle.varies and not date.varies):
        return only_puzzle
    began_later = all(gap > _WEEK for gap in gaps)  # as the Wordles of other languages did
    return only_date if began_later or not puzzle.is_named else both
