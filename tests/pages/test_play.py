"""What the server tells the board, and the leaderboard."""

import re
import subprocess
import sys
import time
from urllib.parse import parse_qsl, urlsplit

import pytest

from pages.shared.components import asset
from pages.shared.links import game_in
from tests.making import RULES, daily, play_as
from tests.pages.sitting import Sitter
from tests.programs import ROOT
from wordle_core import settings
from wordle_core.accounts.identity import player_id
from wordle_core.readers.chats.shares import read_shares
from wordle_core.rooms.hosting import Rooms
from wordle_core.rules.daily import local_day, puzzle_number
from wordle_core.rules.records import Claim
from wordle_core.rules.words import WordList
from wordle_core.storage.database import open_database
from wordle_core.storage.lists import save_list
from wordle_core.storage.rooms import Terms

TODAY = puzzle_number(local_day(None))


def query_of(link):
    return dict(parse_qsl(urlsplit(link).query))


def saved(words, title):
    words = WordList.own(words.split(), title=title)
    with open_database().transaction(write=True) as connection:
        save_list(connection, words)
    return words.name


def test_hard_set_in_practice_holds_for_the_daily_or_settings_says_why_not():
    player = Sitter().open().send(type="open", mode="practice")
    player.send(type="prefer", difficulty="hard").open()
    assert player.game["mode"] == "daily"
    assert (player.game["caption"][-6:], player.data()["settings_note"]) == ("· Hard", None)
    player.guess("aahed").send(type="open", mode="practice").send(type="prefer", difficulty="ultra")
    assert "starts with the next one" in player.open().data()["settings_note"]


def test_a_lost_daily_names_the_streak_that_it_ended_and_marks_today():
    player = Sitter()
    with player.changing() as history:
        history.save([daily(TODAY - 2), daily(TODAY - 1)])
        history.claim([Claim("lab", TODAY - 3, 4, False, False), Claim("nyt", 9, 1, False, False)])
    assert not player.open().game["first_visit"]
    assert "details" not in player.give_up().data()
    record = player.details()["record"]
    assert not record["backup_due"]
    assert record["ended"] == "That ends your 3-day streak."
    assert [value for value, _label in record["figures"]] == ["4", "75%", "0", "3"]
    assert [bar for bar in record["bars"] if bar[1]] == [
        [2, 2, False],
        [4, 1, False],
        ["X", 1, True],
    ]


@pytest.mark.slow
def test_people_and_the_verdict_follow_the_last_guess():
    player = Sitter()
    with player.changing() as history:
        history.save([daily(TODAY, "salet match batch hatch patch", "watch")])
    details = player.open().guess("watch").all_details()
    assert "at turn 5: Three words ended in ATCH" in details["coach"]["sentence"]
    assert "PATCH gave up a sure win" in details["coach"]["sentence"]
    assert "You beat" in details["people"]["verdict"]


def test_a_round_that_the_clock_has_ended_says_so():
    host, guest = Sitter(), Sitter()
    hosting, joining = (
        Rooms(play_as(open_database(), player_id(one.key)), lambda: time.time() - 70)
        for one in (host, guest)
    )
    code = joining.join(hosting.create("Ada", Terms(RULES, 1, 60)), "Bob")
    hosting.start_round(code, after=0)
    assert guest.open("rooms", room=code).game["ending"]["title"] == "Time ran out"


@pytest.mark.parametrize("name", ["tiles.css", "board.css", "still_boards.css"])
def test_no_colour_depends_on_light_dark(name):
    """Where it is unknown, a declaration must be skipped or have one before it to fall back on."""
    css = re.sub(r"@supports \(color: light-dark.*?\n}", "", asset(name), flags=re.DOTALL)
    assert "light-dark" not in re.sub(r"\b([a-z]+): #\w+; \1: light-dark", "", css)


def test_a_first_visit_is_welcomed_until_its_first_guess():
    player = Sitter().open()
    assert player.game["first_visit"]
    assert not player.guess("aahed").game["first_visit"]


def test_the_share_carries_the_address_and_a_chat_reads_it():
    ending = Sitter().open().guess("aahed").win().game["ending"]
    assert (ending["share"].split()[-1], query_of(ending["link"])) == (
        ending["link"],
        {"words": "nyt"},
    )
    (result,) = read_shares(ending["share"], "Ada", TODAY)
    assert (result.series, result.puzzle, result.guesses) == ("lab", TODAY, 2)
    assert "GGGGG" in repr(result)


