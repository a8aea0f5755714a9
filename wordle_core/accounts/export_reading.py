"""An export, read back: row by row, as far as the limit, and even after a spreadsheet saved it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from wordle_core.accounts.exports import (
    COLUMNS,
    CONTINUED,
    EXPORTED_KINDS,
    FORMAT_VERSION,
    GAME_COLUMNS,
    REQUIRED,
    result_of,
)
from wordle_core.accounts.item_checks import checked_item
from wordle_core.errors import InputError, quoted
from wordle_core.memory import MB
from wordle_core.readers import cells
from wordle_core.readers.meanings import Preview
from wordle_core.readers.own_files import MAX_BYTES
from wordle_core.readers.sheets import is_container, sheets, unknown_kind
from wordle_core.readers.tables import heading_name, tables
from wordle_core.readers.text import check_size, decode, lower_keys, naming, parse_json
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.elsewhere import played_elsewhere
from wordle_core.rules.game import Variant
from wordle_core.rules.records import Mode, Record, started_on
from wordle_core.storage.items import Item, Kind

MAX_GAMES = 50_000
MAX_ITEMS = 50_000
MAX_LISTS = 100
_ROLES = {column: heading_name(column) for column in COLUMNS}
_KNOWN = (
    "No heading row was found. These are read: an export from here, a log with a date and "
    "guesses or a score for each game, or the NYT's statistics."
)
_MOST_UNPACKED_BYTES = 64 * MB
_MOST_JSON_VALUES = 2_000_000

Rows = Iterator[tuple[str, Mapping[str, Any]]]  # where in the file, and the values there


@dataclass
class Contents:
    """What a file brings to a history."""

    records: list[Record] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    preview: Preview | None = None  # how a log was read; an export is taken whole


def read_export(data: bytes) -> Contents:
    """Read an export, and play every game again by the rules. One bad row refuses the file."""
    check_size(data, MAX_BYTES)
    reader = _RowReader()
    for where, row in _rows(data):
        with naming(where):
            reader.add(row)
        _check_count(reader.game_rows, len(reader.items) + len(reader.pieces), reader.lists)
    if reader.pieces:
        raise InputError("The file ends in the middle of an item.")
    return Contents(list(reader.records.values()), reader.items)


@dataclass
class _RowReader:
    """Collects an export's games and items, a row at a time."""

    records: dict[str, Record] = field(default_factory=dict)  # by id
    items: list[Item] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)  # of a long item that has not ended yet
    game_rows: int = 0
    lists: int = 0

    def add(self, row: Mapping[str, Any]) -> None:
        _check_version(row)
        item = row.get("item")
        if item in (None, ""):
            self._add_game(_game(row))
        elif isinstance(item, str):
            self._add_piece(item)
        else:
            self._add_item(_item(item))

    def _add_game(self, record: Record) -> None:
        self.game_rows += 1
        if self.records.setdefault(record.id, record) != record:
            raise InputError("An earlier game has the same id.")

    def _add_piece(self, cell: str) -> None:
        self.pieces.append(cell.lower().strip(CONTINUED))
        if not cell.endswith(CONTINUED):
            self._add_item(_item(parse_json("".join(self.pieces))))
            self.pieces.clear()

    def _add_item(self, item: Item) -> None:
        self.items.append(item)
        if item.kind is Kind.LIST:
            self.lists += 1


def _item(parts: Any) -> Item:
    if not isinstance(parts, list) or len(parts) != 3 or not isinstance(parts[0], str):
        raise InputError("An item has a name, a version and a value.")
    item = checked_item(*parts)
    if item.kind not in EXPORTED_KINDS or item.value is None:
        raise InputError(f"The item {quoted(item.name)} does not belong in an export.")
    return item


def _check_version(row: Mapping[str, Any]) -> None:
    version = cells.whole_number(_cell_text(row.get("format")) or "1", "format")
    if version > FORMAT_VERSION:
        raise InputError(f"Its format is {version}, which needs a newer Wordle Lab.")


