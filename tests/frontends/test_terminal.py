import json
import re
from datetime import timedelta

import pytest

from tests.frontends.drivers import Terminal, daily_word, piped
from tests.making import daily, records_of, save
from wordle_core.accounts.identity import key_from_code, player_id, private_code
from wordle_core.accounts.local import chosen_player
from wordle_core.frontends import local_session
from wordle_core.rules.game import Rules
from wordle_core.storage.database import open_database

pytestmark = pytest.mark.slow  # each starts a program


def test_ctrl_c_and_ctrl_d_leave_cleanly_and_the_game_resumes():
    with Terminal("--hard", NO_COLOR="1") as terminal:
        assert "\x1b" not in terminal.opening + terminal.type("aahed\n")
        assert terminal.interrupt() == 0
        assert terminal.read().strip().startswith("Your game is saved")
    with Terminal(NO_COLOR="1") as terminal:
        assert re.search(r"Hard\n\n.A..A..H..E..D.  [GY-]{5}\n.*2/6> $", terminal.opening, re.S)
        terminal.type("\x04")
        assert terminal.process.wait(30) == 0


def test_a_pipe_of_stray_bytes_into_an_ascii_stream():
    typed = b"\xff\xfe\0abc\n\n" + daily_word().upper().encode() + b"\r\ny\n/giveup\n"
    ran = piped("play --daily", typed, PYTHONIOENCODING="ascii")
    shown = ran.stdout.decode("ascii")
    assert (ran.returncode, ran.stderr, "\x1b" in shown) == (0, b"", False)
    assert re.search(r"Too many letters.*1/6\n\nGGGGG\n.*Practice.*Not this time", shown, re.S)


def test_russian_has_its_keyboard_and_share_text():
    shown = piped("play --daily --list ru-5", daily_word("ru-5").upper().encode()).stdout.decode()
    assert "Ш  Щ" in shown
    assert "1/6 (ru-5)\n\n🟩🟩🟩🟩🟩" in shown


def test_an_own_list_on_two_boards(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ndog\n")
    shown = piped(f"play --answers {tmp_path}/words.txt --variant two", b"cat\ndog\n").stdout
    assert b"Solved in 2 guesses. The words were" in shown


def test_the_machines_player_has_a_code_and_comes_first_in_stats():
    database, browser = open_database(), "0" * 32
    save(database, daily(10), player=player_id(browser))
    piped("play", b"/giveup\n")
    piped(f"play --code {private_code(browser)}", b"aahed\n")
    own = player_id(key_from_code(json.loads(piped("code --json").stdout)["code"]))
    assert chosen_player(database, None) == own
    assert [record.game.gave_up for record in records_of(database, own)] == [True]
    assert records_of(database, player_id(browser))[-1].game.guesses == ("aahed",)


def test_a_sitting_that_passes_midnight_offers_the_new_puzzle(monkeypatch, nyt):
    game = local_session.LocalSession(Rules(nyt), daily=True, code=None)
    first, tomorrow = game.view.puzzle, local_session.today() + timedelta(days=1)
    game.give_up()
    assert game.again_label == "Play again"
    monkeypatch.setattr(local_session, "today", lambda: tomorrow)
    assert (game.again_label, game.again(), game.view.puzzle) == ("Today's puzzle", None, first + 1)


@pytest.mark.parametrize(
    ("line", "cause"), [("play --colour", b"--colour"), ("desktop", b"no display")]
)
def test_a_game_that_cannot_start_says_why_in_a_sentence(line, cause):
    ran = piped(line)
    assert (ran.returncode != 0, ran.stdout, ran.stderr.count(b"\n")) == (True, b"", 1)
    assert cause in ran.stderr