@pytest.mark.slow
def test_a_link_from_a_numbered_puzzle_opens_that_puzzle_and_not_a_challenge():
    player = Sitter().open().send(type="prefer", list_name="es-5", variant="two")
    assert [word for word, *_ in player.data()["examples"]] == ["campo", "libro", "salud", "perro"]
    for mode, day in (("daily", ""), ("archive", "2025-01-15")):
        ending = player.send(type="open", mode=mode, day=day).give_up().game["ending"]
        assert "(es-5, two boards)" in ending["share"]
        friend = Sitter().open(**query_of(ending["link"]))
        assert (friend.game["mode"], friend.game["caption"]) == (mode, player.game["caption"])


@pytest.mark.parametrize("saved_variant", ["adversary", "four"])
def test_a_link_opens_the_game_that_it_names_whatever_is_saved(saved_variant):
    shared = query_of(Sitter().open().give_up().game["ending"]["share"].split()[-1])
    friend = Sitter().open().send(type="prefer", list_name="es-5", variant=saved_variant)
    assert friend.open(**shared).game["caption"] == Sitter().open().game["caption"]
    archive = friend.open(mode="archive", puzzle="1306").game
    assert (archive["mode"], archive["caption"]) == (
        "archive",
        "Puzzle #1306 · 15 January 2025",
    )
    assert friend.open().data()["preferences"]["variant"] == saved_variant


def test_the_address_of_an_archive_game_names_its_list_and_variant():
    player = Sitter().open().send(type="prefer", variant="four")
    player.send(type="open", mode="archive", day="2025-01-15").send(type="prefer", variant="two")
    friend = Sitter().open(**player.app.query_params)
    assert friend.game["caption"] == "Puzzle #1306 · 15 January 2025 · Two boards"
    assert player.send(type="open", mode="daily").app.query_params == {}
    assert player.game["caption"].endswith("Two boards")


def test_where_a_wipe_would_lose_the_secret_only_practice_is_dealt(monkeypatch):
    monkeypatch.setattr(settings, "CLOUD_CHECKOUTS", ROOT.parent)
    player = Sitter().open()
    assert (player.game["mode"], len(player.app.code)) == ("practice", 0)
    for asked in ({"mode": "daily"}, {"mode": "archive", "day": "2025-01-15"}):
        assert player.send(type="open", **asked).app.code[0].value.startswith("WORDLE_SECRET = ")
    assert "made" not in player.send(type="challenge", word="crane").data()
    assert (player.give_up().game["ending"]["link"], len(player.app.code)) == (None, 0)
    assert "not switched on" in player.open(mode="archive", puzzle="1306").text()
    assert {record.mode for record in player.records()} == {"practice"}


@pytest.mark.slow
def test_a_finished_game_leads_to_its_race_with_the_solvers():
    player = Sitter().open().guess("aahed").win()
    assert player.game["ending"]["raceable"]
    raced = game_in(player.send(type="go", page="race").app.query_params["game"])
    assert raced == player.records()[0].game


def test_a_class_link_lasts_for_the_visit_and_leaves_the_pupils_default_alone():
    first, second = saved("frog toad newt", "Week 1"), saved("otter horse", "Week 2")
    pupil = Sitter().open(words=first)
    assert (pupil.game["caption"].endswith("· Week 1"), pupil.game["own_list"]) == (True, True)
    assert pupil.win().send(type="again").game["caption"] == "Wordle Lab practice · Week 1"
    assert pupil.open(words=second).open().data()["preferences"]["list_name"] == "nyt"
    assert {"Week 1", "Week 2"} < {label for _name, label in pupil.data()["choices"]["list_name"]}
    assert pupil.send(type="prefer", list_name=first).game["caption"].endswith("· Week 1")


@pytest.mark.parametrize("cut", [3, 16])
def test_a_class_link_that_is_cut_short_says_so(cut):
    pupil = Sitter().open(words=saved("frog toad", "Week 1")[:-cut])
    assert "cut short" in pupil.text()


def test_the_board_takes_its_capitals_from_the_list():
    board = Sitter().open(words=saved("ılık işçi şiir", "Ödev")).data()  # noqa: RUF001
    assert (board["capitals"]["i"], board["folds"]["I"]) == ("İ", "ı")  # noqa: RUF001


def test_the_leaderboard_opens_on_the_players_game_and_links_to_the_one_shown():
    player = Sitter().open().send(type="prefer", list_name="es-5", variant="four").win()
    assert "1 player finished" in player.open("leaderboard").text()
    assert "Wordle Lab's own daily word" in player.text()
    assert "private window" not in player.text()
    (link,) = (link for link in player.app.get("page_link") if link.proto.query_string)
    assert dict(parse_qsl(link.proto.query_string)) == {"words": "es-5", "play": "four"}


@pytest.mark.slow
def test_a_game_is_played_to_its_end_without_pandas_or_the_solver():
    script = """
import sys
from tests.pages.sitting import Sitter
assert Sitter().open().win().game["ending"]["won"]
print(*{"pandas", "numba"} & set(sys.modules))
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, run.stdout.strip()) == (0, "")
