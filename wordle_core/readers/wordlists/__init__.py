"""Word lists from users' own files: text, tables, JSON, or arrays in source code."""

from wordle_core.readers.wordlists.reading import (
    LENGTHS,
    MAX_BYTES,
    MAX_LETTERS,
    ListReading,
    Upload,
    list_of,
    read_word_files,
    read_words,
)

__all__ = [
    "LENGTHS",
    "MAX_BYTES",
    "MAX_LETTERS",
    "ListReading",
    "Upload",
    "list_of",
    "read_word_files",
    "read_words",
]
