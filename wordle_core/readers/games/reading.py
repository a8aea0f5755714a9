"""From sheets to their games, each checked against its row, its neighbours and the record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.checks.days import first_of_each_day, settle_days
from wordle_core.readers.checks.outcomes import (
    ContradictionError,
    Evidence,
    Habits,
    Verdict,
    checked_score,
    habits_of,
)
from wordle_core.readers.checks.record import DatedAnswers
from wordle_core.readers.columns import (
    Cells,
    Columns,
    check_choices_found,
    layout_of,
    looks_like_a_table,
    table_of_days,
)
from wordle_core.readers.days import DayRow, Effect, doubts_about, latest_puzzle
from wordle_core.readers.games.cells import evidence_in, is_absent, read_score
from wordle_core.readers.games.columns import HEADINGS, OUTCOME_MEANINGS, choose_columns, x_is_tick
from wordle_core.readers.meanings import (
    PREVIEW_ROWS,
    Choices,
    Layout,
    Meaning,
    Preview,
    UnknownTableError,
)
from wordle_core.readers.sheets import Sheet
from wordle_core.readers.tables import Unused, unread
from wordle_core.readers.text import check_count
from wordle_core.rules.game import LOSS

MAX_GAMES = 100_000

_NO_EVIDENCE = Evidence()
_FEWEST_CLASHES = 2


@dataclass
class GameRow(DayRow):
    """One player's game. Its `group` is the player, or nothing in a log of one's own."""

    evidence: Evidence = _NO_EVIDENCE
    people: Sequence[str] = ()  # whose scores are in its PERSON cells, until it is split
    taken: int = 0  # once checked: the guesses that a win took, or LOSS
    hard: bool = False
    contradicts_itself: bool = False


@dataclass
class GameTables:
    """The sheets of a file that hold games, with the meanings of their columns."""

    readings: list[Columns] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    other_sheets: list[Unused] = field(default_factory=list)

    @property
    def has_players(self) -> bool:
        return any(one.having(Meaning.PLAYER, Meaning.PERSON) for one in self.readings)


class Games(NamedTuple):
    rows: list[GameRow]  # in the file's order, those left out included
    unused: list[Unused]  # all that is no game, such as titles, totals and other columns
    notes: list[str]  # on what was assumed

    def preview(self, layout: Layout) -> Preview:
        used = [row for row in self.rows if row.usable]
        left_out = [Unused(f"row {row.row}", row.fault) for row in self.rows if not row.usable]
        first_rows = list(map(_as_understood, used[:PREVIEW_ROWS]))
        return Preview(layout, first_rows, len(used), left_out + self.unused, self.notes)


def find_game_tables(
    found: Iterable[Sheet], choices: Choices, offered: tuple[Meaning, ...], record: DatedAnswers
) -> GameTables | None:
    """Finds each sheet that has columns for days and for results. Text is split in one way only.

    Gives None if there is no table at all, and raises UnknownTableError if none has those columns.
    """
    tables = GameTables()
    unknown: list[Columns] = []
    for sheet in found:
        table = table_of_days(sheet, HEADINGS, choices)
        if not looks_like_a_table(table) and len(table.columns) < 2:
            tables.other_sheets += unread(sheet)
            continue
        columns = Columns(table, choices)
        notes = choose_columns(columns, record)
        if _lacking(columns):
            unknown.append(columns)
            tables.other_sheets += unread(sheet)
            continue
        tables.readings.append(columns)
        tables.notes += notes
        if sheet.separator:
            break
    if not tables.readings and not unknown:
        return None
    try:
        check_choices_found(choices, tables.readings + unknown)
        if not tables.readings:
            raise InputError(f"This table has a layout that is not known: {_lacking(unknown[0])}.")
    except InputError as error:
        layout = layout_of(tables.readings or unknown[:1], offered)
        raise UnknownTableError(str(error), layout) from error
    return tables


def read_games(tables: GameTables, record: DatedAnswers) -> Games:
    """Reads and checks the tables' rows. Raises InputError as `checked_games` does."""
    rows = [row for columns in tables.readings for row in _rows_of(columns)]
    unused = [place for columns in tables.readings for place in columns.table.unused]
    games = checked_games(rows, unused + tables.other_sheets, record)
    for columns in tables.readings:
        _refuse_if_a_column_names_players(columns)
    return games._replace(notes=[*dict.fromkeys(tables.notes), *games.notes])


