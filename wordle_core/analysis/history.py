"""A player's statistics, all derived from the games themselves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import pandas as pd

from wordle_core.rules.game import LOSS, MAX_GUESSES, Status, Variant
from wordle_core.rules.records import Claim, Mode, Record

_COLUMNS = "id day list variant mode puzzle difficulty answer opener won score".split()  # noqa: SIM905


@dataclass(frozen=True)
class Summary:
    played: int
    wins: int
    mean: float | None  # guesses in a won game
    streak: int  # daily wins on consecutive days, up to today or yesterday
    best_streak: int
    unbeaten: int  # daily wins since the last loss, whatever days were missed


def games_table(records: Iterable[Record]) -> pd.DataFrame:
    """The finished games. `score` is the guesses taken, or one past the limit for a loss."""
    rows = []
    for record in records:
        game, rules = record.game, record.game.rules
        if (status := game.status) is not Status.PLAYING:
            won = status is Status.WON
            where = (rules.words.name, rules.variant.value, record.mode.value, record.puzzle)
            play = (rules.difficulty.value, " ".join(game.answers), "".join(game.guesses[:1]))
            score = len(game.guesses) if won else rules.max_guesses + 1
            rows.append((record.id, record.day, *where, *play, won, score))
    types = {"day": "datetime64[s]", "puzzle": "Int64", "won": "bool", "score": "int64"}
    return pd.DataFrame(rows, columns=_COLUMNS).astype(types)


def claims_table(claims: Iterable[Claim]) -> pd.DataFrame:
    """Claimed results, with the columns that `summarise` needs. The series stands as the list."""
    frame = pd.DataFrame(list(claims), columns=Claim._fields)
    return frame.assign(
        list=frame["series"],
        variant=Variant.CLASSIC,
        mode=frame["archive"].map({True: Mode.ARCHIVE, False: Mode.DAILY}),
        won=frame["guesses"].notna(),
        score=frame["guesses"].astype(float).fillna(LOSS).astype(int),
    )


def summarise(games: pd.DataFrame, today: int, streaks_from: pd.DataFrame | None = None) -> Summary:
    """`today` is a puzzle number. Each list and variant has its streaks; these are the longest."""
    source = games if streaks_from is None else streaks_from
    dailies = source[source["mode"] == Mode.DAILY].sort_values("puzzle")
    runs = [_runs(of_list, today) for _, of_list in dailies.groupby(["list", "variant"])]
    streak, best, unbeaten = (max(figures) for figures in zip((0, 0, 0), *runs, strict=True))
    wins = games.loc[games["won"], "score"]
    mean = float(wins.mean()) if len(wins) else None
    return Summary(len(games), len(wins), mean, streak, best, unbeaten)


def _runs(dailies: pd.DataFrame, today: int) -> tuple[int, int, int]:
    streak = best = unbeaten = 0
    last = -1
    for puzzle, won in zip(dailies["puzzle"].tolist(), dailies["won"].tolist(), strict=True):
        streak = (streak + 1 if puzzle == last + 1 else 1) if won else 0
        unbeaten = unbeaten + 1 if won else 0
        best, last = max(best, streak), puzzle
    return (streak if last >= today - 1 else 0), best, unbeaten


def score_counts(scores: Mapping[str, Iterable[int]], limit: int = MAX_GUESSES) -> pd.DataFrame:
    """For each player, the games of each length: "1" up to the limit, and "X" for a loss."""
    rows, loss = [], limit + 1
    for who, values in scores.items():
        counts = pd.Series(list(values), dtype=int).clip(upper=loss).value_counts()
        for score in range(1, loss + 1):
            rows.append((who, "X" if score == loss else str(score), int(counts.get(score, 0))))
    return pd.DataFrame(rows, columns=["who", "guesses", "games"])


def rolling_mean(games: pd.DataFrame, window: int) -> pd.DataFrame:
    frame = games[["day", "answer", "score"]].reset_index(drop=True)
    frame["game"] = frame.index + 1
    frame["mean"] = frame["score"].rolling(window, min_periods=1).mean()
    return frame


def by_day(games: pd.DataFrame) -> pd.DataFrame:
    return games.groupby("day")["score"].agg(games="size", mean="mean").reset_index()


def by_opener(games: pd.DataFrame) -> pd.DataFrame:
    opened = games[games["opener"] != ""].groupby("opener")
    frame = opened.agg(games=("won", "size"), win_rate=("won", "mean"), mean=("score", "mean"))
    return frame.sort_values(["games", "mean"], ascending=[False, True]).reset_index()
