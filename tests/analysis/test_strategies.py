import pytest

from wordle_core.analysis import answers, comparison, turns
from wordle_core.analysis.openers import opening_split

IN_TURN = turns.turns_table({"bat": ["bat"], "cat": ["bat", "cat"], "hat": ["bat", "cat", "hat"]})
PROBING = turns.turns_table({word: ["chb", word] for word in ("bat", "cat", "hat")})
RUNS = {"in turn": IN_TURN, "probing": PROBING}
TAKEN = comparison.guesses_by_answer(RUNS)


def test_turns_count_the_words_that_fit():
    hat = IN_TURN[IN_TURN["answer"] == "hat"]
    assert hat[["before", "after"]].to_numpy().tolist() == [[3, 2], [2, 1], [1, 1]]
    assert turns.as_lines(IN_TURN) == "bat\nbat,cat\nbat,cat,hat\n"


def test_the_tree_has_each_position_once():
    tree = turns.decision_tree(IN_TURN)
    assert tree["position"].tolist() == ["", "bat:-GG", "bat:-GG cat:-GG"]
    assert tree[["guess", "words", "mean"]].to_numpy().tolist() == [
        ["bat", 3, 2],
        ["cat", 2, 2.5],
        ["hat", 1, 3],
    ]
    assert turns.replies(IN_TURN, after=1)[["patterns", "guess"]].to_numpy().tolist() == [
        ["-GG", "cat"]
    ]


def test_comparisons():
    assert comparison.summary(TAKEN)[["mean", "worst"]].to_numpy().tolist() == [[2, 3], [2, 2]]
    assert comparison.distribution(TAKEN)["solved"].tolist()[:3] == pytest.approx([1 / 3, 2 / 3, 1])
    assert comparison.shrinkage(RUNS)["words"].tolist() == pytest.approx([3, 5 / 3, 1, 1, 3, 1, 1])
    assert comparison.head_to_head(TAKEN, *RUNS)["examples"].tolist() == ["bat", "cat", "hat"]


def test_trap_families(original):
    families = answers.families(original.answers, least=7)
    assert (len(families["_ight"]), len(families["_atch"])) == (9, 7)
    assert answers.trap_families(TAKEN, least=3).to_numpy().tolist() == [
        ["_at", 3, 2, 3, "bat, cat, hat"]
    ]
    assert answers.answer_difficulty(TAKEN)["answer"].tolist() == ["hat", "cat", "bat"]


def test_a_pair_of_openers_splits_finer_than_either():
    one, pair = (
        opening_split(["bat", "cat", "hat", "mat"], words) for words in (["bat"], ["bat", "chb"])
    )
    assert (one.expected, pair.expected, pair.entropy) == (2.5, 1, 2)
