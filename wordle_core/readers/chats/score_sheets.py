"""The spreadsheet that a group keeps: a column for each person, or a row for each game."""

from collections.abc import Iterable

from wordle_core.readers.chats.messages import UNNAMED, tidy_name
from wordle_core.readers.chats.posts import Chat, Result, Skipped, first_results
from wordle_core.readers.checks.record import DatedAnswers
from wordle_core.readers.columns import layout_of
from wordle_core.readers.games.reading import (
    check_any_used,
    find_game_tables,
    read_games,
)
from wordle_core.readers.meanings import SHEET_MEANINGS, Choices, offering
from wordle_core.readers.sheets import Sheet
from wordle_core.rules.game import LOSS

SOURCE = "a score sheet"


def read_score_sheets(
    found: Iterable[Sheet], choices: Choices, record: DatedAnswers
) -> Chat | None:
    """Pools the results of every sheet. Gives None if there is no table among them."""
    tables = find_game_tables(found, choices, SHEET_MEANINGS, record)
    if tables is None:
        return None
    layout = layout_of(tables.readings, SHEET_MEANINGS)
    with offering(layout):
        games = read_games(tables, record)
        check_any_used(games)
    names = {group: tidy_name(group or UNNAMED) for group in {row.group for row in games.rows}}
    results, skipped = [], []
    for row in games.rows:
        if row.usable and row.puzzle is not None:
            guesses = None if row.taken == LOSS else row.taken
            results.append(Result(names[row.group], "nyt", row.puzzle, guesses, hard=row.hard))
        else:
            skipped.append(Skipped(f"row {row.row}", names[row.group], row.fault))
    return Chat(
        SOURCE,
        shared=tuple(first_results(results)),
        skipped=tuple(skipped),
        unused=tuple(games.unused),
        preview=games.preview(layout),
    )
