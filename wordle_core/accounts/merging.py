"""Bring games from elsewhere into a history, losing none and counting none twice."""

from collections.abc import Iterable
from dataclasses import replace

import sqlalchemy as sa

from wordle_core.leagues.leaving import leave_all
from wordle_core.rules.records import Mode, Record, started_at
from wordle_core.storage.history import History, locked_history
from wordle_core.storage.league_items import LEAGUE_KINDS
from wordle_core.storage.leagues import move_holder
from wordle_core.storage.rooms import move_seats
from wordle_core.storage.table_files import move_player_tables

_Slot = tuple[str, str, int | None]  # a list, a variant and a puzzle: it has one daily game


def merge(history: History, incoming: Iterable[Record]) -> int:
    """Add these games to the history, and return how many were new or had gone further."""
    known = {record.id: record for record in history.records()}
    dailies = {_slot(record): record for record in known.values() if record.mode is Mode.DAILY}
    changes: list[Record] = []
    merged = 0
    for record in incoming:
        if record.id in known:
            to_save = _with_progress(known[record.id], record)
        elif record.mode is Mode.DAILY and _slot(record) in dailies:
            to_save = _one_as_replay(dailies[_slot(record)], record)
        else:
            to_save = [record]
        for changed in to_save:
            known[changed.id] = changed
            if changed.mode is Mode.DAILY:
                dailies[_slot(changed)] = changed
        changes += to_save
        if to_save:
            merged += 1
    history.save(changes)
    return merged


def move(
    connection: sa.Connection, from_player: str, into_player: str, *, deleted_at: int = 0
) -> None:
    """Empty one history into another.

    If the first was deleted, `deleted_at` says when, and only what is newer than that passes on.
    """
    # Always in one order, as a room locks its players, or the two would deadlock.
    locked = {who: locked_history(connection, who) for who in sorted([from_player, into_player])}
    source = locked[from_player]
    target = locked[into_player]
    played = (r for r in source.records() if r.game.started or r.mode is Mode.ROOM)
    merge(target, (record for record in played if started_at(record.id) > deleted_at))
    items = source.items.read()
    if deleted_at:
        # A seat does not outlive a deletion, even if an old device has changed it since.
        items = [one for one in items if one.version > deleted_at and one.kind not in LEAGUE_KINDS]
    target.items.merge(items)
    target.settle_profile()
    if deleted_at:
        leave_all(source)
        source.erase_with_uploads()  # which an old device may just have brought back
    else:
        move_seats(connection, from_player, into_player)
        move_holder(connection, from_player, into_player)
        move_player_tables(from_player, into_player)
        source.erase()
    target.drop_if_empty()


def _with_progress(mine: Record, other: Record) -> list[Record]:
    """Given two copies of a game, return mine with the other's further moves; or nothing to save.

    Only the moves are taken, so that a game cannot shift to another day's place.
    """
    if not _continues(other, mine):
        return []
    finished_late = mine.mode is Mode.DAILY and other.mode is Mode.ARCHIVE
    mode = Mode.ARCHIVE if finished_late else mine.mode
    verified = other.verified and mine.verified
    return [replace(mine, game=other.game, verified=verified, mode=mode)]


def _one_as_replay(mine: Record, other: Record) -> list[Record]:
    """Given two daily games of one puzzle, return what to save so that only one is the daily.

    Mine stays the daily, unless it has no move, or the other alone is finished.
    """
    if not other.game.started:
        return []
    only_the_other_is_finished = other.game.over and not mine.game.over
    if mine.game.started and not only_the_other_is_finished:
        return [replace(other, mode=Mode.ARCHIVE)]
    return [replace(mine, mode=Mode.ARCHIVE), other]


def _slot(record: Record) -> _Slot:
    return record.game.rules.words.name, record.game.rules.variant, record.puzzle


def _continues(record: Record, mine: Record) -> bool:
    """Say whether the record is my unfinished game, played further."""
    # The answer is not compared: that would let a forged record test guesses for free.
    if mine.game.over or _slot(record) != _slot(mine):
        return False
    played = len(mine.game.guesses)
    starts_alike = record.game.guesses[:played] == mine.game.guesses
    has_gone_further = record.game.over or len(record.game.guesses) > played
    return starts_alike and has_gone_further