def checked_games(rows: Sequence[GameRow], unused: list[Unused], record: DatedAnswers) -> Games:
    """Settles each game's day and score, and flags those that are left out.

    Raises InputError if the rows contradict themselves or each other throughout.
    """
    check_count(sum(len(row.people) or 1 for row in rows), MAX_GAMES, "results")
    notes = settle_days(rows, record)
    if record.confirms((row.answer or row.last_guess, row.puzzle) for row in rows):
        for row in rows:
            row.evidence = row.evidence._replace(recorded=record.answer_of(row.puzzle))
    games = [game for row in rows for game in _one_for_each_player(row)]
    habits = habits_of(game.evidence for game in games)
    latest = latest_puzzle()
    for game in games:
        if game.usable:
            _settle_score(game, habits, latest)
    _refuse_if_most_contradict_themselves(games)
    _refuse_if_many_clash(games)
    return Games(games, unused, notes + doubts_about(first_of_each_day(games)))


def check_any_used(games: Games) -> None:
    if not any(row.usable for row in games.rows):
        faults = [Unused(f"row {row.row}", row.fault) for row in games.rows]
        causes = [*faults, *reversed(games.unused), Unused("the table", "It has no rows.")]
        where, reason = causes[0]
        raise InputError(f"No game can be read. {where.capitalize()}: {reason}")


def _lacking(columns: Columns) -> str:
    """Says which columns a table of games needs, and this one does not have."""
    if not columns.having(Meaning.DATE, Meaning.PUZZLE) and not _holds_shares(columns):
        return "no column is known to hold each game's date or puzzle number"
    if not columns.having(*OUTCOME_MEANINGS):
        return "no column is known to hold each game's score or guesses"
    if columns.having(Meaning.PLAYER) and columns.having(Meaning.PERSON):
        return "it cannot have both a column of players and a column for each player"
    return ""


def _holds_shares(columns: Columns) -> bool:
    cells = [cell for at in columns.having(Meaning.SCORE) for cell in columns.sample(at)]
    return any(score and score.puzzle is not None for score in map(read_score, cells))


def _rows_of(columns: Columns) -> Iterator[GameRow]:
    people = [
        columns.table.labels[at] or columns.name(at) for at in columns.in_order(Meaning.PERSON)
    ]
    shares_give_puzzles = _holds_shares(columns) and not columns.having(Meaning.PUZZLE)
    ticks = x_is_tick(columns)
    for number, cells in columns.rows():
        outcomes = [cell for meaning in OUTCOME_MEANINGS for cell in cells.get(meaning, [])]
        evidence = evidence_in(cells, x_is_tick=ticks)
        has_verdict = set(evidence.verdicts) - {Verdict.BLANK}  # a loss may have no score
        if all(map(is_absent, outcomes)) and not has_verdict:
            columns.table.leave(number, "It has no scores.")
            continue
        if shares_give_puzzles:
            shares = filter(None, map(read_score, cells[Meaning.SCORE]))
            if numbers := [str(share.puzzle) for share in shares if share.puzzle is not None]:
                cells[Meaning.PUZZLE] = numbers[:1]
        yield game_row(number, cells, evidence, people)


def game_row(number: int, cells: Cells, evidence: Evidence, people: Sequence[str] = ()) -> GameRow:
    return GameRow(
        number,
        cells,
        group="".join(cells.get(Meaning.PLAYER, [])),
        answer=evidence.answer,
        last_guess="".join(evidence.guesses[-1:]),
        evidence=evidence,
        people=people,
    )


