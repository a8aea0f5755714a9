"""Real results, read from a folder that is not part of this project."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from wordle_core.human_model.calibration import GUESSES
from wordle_core.human_model.vocabulary import Array
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import HELPER_LIST, load_list

FILES = ("nyt_daily.csv", "nyt_openers_monthly.csv", "twitter_2022.csv")
OPENERS_KEPT = 100
OPENER_HALF_LIFE = 6  # months: fashions change


@dataclass(frozen=True)
class Days:
    """Real players' results on a run of days, oldest first."""

    dates: list[str]
    answers: list[str]
    shares: Array  # [day, outcome]

    def __getitem__(self, span: slice) -> "Days":
        return Days(self.dates[span], self.answers[span], self.shares[span])

    def errors(self, predicted: Array) -> dict[str, float]:
        """Measure predicted shares against these days, as the fields of `MeasuredError`."""
        our_means = predicted @ GUESSES
        real_means = self.shares @ GUESSES
        is_constant = np.ptp(our_means) <= 1e-9
        correlation = 0 if is_constant else np.corrcoef(our_means, real_means)[0, 1]
        misplaced_shares = np.abs(predicted - self.shares).sum(axis=1) / 2
        return {
            "r": round(float(correlation), 3),
            "mean_error": round(float(np.abs(our_means - real_means).mean()), 3),
            "distribution_error": round(float(misplaced_shares.mean()), 3),
            "days": len(self.answers),
        }

    def bias(self, predicted: Array) -> float:
        """How many guesses too high the predictions are, on average."""
        return round(float(((predicted - self.shares) @ GUESSES).mean()), 3)

    def worst_misses(self, predicted: Array, count: int = 6) -> str:
        misses = pd.Series((predicted - self.shares) @ GUESSES, self.answers)
        worst = misses.sort_values(key=abs, ascending=False).head(count)
        return ", ".join(f"{word} {miss:+.2f}" for word, miss in worst.items())


def nyt_days(folder: Path, difficulty: Difficulty) -> Days:
    rows = _of_mode(pd.read_csv(folder / "nyt_daily.csv"), difficulty)
    return _days(rows, [*(f"n{turn}" for turn in range(1, 7)), "unsolved"])


def twitter_days(folder: Path) -> Days:
    """Read the days whose percentages are no further from 100 than rounding can take them."""
    rows = pd.read_csv(folder / "twitter_2022.csv")
    columns = [*(f"pct{turn}" for turn in range(1, 7)), "pct_fail"]
    whole = (rows[columns].sum(axis=1) - 100).abs() <= len(columns) / 2
    return _days(rows[whole & rows["answer"].isin(load_list(HELPER_LIST).guesses)], columns)


def popular_openers(folder: Path, difficulty: Difficulty, until: str) -> dict[str, float]:
    """Pool each common opener's share of games over the months that had ended by this date."""
    rows = _of_mode(pd.read_csv(folder / "nyt_openers_monthly.csv"), difficulty)
    rows = rows[rows["month"] < until[:7]].assign(share=rows["count"] / rows["games"])
    months = rows.pivot_table("share", "month", "word", fill_value=0)
    months_ago = np.arange(len(months))[::-1]
    weights = 0.5 ** (months_ago / OPENER_HALF_LIFE)
    pooled = months.mul(weights / weights.sum(), axis=0).sum().nlargest(OPENERS_KEPT)
    return {str(word): round(share, 4) for word, share in pooled.items()}


def _of_mode(rows: pd.DataFrame, difficulty: Difficulty) -> pd.DataFrame:
    return rows[rows["mode"] == difficulty.value]


def _days(rows: pd.DataFrame, columns: list[str]) -> Days:
    rows = rows.sort_values("date")
    counts = rows[columns].to_numpy(float)
    shares = counts / counts.sum(axis=1, keepdims=True)
    return Days(rows["date"].tolist(), rows["answer"].tolist(), shares)
