import pandas as pd
import pytest

from wordle_core.analysis.openers import (
    RankRange,
    Totals,
    opening_split,
    rank_range,
    replies,
    share_beaten,
)
from wordle_core.analysis.turns import turns_of
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList

WORDS = WordList.own(["bat", "cat", "hat", "mat"], ["chb"])


def test_a_pair_splits_finer_than_one_word_unless_hard_mode_forbids_its_second():
    one, pair = (opening_split(Conditions(WORDS), words) for words in (["bat"], ["bat", "chb"]))
    assert (one.expected, pair.expected, pair.entropy) == (2.5, 1, 2)
    assert opening_split(Conditions.checked(WORDS, hard=True), ["bat", "chb"]) == one


def test_a_reply_follows_the_openers_that_were_really_played():
    games = {"bat": ["bat"], "cat": ["bat", "cat"], "dog": ["bat", "chb", "dog"]}
    following = replies(pd.DataFrame(turns_of(games)), ["bat", "chb"])
    assert dict(following[["position", "guess"]].to_numpy()) == {
        "bat:-GG": "cat",
        "bat:--- chb:---": "dog",
    }


def test_a_rank_is_a_range_where_a_rival_s_bounds_lie_either_side():
    bounds = [(10, 10, True), (11, 14, True), (None, None, None), (9, 9, False), (15, 15, True)]
    rivals = pd.DataFrame(bounds, columns=["lower_bound", "total", "finishes"])
    rivals = rivals.astype({"finishes": "boolean"}).assign(word=list("abcde"))
    assert rank_range(rivals, "mine", Totals(12, 12, True)) == (2, 4, 6)
    assert rank_range(rivals.dropna(), "e", Totals(15, 15, True)) == (3, 3, 4)


def test_a_range_is_narrow_up_to_a_tenth_of_the_list():
    assert RankRange(101, 201, among=1000).is_narrow
    assert not RankRange(101, 202, among=1000).is_narrow


def test_a_word_beats_the_sample_s_worse_and_stuck_openers_and_half_its_equals():
    sample = pd.DataFrame({"total": [10, 12, 12, 14, 9], "finishes": [True] * 4 + [False]})
    assert share_beaten(sample, 12, RankRange(1, 1000, among=1000)) == pytest.approx(0.6)
    assert share_beaten(sample, 12, RankRange(500, 1000, among=1000)) == 0.5
