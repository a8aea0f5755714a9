"""A player's statistics, all derived from the games themselves."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import NamedTuple

import pandas as pd

from wordle_core.analysis.streaks import is_default_series, streaks
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import LOSS, MAX_GUESSES, Status, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Claim, Mode, Record
from wordle_core.rules.words import DEFAULT_LIST


class _GameRow(NamedTuple):
    id: str  # empty for a claim, as are the answer and the opener
    day: date
    list: str
    variant: str
    mode: str
    puzzle: int | None
    difficulty: str
    answer: str  # with a space between those of several boards
    opener: str
    won: bool
    score: int  # the guesses, or one past the limit for a loss


@dataclass(frozen=True)
class Summary:
    played: int
    wins: int
    mean: float | None  # guesses in a won game
    streak: int  # daily wins on consecutive days, up to today or yesterday
    best_streak: int
    unbeaten: int  # daily wins since the last loss, whatever days were missed
    nyt_streak: int | None  # for a player who has brought NYT results
    nyt_best_streak: int | None


def games_table(records: Iterable[Record], claims: Iterable[Claim] = ()) -> pd.DataFrame:
    """List the finished games, oldest first, with a column for each field of `_GameRow`.

    A claim is a result from a chat. One of a puzzle that was played here is that same game.
    """
    finished = [record for record in records if _counts_as_finished(record)]
    played_here = {
        ("lab", record.puzzle, record.mode is Mode.ARCHIVE)
        for record in finished
        if record.mode in (Mode.DAILY, Mode.ARCHIVE) and is_default_series(record.game.rules)
    }
    rows = [_game_row(record) for record in finished]
    for claim in claims:
        if (claim.series, claim.puzzle, claim.archive) not in played_here:
            rows.append(_claim_row(claim))
    types = {"day": "datetime64[s]", "puzzle": "Int64", "won": "bool", "score": "int64"}
    games = pd.DataFrame(rows, columns=list(_GameRow._fields)).astype(types)
    return games.sort_values("day", kind="stable", ignore_index=True)


def _counts_as_finished(record: Record) -> bool:
    """A room's round without a guess was missed, not lost."""
    missed = record.mode is Mode.ROOM and not record.game.guesses
    return record.game.over and not missed


def _game_row(record: Record) -> _GameRow:
    game = record.game
    rules = game.rules
    won = game.status is Status.WON
    return _GameRow(
        id=record.id,
        day=record.day,
        # An NYT game may have been reviewed on a wider list, but they are all one series.
        list=DEFAULT_LIST if record.mode is Mode.ELSEWHERE else rules.words.name,
        variant=rules.variant.value,
        mode=record.mode.value,
        puzzle=record.puzzle,
        difficulty=rules.difficulty.value,
        answer=" ".join(game.answers),
        opener=game.guesses[0] if game.guesses else "",
        won=won,
        score=len(game.guesses) if won else rules.max_guesses + 1,
    )


def _claim_row(claim: Claim) -> _GameRow:
    on_its_day = Mode.ELSEWHERE if claim.series == "nyt" else Mode.DAILY
    mode = Mode.ARCHIVE if claim.archive else on_its_day
    return _GameRow(
        id="",
        day=puzzle_day(claim.puzzle),
        list=DEFAULT_LIST,
        variant=Variant.CLASSIC.value,
        mode=mode.value,
        puzzle=claim.puzzle,
        difficulty=Difficulty.of(hard=claim.hard).value,
        answer="",
        opener="",
        won=claim.guesses is not None,
        score=claim.guesses or LOSS,
    )


def scores(games: pd.DataFrame, totals: Totals | None = None) -> list[int]:
    """List the games' scores, and those that the NYT totals stand for. No game counts twice."""
    listed: list[int] = _not_in_totals(games, totals)["score"].tolist()
    if totals:
        for score, count in enumerate([*totals.wins, totals.losses], start=1):
            listed += [score] * count
    return listed


def summarise(
    games: pd.DataFrame,
    today: int,
    streaks_from: pd.DataFrame | None = None,
    totals: Totals | None = None,
) -> Summary:
    """Give the headline figures up to puzzle `today`.

    Each streak is the longest on any one list and variant, among the games of `streaks_from`,
    which are by default the same games.
    """
    source = games if streaks_from is None else streaks_from
    dailies = source[source["mode"] == Mode.DAILY]
    runs = [streaks(_won(series), today) for _, series in dailies.groupby(["list", "variant"])]
    nyt_games = _won(games[games["mode"] == Mode.ELSEWHERE])
    nyt_run = streaks(nyt_games, today, totals) if nyt_games or totals else None

    counted = _not_in_totals(games, totals)
    won_totals = totals._replace(losses=0) if totals else None
    winning_scores = scores(counted[counted["won"]], won_totals)
    return Summary(
        played=len(counted) + (totals.played if totals else 0),
        wins=len(winning_scores),
        mean=fmean(winning_scores) if winning_scores else None,
        streak=max((run.current for run in runs), default=0),
        best_streak=max((run.best for run in runs), default=0),
        unbeaten=max((run.unbeaten for run in runs), default=0),
        nyt_streak=nyt_run.current if nyt_run else None,
        nyt_best_streak=nyt_run.best if nyt_run else None,
    )


def _not_in_totals(games: pd.DataFrame, totals: Totals | None) -> pd.DataFrame:
    """Leave out the NYT games that the totals already count."""
    if totals is None:
        return games
    in_totals = (games["mode"] == Mode.ELSEWHERE) & (games["puzzle"] <= totals.puzzle)
    return games[~in_totals]


def _won(series: pd.DataFrame) -> dict[int, bool]:
    """Say by puzzle number whether each game was won."""
    return dict(zip(series["puzzle"].tolist(), series["won"].tolist(), strict=True))


def score_counts(scores: Mapping[str, Iterable[int]], limit: int = MAX_GUESSES) -> pd.DataFrame:
    """Count each player's games of each length: "1" up to the limit, and "X" for a loss."""
    loss = limit + 1
    rows = []
    for who, values in scores.items():
        counts = Counter(min(score, loss) for score in values)
        for score in range(1, loss + 1):
            label = "X" if score == loss else str(score)
            rows.append((who, label, counts[score]))
    return pd.DataFrame(rows, columns=["who", "guesses", "games"])


def rolling_mean(games: pd.DataFrame, window: int) -> pd.DataFrame:
    """For each day played, give the mean score of the latest `window` games up to its end."""
    means = games["score"].rolling(window, min_periods=1).mean()
    return means.groupby(games["day"]).last().rename("mean").reset_index()


def by_day(games: pd.DataFrame) -> pd.DataFrame:
    """Give each day's number of `games` and their `mean` score."""
    return games.groupby("day")["score"].agg(games="size", mean="mean").reset_index()


def by_opener(games: pd.DataFrame) -> pd.DataFrame:
    """Give each opener's number of `games`, `win_rate` and `mean` score, the most played first."""
    opened = games[games["opener"] != ""].groupby("opener")
    frame = opened.agg(games=("won", "size"), win_rate=("won", "mean"), mean=("score", "mean"))
    return frame.sort_values(["games", "mean"], ascending=[False, True]).reset_index()
