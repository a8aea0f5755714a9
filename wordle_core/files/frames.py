"""Tables as files to download."""

import pandas as pd

from wordle_core.files.cells import as_text


def to_csv(frame: pd.DataFrame) -> bytes:
    """With a byte order mark, which Excel needs to read UTF-8, and no cell that is a formula."""
    safe = frame.astype(object).map(as_text).rename(columns=as_text)
    return safe.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig")


def to_parquet(frame: pd.DataFrame) -> bytes:
    return frame.to_parquet(index=False, write_page_checksum=True)
