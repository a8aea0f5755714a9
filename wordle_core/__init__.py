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
    "trace",
    "word_list",
]

if TYPE_CHECKING:
    from wordle_core.frontends.notebook import chart, losses
    from wordle_core.frontends.python.arguments import word_list
    from wordle_core.frontends.python.coaching import review, suggest
    from wordle_core.frontends.python.playing import play
    from wordle_core.frontends.python.scoring import score
    from wordle_core.frontends.python.simulating import simulate
    from wordle_core.frontends.python.tracing import trace
else:
    _MODULES = {
        "chart": "notebook",
        "losses": "notebook",
        "play": "python.playing",
        "review": "python.coaching",
        "score": "python.scoring",
        "simulate": "python.simulating",
        "suggest": "python.coaching",
        "trace": "python.tracing",
        "word_list": "python.arguments",
    }

    def __getattr__(name: str) -> object:
        # On first use, since every command imports this package and most need no pandas.
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"wordle_core.frontends.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
