"""Parquet files from users."""

import io
from collections.abc import Callable

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from wordle_core.errors import InputError
from wordle_core.readers.text import MB


def from_parquet(
    data: bytes,
    choose_columns: Callable[[list[str]], list[str]],
    check_rows: Callable[[int], None],
    most_unpacked: int,
) -> pd.DataFrame:
    """The chosen columns as Python values, with None for a gap. Limits are checked first."""
    try:
        schema = pq.read_schema(io.BytesIO(data))
        flat = [field.name for field in schema if not pa.types.is_nested(field.type)]
        names = choose_columns(list(dict.fromkeys(flat)))
        file = pq.ParquetFile(
            io.BytesIO(data), read_dictionary=names, page_checksum_verification=True
        )
        check_rows(file.metadata.num_rows)
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        if sum(group.total_byte_size for group in groups) > most_unpacked:
            raise InputError(f"The file unpacks to more than {most_unpacked // MB} MB.")
        table = file.read(names).replace_schema_metadata()
        table.validate(full=True)
        # Through pandas, so that one long value repeated in every row is held only once.
        frame: pd.DataFrame = table.to_pandas().astype(object)
    except InputError:
        raise
    except (pa.ArrowException, OSError, KeyError, ValueError, OverflowError) as error:
        raise InputError("The Parquet file is damaged or cut short.") from error
    return frame.where(frame.notna(), None)
