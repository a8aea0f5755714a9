"""Errors whose message is one plain sentence, fit to show to the user as it is."""


class WordleError(Exception):
    """Base of every error that the user's input or surroundings can cause."""


class InputError(WordleError, ValueError):
    """A word, pattern, option or file that cannot be used."""


class StorageError(WordleError):
    """The database or the data folder cannot be used just now."""


def quoted(text: object, limit: int = 40) -> str:
    """Quote a user's text for a message: on one line, and never at full length."""
    flat = "".join(char if char.isprintable() else " " for char in str(text)[: limit + 1])
    return f"“{flat[:limit]}…”" if len(flat) > limit else f"“{flat}”"
