"""Made-up files in the shapes of public ones, each with its right value."""

import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from tests.programs import ROOT
from tests.readers.chats.exports import read, scores
from tests.readers.results import HEADING, as_csv, clean_rows, days_in
from wordle_core.errors import InputError
from wordle_core.frontends.cli import command_line
from wordle_core.readers.nyt_statistics import read_statistics
from wordle_core.readers.own_files import is_own_file
from wordle_core.readers.own_log import read_log
from wordle_core.readers.past_answers import read_past
from wordle_core.readers.strategies.reading import read_strategy
from wordle_core.readers.wordlists.reading import Upload, read_words
from wordle_core.rules.elsewhere import Totals

CASES = ROOT / "tests/cases/more-files"


def case(name):
    return (CASES / name).read_bytes()


def words_of(name):
    return read_words(Upload(name, case(name))).words


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("sheet_late_joiner.csv", {"Ada": 70, "Bo": 70, "Cy": 10}),
        ("sheet_max_and_min.csv", {"Ada": 3, "Max": 3, "Min": 3, "Cy": 3}),
        ("sheet_away.csv", {"Ada": 5, "Bo": 2}),
    ],
)
def test_everyone_on_a_score_sheet_is_read(name, counts):
    assert not is_own_file(case(name))
    assert Counter(player for player, _, _ in scores(case(name))) == counts


def test_a_column_that_summarises_the_others_is_reported():
    chat = read("Date,Ada,Bo,Max,Min\n2025-01-15,4,3,4,3\n2025-01-16,X,2,2,2\n2025-01-17,3,5,5,3")
    assert {result.player for result in chat.results()} == {"Ada", "Bo"}
    assert [where for where, _ in chat.unused] == ["column “Max”", "column “Min”"]


def test_facebooks_zip():
    assert scores(case("chat_facebook.zip")) == [("Player A", 1306, 3), ("Player B", 1306, 4)]


@pytest.mark.parametrize(
    ("name", "taken", "reported"),
    [
        ("log_repeated_date.csv", {1306: 4, 1307: 3, 1309: None}, ["row 4"]),
        ("log_total_row.csv", {1306: 3, 1307: 4}, ["row 4"]),
        ("log_word_blocks.txt", {1307: 3, 1306: 2}, []),
        ("nyt_game_state.json", {1306: 3}, ["column “hardMode”"]),
    ],
)
def test_logs(name, taken, reported):
    assert is_own_file(case(name))
    log = read_log(case(name))
    found = {puzzle: len(game.guesses) for puzzle, game in log.games.items()}
    assert found | {puzzle: claim.guesses for puzzle, claim in log.scores.items()} == taken
    printed = (
        CliRunner()
        .invoke(command_line(), ["import", str(CASES / name), "--dry-run", "--json"])
        .stdout
    )
    assert [one["where"] for one in json.loads(printed)["skipped"]] == reported


def test_a_total_is_no_game_wherever_its_label_stands():
    log = read_log(b"Score,Wordle #,Date\n3,1306,2025-01-15\n4,1307,2025-01-16\n7,2,Total")
    assert (list(log.scores), log.preview.left_out[0].where) == ([1306, 1307], "row 4")


@pytest.mark.parametrize("with_frozen_block", [True, False])
def test_the_live_statistics(with_frozen_block):
    served = json.loads(case("nyt_statistics_live.json"))
    if not with_frozen_block:
        del served["player"]["stats"]["wordle"]["legacyStats"]
    totals = read_statistics(json.dumps(served).encode(), 1700)
    assert totals == Totals(1671, (0, 15, 90, 120, 50, 15), 10, streak=12, best_streak=45)


def test_a_new_accounts_statistics():
    calculated = {"currentStreak": 0, "maxStreak": 0, "lastCompletedPrintDate": ""}
    served = {"calculatedStats": calculated, "totalStats": {"gamesPlayed": 0, "guesses": {}}}
    assert read_statistics(json.dumps(served).encode(), 1700) == Totals(1700, (0,) * 6, 0, 0, 0)


def test_word_lists():
    assert words_of("list_script_with_code.js").answers == ("crane", "plant", "slate", "sound")
    assert words_of("list_digraph_letter.txt").answers == ("kanal", "kanǆa", "moral", "voden")
    greek = words_of("list_greek_windows.txt").answers
    assert (len(greek), "γατεσ" in greek) == (6, True)
    with pytest.raises(InputError, match="Korean"):
        words_of("list_korean_jamo.txt")


def test_march_beside_a_date_or_a_number_is_a_word():
    assert read_past(case("past_march.txt")).answers == (
        ("aside", 396),
        ("march", 397),
        ("marsh", 398),
    )
    assert read_past(b"march 21 July 2022").answers == (("march", 397),)
    assert read_past(b"11 aside\n12 march").answers == (("aside", 11), ("march", 12))


def test_trees():
    words = words_of("tree_words.txt")
    assert sum(map(len, read_strategy(case("tree_titled_pairs.txt"), words).games.values())) == 6
    with pytest.raises(InputError, match="layout that is not known"):
        read_strategy(case("tree_rows_no_opener.txt"), words)


def test_scores_and_their_headings_may_be_in_exponent_notation():
    assert scores("Date,Ada\n2025-01-15,3.00E+00") == [("Ada", 1306, 3)]
    heading = [*HEADING[:4], *(f"{n}.0E+00" for n in range(1, 7)), "X"]
    assert days_in(as_csv(clean_rows(), heading)) == days_in(as_csv(clean_rows()))


def test_a_past_answer_with_a_date_needs_no_number():
    text = b"2025-01-12,,crane\n2025-01-13,1304,march\n2025-01-14,1305,sound"
    assert read_past(text).answers == (("crane", 1303), ("march", 1304), ("sound", 1305))
