"""The browser's copy of a history, from which a wiped server gets it back.

Each game, each item and each own word list that was played is one *entry*. A finished game is kept
in the clear, so that it outlives a change of secret; an unfinished one is sealed. Both carry a
*stamp*, a keyed hash of the game and its player: it proves where a finished game came from, and
shows which entries are out of date. An item's stamp is its version.
"""

import hmac
import json
import zlib
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from wordle_core.accounts.item_checks import checked_item
from wordle_core.accounts.merging import merge
from wordle_core.errors import InputError
from wordle_core.rules.records import Claim, ListFinder, Mode, Record
from wordle_core.rules.words import OWN_LIST_NAME, WordList
from wordle_core.sealing import SealError, seal, unseal
from wordle_core.storage.database import Database
from wordle_core.storage.history import History, reading, writing
from wordle_core.storage.items import Item, Kind
from wordle_core.storage.player_items import can_be_copied, claim_key, claim_value

GAME_FORMAT = 1
ITEM_FORMAT = 2
MOST_ENTRIES = 50_000
MOST_GAMES_COPIED = 10_000  # the newest: a browser's storage fills up soon after
_FIRST_CLAIMS = "chat-results"  # in format 1, this entry held them all

Entry = dict[str, Any]


@dataclass
class Restoration:
    restored: int = 0
    damaged: int = 0  # entries that are no valid game or item
    locked: int = 0  # unfinished games sealed under another secret, or tampered with
    entries: dict[str, Entry | None] = field(default_factory=dict)  # to store, or to drop


@dataclass
class _Opened:
    records: list[Record] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    failures: dict[str, Exception] = field(default_factory=dict)  # by the entry's name


