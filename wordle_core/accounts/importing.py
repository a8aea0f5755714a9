"""A player's own file into their history: our export, their log, or the NYT's statistics."""

import re
from contextlib import suppress
from datetime import date

from wordle_core.accounts.export_reading import MAX_BYTES, Contents, read_export
from wordle_core.accounts.merging import merge
from wordle_core.errors import InputError
from wordle_core.readers.nyt_statistics import is_statistics, read_statistics
from wordle_core.readers.own_log import is_log, read_log
from wordle_core.readers.sheets import is_archive, is_container, sheets
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.elsewhere import played_elsewhere
from wordle_core.rules.records import Mode
from wordle_core.storage.history import History
from wordle_core.storage.items import Item, Kind, now
from wordle_core.storage.player_items import claim_key

_OUR_WORDS = {b"id", b"list", b"mode", b"difficulty", b"answer", b"guesses", b"result"}
_OUR_JSON = re.compile(rb'\W*format"\s*:\s*\d+\s*,\s*"games"')


def is_own_file(data: bytes) -> bool:
    return _is_export(data) or is_statistics(data) or is_log(data)


def read_own_file(data: bytes, today: date) -> Contents:
    if _is_export(data):
        return read_export(data)
    if is_statistics(data):
        totals = read_statistics(data, last_puzzle=puzzle_number(today) - 1)
        return Contents(items=[Item(Kind.TOTALS, "", now(), totals)])
    if not is_log(data):
        return read_export(data)  # which says what is wrong
    log = read_log(data)
    return Contents(
        [played_elsewhere(puzzle, game) for puzzle, game in log.games.items()],
        [Item(Kind.CLAIM, claim_key(c, ""), now(), list(c[2:])) for c in log.scores.values()],
        log.notes,
        log.unused,
    )


def games_in(contents: Contents) -> int:
    return len(contents.records) + sum(item.kind is Kind.CLAIM for item in contents.items)


def add_to(history: History, contents: Contents) -> int:
    """Returns how many games were new. An import brings back what was deleted, on purpose."""
    saved, claimed = {record.puzzle for record in history.elsewhere()}, len(history.claims())
    deleted = {item.name: item.version for item in history.items.read() if item.value is None}
    history.items.merge(
        item._replace(version=max(item.version, deleted.get(item.name, -1) + 1))
        for item in contents.items
    )
    history.restore_lists()
    new_claims = len(history.claims()) - claimed
    elsewhere = [r for r in contents.records if r.mode is Mode.ELSEWHERE and r.puzzle not in saved]
    history.save_elsewhere({record.puzzle or 0: record.game for record in elsewhere})
    here = (record for record in contents.records if record.mode is not Mode.ELSEWHERE)
    added = merge(history, here) + len(elsewhere) + new_claims
    history.set_games_in_files(history.games_in_files() + added)
    return added


def _is_export(data: bytes) -> bool:
    """Looks for our keys or headings at the start. NULs are UTF-16's."""
    start = data[:4000].replace(b"\0", b"")
    if is_container(data) and not is_archive(data):
        with suppress(InputError, StopIteration):
            start = " ".join(" ".join(row) for _, row in next(sheets(data, MAX_BYTES)).top).encode()
    return bool(_OUR_JSON.match(start)) or set(re.findall(rb"[a-z]+", start.lower())) >= _OUR_WORDS
