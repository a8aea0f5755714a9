"""Bring games from elsewhere into a history, losing none and counting none twice."""

from collections.abc import Iterable
from dataclasses import replace

import sqlalchemy as sa

from wordle_core.rules.records import Mode, Record, started_at
from wordle_core.storage.history import History, locked_history
from wordle_core.storage.rooms import move_seats


def merge(history: History, incoming: Iterable[Record]) -> int:
    """Add these games to the history, and return how many were new or had gone further."""
    known = {record.id: record for record in history.records()}
    dailies = {_slot(record): record for record in known.values() if record.mode is Mode.DAILY}
    changes: list[Record] = []
    merged = 0
    for record in incoming:
        if (mine := known.get(record.id)) is not None:
            if not _continues(record, mine):
                continue
            # Only its progress is taken, so it cannot move to another day's place.
            verified = record.verified and mine.verified
            finished_late = (mine.mode, record.mode) == (Mode.DAILY, Mode.ARCHIVE)
            mode = Mode.ARCHIVE if finished_late else mine.mode
            record = replace(mine, game=record.game, verified=verified, mode=mode)
        elif record.mode is Mode.DAILY and (rival := dailies.get(_slot(record))):
            if not record.game.started:
                continue
            # One puzzle played twice: the daily is the one that counts, the other a replay.
            if rival.game.started and (rival.game.over or not record.game.over):
                record = replace(record, mode=Mode.ARCHIVE)
            else:
                known[rival.id] = replace(rival, mode=Mode.ARCHIVE)
                changes.append(known[rival.id])
        if record.mode is Mode.DAILY:
            dailies[_slot(record)] = record
        known[record.id] = record
        changes.append(record)
        merged += 1
    history.save(changes)
    return merged


def move(connection: sa.Connection, from_player: str, into_player: str, after: int = 0) -> None:
    """Empty one history into another, but for whatever dates from a deletion or before it."""
    # Always in one order, as a room locks its players, or the two would deadlock.
    locked = {who: locked_history(connection, who) for who in sorted([from_player, into_player])}
    source, target = locked[from_player], locked[into_player]
    worth_keeping = (r for r in source.records() if r.game.started or r.mode is Mode.ROOM)
    merge(target, (record for record in worth_keeping if started_at(record.id) > after))
    target.items.merge(item for item in source.items.read() if not after or item.version > after)
    target.settle_profile()
    if not after:
        move_seats(connection, from_player, into_player)
    source.erase()
    target.drop_if_empty()


def _slot(record: Record) -> tuple[str, str, int | None]:
    return record.game.rules.words.name, record.game.rules.variant, record.puzzle


def _continues(record: Record, mine: Record) -> bool:
    # The answer is not compared: that would let a forged record test guesses for free.
    played = len(mine.game.guesses)
    return (
        not mine.game.over
        and _slot(record) == _slot(mine)
        and record.game.guesses[:played] == mine.game.guesses
        and (record.game.over or len(record.game.guesses) > played)
    )
