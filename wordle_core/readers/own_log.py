"""The log in which a player keeps their own NYT games: a row for each, or a block of words."""

import re
from dataclasses import dataclass, field
from itertools import islice

from wordle_core.errors import InputError
from wordle_core.readers.checks.outcomes import whole_game
from wordle_core.readers.checks.record import SHIPPED_RECORD, DatedAnswers
from wordle_core.readers.columns import Cells, Columns, layout_of
from wordle_core.readers.days import plausible_dates
from wordle_core.readers.games.cells import evidence_in
from wordle_core.readers.games.reading import (
    GameRow,
    Games,
    GameTables,
    check_any_used,
    checked_games,
    find_game_tables,
    game_row,
    read_games,
)
from wordle_core.readers.meanings import (
    LOG_MEANINGS,
    NO_CHOICES,
    Choices,
    Layout,
    Meaning,
    Preview,
    UnknownTableError,
    offering,
)
from wordle_core.readers.sheets import MAX_ROWS, is_archive, sheets, text_lines, unknown_kind
from wordle_core.readers.text import check_count
from wordle_core.rules.game import LOSS, MAX_GUESSES, Game, Rules
from wordle_core.rules.records import Claim
from wordle_core.rules.words import DEFAULT_LIST, load_list

_WORD = re.compile(r"[^\W\d_]{2,30}")
_AROUND_A_DATE = "-#*=: \t\n"
_LONGEST_DATE = 60
_KNOWN = (
    "These are read: an export from here, a log with a date and guesses or a score for each "
    "game, or the NYT's statistics."
)
_SEVERAL_PLAYERS = (
    "This looks like a group's score sheet, which belongs on the Leagues page. "
    "If one column holds only your own scores, give it the meaning of the score."
)


@dataclass
class Log:
    preview: Preview  # with what was left out and what was assumed
    games: dict[int, Game] = field(default_factory=dict)  # by puzzle
    scores: dict[int, Claim] = field(default_factory=dict)  # of rows that lack the words


def is_log(
    data: bytes, choices: Choices = NO_CHOICES, record: DatedAnswers = SHIPPED_RECORD
) -> bool:
    """Tells one person's games from a group's, and from any other file."""
    if is_archive(data):
        return False
    try:
        found = _tables_or_blocks(data, choices, record)
    except InputError:
        return False
    return not found.has_players if isinstance(found, GameTables) else bool(found)


def read_log(
    data: bytes, choices: Choices = NO_CHOICES, record: DatedAnswers = SHIPPED_RECORD
) -> Log:
    """Reads every sheet of games. A bad row costs only itself, and is reported."""
    found = _tables_or_blocks(data, choices, record)
    if not found:
        raise unknown_kind(data, _KNOWN)
    if not isinstance(found, GameTables):
        games = checked_games(found, unused=[], record=record)
        return _log(games, Layout(columns=(), offered=()))
    for columns in found.readings:
        _take_a_lone_player_for_the_owner(columns)
    layout = layout_of(found.readings, LOG_MEANINGS)
    if found.has_players:
        raise UnknownTableError(_SEVERAL_PLAYERS, layout)
    with offering(layout):
        return _log(read_games(found, record), layout)


def _take_a_lone_player_for_the_owner(columns: Columns) -> None:
    people = columns.having(Meaning.PERSON)
    if len(people) == 1:
        columns.meanings[people[0]] = Meaning.SCORE
    for at in columns.having(Meaning.PLAYER):
        if len(set(columns.table.values(at)) - {""}) == 1:
            columns.meanings[at] = Meaning.IGNORE


def _tables_or_blocks(
    data: bytes, choices: Choices, record: DatedAnswers
) -> GameTables | list[GameRow]:
    try:
        return find_game_tables(sheets(data), choices, LOG_MEANINGS, record) or _blocks(data)
    except UnknownTableError:
        if blocks := _blocks(data):
            return blocks
        raise


def _blocks(data: bytes) -> list[GameRow]:
    """Reads a log of dates, each with its guesses on the lines below. Other text gives no rows."""
    blocks: dict[int, Cells] = {}  # by the line of the date
    guesses: list[str] = []
    for number, line in islice(text_lines(data), MAX_ROWS * (MAX_GUESSES + 1)):
        date = line.strip(_AROUND_A_DATE)[:_LONGEST_DATE]
        if blocks and _WORD.fullmatch(line.strip()):
            guesses.append(line.strip())
        elif blocks or plausible_dates(date):
            guesses = []
            blocks[number] = {Meaning.DATE: [date], Meaning.GUESS: guesses}
        elif number > MAX_GUESSES:  # a title may come first
            break
    with_guesses = [cells for cells in blocks.values() if cells[Meaning.GUESS]]
    if len(with_guesses) <= len(blocks) / 2:
        return []
    check_count(len(blocks), MAX_ROWS, "games")
    return [game_row(number, cells, evidence_in(cells)) for number, cells in blocks.items()]


def _log(checked: Games, layout: Layout) -> Log:
    games: dict[int, Game] = {}
    scores: dict[int, Claim] = {}
    for row in checked.rows:
        if not row.usable or row.puzzle is None:
            continue
        if words := whole_game(row.evidence, row.taken):
            try:
                games[row.puzzle] = _replayed(*words)
            except InputError as error:
                row.flag(str(error))
        else:
            taken = None if row.taken == LOSS else row.taken
            scores[row.puzzle] = Claim("nyt", row.puzzle, taken, hard=row.hard, archive=False)
    check_any_used(checked)
    return Log(checked.preview(layout), games, scores)


def _replayed(answer: str, guesses: tuple[str, ...]) -> Game:
    words = load_list(DEFAULT_LIST)
    game = Game(Rules(words), (words.checked(answer),))
    for guess in guesses:
        if game.over:
            raise InputError("It has a guess after the end of the game.")
        game = game.replay(words.checked(guess))
    return game
