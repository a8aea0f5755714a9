"""Parquet tables that record what made them, so that a stale one is never read."""

import contextlib
import json
import logging
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from wordle_core import settings
from wordle_core.errors import StorageError
from wordle_core.paths import TABLES_DIR
from wordle_core.rules.words import LIST_NAMES, WordList
from wordle_core.storage.table_files import cache_dir

FORMAT_VERSION = 1
MOST_CACHED_BYTES = 128 << 20  # visitors must not be able to fill the disk
_METADATA_KEY = b"wordle_lab"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Table:
    frame: pd.DataFrame
    notes: dict[str, Any] = field(default_factory=dict)  # facts about the table as a whole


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
            stored = pq.read_table(root / key.path, page_checksum_verification=True)
            metadata = json.loads(stored.schema.metadata[_METADATA_KEY])
            if metadata["provenance"] == key.provenance:
                yield Table(stored.to_pandas(), metadata["notes"])
        except FileNotFoundError:
            continue
        except (OSError, pa.ArrowException, KeyError, TypeError, ValueError) as error:
            _log.warning("Ignoring the damaged table %s: %s", root / key.path, error)


def write_table(key: TableKey, table: Table, folder: Path) -> None:
    """Write all or nothing, so that a kill leaves no half table."""
    path = folder / key.path
    stored = pa.Table.from_pandas(table.frame, preserve_index=False)
    ours = json.dumps({"provenance": key.provenance, "notes": table.notes})
    stored = stored.replace_schema_metadata({**stored.schema.metadata, _METADATA_KEY: ours})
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
