"""A player's finished games as a Parquet, CSV or JSON file, and back again."""

import json
import re
from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum
from typing import Any

import pandas as pd

from wordle_core.errors import InputError, quoted
from wordle_core.readers import cells
from wordle_core.readers.parquet import from_parquet
from wordle_core.readers.text import DELIMITERS, MB, check_size, csv_rows, decode, parse_json
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.game import Variant
from wordle_core.rules.records import Mode, Record, started_on
from wordle_core.storage.downloads import to_csv, to_parquet

FORMAT_VERSION = 1
MAX_BYTES = 16 * MB
MAX_GAMES = 50_000
_REQUIRED = ("id", "list", "mode", "puzzle", "day", "difficulty", "answer", "guesses", "result")
_COLUMNS = (*_REQUIRED, "variant", "player", "format")
_MOST_TITLE_ROWS = 20
_MOST_UNPACKED_BYTES = 64 << 20

Rows = list[tuple[str, Mapping[str, Any]]]  # where in the file, and the values there


class FileFormat(StrEnum):
    CSV = "csv"
    JSON = "json"
    PARQUET = "parquet"


def export_games(records: Iterable[Record], name: str, file_format: FileFormat) -> bytes:
    """Unfinished games are left out: they would give their answers away."""
    rows = [_exported(record, name) for record in records if record.game.over]
    if file_format is FileFormat.JSON:
        document = {"format": FORMAT_VERSION, "games": rows}
        return json.dumps(document, ensure_ascii=False, indent=1).encode()
    frame = pd.DataFrame(rows, columns=list(_COLUMNS)).astype({"puzzle": "Int64"})
    return to_csv(frame) if file_format is FileFormat.CSV else to_parquet(frame)


def read_export(data: bytes) -> list[Record]:
    """Every game, played again by the rules. One bad row refuses the whole file."""
    check_size(data, MAX_BYTES)
    if data.startswith(b"PAR1"):
        rows = _parquet_rows(data)
    elif (text := decode(data)).lstrip().startswith(("{", "[")):
        rows = _json_rows(text)
    else:
        rows = _csv_rows(text)
    _check_count(len(rows))
    records: dict[str, Record] = {}
    for where, row in rows:
        try:
            record = _imported({str(key).strip().lower(): value for key, value in row.items()})
            if records.setdefault(record.id, record) != record:
                raise InputError("An earlier game has the same id.")
        except InputError as error:
            raise InputError(f"{where}: {error}") from error
    return list(records.values())


def _exported(record: Record, name: str) -> dict[str, Any]:
    fields = record.fields() | {"result": _result(record), "player": name, "format": FORMAT_VERSION}
    return {column: fields[column] for column in _COLUMNS}


def _result(record: Record) -> str:
    return "gave up" if record.game.gave_up else record.game.status.value


def _imported(row: Mapping[str, Any]) -> Record:
    if missing := [column for column in _REQUIRED if column not in row and column != "puzzle"]:
        raise InputError(f"The column {quoted(missing[0])} is missing.")
    text = {column: _cell_text(row.get(column)) for column in _COLUMNS}
    if (version := cells.whole_number(text["format"] or "1", "format")) > FORMAT_VERSION:
        raise InputError(f"Its format is {version}, which needs a newer Wordle Lab.")
    puzzle = cells.whole_number(text["puzzle"], "puzzle") if text["puzzle"] else None
    fields = {
        "puzzle": puzzle,
        "variant": text["variant"] or Variant.CLASSIC,
        "day": _day(text, puzzle).isoformat(),
        "answer": cells.undo_truth_value(text["answer"]),
        "guesses": cells.undo_truth_value(text["guesses"]),
        "gave_up": text["result"] == "gave up",
        "verified": False,
    }
    record = Record.from_fields(text | fields)
    if not record.game.over or text["result"] != _result(record):
        raise InputError(f"The guesses do not give the result {quoted(text['result'])}.")
    return record


def _cell_text(value: object) -> str:
    # A leading apostrophe is a spreadsheet's mark for text.
    return "" if value is None else " ".join(str(value).lower().split()).removeprefix("'")


def _day(text: Mapping[str, str], puzzle: int | None) -> date:
    """The row itself tells 01/02 from 02/01: by its puzzle, or by the time in its id."""
    readings = cells.date_readings(text["day"].upper())
    if len(readings) > 1:
        daily = text["mode"] == Mode.DAILY and puzzle is not None and puzzle < 100_000
        near = puzzle_day(puzzle or 0) if daily else started_on(text["id"])
        readings = {day for day in readings if abs((day - near).days) <= 1}
    if len(readings) != 1:
        raise InputError(f"The date {quoted(text['day'])} is ambiguous: write it like 2025-01-31.")
    return readings.pop()


def _check_count(count: int) -> None:
    if count > MAX_GAMES:
        raise InputError(f"The file has {count:,} games; the limit is {MAX_GAMES:,}.")


def _parquet_rows(data: bytes) -> Rows:
    def ours(names: list[str]) -> list[str]:
        return [name for name in names if name.lower() in _COLUMNS]

    frame = from_parquet(data, ours, _check_count, _MOST_UNPACKED_BYTES)
    if frame.columns.empty:
        raise InputError("This Parquet file is not a Wordle Lab export.")
    rows = (dict(zip(frame.columns, values, strict=True)) for values in frame.to_numpy())
    return [(f"Row {number}", row) for number, row in enumerate(rows, 1)]


def _json_rows(text: str) -> Rows:
    document = parse_json(text)
    games = document.get("games") if isinstance(document, dict) else document
    if not isinstance(games, list) or not all(isinstance(game, dict) for game in games):
        raise InputError('This JSON is not a Wordle Lab export: it has no list of "games".')
    version = {"format": document.get("format")} if isinstance(document, dict) else {}
    return [(f"Game {number}", game | version) for number, game in enumerate(games, 1)]


def _csv_rows(text: str) -> Rows:
    for top, line in enumerate(text.split("\n", _MOST_TITLE_ROWS)[:_MOST_TITLE_ROWS]):
        if {"answer", "guesses"} <= set(re.findall(r"\w+", line[:1000].lower())):
            delimiter = max(DELIMITERS, key=line.count)
            heading, *body = csv_rows(text.split("\n", top)[-1], delimiter)
            if {"answer", "guesses"} <= {name.lower() for name in heading}:
                return [
                    (f"Row {number}", dict(zip(heading, row + [""] * len(heading), strict=False)))
                    for number, row in enumerate(body, top + 2)
                    if any(row) and row != heading
                ]
    raise InputError(f"No heading row was found: an export has {', '.join(_REQUIRED)}.")
