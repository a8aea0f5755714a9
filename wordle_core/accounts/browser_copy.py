"""The browser's copy of a history, from which a wiped server gets it back.

Each game, and each own word list that was played, is one *entry*. A finished game is kept in the
clear, so that it outlives a change of secret; an unfinished one is sealed. Both carry a *stamp*, a
keyed hash of the game and its player: it proves where a finished game came from, and shows which
entries are out of date.
"""

import hmac
import json
import zlib
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from wordle_core.accounts.merging import merge
from wordle_core.errors import InputError
from wordle_core.rules.records import Claim, ListFinder, Record
from wordle_core.rules.words import OWN_LIST_NAME, WordList
from wordle_core.sealing import SealError, seal, unseal
from wordle_core.storage.belongings import can_be_copied
from wordle_core.storage.database import Database
from wordle_core.storage.history import History, reading, writing
from wordle_core.storage.items import Item

FORMAT_VERSION = 1
MOST_ENTRIES = 50_000  # a browser's storage fills up at about a third of this
_CLAIMS = "chat-results"  # one entry holds them all

Entry = dict[str, Any]


@dataclass
class Restoration:
    restored: int = 0
    damaged: int = 0  # entries that are no valid game
    locked: int = 0  # unfinished games sealed under another secret, or tampered with
    entries: dict[str, Entry] = field(default_factory=dict)  # for the browser to store


@dataclass(frozen=True)
class Backup:
    database: Database
    secret: bytes
    player_id: str

    def entries(self, game_id: str) -> dict[str, Entry]:
        """What the browser should store after a move in this game."""
        with reading(self.database, self.player_id) as history:
            record = history.record(game_id)
        if record is None or not record.game.started:
            return {}
        # A game's own list goes with its first guess, and is not sent again.
        lists = self._list_entries([record], skip={}) if len(record.game.guesses) == 1 else {}
        return {game_id: self._entry(record), **lists}

    def compare(self, stamps: Mapping[str, Any]) -> tuple[list[str], dict[str, Entry]]:
        """The entries that we want from the browser, and those that it lacks.

        `stamps` has each entry's "aside" mark if it has one, or else its stamp.
        """
        with reading(self.database, self.player_id) as history:
            records = {record.id: record for record in history.records() if record.game.started}
            claimed = self._claims_entry(history)
        ours = {game_id: self._stamp(record.fields()) for game_id, record in records.items()}
        ours |= {name: self._stamp(name) for name in _own_lists(records.values())}
        ours |= {name: entry["stamp"] for name, entry in claimed.items()}
        wanted = [
            name
            for name, stamp in list(stamps.items())[:MOST_ENTRIES]
            if stamp not in (ours.get(name, self._set_aside), self._set_aside)
        ]
        missing = {name: self._entry(records[name]) for name in records if name not in stamps}
        missing |= {} if _CLAIMS in stamps else claimed
        return wanted, missing | self._list_entries(records.values(), skip=stamps)

    def restore(self, entries: Mapping[str, Any]) -> Restoration:
        """Merge the browser's entries, and say what it should now hold for each."""
        outcome, records = Restoration(), []
        offered = dict(list(entries.items())[:MOST_ENTRIES])
        failed: dict[str, Exception] = {}
        with writing(self.database, self.player_id) as history:
            for name in sorted(offered, key=lambda name: not OWN_LIST_NAME.fullmatch(name)):
                try:
                    if OWN_LIST_NAME.fullmatch(name):
                        history.save_list(self._open_list(offered[name]))
                    elif name == _CLAIMS:
                        history.claim([*map(Claim.checked, offered[name]["results"])])
                    else:
                        records.append(self._open(name, offered[name], history.find_list))
                except (SealError, ValueError, KeyError, TypeError) as error:
                    failed[name] = error
            outcome.restored = merge(history, records)
            merged = {record.id: record for record in history.records()}
            claimed = self._claims_entry(history)
        outcome.entries = self._list_entries(merged.values(), skip={}) | claimed
        for game_id, entry in offered.items():
            if game_id in merged:
                outcome.entries[game_id] = self._entry(merged[game_id])
            if game_id in outcome.entries or (game_id not in failed and "zipped" in entry):
                continue
            # Kept but marked, so that it is tried again only if the secret changes back.
            kept = entry if isinstance(entry, dict) else {}
            outcome.entries[game_id] = {**kept, "aside": self._set_aside}
            if game_id in failed and not OWN_LIST_NAME.fullmatch(game_id):
                locked = isinstance(failed[game_id], SealError)
                outcome.locked += locked
                outcome.damaged += not locked
        return outcome

    def _entry(self, record: Record) -> Entry:
        fields = record.fields()
        entry = {"format": FORMAT_VERSION, "stamp": self._stamp(fields)}
        if record.game.over:
            return {**entry, "game": fields}
        # As ASCII of one length, whichever letters the answers have.
        fields["answer"] = fields["answer"].encode("utf-32-le").hex()
        return {**entry, "sealed": seal(self.secret, self.player_id, json.dumps(fields).encode())}

    def _claims_entry(self, history: History) -> dict[str, Entry]:
        claims = history.claims()
        entry = {"format": FORMAT_VERSION, "stamp": self._stamp(claims), "results": claims}
        return {_CLAIMS: entry} if claims else {}

    def _list_entries(self, records: Iterable[Record], skip: Container[str]) -> dict[str, Entry]:
        entries = {}
        for name, words in _own_lists(records).items():
            if name not in skip and can_be_copied(words):
                zipped = zlib.compress(json.dumps(words.source).encode())
                sealed = seal(self.secret, "word list", zipped)
                entries[name] = {
                    "format": FORMAT_VERSION,
                    "stamp": self._stamp(name),
                    "zipped": sealed,
                }
        return entries

    def _open_list(self, entry: Any) -> WordList:
        zipped = unseal(self.secret, "word list", entry["zipped"])
        return WordList.own(*json.loads(zlib.decompress(zipped)))

    def _open(self, game_id: str, entry: Any, lists: ListFinder) -> Record:
        if entry["format"] != FORMAT_VERSION:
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
        if record.id != game_id:
            raise InputError("The entry is filed under another game's id.")
        return record

    @cached_property
    def _set_aside(self) -> str:
        return self._stamp("set aside")

    def _stamp(self, content: object) -> str:
        message = f"stamp|{self.player_id}|{json.dumps(content, sort_keys=True)}"
        return hmac.digest(self.secret, message.encode(), "sha256")[:16].hex()


def item_entries(items: Iterable[Item]) -> dict[str, Entry]:
    return {i.name: {"format": 2, "stamp": i.version, "value": i.value} for i in items}


def _own_lists(records: Iterable[Record]) -> dict[str, WordList]:
    """The users' own lists that these games are on, where the server has them whole."""
    lists = {record.game.rules.words.name: record.game.rules.words for record in records}
    return {name: words for name, words in lists.items() if words.source}
