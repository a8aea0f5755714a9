"""Each aim that the page offers, with the measure that shows it and the words for that."""

from dataclasses import dataclass

import pandas as pd

from wordle_core.rules.aims import PLAIN, Aim


@dataclass(frozen=True)
class Goal:
    """How strategies are measured under one aim."""

    measure: str  # one of comparison.MEASURES
    axis: str
    number: str  # a format that both Python and d3 understand
    claim: str  # what a strategy does, around a value
    higher_is_better: bool = False

    @property
    def is_share(self) -> bool:
        """Whether the measure is a share of games, and not a number of guesses."""
        return self.number.endswith("%")

    def says(self, value: float) -> str:
        """Complete a sentence about a strategy, as in "needs 3.41 guesses a game"."""
        return self.claim.format(self.rough(value))

    def rough(self, value: float) -> str:
        """Format a value with the few digits that a headline needs."""
        if not self.is_share:
            return f"{value:.2f}"
        return f"{value:.2%}" if 0 < value < 0.01 else f"{value:.0%}"

    def precise(self, value: float) -> str:
        """Format a value with as many digits as the charts give."""
        return format(value, self.number)

    def amount(self, gap: float) -> str:
        """Say how large a difference is, as in "0.012 guesses a game" or "6.2 games in 100"."""
        if self.is_share:
            return self.precise(abs(gap)).replace("%", " games in 100")
        return f"{self.precise(abs(gap))} guesses a game"

    def beats(self, value: float, other: float) -> bool:
        return value > other if self.higher_is_better else value < other

    def best_first(self, frame: pd.DataFrame) -> pd.DataFrame:
        """Sort by the measure. Ties go to the lower mean, and then to the later row."""
        by_mean = frame[::-1].sort_values("mean", kind="stable")
        return by_mean.sort_values(self.measure, ascending=not self.higher_is_better, kind="stable")


GOALS = {
    PLAIN: Goal(
        measure="mean",
        axis="Guesses a game, on average",
        number=".3f",
        claim="needs {} guesses a game",
    ),
    Aim(within=3): Goal(
        measure="in_three",
        axis="Games won within three guesses",
        number=".1%",
        claim="wins {} of games within three guesses",
        higher_is_better=True,
    ),
    Aim(within=5): Goal(
        measure="over_five",
        axis="Games that take six guesses or more",
        number=".2%",
        claim="needs six or more guesses in {} of games",
    ),
}
