"""How people really did each day, and how that compares with a prediction."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from wordle_core.analysis.spelling import fault, spelt
from wordle_core.readers.daily_results.entries import OUTCOMES, Effect, Flag
from wordle_core.readers.daily_results.reading import RealResults
from wordle_core.rules.words import WordList

SHARES = [f"p{guesses}" for guesses in range(1, len(OUTCOMES) + 1)]
TREND_DAYS = 15
_LONGEST_WORD_SHOWN = 16
_MOST_PERIODS = 31
_FEWEST_FOR_CORRELATION = 3


class Agreement(NamedTuple):
    days: int
    r: float | None  # None with too few days, or if either side never varies
    mean_error: float
    bias: float  # positive where people took more guesses than predicted


def daily_table(results: RealResults, words: WordList) -> pd.DataFrame:
    """A row for each usable day and mode, oldest first. In `mean`, a loss counts 7."""
    entries = [entry for entry in results.entries if entry.usable]
    spellings = [spelt(entry.text("word"), words) for entry in entries]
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
    """The reader's doubts and those about words, in the file's order."""
    flags = []
    for entry in results.entries:
        found = list(entry.flags)
        if "word" in entry.cells and (word := spelt(entry.text("word"), words)) not in words:
            found.append(Flag(entry.row, fault(word, words), Effect.NO_PREDICTION))
        flags += [
            (row, reason, str(effect if entry.usable else Effect.LEFT_OUT))
            for row, reason, effect in found
        ]
    return pd.DataFrame(flags, columns=list(Flag._fields))


def closest_mode(days: pd.DataFrame, *, hard: bool) -> str:
    """The mode that was asked for, if the table has it."""
    wanted = ["hard", "all", "normal"] if hard else ["normal", "all", "hard"]
    return next(mode for mode in wanted if (days["mode"] == mode).any())


def with_trend(days: pd.DataFrame) -> pd.DataFrame:
    """`days` are of one mode. The window is in calendar days, so it does not reach over a gap."""
    window = days.set_index("date")["mean"].rolling(f"{TREND_DAYS}D", center=True)
    return days.assign(trend=window.mean().to_numpy())


def by_period(days: pd.DataFrame) -> tuple[str, pd.DataFrame]:
    """The mean shares of each day, week or month: the finest that gives few enough to chart."""
    for unit in ("Day", "Week", "Month"):
        starts = days["date"].dt.to_period(unit[0]).dt.start_time
        if starts.nunique() <= _MOST_PERIODS:
            break
    return unit, days.groupby(starts)[SHARES].mean().reset_index()


def against_predictions(days: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    """The days whose word has a prediction, the widest miss first."""
    predicted = predictions.set_index("word")["mean"]
    both = days.assign(predicted=days["word"].map(predicted).where(days["valid"]))
    both = both.dropna(subset="predicted").assign(miss=lambda d: d["mean"] - d["predicted"])
    return both.sort_values("miss", key=abs, ascending=False, kind="stable", ignore_index=True)


def agreement(compared: pd.DataFrame) -> Agreement:
    varied = (compared[["mean", "predicted"]].std() > 1e-9).all()
    enough = varied and len(compared) >= _FEWEST_FOR_CORRELATION
    r = float(compared["mean"].corr(compared["predicted"])) if enough else None
    miss = compared["miss"]
    return Agreement(len(compared), r, float(miss.abs().mean()), float(miss.mean()))


def simulated_table(predictions: pd.DataFrame, first_puzzle: int, days: int) -> pd.DataFrame:
    """Made-up results as a user might bring them: predictions, tilted by chance each day."""
    chance = np.random.default_rng(1)
    drawn = predictions.sample(days, random_state=chance)
    tilt = chance.normal(0, 0.12, days) + np.linspace(0.1, -0.1, days)
    weights = drawn[SHARES].to_numpy(float) * np.exp(np.outer(tilt, range(len(SHARES))))
    percentages = (100 * weights / weights.sum(axis=1, keepdims=True)).round(1)
    players = np.linspace(5200, 3400, days) * chance.normal(1, 0.04, days)
    return pd.DataFrame(
        {
            "Puzzle": range(first_puzzle, first_puzzle + days),
            "Word": drawn["word"].to_numpy(),
            "Players": players.astype(int),
            **dict(zip(OUTCOMES, percentages.T, strict=True)),
        }
    )
