import numpy as np

from wordle_core.analysis.openers import ESTIMATE, opening_split, ranked, replies
from wordle_core.analysis.turns import turns_table
from wordle_core.results.openers import stored_openers

ANSWERS = ["bat", "cat", "hat", "mat"]


def test_a_pair_splits_finer_than_one_word_unless_hard_mode_forbids_its_second():
    one, pair = (opening_split(ANSWERS, words) for words in (["bat"], ["bat", "chb"]))
    assert (one.expected, pair.expected, pair.entropy) == (2.5, 1, 2)
    assert opening_split(ANSWERS, ["bat", "chb"], hard=True).buckets.equals(one.buckets)


def test_a_reply_follows_the_openers_that_were_really_played():
    games = {"bat": ["bat"], "cat": ["bat", "cat"], "dog": ["bat", "chb", "dog"]}
    following = replies(turns_table(games), ["bat", "chb"])
    assert dict(following[["position", "guess"]].to_numpy()) == {
        "bat:-GG": "cat",
        "bat:--- chb:---": "dog",
    }


def test_estimates_from_a_few_openers_come_close_to_the_sweep(nyt):
    swept = stored_openers(nyt, hard=False).sort_values("parts", ascending=False, ignore_index=True)
    kept = swept.index.isin([*range(40), *np.linspace(40, len(swept) - 1, 20).astype(int)])
    survey = ranked(swept.assign(mean=swept["mean"].where(kept), total=swept["total"].where(kept)))
    errors = survey.set_index("word")["mean"] - swept.set_index("word")["mean"]
    assert errors.abs().mean() < 0.03
    assert survey["rank"].is_monotonic_increasing
    assert survey["status"].iloc[0] != ESTIMATE
