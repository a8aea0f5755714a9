"""Decision trees from users' files: indented, a line for each answer, nested JSON or Parquet."""

from wordle_core.readers.strategies.reading import MAX_BYTES, StrategyFile, read_strategy

__all__ = ["MAX_BYTES", "StrategyFile", "read_strategy"]
