import pytest

from tests.leagues.members import GRID
from wordle_core.errors import InputError
from wordle_core.leagues.friends_game import Puzzle, friends_rows
from wordle_core.rules.hard_mode import Difficulty

SHARE = f"Wordle 1,500 2/6*\n\n{GRID}"
PUZZLE = Puzzle("nyt", 1500)
ROWS = (("stare", "--GYG"), ("crane", "GGGGG"))


def test_a_share_gives_colours_and_words_are_added_from_either_box():
    colours = tuple(("", pattern) for _word, pattern in ROWS)
    assert friends_rows(SHARE, "", "crane", PUZZLE) == (colours, Difficulty.HARD)
    assert friends_rows(SHARE, "STARE", "crane", None) == (ROWS, Difficulty.HARD)
    assert friends_rows("", "stare, crane", "crane", PUZZLE) == (ROWS, Difficulty.NORMAL)
    worded = "Wordle 1,500 2/6\n" + GRID.replace("\n", " STARE\n") + " CRANE"
    assert friends_rows(worded, "", "crane", PUZZLE)[0] == ROWS


@pytest.mark.parametrize(
    ("share", "words", "cause"),
    [
        (SHARE.replace("1,500", "1,499"), "", "of NYT Wordle 1,499, and this game is NYT"),
        (SHARE.replace("Wordle", "Wordle Lab"), "", "of Wordle Lab 1,500"),
        ("Wordle 1,500 2/6", "", "no grid"),
        (f"{SHARE}\n{SHARE}", "", "several shares"),
        (SHARE, "mound", "MOUND does not give the colours of their row 1"),
        (SHARE, "stare share", "has 2 guesses, and these make 3"),
        ("", "stare " * 7, "at most 6"),
        ("", "zzzzz", "zzzzz"),
        ("hello", "", "no result in that"),
    ],
    ids=range(9),
)
def test_a_game_that_is_not_of_this_puzzle_is_refused_with_its_cause(share, words, cause):
    with pytest.raises(InputError, match=f"(?i){cause}"):
        friends_rows(share, words, "crane", PUZZLE)
