"""Answers that are worth a race. None is offensive, unless the list has no others."""

import secrets

from wordle_core.analysis.turns import guesses_taken
from wordle_core.results.simulations import Simulation
from wordle_core.rules.words import WordList


def polite_answers(words: WordList) -> list[str]:
    """List the answers that we may put forward, the commonest first."""
    return words.commonest_first(words.inoffensive(words.answers) or words.answers)


def random_answer(words: WordList, other_than: str = "") -> str:
    others = [word for word in polite_answers(words) if word != other_than]
    return secrets.choice(others or [other_than])


def widest_gap(words: WordList, one: Simulation, other: Simulation) -> str:
    """Return the commonest answer on which two strategies' numbers of guesses differ most."""
    gaps = (guesses_taken(one.turns) - guesses_taken(other.turns)).abs().to_dict()
    return max(polite_answers(words), key=gaps.__getitem__)
