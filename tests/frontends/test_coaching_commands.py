import json

import pytest
from typer.testing import CliRunner

from wordle_core.frontends.cli import app

IGHT = [f"{letter}ight:-GGGG" for letter in "flmnrs"]


def printed(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False).stdout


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
