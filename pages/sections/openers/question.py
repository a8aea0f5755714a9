"""What the visitor asks of Openers."""

from dataclasses import dataclass, replace

from pages.shared.text import spelt_out
from wordle_core.coach.real_openers import weighted_problem
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import OFFICIAL_LISTS
from wordle_core.solver.catalogue import Setup

POPULAR_OPENER = "adieu"


@dataclass(frozen=True)
class Question:
    conditions: Conditions
    typed: tuple[str, ...]  # a word, a pair or nothing

    @property
    def openers(self) -> tuple[str, ...]:
        """What was typed, or else a word to show until something is."""
        if self.typed:
            return self.typed
        if self.conditions.words.name in OFFICIAL_LISTS:
            return (POPULAR_OPENER,)
        return (usual_opener(self.conditions),)

    @property
    def is_pair(self) -> bool:
        return len(self.openers) > 1

    @property
    def name(self) -> str:
        """The openers as a reader sees them, such as "ADIEU + STORY"."""
        return spelt_out(self.conditions.words, self.openers)

    @property
    def setup(self) -> Setup:
        """Perfect play from the openers."""
        conditions = self.conditions
        if conditions.day:
            conditions = replace(weighted_problem(conditions.day), everyday=conditions.everyday)
        return Setup("optimal", conditions, self.openers)
