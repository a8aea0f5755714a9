"""Parquet tables that record what made them, so that a stale one is never read.

Nothing here loads pandas until a `frame` is asked for, since that would take a third of a command.
"""

import contextlib
import csv
import io
import json
import logging
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

from wordle_core import settings
from wordle_core.errors import StorageError
from wordle_core.paths import TABLES_DIR
from wordle_core.rules.words import LIST_NAMES, WordList
from wordle_core.storage.table_files import cache_dir

if TYPE_CHECKING:
    import pandas as pd

FORMAT_VERSION = 1
MOST_CACHED_BYTES = 128 << 20  # visitors must not be able to fill the disk
_METADATA_KEY = b"wordle_lab"
_ARROW_TYPES = {str: pa.large_string(), int: pa.int64()}

_log = logging.getLogger(__name__)


class Table:
    """Named columns, held by Arrow, with `notes`: facts about the table as a whole."""

    def __init__(
        self, columns: "pa.Table | pd.DataFrame", notes: dict[str, Any] | None = None
    ) -> None:
        if not isinstance(columns, pa.Table):
            columns = pa.Table.from_pandas(columns, preserve_index=False)
        self.columns: pa.Table = columns
        self.notes = notes or {}

    @classmethod
    def of_rows(cls, rows: Iterable[Sequence[str | int]], types: Mapping[str, type]) -> "Table":
        """Make a table of plain rows. `types` has each column's name, with `str` or `int`."""
        # Arrow imports pandas to take in a Python list, but not to take in CSV.
        text = io.StringIO()
        csv.writer(text).writerows([list(types), *rows])
        arrow_types = {name: _ARROW_TYPES[kind] for name, kind in types.items()}
        options = pyarrow.csv.ConvertOptions(column_types=arrow_types)
        data = pa.py_buffer(text.getvalue().encode())
        return cls(pyarrow.csv.read_csv(data, convert_options=options))

    @cached_property
    def frame(self) -> "pd.DataFrame":
        frame: pd.DataFrame = self.columns.to_pandas()
        return frame

    def column(self, name: str) -> list[Any]:
        """List a column's values. A missing one is None."""
        return list(self.columns[name].to_pylist())

    def rows(self, *names: str) -> Iterator[tuple[Any, ...]]:
        """Give each row's values in the named columns."""
        return zip(*map(self.column, names), strict=True)


@dataclass(frozen=True)
class TableKey:
    """Everything that decides a table's contents."""

    words: WordList
    name: str
    rules: str
    algorithm: int

    @property
    def path(self) -> Path:
        shipped = self.words.name in LIST_NAMES
        return Path(self.words.name if shipped else self.words.fingerprint, f"{self.name}.parquet")

    @property
    def provenance(self) -> dict[str, Any]:
        return {
            "format": FORMAT_VERSION,
            "words": self.words.fingerprint,
            "rules": self.rules,
            "algorithm": self.algorithm,
        }


def computed_dir() -> Path:
    """Return the folder for the host's sweeps, which take hours and are never evicted."""
    return settings.home() / "tables"


def read_table(key: TableKey, folder: Path | None = None) -> Table | None:
    """Return the shipped or computed table, or None if there is no whole and current one."""
    return next(read_copies(key, folder), None)


def read_copies(key: TableKey, folder: Path | None = None) -> Iterator[Table]:
    """Yield each whole and current copy of the table: the shipped, the swept and the cached."""
    for root in [folder] if folder else [TABLES_DIR, computed_dir(), cache_dir()]:
        try:
            stored = _read_whole(root / key.path)
            metadata = json.loads(stored.schema.metadata[_METADATA_KEY])
            if metadata["provenance"] == key.provenance:
                yield Table(stored, metadata["notes"])
        except FileNotFoundError:
            continue
        except (OSError, pa.ArrowException, KeyError, TypeError, ValueError) as error:
            _log.warning("Ignoring the damaged table %s: %s", root / key.path, error)


def _read_whole(path: Path) -> pa.Table:
    """Read a file, or raise an error if it is damaged."""
    # `pq.read_table` would load Arrow's datasets, and pandas with them.
    with pq.ParquetFile(path, page_checksum_verification=True) as file:
        stored = file.read(use_threads=False)
        # Checksums cover only the cells. The row count and Arrow's schema are stored twice.
        has_every_row = stored.num_rows == file.metadata.num_rows
        if not (has_every_row and stored.schema.equals(file.schema_arrow, check_metadata=True)):
            raise ValueError("Its footer contradicts itself.")
    return stored


def write_table(key: TableKey, table: Table, folder: Path) -> None:
    """Write all or nothing, so that a kill leaves no half table."""
    path = folder / key.path
    ours = json.dumps({"provenance": key.provenance, "notes": table.notes})
    for_pandas = table.columns.schema.metadata or {}
    stored = table.columns.replace_schema_metadata({**for_pandas, _METADATA_KEY: ours})
    draft = path.with_suffix(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        pq.write_table(stored, draft, compression="zstd", write_page_checksum=True)
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise StorageError(f"Cannot write {path}: {error.strerror or error}.") from error


def keep_table(key: TableKey, table: Table) -> None:
    """Keep a computed table if the disk allows. It can always be computed again."""
    try:
        write_table(key, table, cache_dir())
        _evict_oldest()
    except (StorageError, OSError) as error:
        _log.warning("The result was not kept. %s", error)


def _evict_oldest() -> None:
    files = {path: path.stat() for path in cache_dir().glob("*/*.parquet")}
    used = 0
    for path in sorted(files, key=lambda path: files[path].st_mtime_ns, reverse=True):
        used += files[path].st_size
        if used > MOST_CACHED_BYTES:
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
