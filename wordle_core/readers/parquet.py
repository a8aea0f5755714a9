"""The rows of a Parquet file."""

import io
from collections.abc import Iterable, Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from wordle_core.errors import InputError
from wordle_core.memory import MB

_BATCH = 16_384
_WIDEST_VALUE = 256  # bits; a wider one of fixed size would be copied into every row


def parquet_rows(data: bytes, most_columns: int, most_unpacked: int) -> Iterator[Iterable[object]]:
    """Yields the names of the plain columns, and then each row's values, with None for a gap."""
    try:
        schema = pq.read_schema(io.BytesIO(data))
        plain_names = dict.fromkeys(field.name for field in schema if _is_plain(field.type))
        names = list(plain_names)[:most_columns]
        file = pq.ParquetFile(
            io.BytesIO(data), read_dictionary=names, page_checksum_verification=True
        )
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        if sum(group.total_byte_size for group in groups) > most_unpacked:
            raise InputError(f"The file unpacks to more than {most_unpacked // MB} MB.")
        yield names
        for batch in file.iter_batches(_BATCH, columns=names) if names else ():
            batch.validate(full=True)
            # Through pandas, so that one long value repeated in every row is held only once.
            frame = batch.replace_schema_metadata().to_pandas().astype(object)
            yield from frame.where(frame.notna(), None).to_numpy()
    except InputError:
        raise
    except (pa.ArrowException, OSError, KeyError, ValueError, OverflowError) as error:
        raise InputError("The Parquet file is damaged or cut short.") from error


def _is_plain(kind: pa.DataType) -> bool:
    is_wide = pa.types.is_fixed_size_binary(kind) and kind.bit_width > _WIDEST_VALUE
    return not (is_wide or pa.types.is_nested(kind))
