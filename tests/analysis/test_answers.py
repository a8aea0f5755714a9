import pandas as pd

from wordle_core.analysis import answers
from wordle_core.rules.words import WordList


def test_trap_families(original):
    means = pd.Series(4.0, original.answers)
    sizes = answers.trap_families(original, means, least=7).set_index("family")["size"]
    assert (sizes["_ight"], sizes["_atch"]) == (9, 7)


def test_a_cause_is_measured_against_the_words_with_none():
    means = pd.Series({"bat": 3.0, "dog": 4.0, "egg": 5.0})
    causes = answers.causes(WordList.own(means.index))
    assert causes["why"].tolist() == ["", "", "two Gs"]
    assert answers.cause_effects(means, causes).to_numpy().tolist() == [
        ["A repeated letter", 1, 1.5]
    ]
