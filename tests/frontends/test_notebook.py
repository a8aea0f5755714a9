import pytest

import wordle_core as wordle

WORDS = wordle.word_list(wordle.word_list().answers[::20])


def first_that_fits(position):
    return position.candidates[0]


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("openers", [WORDS.answers[:1], WORDS.answers[:2], ()])
def test_losses_add_up_to_the_gap_and_colour_the_tree(openers, hard, tmp_path):
    mine = wordle.simulate(first_that_fits, openers, words=WORDS, hard=hard)
    best = wordle.simulate("optimal", openers or WORDS.answers[0], words=WORDS, hard=hard)
    losses = wordle.losses(mine)
    assert losses["lost"].sum() == mine["turns"].sum() - best["turns"].sum()
    assert sum(wordle.chart(losses).data[0].marker.colors) == losses["lost"].sum()
    assert wordle.losses(best).empty
    assert wordle.chart(wordle.losses(best)).data
    for frame in (mine, losses):  # `attrs` must stay plain data
        frame.to_parquet(tmp_path / "kept.parquet")


def test_part_of_a_result_or_another_table_is_refused():
    mine = wordle.simulate(first_that_fits, words=WORDS)
    with pytest.raises(wordle.WordleError, match="never found"):
        wordle.losses(mine.head(3))
    for study in (wordle.losses, wordle.chart):
        with pytest.raises(wordle.WordleError, match="result of simulate"):
            study(mine[[]])
