"""A player's statistics, all derived from the games themselves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

import pandas as pd

from wordle_core.analysis.streaks import Streaks, is_default_series, streaks
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import LOSS, MAX_GUESSES, Status, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Claim, Mode, Record
from wordle_core.rules.words import DEFAULT_LIST

_COLUMNS = "id day list variant mode puzzle difficulty answer opener won score".split()  # noqa: SIM905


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
    """The finished games, oldest first. `score` is the guesses, or one past the limit for a loss.

    A claim has no id and no words. One of a puzzle that was played here is that same game.
    A room's round without a guess was missed, not lost.
    """
    finished = [r for r in records if r.game.over and (r.game.guesses or r.mode is not Mode.ROOM)]
    played_here = {
        ("lab", record.puzzle, record.mode is Mode.ARCHIVE)
        for record in finished
        if record.mode in (Mode.DAILY, Mode.ARCHIVE) and is_default_series(record.game.rules)
    }
    rows = [_game_row(record) for record in finished]
    rows += [_claim_row(c) for c in claims if (c.series, c.puzzle, c.archive) not in played_here]
    types = {"day": "datetime64[s]", "puzzle": "Int64", "won": "bool", "score": "int64"}
    games = pd.DataFrame(rows, columns=_COLUMNS).astype(types)
    return games.sort_values("day", kind="stable", ignore_index=True)


def _game_row(record: Record) -> tuple[object, ...]:
    game, rules = record.game, record.game.rules
    # An NYT game may have been reviewed on a wider list, but they are all one series.
    list_name = DEFAULT_LIST if record.mode is Mode.ELSEWHERE else rules.words.name
    where = (list_name, rules.variant.value, record.mode.value, record.puzzle)
    play = (rules.difficulty.value, " ".join(game.answers), "".join(game.guesses[:1]))
    won = game.status is Status.WON
    score = len(game.guesses) if won else rules.max_guesses + 1
    return (record.id, record.day, *where, *play, won, score)


def _claim_row(claim: Claim) -> tuple[object, ...]:
    on_its_day = Mode.ELSEWHERE if claim.series == "nyt" else Mode.DAILY
    mode = Mode.ARCHIVE if claim.archive else on_its_day
    where = (DEFAULT_LIST, Variant.CLASSIC.value, mode.value, claim.puzzle)
    difficulty = Difficulty.HARD if claim.hard else Difficulty.NORMAL
    result = (claim.guesses is not None, claim.guesses or LOSS)
    return ("", puzzle_day(claim.puzzle), *where, difficulty.value, "", "", *result)


def scores(games: pd.DataFrame, totals: Totals | None = None) -> list[int]:
    """The games' scores, and those that the NYT totals stand for. No game counts twice."""
    own: list[int] = _beyond(totals, games)["score"].tolist()
    counts = (*totals.wins, totals.losses) if totals else ()
    return own + [score for score, count in enumerate(counts, 1) for _ in range(count)]


def summarise(
    games: pd.DataFrame,
    today: int,
    streaks_from: pd.DataFrame | None = None,
    totals: Totals | None = None,
) -> Summary:
    """The headline figures up to puzzle `today`, with the longest streaks of any one series."""
    source = games if streaks_from is None else streaks_from
    dailies = source[source["mode"] == Mode.DAILY]
    runs = [streaks(_won(series), today) for _, series in dailies.groupby(["list", "variant"])]
    streak, best, unbeaten = (max(figures) for figures in zip(Streaks(), *runs, strict=True))
    nyt_games = _won(games[games["mode"] == Mode.ELSEWHERE])
    nyt = streaks(nyt_games, today, totals)[:2] if nyt_games or totals else (None, None)
    counted = _beyond(totals, games)
    wins = scores(counted[counted["won"]], totals and totals._replace(losses=0))
    played = len(counted) + (totals.played if totals else 0)
    return Summary(played, len(wins), fmean(wins) if wins else None, streak, best, unbeaten, *nyt)


def _beyond(totals: Totals | None, games: pd.DataFrame) -> pd.DataFrame:
    if totals is None:
        return games
    return games[~((games["mode"] == Mode.ELSEWHERE) & (games["puzzle"] <= totals.puzzle))]


def _won(series: pd.DataFrame) -> dict[int, bool]:
    return dict(zip(series["puzzle"].tolist(), series["won"].tolist(), strict=True))


def score_counts(scores: Mapping[str, Iterable[int]], limit: int = MAX_GUESSES) -> pd.DataFrame:
    """For each player, the games of each length: "1" up to the limit, and "X" for a loss."""
    rows, loss = [], limit + 1
    for who, values in scores.items():
        counts = pd.Series(list(values), dtype=int).clip(upper=loss).value_counts()
        for score in range(1, loss + 1):
            rows.append((who, "X" if score == loss else str(score), int(counts.get(score, 0))))
    return pd.DataFrame(rows, columns=["who", "guesses", "games"])


def rolling_mean(games: pd.DataFrame, window: int) -> pd.DataFrame:
    """For each day played, the mean score of the latest games up to its end."""
    means = games["score"].rolling(window, min_periods=1).mean()
    return means.groupby(games["day"]).last().rename("mean").reset_index()


def by_day(games: pd.DataFrame) -> pd.DataFrame:
    return games.groupby("day")["score"].agg(games="size", mean="mean").reset_index()


def by_opener(games: pd.DataFrame) -> pd.DataFrame:
    opened = games[games["opener"] != ""].groupby("opener")
    frame = opened.agg(games=("won", "size"), win_rate=("won", "mean"), mean=("score", "mean"))
    return frame.sort_values(["games", "mean"], ascending=[False, True]).reset_index()
