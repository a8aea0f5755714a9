import pandas as pd

from wordle_core.analysis.openers import opening_split, rank_range, replies
from wordle_core.analysis.turns import turns_table

ANSWERS = ["bat", "cat", "hat", "mat"]


def test_a_pair_splits_finer_than_one_word_unless_hard_mode_forbids_its_second():
    one, pair = (opening_split(ANSWERS, words) for words in (["bat"], ["bat", "chb"]))
    assert (one.expected, pair.expected, pair.entropy) == (2.5, 1, 2)
    assert opening_split(ANSWERS, ["bat", "chb"], hard=True) == one


def test_a_reply_follows_the_openers_that_were_really_played():
    games = {"bat": ["bat"], "cat": ["bat", "cat"], "dog": ["bat", "chb", "dog"]}
    following = replies(turns_table(games), ["bat", "chb"])
    assert dict(following[["position", "guess"]].to_numpy()) == {
        "bat:-GG": "cat",
        "bat:--- chb:---": "dog",
    }


def test_a_rank_is_a_range_where_a_rival_s_bounds_lie_either_side():
    bounds = [(10, 10, True), (11, 14, True), (None, None, None), (9, 9, False), (15, 15, True)]
    rivals = pd.DataFrame(bounds, columns=["lower_bound", "total", "finishes"])
    rivals = rivals.astype({"finishes": "boolean"})
    assert rank_range(rivals, 12, 12) == (2, 4)
    assert rank_range(rivals.dropna(), 15, 15) == (3, 3)
