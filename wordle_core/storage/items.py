"""All that a player keeps besides games, as items: of two copies, the newer one wins."""

import json
import time
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from wordle_core.storage.schema import items, upsert


class Kind(StrEnum):
    PROFILE = "profile"
    SETTING = "setting"
    ELSEWHERE = "elsewhere"
    CLAIM = "claim"
    TOTALS = "totals"
    PAST_ANSWERS = "past-answers"
    DRILL = "drill"
    LIST = "list"
    DEVICE = "device"
    BACKUP = "backup"
    CODE_SHOWN = "code-shown"
    GRID = "grid"
    LEAGUE = "league"
    SEAT = "seat"
    ROSTER = "roster"
    GONE = "gone"
    ENTERED = "entered"
    OVERTIME = "overtime"
    GAVE_UP = "gave-up"


class Item(NamedTuple):
    kind: Kind
    key: str
    version: int  # when it was written, in milliseconds since 1970
    value: Any  # None once deleted: the item stays, so that an older copy cannot bring it back

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.key}"

    def outranks(self, other: "Item") -> bool:
        """Say whether this is the newer. The value breaks a tie, so all devices agree."""
        return (self.version, json.dumps(self.value)) > (other.version, json.dumps(other.value))


def now() -> int:
    """Return the time as versions count it: in milliseconds since 1970."""
    return time.time_ns() // 1_000_000


class Items:
    """One player's items, inside one transaction."""

    def __init__(self, connection: sa.Connection, player_id: str) -> None:
        self._connection = connection
        self._player_id = player_id
        self.written: list[Item] = []  # for the browser's copy

    def read(self, *kinds: Kind) -> list[Item]:
        """Return the items of these kinds, or of all; oldest first, deleted ones included."""
        query = sa.select(*items.c[Item._fields]).where(items.c.player_id == self._player_id)
        if kinds:
            query = query.where(items.c.kind.in_([kind.value for kind in kinds]))
        rows = self._connection.execute(query.order_by(items.c.version, items.c.key))
        return [
            Item(Kind(kind), key, version, None if value is None else json.loads(value))
            for kind, key, version, value in rows
        ]

    def values(self, kind: Kind) -> dict[str, Any]:
        return {item.key: item.value for item in self.read(kind) if item.value is not None}

    def put(self, kind: Kind, values: Mapping[str, Any]) -> None:
        """Write these as of now. None deletes."""
        if not values:
            return
        mine = (items.c.player_id == self._player_id) & (items.c.kind == kind.value)
        newest = self._connection.scalar(sa.select(sa.func.max(items.c.version)).where(mine))
        version = max(now(), (newest or 0) + 1)  # even if the clock has gone back
        self.store([Item(kind, key, version, value) for key, value in values.items()])

    def merge(self, incoming: Iterable[Item]) -> None:
        """Store those of the items that are newer than ours."""
        known = {item.name: item for item in self.read()}
        newer = {}
        for item in incoming:
            if item.name not in known or item.outranks(known[item.name]):
                known[item.name] = item
                newer[item.name] = item
        self.store(list(newer.values()))

    def store(self, changed: list[Item]) -> None:
        """Write these as they are. The caller knows that they are the newest."""
        rows = [
            item._asdict()
            | {
                "player_id": self._player_id,
                "value": None if item.value is None else json.dumps(item.value),
            }
            for item in changed
        ]
        if rows:
            saving = upsert(self._connection.dialect, items, "version", "value")
            self._connection.execute(saving, rows)
        self.written += changed
