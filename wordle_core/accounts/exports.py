"""A player's finished games and their items, as a CSV, JSON or Parquet file."""

import json
import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Any

from wordle_core.rules.records import Record
from wordle_core.storage.history import History
from wordle_core.storage.items import Item, Kind
from wordle_core.storage.league_items import LEAGUE_KINDS

FORMAT_VERSION = 3
REQUIRED = ("id", "list", "mode", "puzzle", "day", "difficulty", "answer", "guesses", "result")
GAME_COLUMNS = (*REQUIRED, "variant", "player", "format")
COLUMNS = (*GAME_COLUMNS, "item")
# An NYT game has a row like any other. A file never puts anyone on the leaderboard.
EXPORTED_KINDS = (
    Kind.CLAIM,
    Kind.TOTALS,
    Kind.PAST_ANSWERS,
    Kind.DRILL,
    Kind.LIST,
    Kind.SETTING,
    Kind.GRID,
    *LEAGUE_KINDS,
)
CONTINUED = "~"  # at both sides of the break, where an item takes several cells
_CELL_LENGTH = 30_000  # Excel cuts a longer one


class FileFormat(StrEnum):
    CSV = "csv"
    JSON = "json"
    PARQUET = "parquet"


def export_history(history: History, file_format: FileFormat) -> bytes:
    profile = history.profile()
    name = profile.name if profile else ""
    kept = [item for item in history.items.read(*EXPORTED_KINDS) if item.value is not None]
    return export_games(history.all_records(), name, file_format, kept)


def export_games(
    records: Iterable[Record], name: str, file_format: FileFormat, items: Iterable[Item] = ()
) -> bytes:
    """Write a file of the games, but for unfinished ones, which would give their answers away."""
    rows = [_game_row(record, name) for record in records if record.game.over]
    if file_format is FileFormat.JSON:
        games = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
        others = ",\n".join(json.dumps([item.name, item.version, item.value]) for item in items)
        text = f'"format": {FORMAT_VERSION},\n"games": [\n{games}\n],\n"items": [\n{others}\n]'
        return f"{{{text}}}\n".encode()
    # Play offers the JSON, and must not wait for pandas.
    import pandas as pd

    from wordle_core.storage.downloads import to_csv, to_parquet

    rows += [row for item in items for row in _item_rows(item)]
    frame = pd.DataFrame(rows, columns=list(COLUMNS)).astype({"puzzle": "Int64", "item": "string"})
    return to_csv(frame) if file_format is FileFormat.CSV else to_parquet(frame)


def result_of(record: Record) -> str:
    return "gave up" if record.game.gave_up else record.game.status.value


def _game_row(record: Record, name: str) -> dict[str, Any]:
    fields = record.fields() | {"result": result_of(record), "player": name}
    fields["format"] = FORMAT_VERSION
    return {column: fields[column] for column in GAME_COLUMNS}


def _item_rows(item: Item) -> Iterator[dict[str, Any]]:
    """Yield an item's rows in lower-case ASCII, which no change of case or encoding can alter."""
    plain = json.dumps([item.name, item.version, item.value], separators=(",", ":"))
    text = re.sub(f"[A-Z{CONTINUED}]", lambda letter: f"\\u{ord(letter[0]):04x}", plain)
    pieces = [text[start : start + _CELL_LENGTH] for start in range(0, len(text), _CELL_LENGTH)]
    for number, piece in enumerate(pieces, 1):
        before = CONTINUED if number > 1 else ""
        after = CONTINUED if number < len(pieces) else ""
        yield {"mode": item.kind.value, "format": FORMAT_VERSION, "item": before + piece + after}
