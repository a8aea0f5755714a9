"""Every button that writes, pressed while the database is away and again once it is back."""

from contextlib import contextmanager

import pytest

from pages.shared.links import review_token
from tests.accounts.devices import everything_in
from tests.making import RULES, SPELLINGS, game
from tests.pages.sitting import Sitter
from tests.pages.test_leagues import Member, with_a_chat
from tests.pages.test_seats import room_with
from tests.programs import wait_for
from wordle_core.accounts.identity import private_code
from wordle_core.rules.game import Game
from wordle_core.rules.records import Claim
from wordle_core.storage.database import open_database

pytestmark = pytest.mark.slow

MESSAGE = "database cannot be reached"
INPUTS = ("text_input", "text_area", "number_input", "checkbox", "selectbox", "date_input")


@contextmanager
def database_away(home):
    """A folder takes the file's place, so that SQLite itself fails."""
    file, aside = home / "wordle.sqlite", home / "aside"
    open_database().engine.dispose()
    file.rename(aside)
    file.mkdir()
    yield
    file.rmdir()
    aside.rename(file)


def inputs(player):
    return [(one.label, one.value) for kind in INPUTS for one in player.app.get(kind)]


def fill(player, label, value):
    fields = (one for kind in INPUTS for one in player.app.get(kind))
    next(one for one in fields if one.label.startswith(label)).set_value(value)
    return player


def your_data():
    return Sitter().open("my_stats", tab="Your data")


def games(claims=(), won=None):
    player = Sitter()
    with player.changing() as history:
        history.claim(claims)
        history.save_elsewhere({900: game(won, won)} if won else {})
    return player


def with_totals():
    return fill(your_data(), "Won in 3", 6).click("Save totals")


def starting_a_league():
    return fill(fill(Member(), "League name", "Family"), "Your name", "Ada")


def invited():
    return fill(Member(join=Member().start("Ada").token()), "Your name", "Bo")


def about_to_remove():
    member = with_a_chat().task("Remove a wrong result").choose("Whose result", "Gran")
    member.box("Which one").select_index(0)
    return member.run()


def at_the_door():
    _hosting, code = room_with(Sitter())
    return fill(fill(Sitter().open("rooms"), "Your name", "Cyd"), "Room code", code)


def in_a_room():
    player = fill(Sitter().open("rooms"), "Your name", "Ada").click("Create the room")
    room_with(Sitter())[0].join(player.app.session_state["room"], "Bob")
    return player.run()


def first_to_finish():
    return in_a_room().click("Start round 1").give_up().send(type="again")


def after_a_match():
    player = fill(fill(Sitter().open("rooms"), "Your name", "Ada"), "Rounds", 1)
    code = player.click("Create the room").app.session_state["room"]
    room_with(Sitter())[0].join(code, "Bob")
    player.run().click("Start round 1").give_up().send(type="again")
    return player.click("End the round now")


def reviewing(player):
    token = review_token(Game(RULES, ("crane",), ("crane",)))
    player.open("review", game=token, puzzle="900")
    shown = "Show the review"
    return player.click(shown) if shown in [one.label for one in player.app.button] else player


def uploading():
    player = Sitter().open("own_list")
    player.app.file_uploader[0].set_value(("words.txt", b"frog\ntoad\n", "text/plain"))
    return fill(player.run(), "Name", "Week 1")


def with_a_list():
    player = Sitter()
    with player.changing() as history:
        history.keep_list(SPELLINGS)
    return player


def pasting_past_answers():
    return fill(with_a_list().open("helper"), "Paste them", "aahed\nfuzzy")


