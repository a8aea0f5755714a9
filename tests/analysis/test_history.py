from dataclasses import replace

import pytest

from tests.making import SIX_MISSES, daily
from wordle_core.analysis import history
from wordle_core.rules.records import Mode


@pytest.mark.parametrize(
    ("games", "today", "streak", "best", "unbeaten"),
    [
        ([daily(10), daily(11), daily(13)], 13, 1, 2, 3),
        ([daily(10), daily(11, SIX_MISSES), daily(12)], 12, 1, 1, 1),
        ([daily(10), daily(11, "stare", gave_up=True), daily(12)], 12, 1, 1, 1),
        ([daily(1359), daily(1360)], 1360, 2, 2, 2),
        ([daily(10), daily(11), daily(12, "stare")], 12, 2, 2, 2),
        ([daily(10), daily(11)], 13, 0, 2, 2),
        ([daily(10), replace(daily(11), mode=Mode.ARCHIVE), daily(12)], 12, 1, 1, 2),
        ([], 12, 0, 0, 0),
    ],
    ids=["gap", "loss", "give-up", "clock change", "open", "lapsed", "archive", "none"],
)
def test_streaks(games, today, streak, best, unbeaten):
    summary = history.summarise(history.games_table(games), today)
    assert (summary.streak, summary.best_streak, summary.unbeaten) == (streak, best, unbeaten)


def test_a_loss_counts_seven():
    games = history.games_table([daily(1), daily(2, "stare trace crane"), daily(3, SIX_MISSES)])
    assert history.summarise(games, 3).mean == 2.5
    assert history.score_counts({"me": games["score"]})["games"].tolist() == [0, 1, 1, 0, 0, 0, 1]
    assert history.rolling_mean(games, 2)["mean"].tolist() == [2, 2.5, 5]
    assert history.by_opener(games).to_numpy().tolist() == [
        ["stare", 2, 1, 2.5],
        ["fuzzy", 1, 0, 7],
    ]
