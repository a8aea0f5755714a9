"""What each strategy measures in a guess, and in which units."""

from typing import NamedTuple

from wordle_core.solver.catalogue import BLENDED

PERFECT_PLAY = "optimal"


class Measure(NamedTuple):
    name: str
    unit: str
    digits: int  # after the decimal point
    more_is_better: bool

    def number(self, figure: float) -> str:
        return f"{figure + 0.0:,.{self.digits}f}"  # adding 0.0 turns -0.0 into 0.0

    def amount(self, figure: float) -> str:
        """Write a figure with its unit, as in "5.86 bits" or "1 word"."""
        number = self.number(figure)
        unit = self.unit.removesuffix("s") if number == "1" else self.unit
        return f"{number} {unit}"


MEASURES = {
    "random": Measure("Chance to be picked, in %", "percent", digits=1, more_is_better=True),
    "unique-letters": Measure("Different letters", "letters", digits=0, more_is_better=True),
    "letter-frequency": Measure("Letter score", "points", digits=0, more_is_better=True),
    "minimax": Measure("Largest group", "words", digits=0, more_is_better=False),
    "expected-size": Measure("Average words left", "words", digits=2, more_is_better=False),
    "most-parts": Measure("Number of groups", "groups", digits=0, more_is_better=True),
    "entropy": Measure("Bits of information", "bits", digits=2, more_is_better=True),
    "lookahead": Measure("Guesses needed", "guesses", digits=3, more_is_better=False),
    PERFECT_PLAY: Measure("Guesses needed", "guesses", digits=3, more_is_better=False),
    BLENDED: Measure("Blended score", "points", digits=1, more_is_better=True),
}


def measure_of(kind: str) -> Measure:
    """Return a strategy's measure. People and loaded solvers are held to perfect play's."""
    return MEASURES.get(kind, MEASURES[PERFECT_PLAY])
