"""The strategies on offer. Light to import: pages list them without loading Numba."""

from dataclasses import dataclass

from wordle_core.errors import InputError, quoted
from wordle_core.rules.words import WordList

# Raise this when a change makes any strategy play differently: stored tables are then rebuilt.
ALGORITHM_VERSION = 1
MAX_OPENERS = 2
PROVEN_OPENERS = 100
LOADED = "yours"  # the name of a strategy from a file

STRATEGIES = {
    "random": "Any word that still fits the clues.",
    "unique-letters": "The fitting word with the most different letters.",
    "letter-frequency": "The fitting word whose letters are commonest among the words left.",
    "minimax": "The guess whose worst outcome leaves the fewest words.",
    "expected-size": "The guess that leaves the fewest words on average.",
    "most-parts": "The guess with the most possible colourings.",
    "entropy": "The guess whose colours carry the most information.",
    "lookahead": "Plays the few most promising guesses out to the end, and takes the best.",
    "optimal": "The fewest guesses on average, with a proof.",
    "human": "A different simulated person for each answer, from a model fitted to real games.",
}
_SEEDED = ("random", "human")


@dataclass(frozen=True)
class Setup:
    """A way to play every answer. With no opener, the strategy picks its own."""

    strategy: str
    openers: tuple[str, ...] = ()
    hard: bool = False
    seed: int = 0
    fingerprint: str = ""  # tells apart strategies that were loaded from files

    @classmethod
    def checked(
        cls, words: WordList, strategy: str, openers: str = "", *, hard: bool = False, seed: int = 0
    ) -> "Setup":
        """From what a user typed; `openers` is one word, or two with a comma or space between."""
        name = strategy.strip().lower()
        if name not in STRATEGIES:
            choices = ", ".join(STRATEGIES)
            raise InputError(f"There is no strategy {quoted(strategy)}: choose {choices}.")
        typed = openers.replace(",", " ").split()
        if len(typed) > MAX_OPENERS:
            raise InputError(f"Give one opener or a pair, not {len(typed)} words.")
        chosen = tuple(map(words.checked, typed))
        if len(set(chosen)) < len(chosen):
            raise InputError("The two openers must be different words.")
        if seed < 0:
            raise InputError("The seed cannot be negative.")
        return cls(name, chosen, hard, seed if name in _SEEDED else 0)

    @classmethod
    def from_label(cls, words: WordList, label: str) -> "Setup":
        strategy, *openers = label.lower().replace("·", " ").replace("+", " ").split() or [""]
        hard = openers[-1:] == ["hard"]
        return cls.checked(words, strategy, " ".join(openers[:-1] if hard else openers), hard=hard)

    @property
    def is_tree(self) -> bool:
        """Whether the same clues always lead to the same guess. People differ."""
        return self.strategy != "human"

    @property
    def label(self) -> str:
        parts = [self.strategy, " + ".join(self.openers).upper(), "hard" * self.hard]
        return " · ".join(filter(None, parts))


@dataclass(frozen=True)
class Playbook:
    """The guesses that a strategy makes for each answer."""

    games: dict[str, tuple[str, ...]]
    exact: bool = False  # proven to have the least total
    lower_bound: int | None = None  # no strategy under the same conditions totals less
    # Whether a search kept the guess limit. False: none can. None: time ran out before it knew.
    # In both cases it went on without the limit.
    limit_kept: bool | None = True

    @property
    def total(self) -> int:
        return sum(map(len, self.games.values()))
