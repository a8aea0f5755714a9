"""The browser's copy of a history, from which a wiped server gets it back.

Each game is one *entry*. A finished game is kept in the clear, so that it outlives a change of
secret; an unfinished one is sealed. Both carry a *stamp*, a keyed hash of the game and its
player: it proves where a finished game came from, and shows which entries are out of date.
"""

import base64
import hmac
import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

from wordle_core.errors import InputError
from wordle_core.players.merging import merge
from wordle_core.records import Record
from wordle_core.storage.database import Database
from wordle_core.storage.history import reading, writing

FORMAT_VERSION = 1
MOST_ENTRIES = 50_000  # a browser's storage fills up at about a third of this
_NONCE_BYTES = 12
_PADDING = 128  # so that the length of a seal says nothing about the answer's letters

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

    def entry(self, game_id: str) -> Entry | None:
        with reading(self.database, self.player_id) as history:
            record = history.record(game_id)
        return self._entry(record) if record and record.game.started else None

    def compare(self, stamps: Mapping[str, Any]) -> tuple[list[str], dict[str, Entry]]:
        """The entries that we want from the browser, and those that it lacks.

        `stamps` has each entry's "aside" mark if it has one, or else its stamp.
        """
        with reading(self.database, self.player_id) as history:
            records = {record.id: record for record in history.records()}
        ours = {game_id: self._stamp(record.fields()) for game_id, record in records.items()}
        wanted = [
            game_id
            for game_id, stamp in list(stamps.items())[:MOST_ENTRIES]
            if stamp not in (ours.get(game_id, self._set_aside), self._set_aside)
        ]
        missing = (r for r in records.values() if r.game.started and r.id not in stamps)
        return wanted, {record.id: self._entry(record) for record in missing}

    def restore(self, entries: Mapping[str, Any]) -> Restoration:
        """Merge the browser's entries, and say what it should now hold for each."""
        outcome, records = Restoration(), []
        offered = dict(list(entries.items())[:MOST_ENTRIES])
        failed: dict[str, Exception] = {}
        for game_id, entry in offered.items():
            try:
                records.append(self._open(game_id, entry))
            except (InvalidTag, ValueError, KeyError, TypeError) as error:
                failed[game_id] = error
        with writing(self.database, self.player_id) as history:
            outcome.restored = merge(history, records)
            merged = {record.id: record for record in history.records()}
        for game_id, entry in offered.items():
            if game_id in merged:
                outcome.entries[game_id] = self._entry(merged[game_id])
                continue
            # Kept but marked, so that it is tried again only if the secret changes back.
            kept = entry if isinstance(entry, dict) else {}
            outcome.entries[game_id] = {**kept, "aside": self._set_aside}
            outcome.locked += isinstance(failed.get(game_id), InvalidTag)
            outcome.damaged += game_id in failed and not isinstance(failed[game_id], InvalidTag)
        return outcome

    def _entry(self, record: Record) -> Entry:
        fields = record.fields()
        entry = {"format": FORMAT_VERSION, "stamp": self._stamp(fields)}
        if record.game.over:
            return {**entry, "game": fields}
        plain = json.dumps(fields).encode()
        plain += b" " * (-len(plain) % _PADDING)
        nonce = secrets.token_bytes(_NONCE_BYTES)
        sealed = nonce + self._cipher().encrypt(nonce, plain, self.player_id.encode())
        return {**entry, "sealed": base64.b64encode(sealed).decode()}

    def _open(self, game_id: str, entry: Any) -> Record:
        if entry["format"] != FORMAT_VERSION:
            raise InputError("The entry is of an unknown format.")
        if "sealed" in entry:
            sealed = base64.b64decode(entry["sealed"])
            nonce, body = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
            plain = self._cipher().decrypt(nonce, body, self.player_id.encode())
            record = Record.from_fields(json.loads(plain))
        else:
            fields = entry["game"]
            claimed = str(entry.get("stamp")).encode()
            genuine = hmac.compare_digest(claimed, self._stamp(fields).encode())
            record = Record.from_fields(fields if genuine else {**fields, "verified": False})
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

    def _cipher(self) -> AESGCMSIV:
        return AESGCMSIV(hmac.digest(self.secret, b"seal", "sha256"))
