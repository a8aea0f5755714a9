"""A league's table and its other views, for one series of puzzles."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

import pandas as pd

from wordle_core.analysis.strength import Fit, fit
from wordle_core.readers.chats.posts import Result
from wordle_core.rules.daily import FIRST_DAY, puzzle_day
from wordle_core.rules.game import LOSS

GAMES_TO_RANK = 5
FORM_WINDOW = 14


class Period(StrEnum):
    WEEK = "week"  # from Monday
    MONTH = "month"
    ALL_TIME = "all"

    def first_puzzle(self, today: int) -> int:
        """Return the puzzle that starts the period in which puzzle `today` falls."""
        day = puzzle_day(today)
        days_in = {Period.WEEK: day.weekday(), Period.MONTH: day.day - 1, Period.ALL_TIME: today}
        return today - days_in[self]


def scores_table(results: Iterable[Result]) -> pd.DataFrame:
    """Tabulate a chat's results, as `scores_frame` does."""
    return scores_frame([(r.player, r.puzzle, r.guesses, r.hard, r.archive) for r in results])


def scores_frame(rows: Sequence[tuple[object, ...]], loss: int = LOSS) -> pd.DataFrame:
    """Tabulate rows of (player, puzzle, guesses or None, hard, archive), oldest first.

    The column `score` is the guesses taken, or `loss` for a game that was lost.
    """
    scores = pd.DataFrame(rows, columns=["player", "puzzle", "score", "hard", "archive"])
    scores["won"] = scores["score"].notna()
    scores["score"] = scores["score"].astype(float).fillna(loss).astype(int)
    days_since_first = pd.to_timedelta(scores["puzzle"].astype(int), unit="D")
    scores["day"] = pd.Timestamp(FIRST_DAY) + days_since_first
    return scores.sort_values("puzzle", kind="stable", ignore_index=True)


def standings(scores: pd.DataFrame, period: Period = Period.ALL_TIME) -> pd.DataFrame:
    """Rank the players by their adjusted means. `scores` are the period's, and not empty.

    Equals share a rank. Those with too few games come last, with none.
    """
    table = scores.groupby("player").agg(
        games=("score", "size"), mean=("score", "mean"), win_rate=("won", "mean")
    )
    table = table.join(fit(scores).players)
    needed = table["games"].max() / 2
    if period is Period.ALL_TIME:
        needed = min(needed, GAMES_TO_RANK)
    ranked = table[table["games"] >= needed]
    table["rank"] = ranked["adjusted"].round(9).rank(method="min").astype("Int64")
    return table.reset_index().sort_values(["rank", "adjusted", "player"], ignore_index=True)


def monthly_winners(scores: pd.DataFrame) -> pd.DataFrame:
    """List whoever tops each month's standings, newest month first."""
    winners = []
    for month, of_month in scores.groupby(scores["day"].dt.to_period("M")):
        table = standings(of_month, Period.MONTH)
        winners.append(table[table["rank"].eq(1).fillna(value=False)].assign(month=str(month)))
    return pd.concat(reversed(winners), ignore_index=True)


def form(scores: pd.DataFrame, fitted: Fit) -> pd.DataFrame:
    """Give each player's mean over their latest games, day by day, allowing for hard puzzles."""
    extra_difficulty = fitted.puzzles["adjusted"] - fitted.puzzles["adjusted"].mean()
    levelled = scores["score"] - scores["puzzle"].map(extra_difficulty)
    most_games = int(scores["player"].value_counts().max())
    fewest = min(GAMES_TO_RANK, max(1, most_games // 2))
    rolling = levelled.groupby(scores["player"]).rolling(FORM_WINDOW, min_periods=fewest).mean()
    return scores.assign(form=rolling.droplevel(0))[["player", "day", "form"]].dropna()


def head_to_head(scores: pd.DataFrame, player: str) -> pd.DataFrame:
    """Give the player's record against each rival, on the puzzles that both played."""
    own = scores[scores["player"] == player].set_index("puzzle")["score"]
    rivals = scores[(scores["player"] != player) & scores["puzzle"].isin(own.index)]
    lead = rivals["score"] - rivals["puzzle"].map(own)
    outcomes = pd.DataFrame({"wins": lead > 0, "draws": lead == 0, "losses": lead < 0})
    record = outcomes.groupby(rivals["player"].rename("rival")).sum()
    record["games"] = record.sum(axis="columns")
    return record.sort_values("games", ascending=False, kind="stable").reset_index()


def streaks(scores: pd.DataFrame, today: int) -> pd.DataFrame:
    """Count wins on consecutive days. A current streak reaches puzzle `today` or the one before."""
    on_the_day = scores[~scores["archive"]]
    wins = on_the_day[on_the_day["won"]]
    # Along a run of wins, the puzzle and the count of wins rise together.
    run = (wins["puzzle"] - wins.groupby("player").cumcount()).rename("run")
    runs = wins.groupby(["player", run])["puzzle"].agg(length="size", end="max").reset_index()
    last_played = runs["player"].map(on_the_day.groupby("player")["puzzle"].max())
    current = runs[(runs["end"] == last_played) & (runs["end"] >= today - 1)]
    table = pd.DataFrame(index=pd.Index(scores["player"].unique(), name="player"))
    table["current"] = current.groupby("player")["length"].max()
    table["best"] = runs.groupby("player")["length"].max()
    table = table.fillna(0).astype(int)
    return table.sort_values(["best", "current"], ascending=False).reset_index()


def hardest_days(scores: pd.DataFrame, fitted: Fit) -> pd.DataFrame:
    """Rank the days, hardest first. One that a lone player played counts only if all are so."""
    days = (
        scores.assign(lost=~scores["won"])
        .groupby(["puzzle", "day"], as_index=False)
        .agg(players=("score", "size"), mean=("score", "mean"), losses=("lost", "sum"))
        .join(fitted.puzzles, on="puzzle")
    )
    days = days[days["players"] >= min(2, days["players"].max())]
    return days.sort_values("adjusted", ascending=False, kind="stable", ignore_index=True)
