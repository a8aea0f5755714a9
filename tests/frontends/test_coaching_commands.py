import json
import re

import pytest
from typer.testing import CliRunner

from wordle_core.frontends.cli import command_line
from wordle_core.rules.feedback import rows_for_boards

IGHT = [f"{letter}ight:-GGGG" for letter in "flmnrs"]


def printed(*arguments):
    return CliRunner().invoke(command_line(), [*map(str, arguments)], catch_exceptions=False).stdout


def solved(*arguments):
    return json.loads(printed("solve", *arguments, "--json"))


def test_a_lost_game_is_over_and_a_review_is_offered():
    assert (solved(*IGHT)["over"], solved(*IGHT)["suggestions"]) == (True, [])
    assert "wordle review ANSWER fight light" in printed("solve", *IGHT)
    assert "the best chance" in printed("solve", *IGHT[:5])


def test_a_likely_slip_comes_beside_the_advice():
    rows = ["crane:YYY--", "sloth:---YG", "match:-GGGG"]
    report = solved(*rows)
    assert report["suggestions"][0]["word"] == "ratch"
    assert report["fixes"][0] == {"row": 1, "pattern": "Y-Y--", "option": 1}
    assert "With crane:Y-Y--, watch fits" in printed("solve", *rows)


def test_a_row_that_breaks_hard_mode_is_pointed_out():
    report = solved("crane:Y-Y--", "sloth:---YG", "watch:GGGGG", "--hard")
    assert (report["solved"], report["fault"]["row"]) == (True, 2)


def test_an_offensive_word_that_must_be_played_is_masked_until_asked_for():
    rows = ["salet:GYYY-", "birch:-----", "--list", "original"]
    (word,) = solved(*rows)["candidates"]
    best = solved(*rows)["suggestions"][0]
    assert (best["word"], best["offensive"]) == (word, True)
    assert word not in printed("solve", *rows)
    assert "\ns••••" in printed("solve", *rows)
    assert f"\n{word}" in printed("solve", *rows, "--reveal")


@pytest.mark.slow
def test_a_board_with_only_an_offensive_word_leaves_the_game_its_advice():
    (word,) = solved("salet:GYYY-", "birch:-----", "--list", "original")["candidates"]
    rows = rows_for_boards(["salet", "birch"], [word, "mount", "doing", "fuzzy"])
    arguments = [*map(":".join, rows), "--list", "original"]
    assert solved(*arguments)["suggestions"][0]["word"] == word
    assert word not in printed("solve", *arguments)
    assert "\ns••••" in printed("solve", *arguments)


@pytest.mark.slow  # long words have kernels of their own
def test_columns_stay_apart_on_long_words(tmp_path):
    (answers := tmp_path / "answers.txt").write_text("elephants\ncrocodile\nporcupine")
    heading, first, *_ = printed("solve", "--answers", answers).splitlines()[2:]
    assert len(first.split()) == 6
    assert heading.index("Total") + len("Total") == first.index(" 5 ") + 2


@pytest.mark.slow
def test_eight_boards_have_too_many_games_for_a_total():
    row = "fuzzy:" + "/".join(["-----"] * 8)
    assert solved(row, "--list", "original")["suggestions"][0]["total"] is None
    assert not re.search(r"[\d,]{12}", printed("solve", row, "--list", "original"))


def test_whether_the_limit_can_be_kept_is_null_when_time_ran_out(monkeypatch):
    monkeypatch.setattr("wordle_core.coach.report.SEARCH_SECONDS", 0)
    report = solved("qajaq:-----", "--hard")
    assert report["exact"] is False
    assert report["limit_kept"] is not False
    assert "No play is sure" not in printed("solve", "qajaq:-----", "--hard")


def test_with_no_list_named_the_game_is_todays_and_a_named_list_is_the_textbook_problem():
    usual, named = solved("slate:--Y--"), solved("slate:--Y--", "--list", "likely")
    assert usual == solved("slate:--Y--", "--day", "today")
    assert "everyday words" in usual["conditions"]
    assert named["conditions"] == "Likely list · normal mode · any valid word"
    assert "weighted_total" not in named


def test_past_answers_and_weights_come_from_files(tmp_path):
    (past := tmp_path / "past.csv").write_text("date,answer\n2025-01-15,would\n")
    (weights := tmp_path / "weights.txt").write_text("could 3\n")
    rows = ["mould:-GGGG", "--list", "nyt"]
    assert solved(*rows)["suggestions"][0]["word"] == "would"
    assert solved(*rows, "--past", past)["suggestions"][0]["word"] == "could"
    report = solved(*rows, "--weights", weights, "--within", 2)
    assert (report["weighted_total"], report["won_within"]) == (5, 3)
    assert report["suggestions"][0]["total"] == 3


@pytest.mark.parametrize(("guesses", "won"), [(6, True), (7, False)])
def test_a_review_opens_with_its_verdict(tmp_path, guesses, won):
    words = [f"{letter}ight" for letter in "flmnrst"][:guesses]
    (answers := tmp_path / "answers.txt").write_text("\n".join(words))
    command = ["review", words[-1], *words, "--answers", answers]
    report = json.loads(printed(*command, "--json"))
    assert (report["won"], len(report["turns"])) == (won, guesses)
    assert printed(*command).startswith(report["verdict"]["sentence"])
