from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.making import SECRET, SIX_MISSES, game
from wordle_core import WordleError, score
from wordle_core.rules.clues import fitting, reusing
from wordle_core.rules.daily import daily_answers, local_day, puzzle_number
from wordle_core.rules.feedback import Row, key_colours, parse_pattern, parse_row, rows_for
from wordle_core.rules.game import RefusedError, Rules, Status
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.share import share_text

WORD = st.text("abcd", min_size=5, max_size=5)


@pytest.mark.parametrize(
    "case",
    [
        "crane trace YGG-G",
        "aabbb bbbaa YYGYY",
        "xaxxx xxxxa GYGGY",
        "stare audio --Y--",
        "level hotel ---GG",
        "speed erase Y-YY-",
        "speed abide --Y-Y",
        "eerie crane --Y-G",
    ],
)
def test_colours(case):
    guess, answer, pattern = case.split()
    assert score(guess, answer) == pattern


@given(WORD, WORD)
def test_a_letter_is_coloured_as_often_as_both_words_have_it(guess, answer):
    marks = zip(guess, score(guess, answer), strict=True)
    assert Counter(letter for letter, mark in marks if mark != "-") == Counter(guess) & Counter(
        answer
    )


def test_words_of_different_lengths_cannot_be_scored():
    with pytest.raises(WordleError, match=r"3 letters but .* has 5"):
        score("cat", "crane")


def test_a_key_keeps_its_best_colour():
    keys = key_colours(rows_for(["crane", "eerie", "react"], "trace"))
    assert (keys["e"], keys["r"], keys["c"], keys["t"], keys["n"]) == ("G", "G", "G", "Y", "-")


@pytest.mark.parametrize("text", ["GY---", "gyxb.", "21000", "GY_-X", "🟩🟨⬛⬜️⬛️", "🟧🟦⬜⬜⬜"])
def test_every_spelling_of_a_pattern(text):
    assert parse_pattern(text) == "GY---"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("crane", "no colours"), ("crane:GY-", "5 letters but 3"), ("crane:GYQ--", "“Q”")],
)
def test_a_bad_row_names_its_cause(text, cause):
    with pytest.raises(WordleError, match=cause):
        parse_row(text)


@pytest.mark.parametrize(
    ("row", "difficulty", "guess", "reason"),
    [
        ("speed:Y-YY-", "hard", "stare", "Guess must contain two Es"),
        ("speed:Y-YY-", "hard", "tease", None),
        ("eerie:Y-Y-G", "hard", "horse", "Guess must contain two Es"),
        ("eerie:Y-Y-G", "hard", "merge", None),
        ("round:Y--G-", "hard", "rainy", None),
        ("round:Y--G-", "hard", "irate", "4th letter must be N"),
        ("round:Y--G-", "ultra", "rainy", "1st letter cannot be R"),
        ("round:Y--G-", "ultra", "drink", "Guess cannot contain D"),
        ("speed:--Y-Y", "ultra", "edged", "Guess cannot contain two Es"),
        ("round:Y--G-", "normal", "fuzzy", None),
    ],
)
def test_difficulties_give_their_reason(row, difficulty, guess, reason):
    assert next(broken_rules(guess, [parse_row(row)], Difficulty(difficulty)), None) == reason


@given(WORD, WORD, WORD)
def test_ultra_allows_just_the_words_that_fit_and_the_filters_agree(first, answer, guess):
    rows = [Row(first, score(first, answer))]
    assert any(broken_rules(guess, rows, Difficulty.ULTRA)) != rows[0].fits(guess)
    assert bool(fitting([guess], rows)) == rows[0].fits(guess)
    assert any(broken_rules(guess, rows, Difficulty.HARD)) != bool(reusing([guess], rows))


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("cat", "Not enough"),
        ("cranes", "Too many"),
        ("zzzzz", "Not in word list"),
        ("fuzzy", "must be"),
    ],
)
def test_refused_guesses(word, reason):
    with pytest.raises(RefusedError, match=reason):
        game("crane", "trace", Difficulty.HARD).guess(word)


def test_a_game_ends_at_a_win_or_the_sixth_guess():
    assert game("crane").guess(" CRANE ").status is Status.WON
    assert game("crane", SIX_MISSES).status is Status.LOST
    with pytest.raises(RefusedError, match="over"):
        game("crane", SIX_MISSES).guess("crane")


def test_hard_mode_can_start_only_before_the_first_guess():
    hard = game("crane").with_difficulty(Difficulty.HARD).guess("stare")
    normal = hard.with_difficulty(Difficulty.NORMAL)
    with pytest.raises(RefusedError, match="before the first guess"):
        normal.with_difficulty(Difficulty.HARD)


@pytest.mark.parametrize(
    ("zone", "moment", "puzzle"),
    [("America/Chicago", "2025-01-15 23:30", 1306), ("America/New_York", "2025-03-10 00:30", 1360)],
)
def test_the_puzzle_follows_the_players_calendar(zone, moment, puzzle):
    local = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone))
    assert puzzle_number(local_day(zone, local.astimezone(ZoneInfo("UTC")))) == puzzle


@pytest.mark.parametrize("zone", [None, "", "Mars/Olympus", "../etc", "America"])
def test_an_unknown_zone_is_utc(zone):
    assert str(local_day(zone, datetime.fromisoformat("2025-01-15 23:30-06:00"))) == "2025-01-16"


@pytest.mark.slow
def test_daily_words_do_not_repeat_and_depend_on_the_secret(nyt):
    def order(start, secret):
        return [
            daily_answers(Rules(nyt), start + day, secret)[0] for day in range(len(nyt.answers))
        ]

    assert sorted(order(0, SECRET)) == sorted(order(2309, SECRET)) == list(nyt.answers)
    assert order(0, b"another") != order(0, SECRET) != order(2309, SECRET)


def test_share_text():
    won = game("trace", "crane trace", Difficulty.HARD)
    assert share_text(won, "1,306") == "Wordle Lab 1,306 2/6*\n\n🟨🟩🟩⬛🟩\n🟩🟩🟩🟩🟩"
    assert share_text(won, "1", high_contrast=True).endswith("🟦🟧🟧⬛🟧\n🟧🟧🟧🟧🟧")
    assert share_text(game("crane", SIX_MISSES), "practice").startswith("Wordle Lab practice X/6\n")
