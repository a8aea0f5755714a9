import json

import pytest
from typer.testing import CliRunner

from tests.readers.chats.exports import CASES, discord_csv
from wordle_core.accounts.local import chosen_player
from wordle_core.errors import InputError
from wordle_core.frontends.cli import command_line
from wordle_core.storage.database import open_database
from wordle_core.storage.history import reading


def wordle_import(file, *options):
    return CliRunner().invoke(
        command_line(), ["import", str(file), *options], catch_exceptions=False
    )


def test_json_lists_results_and_skipped_messages():
    document = json.loads(wordle_import(CASES / "whatsapp_ios.txt", "--dry-run", "--json").stdout)
    found = [[r["player"], r["puzzle"], r["guesses"], r["hard"]] for r in document["results"]]
    assert found == json.loads((CASES / "expected.json").read_text())["whatsapp_ios.txt"]
    assert [(s["where"], s["reason"]) for s in document["skipped"]] == [
        ("line 25", "It is from another game.")
    ]


def test_without_a_name_it_prints_standings_and_stores_nothing(home):
    ran = wordle_import(CASES / "telegram.json")
    assert ran.stdout.index("Player B") < ran.stdout.index("Player A")
    assert "Nothing was stored" in ran.stderr
    assert not home.exists()


def test_inferred_dates_are_shown_and_can_be_moved(tmp_path):
    (file := tmp_path / "chat.csv").write_bytes(discord_csv([("Wordle", "3/6: @Ada")]).encode())
    assert "2024-11-03" in wordle_import(file).stderr
    assert "2024-11-04" in wordle_import(file, "--summary-shift", "1").stderr


def test_an_unknown_name_is_refused_with_the_known_ones():
    assert wordle_import(CASES / "discord.csv", "--me", "player a", "--dry-run").exit_code == 0
    with pytest.raises(InputError, match=r"no results from “Zed”.*“Player A”"):
        wordle_import(CASES / "discord.csv", "--me", "Zed")


def test_unnamed_senders_are_asked_for_and_a_wrong_result_can_be_left_out(tmp_path):
    (file := tmp_path / "chat.txt").write_text("Wordle 5 2/6\n\nWordle 5 3/6\n\nWordle 6 4/6")
    with pytest.raises(InputError, match=r"3 \(line 1, line 3, line 5\).*--senders"):
        wordle_import(file)
    with pytest.raises(InputError, match="2 names, for 3 results"):
        wordle_import(file, "--senders", "Ada,Bo")
    with pytest.raises(InputError, match="no result for puzzle 6"):
        wordle_import(file, "--senders", "Ada,Bo,Ada", "--remove", "Bo:6")
    ran = wordle_import(file, "--senders", "Ada,Bo,Ada", "--remove", "Ada:5", "--json")
    found = [(r["player"], r["puzzle"]) for r in json.loads(ran.stdout)["results"]]
    assert found == [("Bo", 5), ("Ada", 6)]


def test_a_second_claim_keeps_the_first():
    for name in ("Player A", "Player B"):
        wordle_import(CASES / "discord.csv", "--me", name)
    with reading(open_database(), chosen_player(open_database(), None)) as history:
        assert [claim.guesses for claim in history.claims()] == [4]


def test_a_players_own_log_and_totals_are_told_from_a_chat():
    for name in ("own_log.csv", "own_totals.json"):
        assert wordle_import(CASES.parent / "files" / name).exit_code == 0
    with reading(open_database(), chosen_player(open_database(), None)) as history:
        assert ([game.puzzle for game in history.elsewhere()], history.totals().played) == (
            [1306, 1307],
            150,
        )


def test_my_results_are_added_once():
    arguments = (CASES / "discord.csv", "--me", "Player A")
    first, second = wordle_import(*arguments), wordle_import(*arguments)
    with reading(open_database(), chosen_player(open_database(), None)) as history:
        claimed = [[claim.puzzle, claim.guesses, claim.hard] for claim in history.claims()]
    expected = json.loads((CASES / "expected.json").read_text())["discord.csv"]
    assert claimed == [result[1:] for result in expected if result[0] == "Player A"]
    assert f"Added to your stats: {len(claimed)}." in first.stderr
    assert "Added to your stats: 0." in second.stderr
