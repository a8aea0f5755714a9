"""What happens when a browser arrives: its copy and the database are brought into step."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from wordle_core.accounts.browser_copy import Backup, Restoration, item_entries
from wordle_core.accounts.identity import is_key, player_id
from wordle_core.accounts.item_checks import checked_item
from wordle_core.accounts.retiring import MOST_REDIRECTS, Keys, SwitchKey
from wordle_core.errors import InputError
from wordle_core.leagues.returning import announce_leagues
from wordle_core.storage.database import Database
from wordle_core.storage.history import KINDS_THAT_AWAIT_DEVICES, reading, writing
from wordle_core.storage.items import Item, Kind

_UNKNOWN_DEVICE = "0" * 32


@dataclass
class HandshakeResult(Restoration):
    """What the browser must do, and what the session needs, once the two are in step."""

    switch: SwitchKey | None = None  # if the key is retired
    settings: dict[str, Any] = field(default_factory=dict)
    own_lists: list[str] = field(default_factory=list)
    listing_waits: bool = False


class Handshake:
    """Brings a browser's copy and the database into step, in two messages from the browser.

    The first, its `hello`, has its key and a stamp for each entry, which show the entries that are
    `wanted`. The second brings those entries, for `finish`.
    """

    def __init__(self, database: Database, secret: bytes, hello: Mapping[str, Any]) -> None:
        self.key: str = hello["key"]
        self.device: str = hello["device"] if is_key(hello.get("device")) else _UNKNOWN_DEVICE
        self._database = database
        self._hello = hello
        self._keys = Keys(database, secret)
        self._backup = Backup(database, secret, player_id(self.key))
        self._keys.learn(_part(hello, "notes", list)[-MOST_REDIRECTS:])
        self.wanted, self._missing = self._backup.compare(_part(hello, "stamps", dict))

    def finish(self, entries: Mapping[str, Any]) -> HandshakeResult:
        """Store the entries that were wanted, and return what the browser and the page need."""
        restoration = self._backup.restore(entries) if entries else Restoration()
        result = HandshakeResult(**vars(restoration))
        result.entries = self._missing | result.entries
        if switch := self._keys.follow(self.key):
            return HandshakeResult(switch=switch)
        with reading(self._database, self._backup.player_id) as history:
            kept = history.items.read(Kind.SETTING, Kind.LIST, *KINDS_THAT_AWAIT_DEVICES)
        settings = {item.key: item.value for item in kept if item.kind is Kind.SETTING}
        result.settings = _part(self._hello, "preferences", dict) | settings
        has_more_than_settings = any(item.kind is not Kind.SETTING for item in kept)
        if has_more_than_settings or self._first_profile():
            self._check_in(result)
        return result

    def _check_in(self, result: HandshakeResult) -> None:
        """Note this device's visit, and put back the profile, leagues and lists after a wipe."""
        with writing(self._database, self._backup.player_id) as history:
            history.items.merge(self._first_profile())
            history.check_in(self.device)
            result.listing_waits = history.settle_profile()
            announce_leagues(history)
            result.own_lists = history.own_lists()
            history.restore_lists()
        result.entries |= item_entries(history.items.written)

    def _first_profile(self) -> list[Item]:
        """Return the profile of a browser's copy in format 1, which had no version."""
        with suppress(InputError, KeyError):
            kept = _part(self._hello, "profile", dict)
            if kept["name"]:
                value = [kept["name"], kept["on_leaderboard"]]
                return [checked_item("profile:", version=0, value=value)]
        return []


def _part(hello: Mapping[str, Any], name: str, kind: type) -> Any:
    """Return a part of the hello, or an empty one if it is missing or of another kind."""
    return hello[name] if isinstance(hello.get(name), kind) else kind()
