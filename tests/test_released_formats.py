"""What users stored with a release must open whole in every later one. Never edit the fixtures."""

import json
import shutil

import pytest

from pages.shared.links import game_in
from pages.shared.sync.preferences import Preferences
from tests.accounts.devices import Device
from tests.leagues.members import Member
from tests.making import SECRET, give_items, items_of, play_as, records_of
from tests.programs import ROOT
from wordle_core.accounts.export_reading import read_export
from wordle_core.accounts.exports import FileFormat
from wordle_core.accounts.identity import key_from_code, player_id
from wordle_core.accounts.importing import add_to
from wordle_core.challenge import read_challenge
from wordle_core.leagues.joining import Invitation
from wordle_core.rooms.hosting import Rooms
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.history import reading, writing
from wordle_core.storage.profile import Profile

V1, V2 = ROOT / "tests/fixtures/v1", ROOT / "tests/fixtures/v2"
BROWSER, LINKS = (json.loads((V1 / f"{name}.json").read_bytes()) for name in ("browser", "links"))
PLAYER = player_id(BROWSER["key"])
FINISHED = {
    ("daily", 1498, "classic", "normal", "crane", "stare crane", "won"),
    ("daily", 1499, "classic", "normal", "crane", "fuzzy vivid mamma jiffy civic kayak", "lost"),
    ("daily", 1500, "classic", "hard", "crane", "stare crane", "won"),
    ("archive", 12, "classic", "normal", "false", "stare", "lost"),
    ("practice", None, "two", "normal", "crane sound", "sound crane", "won"),
    ("practice", None, "classic", "normal", "книга", "книга", "won"),
    ("challenge", None, "classic", "normal", "café", "frog café", "won"),
}
OPEN = ("practice", None, "classic", "normal", "nymph", "fuzzy", "playing")


def described(records):
    names = ("mode", "puzzle", "variant", "difficulty", "answer", "guesses")
    return {(*map(record.fields().get, names), record.game.status) for record in records}


def check_history(database):
    records = records_of(database, PLAYER)
    assert described(records) == FINISHED | {OPEN}
    assert all(record.verified for record in records)
    with reading(database, PLAYER) as history:
        assert history.claims() == [("lab", 621, None, False, True), ("nyt", 620, 3, True, False)]
        assert "γάτα" in history.find_list(BROWSER["preferences"]["own_list"])
    (unfinished,) = (record for record in records if not record.game.over)
    assert play_as(database, PLAYER).submit(unfinished.id, "nymph").status == "won"


def test_the_database(tmp_path):
    database = Database(sqlite_url(shutil.copy(V1 / "database.sqlite", tmp_path)))
    check_history(database)
    with reading(database, PLAYER) as history:
        assert history.profile() == Profile("=Zoë", on_leaderboard=True)
    room = Rooms(play_as(database, PLAYER), clock=lambda: 1_000_000.0).view(LINKS["room"])
    assert ([member.name for member in room.members], room.terms.rounds) == (["Zoë"], 3)


def device_with(database, stored):
    device = Device(database)
    device.key, device.notes = stored["key"], stored.get("notes", [])
    device.id = stored.get("device", device.id)
    device.entries = {name[5:]: stored[name] for name in stored if name[:5] in ("game:", "item:")}
    device.first_format = {name: stored.get(name) for name in ("profile", "preferences")}
    return device


def test_the_browsers_copy(database):
    device = device_with(database, BROWSER)
    chosen = vars(Preferences("en").updated(device.visit().settings))
    assert chosen.items() >= BROWSER["preferences"].items()
    with device.changing() as history:
        assert history.profile() == Profile("=Zoë", on_leaderboard=True)
    check_history(database)
    with device.changing() as history:
        history.unclaim()
    device.visit()
    with device.reading() as history:
        assert history.claims() == []


@pytest.mark.parametrize("file_format", FileFormat)
def test_the_exports(file_format):
    assert described(read_export((V1 / f"export.{file_format}").read_bytes()).records) == FINISHED


def test_the_links_and_the_private_code():
    game = game_in(LINKS["review"])
    assert (game.rules.words.name, game.rules.difficulty.is_hard) == ("nyt", False)
    assert (game.answers, game.guesses) == (("crane",), ("stare", "crane"))
    assert read_challenge(SECRET, LINKS["challenge"]) == ("nyt", "classic", ("gawky",))
    assert key_from_code(LINKS["code"]) == BROWSER["key"]


def check_second_formats(database, games):
    with writing(database, "expected") as history:
        give_items(history)
        expected = items_of(history)
    with reading(database, PLAYER) as history:
        assert items_of(history) == expected
        assert described(history.records()) == games


DAILY = ("daily", 1498, "classic", "normal", "crane", "stare crane", "won")


def test_the_second_database(tmp_path):
    database = Database(sqlite_url(shutil.copy(V2 / "database.sqlite", tmp_path)))
    check_second_formats(database, {DAILY, ("challenge", *OPEN[1:])})


def test_the_second_browsers_copy_and_its_note_of_a_join(database):
    device_with(database, json.loads((V2 / "browser.json").read_bytes())).visit()
    check_second_formats(database, {DAILY, ("challenge", *OPEN[1:])})
    (left_behind := device_with(database, {"key": "f" * 32})).visit()
    assert left_behind.player == PLAYER


@pytest.mark.parametrize("file_format", FileFormat)
def test_the_second_exports(tmp_path, file_format):
    database = Database(sqlite_url(tmp_path / "games.sqlite"))
    with writing(database, PLAYER) as history:
        add_to(history, read_export((V2 / f"export.{file_format}").read_bytes()))
    check_second_formats(database, {DAILY})


V3 = ROOT / "tests/fixtures/v3"
INVITATION = Invitation.from_token(json.loads((V3 / "links.json").read_bytes())["invitation"])
ORGANISERS_PART = {
    "Zoë": {620: 3, 1306: 2, 1307: None, 1500: 2},
    "Gran": {1002: 5, 1003: 6, 1500: 2},
}
WHOLE_LEAGUE = ORGANISERS_PART | {"Bo": {1001: 3, 1500: 4}}


def check_league(database, expected):
    """The third formats hold a league. Its link must still let a newcomer in, to see all this."""
    newcomer = Member(database).accept(INVITATION, "Di")
    assert newcomer.table() == expected | {"Di": {}}
    grids = {card.name: len(card.rows) for card in newcomer.open().scoreboard.cards(answer="")}
    assert (grids["Zoë"], grids["Gran"]) == (2, 2)
    with reading(database, PLAYER) as history:
        assert described(history.records()) == {DAILY}


def test_the_third_database(tmp_path):
    check_league(Database(sqlite_url(shutil.copy(V3 / "database.sqlite", tmp_path))), WHOLE_LEAGUE)


def test_the_browsers_copies_of_a_league(database):
    for name in ("removed-members-browser", "members-browser", "browser"):
        device = device_with(database, json.loads((V3 / f"{name}.json").read_bytes()))
        assert device.visit().damaged == 0
    check_league(database, WHOLE_LEAGUE)


@pytest.mark.parametrize("file_format", FileFormat)
def test_the_third_exports(tmp_path, file_format):
    database = Database(sqlite_url(tmp_path / "games.sqlite"))
    with writing(database, PLAYER) as history:
        add_to(history, read_export((V3 / f"export.{file_format}").read_bytes()))
    device_with(database, {"key": BROWSER["key"]}).visit()
    check_league(database, ORGANISERS_PART)