def _one_for_each_player(row: GameRow) -> Iterator[GameRow]:
    """Splits a row that has a column for each person. Any other is one game as it is."""
    if not row.people:
        yield row
    for person, cell in zip(row.people, row.texts(Meaning.PERSON), strict=True):
        if not is_absent(cell):
            score = read_score(cell)
            yield replace(
                row,
                cells={Meaning.SCORE: [cell]},
                group=person,
                evidence=Evidence(scores=(score.taken,) if score else ()),
                flags=list(row.flags),
            )


def _settle_score(game: GameRow, habits: Habits, latest: int) -> None:
    scores = list(filter(None, map(read_score, game.texts(Meaning.SCORE))))
    game.hard = any(score.hard for score in scores)
    other_puzzles = {score.puzzle for score in scores} - {None, game.puzzle}
    if game.puzzle is None:
        game.flag("It has no date or puzzle.")
    elif not 0 <= game.puzzle <= latest:
        game.flag(f"The NYT's puzzles run from 0 to {latest:,}.")
    elif other_puzzles:
        game.flag(f"Its share is of puzzle {other_puzzles.pop()}, and its row of {game.puzzle}.")
    elif Meaning.PLAYER in game.cells and not game.group:
        game.flag("It has no player.")
    else:
        try:
            game.taken = checked_score(game.evidence, habits)
        except InputError as error:
            game.flag(str(error))
            game.contradicts_itself = isinstance(error, ContradictionError)
    shown = game.evidence
    if game.taken == LOSS and LOSS not in shown.scores and not (shown.guesses or shown.colours):
        game.flag("It counts as a loss because its result says so.", Effect.KEPT)


def _refuse_if_most_contradict_themselves(games: Sequence[GameRow]) -> None:
    faulty = [game for game in games if game.contradicts_itself]
    if len(faulty) > max(1, sum(game.usable for game in games)):
        raise InputError(
            "Most rows contradict themselves, so a column may not mean what it seems to. "
            f"Row {faulty[0].row}: {faulty[0].fault}"
        )


def _refuse_if_many_clash(games: Sequence[GameRow]) -> None:
    """Refuses rows that often give one player two scores on a day: they are several people's."""
    used = [game for game in games if game.usable]
    firsts: dict[tuple[str, int | None], GameRow] = {}
    clashes = []
    for game in used:
        first = firsts.setdefault((game.group, game.puzzle), game)
        if first.taken != game.taken:
            clashes.append((first, game))
    if len(clashes) >= _FEWEST_CLASHES and len(clashes) > len(used) / 4:
        first, second = clashes[0]
        raise InputError(
            f"Many rows give one player different scores on one day, as rows {first.row} and "
            f"{second.row} do for {first.day}: the column of the player or the day is not known."
        )


def _refuse_if_a_column_names_players(columns: Columns) -> None:
    """Refuses a table whose days repeat, if a column that is not read tells the rows apart."""
    if columns.having(Meaning.PLAYER) or len(columns.having(Meaning.PERSON)) > 1:
        return
    days = list(
        zip(*map(columns.sample, columns.having(Meaning.DATE, Meaning.PUZZLE)), strict=True)
    )
    repeats = len(days) - len(set(days))
    if not repeats or repeats < len(days) / 4:
        return
    for at in columns.free():
        names = columns.sample(at)
        are_names = all(name[:1].isalpha() for name in names) and len(set(names)) < len(names)
        if are_names and len(set(zip(days, names, strict=True))) == len(days):
            raise InputError(
                f"Several rows have the same day, and {quoted(columns.name(at))} tells them "
                "apart. If that column names the players, give it that meaning."
            )


def _as_understood(game: GameRow) -> dict[Meaning, str]:
    player = {Meaning.PLAYER: game.group} if game.group else {}
    return {
        Meaning.DATE: str(game.day),
        Meaning.PUZZLE: str(game.puzzle),
        **player,
        Meaning.SCORE: "X/6" if game.taken == LOSS else f"{game.taken}/6",
    }
