import pandas as pd
import pytest

from wordle_core.human_model.percentiles import estimates, share_of_players_beaten
from wordle_core.human_model.predictions import SHARES

PREDICTIONS = pd.DataFrame(
    [("easy", 3.5, 0, 0, 0.5, 0.5, 0, 0, 0), ("hard", 5.5, 0, 0, 0, 0.25, 0.25, 0.25, 0.25)],
    columns=["word", "mean", *SHARES],
)


def test_a_score_beats_only_those_who_take_longer():
    hard = estimates(PREDICTIONS[1:], PREDICTIONS)["hard"]
    assert [hard.beaten_by(score) for score in (1, 4, 6, 7)] == [1, 0.75, 0.25, 0]
    assert (hard.level_with(7), hard.harder_than) == (0.25, 0.5)


def test_the_same_score_is_worth_more_on_a_harder_word():
    games = pd.DataFrame({"day": 0, "answer": ["easy", "hard", "unknown"], "score": 4})
    assert share_of_players_beaten(games, PREDICTIONS).tolist() == pytest.approx([0, 0.75])
