"""A group's league table and its other views, for one series of puzzles."""

from collections.abc import Iterable

import pandas as pd

from wordle_core.analysis.strength import Fit
from wordle_core.readers.chats.posts import Result
from wordle_core.rules.daily import FIRST_DAY
from wordle_core.rules.game import LOSS

GAMES_TO_RANK = 5
FORM_WINDOW = 14


def scores_table(results: Iterable[Result]) -> pd.DataFrame:
    """List the results, oldest first. `score` is the guesses taken, or 7 for a loss."""
    rows = [(r.player, r.puzzle, r.guesses or LOSS, r.hard, r.archive) for r in results]
    scores = pd.DataFrame(rows, columns=["player", "puzzle", "score", "hard", "archive"])
    scores["day"] = pd.Timestamp(FIRST_DAY) + pd.to_timedelta(scores["puzzle"], unit="D")
    scores["won"] = scores["score"] < LOSS
    return scores.sort_values("puzzle", kind="stable", ignore_index=True)


def standings(scores: pd.DataFrame, fit: Fit) -> pd.DataFrame:
    """Rank the players. Equals share a rank; those with too few games come last, with none."""
    table = scores.groupby("player").agg(
        games=("score", "size"), mean=("score", "mean"), win_rate=("won", "mean")
    )
    table = table.join(fit.players)
    ranked = table[table["games"] >= min(GAMES_TO_RANK, table["games"].max() / 2)]
    for rank, column in (("rank", "adjusted"), ("plain_rank", "mean")):
        table[rank] = ranked[column].round(9).rank(method="min").astype("Int64")
    return table.reset_index().sort_values(["rank", "adjusted", "player"], ignore_index=True)


def form(scores: pd.DataFrame, fit: Fit) -> pd.DataFrame:
    """Give each player's adjusted mean over their latest games, day by day."""
    levelled = _levelled(scores, fit)
    least = min(GAMES_TO_RANK, max(1, int(scores["player"].value_counts().max()) // 2))
    rolling = levelled.groupby("player")["adjusted"].rolling(FORM_WINDOW, min_periods=least).mean()
    return levelled.assign(form=rolling.droplevel(0))[["player", "day", "form"]].dropna()


def monthly_winners(scores: pd.DataFrame, fit: Fit) -> pd.DataFrame:
    """List the winners, newest first. Each needs half the games of the month's keenest player."""
    levelled = _levelled(scores, fit).assign(month=scores["day"].dt.to_period("M"))
    months = levelled.groupby(["month", "player"], as_index=False).agg(
        games=("score", "size"), mean=("score", "mean"), adjusted=("adjusted", "mean")
    )
    months = months[2 * months["games"] >= months.groupby("month")["games"].transform("max")]
    best = months[months["adjusted"] <= months.groupby("month")["adjusted"].transform("min") + 1e-9]
    best = best.sort_values("month", ascending=False, kind="stable", ignore_index=True)
    return best.astype({"month": str})


def head_to_head(scores: pd.DataFrame, player: str) -> pd.DataFrame:
    """Give the player's record against each rival, on the puzzles that both played."""
    own = scores[scores["player"] == player].set_index("puzzle")["score"]
    rivals = scores[(scores["player"] != player) & scores["puzzle"].isin(own.index)]
    lead = rivals["score"] - rivals["puzzle"].map(own)
    outcomes = pd.DataFrame({"wins": lead > 0, "draws": lead == 0, "losses": lead < 0})
    record = outcomes.groupby(rivals["player"].rename("rival")).sum()
    record["games"] = record.sum(axis="columns")
    return record.sort_values("games", ascending=False, kind="stable").reset_index()


def streaks(scores: pd.DataFrame) -> pd.DataFrame:
    """Count wins on consecutive days. A current streak reaches the chat's last day or its eve."""
    live = scores[~scores["archive"]]
    wins = live[live["won"]]
    began = (wins["puzzle"] - wins.groupby("player").cumcount()).rename("began")
    runs = wins.groupby(["player", began])["puzzle"].agg(length="size", end="max").reset_index()
    newest = runs["end"] == runs["player"].map(live.groupby("player")["puzzle"].max())
    alive = runs[newest & (runs["end"] >= live["puzzle"].max() - 1)]
    table = pd.DataFrame(index=pd.Index(scores["player"].unique(), name="player"))
    table["current"] = alive.groupby("player")["length"].max()
    table["best"] = runs.groupby("player")["length"].max()
    table = table.fillna(0).astype(int)
    return table.sort_values(["best", "current"], ascending=False).reset_index()


def hardest_days(scores: pd.DataFrame, fit: Fit) -> pd.DataFrame:
    """Rank the days, hardest first. One that a lone player played counts only if all are so."""
    days = (
        scores.assign(lost=~scores["won"])
        .groupby(["puzzle", "day"], as_index=False)
        .agg(players=("score", "size"), mean=("score", "mean"), losses=("lost", "sum"))
        .join(fit.puzzles, on="puzzle")
    )
    days = days[days["players"] >= min(2, days["players"].max())]
    return days.sort_values("adjusted", ascending=False, kind="stable", ignore_index=True)


def _levelled(scores: pd.DataFrame, fit: Fit) -> pd.DataFrame:
    """Add each score as it would have been on a puzzle of average difficulty."""
    extra = fit.puzzles["adjusted"] - fit.puzzles["adjusted"].mean()
    return scores.assign(adjusted=scores["score"] - scores["puzzle"].map(extra))