@dataclass(frozen=True)
class Backup:
    """Writes one player's history as entries for their browser, and reads such entries back."""

    database: Database
    secret: bytes
    player_id: str

    def entries(self, game_id: str) -> dict[str, Entry]:
        """Return what the browser should store after a move in this game."""
        with reading(self.database, self.player_id) as history:
            record = history.record(game_id)
        if record is None or not record.game.started:
            return {}
        # A game's own list goes with its first guess, and is not sent again.
        lists = self._list_entries([record], skip={}) if len(record.game.guesses) == 1 else {}
        return {game_id: self._entry(record), **lists}

    def compare(self, stamps: Mapping[str, Any]) -> tuple[list[str], dict[str, Entry]]:
        """Return the names of the entries that we want from the browser, and the entries it lacks.

        `stamps` has the stamp of each of the browser's entries, by name. One that was set aside as
        unreadable has the mark `_set_aside` in place of its stamp.
        """
        with reading(self.database, self.player_id) as history:
            records = [record for record in history.records() if record.game.started]
            items = history.items.read()
        ours: dict[str, object] = {r.id: self._stamp(r.fields()) for r in records if r.id in stamps}
        ours |= {name: self._stamp(name) for name in _own_lists(records)}
        ours |= {item.name: item.version for item in items}
        wanted = []
        for name, stamp in islice(stamps.items(), MOST_ENTRIES):
            in_step = name in ours and stamp == ours[name]
            if not in_step and stamp != self._set_aside:
                wanted.append(name)
        copied = records[-MOST_GAMES_COPIED:]
        missing = {record.id: self._entry(record) for record in copied if record.id not in stamps}
        missing |= item_entries(item for item in items if item.name not in stamps)
        return wanted, missing | self._list_entries(copied, skip=stamps)

    def restore(self, entries: Mapping[str, Any]) -> Restoration:
        """Merge the browser's entries, and say what it should now hold for each."""
        offered = dict(islice(entries.items(), MOST_ENTRIES))
        outcome = Restoration()
        with writing(self.database, self.player_id) as history:
            opened = self._open_all(offered, history)
            outcome.restored = merge(history, opened.records)
            history.items.merge(opened.items)
            merged = [record for record in history.records() if record.id in offered]
            names = offered.keys() | {item.name for item in opened.items}
            outcome.entries |= item_entries(i for i in history.items.read() if i.name in names)
        outcome.entries |= self._list_entries(merged, skip={})
        outcome.entries |= {record.id: self._entry(record) for record in merged}
        for name in offered.keys() - outcome.entries.keys():
            self._leave_out(name, offered[name], opened.failures.get(name), outcome)
        return outcome

    def _open_all(self, offered: Mapping[str, Any], history: History) -> _Opened:
        """Check every entry. Word lists are stored at once, since the games on them need them."""
        opened = _Opened()
        lists_first = sorted(offered, key=lambda name: not OWN_LIST_NAME.fullmatch(name))
        for name in lists_first:
            entry = offered[name]
            try:
                if OWN_LIST_NAME.fullmatch(name):
                    history.save_list(self._open_list(entry))
                elif name == _FIRST_CLAIMS or ":" in name:
                    opened.items += _open_items(name, entry)
                else:
                    opened.records.append(self._open_game(name, entry, history.find_list))
            except (SealError, ValueError, KeyError, TypeError) as error:
                opened.failures[name] = error
        return opened

    def _leave_out(
        self, name: str, entry: Any, failure: Exception | None, outcome: Restoration
    ) -> None:
        """Say what the browser should do with an entry that the history has no place for."""
        is_list = OWN_LIST_NAME.fullmatch(name)
        if failure is None and name == _FIRST_CLAIMS:
            outcome.entries[name] = None  # its claims are items now
        elif failure or not is_list:
            # Kept but marked, so that it is tried again only if the secret changes back.
            kept = entry if isinstance(entry, dict) else {}
            outcome.entries[name] = {**kept, "aside": self._set_aside}
        if failure is None or is_list:
            return
        if isinstance(failure, SealError):
            outcome.locked += 1
        else:
            outcome.damaged += 1

    def _entry(self, record: Record) -> Entry:
        fields = record.fields()
        entry = {"format": GAME_FORMAT, "stamp": self._stamp(fields)}
        if record.game.over:
            return {**entry, "game": fields}
        # As ASCII of one length, whichever letters the answers have.
        fields["answer"] = fields["answer"].encode("utf-32-le").hex()
        return {**entry, "sealed": seal(self.secret, self.player_id, json.dumps(fields).encode())}

    def _list_entries(self, records: Iterable[Record], skip: Container[str]) -> dict[str, Entry]:
        """Return an entry for each own list of these games, but for the names in `skip`."""
        return {
            name: self._list_entry(words)
            for name, words in _own_lists(records).items()
            if name not in skip and can_be_copied(words)
        }

    def _list_entry(self, words: WordList) -> Entry:
        zipped = zlib.compress(json.dumps(words.source).encode())
        sealed = seal(self.secret, "word list", zipped)
        return {"format": GAME_FORMAT, "stamp": self._stamp(words.name), "zipped": sealed}

    def _open_list(self, entry: Any) -> WordList:
        zipped = unseal(self.secret, "word list", entry["zipped"])
        return WordList.own(*json.loads(zlib.decompress(zipped)))

    def _open_game(self, game_id: str, entry: Any, lists: ListFinder) -> Record:
        """Replay a game by the rules. One in the clear with a wrong stamp comes back unverified."""
        if entry["format"] != GAME_FORMAT:
            raise InputError("The entry is of an unknown format.")
        if "sealed" in entry:
            fields = json.loads(unseal(self.secret, self.player_id, entry["sealed"]))
            fields["answer"] = bytes.fromhex(fields["answer"]).decode("utf-32-le")
            lists(fields["list"])  # unlike a finished game, it cannot go on without its list
            record = Record.from_fields(fields, lists)
        else:
            fields = entry["game"]
            claimed = str(entry.get("stamp")).encode()
            genuine = hmac.compare_digest(claimed, self._stamp(fields).encode())
            record = Record.from_fields(fields if genuine else {**fields, "verified": False}, lists)
            if not record.game.over:
                raise InputError("An unfinished game must be sealed.")
        if record.id != game_id or record.mode is Mode.ELSEWHERE:
            raise InputError("The entry is filed in the wrong place.")
        return record

    @cached_property
    def _set_aside(self) -> str:
        """The mark of an entry that could not be read under the present secret."""
        return self._stamp("set aside")

    def _stamp(self, content: object) -> str:
        message = f"stamp|{self.player_id}|{json.dumps(content, sort_keys=True)}"
        return hmac.digest(self.secret, message.encode(), "sha256")[:16].hex()


def item_entries(items: Iterable[Item]) -> dict[str, Entry]:
    return {i.name: {"format": ITEM_FORMAT, "stamp": i.version, "value": i.value} for i in items}


def _open_items(name: str, entry: Any) -> list[Item]:
    if name == _FIRST_CLAIMS:
        claims = map(Claim.checked, entry["results"])
        return [
            Item(Kind.CLAIM, claim_key(claim, name=""), version=0, value=claim_value(claim))
            for claim in claims
        ]
    if entry["format"] != ITEM_FORMAT:
        raise InputError("The entry is of an unknown format.")
    return [checked_item(name, entry["stamp"], entry["value"])]


def _own_lists(records: Iterable[Record]) -> dict[str, WordList]:
    """Return the users' own lists that these games are on, where the server has them whole."""
    lists = (record.game.rules.words for record in records)
    return {words.name: words for words in lists if words.source}
