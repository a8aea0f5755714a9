"""A player's own file into their history: our export, their log, or the NYT's statistics."""

from datetime import date

from wordle_core.accounts.export_reading import Contents, read_export
from wordle_core.accounts.merging import merge
from wordle_core.readers.checks.record import SHIPPED_RECORD, DatedAnswers
from wordle_core.readers.meanings import NO_CHOICES, Choices
from wordle_core.readers.nyt_statistics import is_statistics, read_statistics
from wordle_core.readers.own_files import is_export
from wordle_core.readers.own_log import read_log
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.elsewhere import played_elsewhere
from wordle_core.rules.records import Mode
from wordle_core.storage.history import History
from wordle_core.storage.items import Item, Kind, now
from wordle_core.storage.league_items import LEAGUE_KINDS
from wordle_core.storage.player_items import claim_key, claim_value


def read_own_file(
    data: bytes, today: date, choices: Choices = NO_CHOICES, record: DatedAnswers = SHIPPED_RECORD
) -> Contents:
    """Tell which of the three kinds a file is, and read it. Nothing is stored yet."""
    if is_export(data):
        return read_export(data)
    if is_statistics(data):
        totals = read_statistics(data, last_puzzle=puzzle_number(today) - 1)
        return Contents(items=[Item(Kind.TOTALS, "", now(), totals)])
    log = read_log(data, choices, record)
    games = [played_elsewhere(puzzle, game) for puzzle, game in log.games.items()]
    scores = [
        Item(Kind.CLAIM, claim_key(claim, name=""), now(), claim_value(claim))
        for claim in log.scores.values()
    ]
    return Contents(games, scores, preview=log.preview)


def games_in(contents: Contents) -> int:
    return len(contents.records) + sum(item.kind is Kind.CLAIM for item in contents.items)


def add_to(history: History, contents: Contents) -> int:
    """Store what a file brings, and return how many of its games were new."""
    saved_puzzles = {record.puzzle for record in history.elsewhere()}
    claims_before = len(history.claims())
    _merge_items(history, contents.items)
    new_claims = len(history.claims()) - claims_before

    played_here = [record for record in contents.records if record.mode is not Mode.ELSEWHERE]
    new_elsewhere = {
        record.puzzle or 0: record.game
        for record in contents.records
        if record.mode is Mode.ELSEWHERE and record.puzzle not in saved_puzzles
    }
    history.save_elsewhere(new_elsewhere)
    added = merge(history, played_here) + len(new_elsewhere) + new_claims
    history.set_games_in_files(history.games_in_files() + added)
    return added


def _merge_items(history: History, items: list[Item]) -> None:
    """Merge a file's items. One that the player has since deleted is brought back, on purpose.

    A league's items are the exception: a file undoes no leaving, and no removal.
    """
    deleted_at = {
        item.name: item.version
        for item in history.items.read()
        if item.value is None and item.kind not in LEAGUE_KINDS
    }
    revived = []
    for item in items:
        after_deletion = deleted_at.get(item.name, -1) + 1
        revived.append(item._replace(version=max(item.version, after_deletion)))
    history.items.merge(revived)
    history.restore_lists()
