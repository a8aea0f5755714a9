"""Parquet files from users."""

import io
from collections.abc import Callable

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from wordle_core.errors import InputError
from wordle_core.readers.text import MB

_BATCH = 65_536
_WIDEST_VALUE = 256  # bits


def from_parquet(
    data: bytes,
    choose_columns: Callable[[list[str]], list[str]],
    check_rows: Callable[[int], None],
    most_unpacked: int,
) -> pd.DataFrame:
    """The chosen columns as Python values, with None for a gap. Limits are checked first."""
    try:
        schema = pq.read_schema(io.BytesIO(data))
        flat = [field.name for field in schema if _is_plain(field.type)]
        names = choose_columns(list(dict.fromkeys(flat)))
        file = pq.ParquetFile(
            io.BytesIO(data), read_dictionary=names, page_checksum_verification=True
        )
        check_rows(file.metadata.num_rows)
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        if sum(group.total_byte_size for group in groups) > most_unpacked:
            raise InputError(f"The file unpacks to more than {most_unpacked // MB} MB.")
        batches = []
        for batch in file.iter_batches(_BATCH, columns=names):  # the file may understate its rows
            batches.append(batch)
            check_rows(sum(map(len, batches)))
        table = pa.Table.from_batches(batches) if batches else file.read(names)
        table = table.replace_schema_metadata()
        table.validate(full=True)
        # Through pandas, so that one long value repeated in every row is held only once.
        frame: pd.DataFrame = table.to_pandas().astype(object)
    except InputError:
        raise
    except (pa.ArrowException, OSError, KeyError, ValueError, OverflowError) as error:
        raise InputError("The Parquet file is damaged or cut short.") from error
    return frame.where(frame.notna(), None)


def _is_plain(kind: pa.DataType) -> bool:
    """A wide value of fixed size would be copied into every row."""
    is_wide = pa.types.is_fixed_size_binary(kind) and kind.bit_width > _WIDEST_VALUE
    return not (is_wide or pa.types.is_nested(kind))
