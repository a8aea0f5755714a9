"""Wordle Lab's engine. The names in `__all__` are the public API; the modules are internal."""

from wordle_core.errors import WordleError
from wordle_core.feedback import score

__all__ = ["WordleError", "score"]
