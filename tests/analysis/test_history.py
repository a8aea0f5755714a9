from collections import Counter
from dataclasses import replace

import pytest

from tests.making import SIX_MISSES, daily, game
from wordle_core.analysis import history
from wordle_core.rules.elsewhere import Totals, played_elsewhere
from wordle_core.rules.records import Claim, Mode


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


def nyt(puzzle, guesses="stare crane"):
    return played_elsewhere(puzzle, game("crane", guesses))


def test_the_nyt_streak_runs_on_from_the_totals_through_saved_games_and_claims():
    totals = Totals(10, (0, 0, 6, 2, 0, 0), losses=2, streak=4, best_streak=5)
    claims = [Claim("nyt", 12, 5, False, False), Claim("nyt", 13, None, False, True)]
    games = history.games_table([nyt(10), nyt(11), daily(12)], claims)
    summary = history.summarise(games, 13, totals=totals)
    assert (summary.nyt_streak, summary.nyt_best_streak, summary.streak) == (6, 6, 1)
    assert (summary.played, summary.wins, summary.mean) == (14, 11, 35 / 11)
    assert Counter(history.scores(games, totals)) == {2: 2, 3: 6, 4: 2, 5: 1, 7: 3}
    assert history.summarise(games, 14, totals=totals).nyt_streak == 0


def test_a_claim_to_a_game_that_was_played_here_counts_once():
    claims = [Claim("lab", puzzle, 6, False, False) for puzzle in (11, 12)]
    summary = history.summarise(history.games_table([daily(12)], claims), 12)
    assert (summary.played, summary.mean, summary.streak, summary.nyt_streak) == (2, 4, 2, None)
