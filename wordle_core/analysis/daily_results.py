"""How people really did each day, and how that compares with a prediction."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from wordle_core.analysis.spelling import fault, spelt
from wordle_core.human_model.predictions import SHARES
from wordle_core.readers.daily_results.reading import RealResults
from wordle_core.readers.days import Effect, Flag
from wordle_core.readers.meanings import Meaning
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList

_LONGEST_WORD_SHOWN = 16
_STANDARD_ERRORS = 2.4  # chance passes this once in twenty, over three comparisons
_FEWEST_FOR_CORRELATION = 3


class Change(NamedTuple):
    """The difference in mean guesses between two runs of days."""

    size: float
    noise: float  # the most that the luck of which words came up would explain

    @property
    def is_clear(self) -> bool:
        return abs(self.size) > self.noise

    @property
    def verdict(self) -> str:
        """Say whether the change is clear, in words that follow "It is"."""
        extent = "more than" if self.is_clear else "no more than"
        return f"{extent} chance could explain (±{self.noise:.2f} guesses)"


def daily_table(results: RealResults, words: WordList) -> pd.DataFrame:
    """Make a row for each usable day and mode, oldest first. In `mean`, a loss counts 7."""
    entries = [entry for entry in results.entries if entry.usable]
    spellings = [spelt(entry.text(Meaning.ANSWER), words) for entry in entries]
    days = pd.DataFrame(
        {
            "date": np.array([entry.day for entry in entries], "datetime64[s]"),
            "puzzle": [entry.puzzle for entry in entries],
            "word": [word[:_LONGEST_WORD_SHOWN] for word in spellings],
            "valid": [word in words for word in spellings],
            "mode": [entry.mode for entry in entries],
            "players": np.array([entry.players for entry in entries], float),
            "hard_players": np.array([entry.hard_players for entry in entries], float),
        }
    )
    shares = np.array([entry.shares for entry in entries])
    days[SHARES] = shares
    days["mean"] = shares @ np.arange(1, len(SHARES) + 1)
    return days.sort_values(["date", "mode"], ignore_index=True)


def flagged_rows(results: RealResults, words: WordList) -> pd.DataFrame:
    """List the reader's doubts and those about words, in the file's order."""
    flags = []
    for entry in results.entries:
        found = list(entry.flags)
        word = spelt(entry.text(Meaning.ANSWER), words)
        if Meaning.ANSWER in entry.cells and word not in words:
            found.append(Flag(entry.row, fault(word, words), Effect.NO_PREDICTION))
        flags += [
            (row, reason, str(effect if entry.usable else Effect.LEFT_OUT))
            for row, reason, effect in found
        ]
    return pd.DataFrame(flags, columns=list(Flag._fields))


def closest_mode(days: pd.DataFrame, difficulty: Difficulty) -> str:
    """Return the mode that was asked for, or else the nearest that the table has."""
    wanted = ["hard", "all", "normal"] if difficulty.is_hard else ["normal", "all", "hard"]
    return next(mode for mode in wanted if (days["mode"] == mode).any())


def trend(days: pd.DataFrame, column: str, span: int) -> "pd.Series[float]":
    """Average a column over `span` calendar days, so that it does not reach over a gap."""
    window = days.set_index("date")[column].rolling(f"{span}D", center=True)
    return pd.Series(window.mean().to_numpy(), days.index)


def against_predictions(days: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    """Keep the days whose word is `predicted`, the widest `miss` (real less predicted) first."""
    predicted = predictions.set_index("word")["mean"]
    both = days.assign(predicted=days["word"].map(predicted).where(days["valid"]))
    both = both.dropna(subset="predicted")
    both["miss"] = both["mean"] - both["predicted"]
    return both.sort_values("miss", key=abs, ascending=False, kind="stable", ignore_index=True)


def correlation(compared: pd.DataFrame) -> float | None:
    """Correlate observed and predicted means, unless the days are too few or one never varies."""
    varied = (compared[["mean", "predicted"]].std() > 1e-9).all()
    if not varied or len(compared) < _FEWEST_FOR_CORRELATION:
        return None
    return float(compared["mean"].corr(compared["predicted"]))


def change(before: "pd.Series[float]", after: "pd.Series[float]") -> Change:
    """Compare the mean guesses of two runs of days."""
    error = np.hypot(_standard_error(before), _standard_error(after))
    return Change(size=float(after.mean() - before.mean()), noise=float(_STANDARD_ERRORS * error))


def _standard_error(days: "pd.Series[float]") -> float:
    return float(np.std(days, ddof=1) / np.sqrt(len(days)))
