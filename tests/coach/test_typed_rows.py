import pytest

from wordle_core.coach.typed_rows import with_grid, with_words
from wordle_core.errors import InputError
from wordle_core.rules.feedback import Row, rows_for

GAME = list(rows_for(["crane", "sloth", "watch"], "watch"))
ONE, TWO, THREE = "🟨⬛🟨⬛⬛", "⬜⬜⬜🟨🟩", "🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    "text",
    [
        f"Great start today! Wordle 1,234 3/6\n\n{ONE} CRANE\n{TWO} SLOTH\n{THREE} WATCH tough",
        f"Wordle 1,234 3/6 crane {ONE} sloth {TWO} watch {THREE} tough",
        f"{ONE} ||crane|| (54)\n{TWO} ||sloth|| (6)\n{THREE} ||watch||",
        f"Wordle 1,234 3/6 {ONE} {TWO} {THREE} crane, sloth, watch",
        f"Today: CRANE, SLOTH and WATCH. Tough!\n{ONE}\n{TWO}\n{THREE}",
    ],
)
def test_a_share_gives_its_words_wherever_they_stand(nyt, text):
    assert with_grid(nyt, [Row("fuzzy", "-----")], text) == GAME


def test_squares_alone_colour_the_words_before_or_after(nyt):
    rows = with_grid(nyt, [Row("crane", "-----")], f"tough today {ONE} {TWO} {THREE}")
    assert [row.word for row in rows] == ["crane", "", ""]
    assert with_words(nyt, rows, "Sloth, WATCH") == GAME


def test_a_new_row_has_the_known_greens_unless_it_brings_its_colours(nyt):
    assert with_words(nyt, GAME[:2], "match")[-1] == ("match", "----G")
    assert with_words(nyt, GAME[:2], "match:.gggg")[-1] == ("match", "-GGGG")
    assert with_words(nyt, GAME, "slosh", at=1)[1] == ("slosh", "---YG")


@pytest.mark.parametrize(
    ("text", "message"),
    [("crane " * 14, "room for 13"), ("crane:GG", "5 letters but 2"), ("zzzzz", "not in the NYT")],
)
def test_what_cannot_be_rows_is_refused(nyt, text, message):
    with pytest.raises(InputError, match=message):
        with_words(nyt, [], text)