BUTTONS = {
    "name": ("Save", lambda: fill(your_data(), "Display name", "Ada")),
    "leaderboard": ("Save", lambda: fill(Sitter().open("leaderboard"), "Display name", "Ada")),
    "join": ("Join histories", lambda: fill(your_data(), "Code from", private_code("a" * 32))),
    "totals": ("Save totals", lambda: fill(your_data(), "Won in 3", 6)),
    "no totals": ("Remove", with_totals),
    "delete": ("Delete everything", your_data),
    "no claims": (
        "Remove all results from chats",
        lambda: games([Claim("nyt", 9, 3, False, False)]).open("my_stats", tab="Games"),
    ),
    "league": ("Start the league", starting_a_league),
    "invitation": ("Join", invited),
    "share": ("Add", lambda: fill(Member().start("Ada"), "Paste a share", "Wordle 620 3/6")),
    "claim": (
        "This is me",
        lambda: with_a_chat().task("This is me").choose("Your name in the table", "Gran"),
    ),
    "remove result": ("Remove the result", about_to_remove),
    "delete league": ("Delete the league", lambda: with_a_chat().task("Delete this league")),
    "host": ("Create the room", lambda: fill(Sitter().open("rooms"), "Your name", "Ada")),
    "enter": ("Join", at_the_door),
    "start": ("Start round 1", in_a_room),
    "end round": ("End the round now", first_to_finish),
    "rematch": ("Rematch", after_a_match),
    "leave": ("Leave", in_a_room),
    "review save": ("Save", lambda: reviewing(Sitter())),
    "review delete": ("Delete, or change the day", lambda: reviewing(games(won="crane"))),
    "past answers": ("Add these answers", pasting_past_answers),
    "no past answers": (
        "Forget my list",
        lambda: pasting_past_answers().click("Add these answers"),
    ),
    "own list": ("Use this list", uploading),
    "no own list": (
        "Remove from my lists",
        lambda: with_a_list().open("own_list", words=SPELLINGS.name),
    ),
}


@pytest.mark.parametrize("name", BUTTONS)
def test_a_button_gives_the_plain_message_keeps_the_input_and_works_later(home, name):
    label, prepare = BUTTONS[name]
    player = prepare()
    typed, stored = inputs(player), everything_in(open_database())
    with database_away(home):
        assert MESSAGE in player.click(label).text()
        assert inputs(player) == typed
    assert MESSAGE not in player.click(label).text()
    assert everything_in(open_database()) != stored


@pytest.mark.parametrize("label", ["Check", "Show me"])
def test_a_drill_gives_its_verdict_and_the_plain_message_and_is_kept_later(home, label):
    player = Sitter().open("train")
    best = player.app.session_state["deal"].drill.best
    fill(player, "Your guess", best)
    with database_away(home):
        player.click(label)
        wait_for(lambda: MESSAGE in player.run().text())
        assert "Next drill" in [button.label for button in player.app.button]
    with player.run().changing() as history:
        assert [one.right for one in history.drill_tries()] == [label == "Check"]


@pytest.mark.parametrize(
    "message",
    [
        {"type": "guess", "turn": 0, "word": "fuzzy"},
        {"type": "give_up"},
        {"type": "open", "mode": "practice"},
        {"type": "prefer", "difficulty": "hard"},
    ],
    ids=lambda message: message["type"],
)
def test_the_board_gives_the_plain_message_and_takes_the_resend_later(home, message):
    player = Sitter().open()
    message, stored = {**message, "game": player.game["id"]}, everything_in(open_database())
    acknowledged = player.data()["ack"]
    with database_away(home):
        assert MESSAGE in player.send(**message).data()["problem"]
        assert player.data()["ack"] == acknowledged
    assert "problem" not in player.send(**message).data()
    assert everything_in(open_database()) != stored


def test_an_export_and_an_import_give_the_plain_message(home):
    player = your_data()
    with database_away(home):
        for button in range(3):
            player.app.download_button[button].click()
            assert MESSAGE in player.run().text()
        player.app.file_uploader[0].set_value(("log.csv", b"puzzle,score\n900,3\n", "text/csv"))
        player.run().app.button("table-preview-confirm").click()
        assert MESSAGE in player.run().text()
    player.run().app.button("table-preview-confirm").click()
    with player.run().changing() as history:
        assert [claim.puzzle for claim in history.claims()] == [900]


@pytest.mark.parametrize("known", [True, False], ids=["known player", "new tab"])
def test_the_helper_and_review_work_without_the_database(home, known):
    player = Sitter().open() if known else Sitter()
    open_database().generation()
    with database_away(home):
        player.open("helper")
        assert (list(player.app.error), bool(player.data("rows_editor"))) == ([], True)
        assert "This is an example" in player.open("review").text()
        assert not player.app.error
