"""An imported file is checked against the refreshed record, as far as its owner's yesterday."""

import json

import pytest
from typer.testing import CliRunner

from tests.pages.sitting import Sitter
from tests.readers.results import as_csv
from tests.stand_in import ANSWERS, FIRST_NEW, StandIn, record_until
from wordle_core.coach.fetched_answers import update_copy
from wordle_core.coach.past import record_for_imports
from wordle_core.errors import InputError
from wordle_core.frontends.cli import command_line
from wordle_core.readers.daily_results.reading import read_real_results
from wordle_core.readers.own_log import read_log
from wordle_core.rules.daily import puzzle_day

OVER = [FIRST_NEW, FIRST_NEW + 1, FIRST_NEW + 2]
TODAYS = FIRST_NEW + 3
TODAY = puzzle_day(TODAYS)


@pytest.fixture(autouse=True)
def fetched_copy():
    """It has today's answer too, as a copy does once the day is over in another time zone."""
    with StandIn(record_until(TODAYS)) as source:
        update_copy(source.url)


def log_of_wins(puzzles):
    rows = [f"{puzzle_day(puzzle)},fuzzy,{ANSWERS[puzzle]}," for puzzle in puzzles]
    return "\n".join(["Date,Guess 1,Guess 2,Guess 3", *rows]).encode()


def test_a_recent_log_of_guesses_alone_keeps_its_wins():
    with pytest.raises(InputError, match="No game can be read"):
        read_log(log_of_wins(OVER))
    log = read_log(log_of_wins(OVER), record=record_for_imports(TODAY))
    assert {puzzle: game.guesses for puzzle, game in log.games.items()} == {
        puzzle: ("fuzzy", ANSWERS[puzzle]) for puzzle in OVER
    }


def test_a_row_for_today_reads_the_same_whether_or_not_its_guess_is_right():
    record = record_for_imports(TODAY)
    right = log_of_wins([*OVER, TODAYS])
    wrong = right.replace(ANSWERS[TODAYS].encode(), b"vivid")
    log = read_log(right, record=record)
    assert list(log.games) == OVER
    assert log.preview.left_out == read_log(wrong, record=record).preview.left_out
    assert not record.puzzles_of(ANSWERS[TODAYS])


def test_a_hosts_answer_for_today_or_for_no_day_is_not_used(tmp_path, monkeypatch):
    later = TODAYS + 2  # so that a day before it is unknown, and is lent to the undated word
    hosts = tmp_path / "past.csv"
    hosts.write_text(f"{OVER[0]},{ANSWERS[OVER[0]]}\n{later},vivid\n{later + 1},jiffy\nfuzzy\n")
    monkeypatch.setenv("WORDLE_PAST_ANSWERS", str(hosts))
    record = record_for_imports(puzzle_day(later))
    assert [record.answer_of(puzzle) for puzzle in range(TODAYS + 1, later + 2)] == ["", "", ""]


def test_a_recent_answer_dates_its_row_of_daily_results():
    days = [puzzle_day(OVER[0]), "?", puzzle_day(OVER[2])]
    rows = [
        [day, ANSWERS[puzzle], 1, 5, 24, 35, 23, 10, 2]
        for day, puzzle in zip(days, OVER, strict=True)
    ]
    data = as_csv(rows, ["Date", "Word", *"123456X"])
    results = read_real_results(data, record=record_for_imports(TODAY))
    assert [entry.puzzle for entry in results.entries] == OVER


def test_the_command_checks_a_groups_sheet_as_far_as_yesterday(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_core.frontends.cli.importing.today", lambda: TODAY)
    rows = [
        f"{puzzle},{player},fuzzy,{ANSWERS[puzzle]}"
        for puzzle in [*OVER, TODAYS]
        for player in ("Ada", "Bo")
    ]
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("\n".join(["Puzzle,Player,Guess 1,Guess 2", *rows]))
    ran = CliRunner().invoke(command_line(), ["import", str(sheet), "--json"])
    results = json.loads(ran.stdout)["results"]
    assert sorted((one["puzzle"], one["guesses"]) for one in results) == [
        (puzzle, 2) for puzzle in sorted(2 * OVER)
    ]


def test_the_command_imports_a_recent_log(tmp_path):
    log = tmp_path / "log.csv"
    log.write_bytes(log_of_wins(OVER))
    ran = CliRunner().invoke(command_line(), ["import", str(log)], catch_exceptions=False)
    assert "Added to your stats: 3." in ran.stderr


@pytest.mark.slow
def test_my_stats_imports_a_recent_log():
    player = Sitter().open("my_stats", tab="Your data")
    player.app.file_uploader[0].set_value(("log.csv", log_of_wins(OVER), "text/csv"))
    player.run().click("Add these to my stats")
    with player.changing() as history:
        assert sorted(record.puzzle for record in history.elsewhere()) == OVER
