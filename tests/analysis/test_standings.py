import numpy as np
import pandas as pd
import pytest

from wordle_core.analysis import standings as analysis
from wordle_core.analysis.strength import MAX_PLAYERS, fit
from wordle_core.errors import InputError
from wordle_core.readers.chats.example import PLAYERS, simulated_group
from wordle_core.readers.chats.posts import Result


def group(first=1231, **players):
    """A character for each day from 1 November 2024: a score, X, or a dot for a day missed."""
    scores = analysis.scores_table(
        Result(player, "nyt", puzzle, None if mark == "X" else int(mark))
        for player, marks in players.items()
        for puzzle, mark in enumerate(marks, first)
        if mark != "."
    )
    return scores, fit(scores)


@pytest.mark.parametrize("seed", range(10))
def test_skipping_hard_days_fools_plain_means_and_not_the_adjusted_ones(seed):
    scores = analysis.scores_table(simulated_group(seed, days=365))
    table = analysis.standings(scores)
    assert table["player"].tolist() == list(PLAYERS)
    assert table.sort_values("mean")["player"].tolist() != list(PLAYERS)


def test_the_intervals_cover_the_truth_95_times_in_100():
    chance, players, puzzles = np.random.default_rng(0), [], []
    for _ in range(100):
        truth = 4 + chance.normal(0, 0.5, (6, 1)) + chance.normal(0, 0.6, 40)
        who, what = np.nonzero((chance.random(truth.shape) < 0.6) | (np.arange(6) == 0)[:, None])
        score = chance.normal(truth[who, what], 0.8)
        fitted = fit(pd.DataFrame({"player": who, "puzzle": what, "score": score}))
        for hits, frame, axis in ((players, fitted.players, 1), (puzzles, fitted.puzzles, 0)):
            means = truth.mean(axis)[frame.index]
            hits.extend((frame["low"] < means) & (means < frame["high"]))
    assert np.mean(players) == pytest.approx(0.95, abs=0.025)
    assert np.mean(puzzles) == pytest.approx(0.95, abs=0.025)


def test_equals_share_a_rank_and_one_lucky_game_earns_none():
    table = analysis.standings(group(ada="34343X", bo="34343X", cy="1")[0])
    assert table["player"].tolist() == ["ada", "bo", "cy"]
    assert table["rank"].tolist() == [1, 1, pd.NA]
    assert table.loc[0, ["games", "mean", "win_rate"]].tolist() == [6, 4, 5 / 6]


@pytest.mark.parametrize("players", [{"ada": "X"}, {"ada": "33..", "bo": "..44"}])
def test_a_group_that_shares_no_puzzle_still_has_every_view(players):
    scores, fitted = group(**players)
    for view in (
        analysis.standings(scores),
        analysis.form(scores, fitted),
        analysis.monthly_winners(scores),
        analysis.hardest_days(scores, fitted),
    ):
        assert view.notna().all(axis=None)
        assert len(view) > 0
    assert analysis.head_to_head(scores, "ada").empty
    assert len(analysis.streaks(scores, today=1234)) == len(players)


def test_head_to_head():
    scores, _ = group(ada="33X45", bo="43X2.")
    assert analysis.head_to_head(scores, "ada").to_numpy().tolist() == [["bo", 1, 2, 1, 4]]


def test_a_loss_a_missed_day_or_an_archive_game_ends_a_streak():
    scores, _ = group(ada="333.33", bo="33333X", cy="3333..", di="33333.", ed="333333")
    scores.loc[(scores["player"] == "ed") & (scores["puzzle"] == 1233), "archive"] = True
    found = {player: runs for player, *runs in analysis.streaks(scores, 1236).to_numpy()}
    assert found == {"ada": [2, 3], "bo": [0, 5], "cy": [0, 4], "di": [5, 5], "ed": [3, 3]}


def test_a_month_is_won_by_a_regular():
    scores, _ = group(1227, ada="33335555", bo="44444444", cy="1.......")
    winners = analysis.monthly_winners(scores)
    assert winners[["month", "player"]].to_numpy().tolist() == [
        ["2024-11", "bo"],
        ["2024-10", "ada"],
    ]


def test_a_week_starts_on_monday_and_a_month_on_the_first():
    sunday = 1233  # 3 November 2024
    starts = [period.first_puzzle(sunday) for period in analysis.Period]
    assert starts == [1227, 1231, 0]
    assert analysis.Period.WEEK.first_puzzle(sunday + 1) == sunday + 1


def test_form_follows_the_latest_games():
    form = analysis.form(*group(ada="5" * 14 + "3" * 14, bo="3" * 14 + "5" * 14))
    assert form.groupby("player")["form"].last().tolist() == pytest.approx([3, 5])


def test_the_hardest_day_is_one_that_was_shared():
    days = analysis.hardest_days(*group(ada="363X", bo="3X4."))
    assert days["puzzle"].tolist() == [1232, 1233, 1231]
    assert (str(days["day"][0].date()), days["losses"][0]) == ("2024-11-02", 1)


def test_too_many_players_are_refused():
    with pytest.raises(InputError, match="up to 1,000 players"):
        group(**{str(number): "3" for number in range(MAX_PLAYERS + 1)})
