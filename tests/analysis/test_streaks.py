import pytest

from wordle_core.analysis.streaks import tally


@pytest.mark.parametrize(
    ("scores", "current", "ended"),
    [
        ({10: 3, 11: 4, 12: None}, 0, 2),
        ({9: 3, 10: 4, 12: None}, 0, 0),
        ({10: 3, 11: None, 12: None}, 0, 0),
        ({10: 3, 11: 4, 12: 6}, 3, 0),
        ({12: None}, 0, 0),
    ],
    ids=["broken", "had lapsed", "lost twice", "kept", "first"],
)
def test_a_loss_ends_only_a_streak_that_was_alive(scores, current, ended):
    after = tally(scores, puzzle=12, today=12)
    assert (after.streaks.current, after.ended) == (current, ended)
    assert after.counts.total() == len(scores)
