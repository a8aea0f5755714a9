import pytest

from wordle_core.human_model.reasons import why_hard
from wordle_core.rules.words import load_list


@pytest.mark.parametrize(
    ("word", "kinds"),
    [
        ("train", []),
        ("night", ["trap"]),
        ("geese", ["repeat"]),
        ("guano", ["rarity"]),
        ("jazzy", ["repeat", "letters"]),
    ],
)
def test_the_reasons_that_apply(nyt, word, kinds):
    assert [reason.kind for reason in why_hard(nyt, word)] == kinds


def test_a_trap_names_its_family(nyt):
    (trap,) = why_hard(nyt, "NIGHT")
    assert trap.members == tuple(word for word in nyt.answers if word.endswith("ight"))
    assert "_IGHT also fits RIGHT, MIGHT" in trap.text


def test_rarity_is_not_claimed_where_frequencies_are_unknown():
    assert "rarity" not in [reason.kind for reason in why_hard(load_list("id-5"), "makan")]
