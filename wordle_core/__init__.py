"""Wordle Lab's engine. The names in `__all__` are the public API; the modules are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordle_core.errors import WordleError

__all__ = [
    "WordleError",
    "chart",
    "losses",
    "play",
    "review",
    "score",
    "simulate",
    "suggest",
    "word_list",
]

if TYPE_CHECKING:
    from wordle_core.frontends.notebook import chart, losses
    from wordle_core.frontends.python import play, review, score, simulate, suggest, word_list
else:

    def __getattr__(name: str) -> object:
        # On first use, since every command imports this package and most need no pandas.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "notebook" if name in ("chart", "losses") else "python"
        return getattr(import_module(f"wordle_core.frontends.{module}"), name)

    def __dir__() -> list[str]:
        return __all__
