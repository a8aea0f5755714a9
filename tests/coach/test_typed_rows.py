from itertools import zip_longest

import pytest

from wordle_core.coach.typed_rows import is_share, with_share, with_words
from wordle_core.errors import InputError
from wordle_core.rules.feedback import Row, boards_of, rows_for, rows_for_boards
from wordle_core.rules.share import squares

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
    assert with_share(nyt, [Row("fuzzy", "-----")], text) == GAME


def test_squares_alone_colour_the_words_before_or_after(nyt):
    rows = with_share(nyt, [Row("crane", "-----")], f"tough today {ONE} {TWO} {THREE}")
    assert [row.word for row in rows] == ["crane", "", ""]
    assert with_words(nyt, rows, "Sloth, WATCH") == GAME


@pytest.mark.parametrize("line_end", ["\n", " ", ""])  # a one-line box changes or drops them
@pytest.mark.parametrize(
    ("title", "answers"),
    [("Daily Quordle 38", "watch,bring,fjord,crony"), ("Daily Dordle #0123 X&2/7", "fjord,crony")],
)
def test_a_share_of_several_boards_colours_each(nyt, title, answers, line_end):
    words = ["salet", "crony", "watch", "bring", "humid", "mango", "pizza", "quick", "vivid"]
    game = rows_for_boards(words[: 6 + answers.count(",")], answers.split(","))
    boards = [[squares(row.pattern) for row in board] for board in boards_of(game)]
    lines = [title, "3️⃣4️⃣", "🟥2️⃣"]
    for pair in zip(boards[::2], boards[1::2], strict=True):
        lines += [*map(" ".join, zip_longest(*pair, fillvalue="⬛" * 5)), ""]
    rows = with_share(nyt, [], line_end.join(lines))
    assert with_words(nyt, rows, " ".join(row.word for row in game)) == list(game)


def test_a_share_with_scores_alone_is_named_and_told_what_to_do(nyt):
    text = "🙂 Daily Quordle 1746 5️⃣9️⃣ 🟥8️⃣ m-w.com/games/quordle/"
    assert is_share(text)
    with pytest.raises(InputError, match="Quordle result lacks the colours of its 4 boards"):
        with_share(nyt, [], text)
    assert with_share(nyt, [], f"Easier than Quordle! {ONE}") == [Row("", GAME[0].pattern)]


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
