"""The strategies on offer. Pages can list them without loading Numba."""

from dataclasses import dataclass
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList

# Raise this when a change makes any strategy play differently: stored tables are then rebuilt.
ALGORITHM_VERSION = 1
MAX_OPENERS = 2
PROVEN_OPENERS = 100
LOADED = "yours"  # the name of a strategy from a file
BLENDED = "blend"  # the name of a heuristic that a reader weighs

# How each strategy chooses, by the name that commands and Python use.
STRATEGIES = {
    "random": "Plays any word that still fits the clues, picked at random.",
    "unique-letters": "Plays the word with the most different letters, of those that still fit.",
    "letter-frequency": "Plays the word whose letters are commonest in those that still fit.",
    "minimax": "Plays the guess whose unluckiest colouring leaves the fewest words.",
    "expected-size": "Plays the guess that leaves the fewest words on average.",
    "most-parts": "Plays the guess whose colours split the words left into the most groups.",
    "entropy": "Plays the guess whose colours split the words left into the most even groups.",
    "lookahead": "Plays a few promising guesses out to the end in advance, and takes the best.",
    "optimal": "Always makes the best guess there is.",
    "human": "Gives each answer to a different simulated person, modelled on real games.",
}
# What readers call them.
NAMES = {
    "random": "Any word that fits",
    "unique-letters": "No repeated letters",
    "letter-frequency": "Commonest letters",
    "minimax": "Safest guess",
    "expected-size": "Fewest words left",
    "most-parts": "Most groups",
    "entropy": "Most information",
    "lookahead": "Looking ahead",
    "optimal": "Perfect play",
    "human": "Simulated people",
    BLENDED: "Your blend",
    LOADED: "Your solver",
}
# These play only words that still fit, so they keep the rule of hard mode without trying.
CANDIDATES_ONLY = frozenset({"random", "unique-letters", "letter-frequency"})
_SEEDED = ("random", "human")


class Blend(NamedTuple):
    """How much each quality of a guess counts, from 0 to 100. Only the ratios matter."""

    information: int = 0
    groups: int = 0
    worst_case: int = 0
    could_win: int = 0


@dataclass(frozen=True)
class Setup:
    """A way to play every answer. With no opener, the strategy picks its own."""

    strategy: str
    conditions: Conditions
    openers: tuple[str, ...] = ()
    seed: int = 0
    fingerprint: str = ""  # tells apart strategies that were loaded from files
    blend: Blend | None = None  # of the strategy BLENDED

    @classmethod
    def checked(
        cls, conditions: Conditions, strategy: str, openers: str = "", *, seed: int = 0
    ) -> "Setup":
        """Read what a user typed; `openers` is one word, or two with a comma or plus between."""
        name = strategy.strip().lower()
        if name not in STRATEGIES:
            choices = ", ".join(STRATEGIES)
            raise InputError(f"There is no strategy {quoted(strategy)}: choose {choices}.")
        if seed < 0:
            raise InputError("The seed cannot be negative.")
        restricts_words = conditions.everyday or conditions.difficulty is Difficulty.ULTRA
        if name == "human" and restricts_words:
            raise InputError("Simulated people choose their own words, in normal or hard mode.")
        chosen = checked_openers(conditions.words, openers)
        return cls(name, conditions, chosen, seed=seed if name in _SEEDED else 0)

    @property
    def is_tree(self) -> bool:
        """Whether the same clues always lead to the same guess. People differ."""
        return self.strategy != "human"

    @property
    def searches(self) -> bool:
        """Whether it looks to the end of the game. Only then do an aim and a limit change it."""
        return self.strategy in ("lookahead", "optimal")

    @property
    def label(self) -> str:
        """The strategy, openers and conditions, as in "optimal · SALET · hard"."""
        name = f"{BLENDED} {'/'.join(map(str, self.blend))}" if self.blend else self.strategy
        difficulty = self.conditions.difficulty
        mode = difficulty.value if difficulty.is_hard else ""
        parts = [name, " + ".join(self.openers).upper(), mode, *aim_tags(self.conditions)]
        return " · ".join(filter(None, parts))


def aim_tags(conditions: Conditions) -> list[str]:
    """List a word or two for each choice of aim, limit or words allowed, as in "within 3"."""
    applying = {
        f"within {conditions.aim.within}": conditions.aim.within,
        f"limit {conditions.limit}": conditions.limit,
        "everyday": conditions.everyday,
        "weighted": conditions.aim.weights,
    }
    return [tag for tag, applies in applying.items() if applies]


def checked_openers(words: WordList, text: str) -> tuple[str, ...]:
    """Read no word, one or a pair, such as "ADIEU + STORY", and check that the list has them."""
    typed = text.replace(",", " ").replace("+", " ").split()
    if len(typed) > MAX_OPENERS:
        raise InputError(f"Give one opener or a pair, not {len(typed)} words.")
    chosen = tuple(map(words.checked, typed))
    if len(set(chosen)) < len(chosen):
        raise InputError("The two openers must be different words.")
    return chosen


@dataclass(frozen=True)
class Playbook:
    """The guesses that a strategy makes for each answer."""

    games: dict[str, tuple[str, ...]]
    certainty: Certainty = Certainty.ESTIMATE  # that no strategy does better for its aim
    lower_bound: int | None = None  # no strategy totals less; only for a total without weights
    # Whether a search kept the guess limit. False: none can. None: time ran out before it knew.
    # In both cases it went on without the limit.
    limit_kept: bool | None = True

    @property
    def total(self) -> int:
        return sum(map(len, self.games.values()))