def _game(row: Mapping[str, Any]) -> Record:
    """Read a game's row. A spreadsheet may have turned a word such as "false" into a flag."""
    missing = [column for column in REQUIRED if column not in row and column != "puzzle"]
    if missing:
        raise InputError(f"The column {quoted(missing[0])} is missing.")
    text = {column: _cell_text(row.get(column)) for column in GAME_COLUMNS}
    # FALSO may be a Spanish word, or what a Spanish spreadsheet made of the word "false".
    undone = text | {name: cells.undo_truth_value(text[name]) for name in ("answer", "guesses")}
    if undone == text:
        return _replayed(text)
    retyped = str(row["answer"]).isupper() and str(row["mode"]).islower()
    english = text["list"].startswith(("nyt", "original", "likely", "en-"))
    if retyped and english:
        likelier, other = undone, text
    else:
        likelier, other = text, undone
    with suppress(InputError):
        return _replayed(likelier)
    with suppress(InputError):
        return _replayed(other)
    return _replayed(text)  # for its error


def _replayed(text: dict[str, str]) -> Record:
    puzzle = cells.whole_number(text["puzzle"], "puzzle") if text["puzzle"] else None
    fields = {
        "puzzle": puzzle,
        "variant": text["variant"] or Variant.CLASSIC,
        "day": _day(text, puzzle).isoformat(),
        "gave_up": text["result"] == "gave up",
        "verified": False,
    }
    record = Record.from_fields(text | fields)
    if not record.game.over or text["result"] != result_of(record):
        raise InputError(f"The guesses do not give the result {quoted(text['result'])}.")
    if record.mode is Mode.ELSEWHERE:
        return played_elsewhere(puzzle or 0, record.game)
    return record


def _cell_text(value: object) -> str:
    text = "" if value is None else unicodedata.normalize("NFC", str(value)[:1000])
    return " ".join(text.lower().split()).removeprefix("'")  # a spreadsheet's mark for text


def _day(text: Mapping[str, str], puzzle: int | None) -> date:
    """Read the row's date. Its puzzle, or the time in its id, tells 01/02 from 02/01."""
    readings = set(cells.dates_by_order(text["day"]).values())
    if not readings:
        raise InputError(f"{quoted(text['day'])} is not a date: write it like 2025-01-31.")
    if len(readings) > 1:
        daily = text["mode"] == Mode.DAILY and puzzle is not None and puzzle < 100_000
        near = puzzle_day(puzzle or 0) if daily else started_on(text["id"])
        readings = {day for day in readings if abs((day - near).days) <= 1}
    if len(readings) != 1:
        raise InputError(f"The date {quoted(text['day'])} is ambiguous: write it like 2025-01-31.")
    return readings.pop()


def _check_count(games: int, items: int = 0, lists: int = 0) -> None:
    limits = {"games": (games, MAX_GAMES), "items": (items, MAX_ITEMS), "lists": (lists, MAX_LISTS)}
    for what, (count, limit) in limits.items():
        if count > limit:
            raise InputError(f"The file has more {what} than the limit of {limit:,}.")


def _rows(data: bytes) -> Rows:
    text = "" if is_container(data) else decode(data)
    if re.match(r"\s*[{\[]", text):
        yield from _json_rows(unicodedata.normalize("NFC", text))
        return
    found = sheets(data, _MOST_UNPACKED_BYTES)
    for table in tables(found, _ROLES, lambda table: {"answer", "guesses"} <= {*table.columns}):
        for number, row in table.rows():
            values = {name: row[places[0]] for name, places in table.columns.items()}
            values["item"] = unicodedata.normalize("NFC", values.get("item", ""))
            yield f"Row {number}", values
        return
    raise unknown_kind(data, _KNOWN)


def _json_rows(text: str) -> Rows:
    if sum(map(text.count, "{[,")) > _MOST_JSON_VALUES:  # before any of them takes memory
        _check_count(MAX_GAMES + 1)
    document = parse_json(text)
    parts = lower_keys(document) if isinstance(document, dict) else {"games": document}
    games = parts.get("games")
    items = parts.get("items") or []
    if not isinstance(games, list) or not isinstance(items, list):
        raise InputError('This JSON is not a Wordle Lab export: it has no list of "games".')
    _check_version(parts)
    _check_count(len(games), len(items))
    for number, game in enumerate(games, 1):
        games[number - 1] = None  # so that its record can take its place in memory
        yield f"Game {number}", lower_keys(game) if isinstance(game, dict) else {}
    for number, item in enumerate(items, 1):
        yield f"Item {number}", {"item": item}
