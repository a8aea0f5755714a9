"""What users stored with a release must open whole in every later one. Never edit the fixtures."""

import json
import shutil

import pytest

from pages.shared.links import read_token
from pages.shared.preferences import Preferences
from tests.making import SECRET, play_as, records_of
from tests.programs import ROOT
from wordle_core.accounts.browser_copy import Backup
from wordle_core.accounts.export_reading import read_export
from wordle_core.accounts.exports import FileFormat
from wordle_core.accounts.identity import key_from_code, player_id
from wordle_core.challenge import read_challenge
from wordle_core.rooms.hosting import Rooms
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.history import reading
from wordle_core.storage.profile import Profile

V1 = ROOT / "tests/fixtures/v1"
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


def test_the_browsers_copy(database):
    games = {name[5:]: entry for name, entry in BROWSER.items() if name.startswith("game:")}
    Backup(database, SECRET, PLAYER).restore(games)
    check_history(database)
    chosen = vars(Preferences("en").updated(BROWSER["preferences"]))
    assert chosen.items() >= BROWSER["preferences"].items()


@pytest.mark.parametrize("file_format", FileFormat)
def test_the_exports(file_format):
    assert described(read_export((V1 / f"export.{file_format}").read_bytes()).records) == FINISHED


def test_the_links_and_the_private_code():
    assert read_token(LINKS["review"]) == ("nyt", False, "crane", ["stare", "crane"])
    assert read_challenge(SECRET, LINKS["challenge"]) == ("nyt", "classic", ("gawky",))
    assert key_from_code(LINKS["code"]) == BROWSER["key"]
