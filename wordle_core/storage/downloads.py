"""Tables as files that are safe to open."""

import pandas as pd


def to_csv(frame: pd.DataFrame) -> bytes:
    """Write a CSV with no formulas, and the byte order mark that Excel needs to read UTF-8."""
    safe = frame.astype(object).map(as_text).rename(columns=as_text)
    return safe.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig")


def to_parquet(frame: pd.DataFrame) -> bytes:
    return frame.to_parquet(index=False, write_page_checksum=True)


_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def as_text(value: object) -> object:
    """Keep a spreadsheet from running a cell as a formula."""
    risky = isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS)
    return f"'{value}" if risky else value
