"""The record of answers follows its source, and trusts it little."""

import json
import random
import socket
import time
import tomllib
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from tests.frontends.drivers import piped
from tests.programs import ROOT
from tests.stand_in import ANSWERS, FIRST_NEW, StandIn, record_until
from wordle_core import settings
from wordle_core.coach import fetched_answers, past
from wordle_core.coach.copied_answers import copied_answers, copy_file
from wordle_core.coach.fetched_answers import UpdateError, update_copy
from wordle_core.coach.past import answer_record, day_known_everywhere, likeliest_day
from wordle_core.coach.questions import Question
from wordle_core.errors import InputError
from wordle_core.frontends.api.requests import Puzzle
from wordle_core.frontends.cli import command_line
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import local_day, puzzle_day, puzzle_number, today
from wordle_core.rules.real_game import UNKNOWN

TODAY = FIRST_NEW + 30
GOOD = record_until(TODAY - 11)


@pytest.fixture
def at_noon(monkeypatch):
    """Noon of TODAY in UTC, when it is already tomorrow in Auckland."""
    noon = datetime.combine(puzzle_day(TODAY), datetime.min.time(), UTC) + timedelta(hours=12)
    monkeypatch.setattr(time, "time", noon.timestamp)


def updated_from(reply):
    with StandIn(reply) as source:
        return update_copy(source.url)


def last_known():
    return max(answer_record(puzzle_day(TODAY)))


def later_answers(last_puzzle):
    return {puzzle: ANSWERS[puzzle] for puzzle in range(FIRST_NEW, last_puzzle + 1)}


@pytest.mark.parametrize(
    ("value", "address", "file"),
    [
        ("", settings.PUBLIC_RECORD, None),
        (" Off ", None, None),
        ("http://127.0.0.1:1/a.json", "http://127.0.0.1:1/a.json", None),
        ("answers.csv", None, "answers.csv"),
    ],
)
def test_the_setting_is_an_address_a_file_or_off(monkeypatch, value, address, file):
    with monkeypatch.context() as briefly:
        briefly.setenv("WORDLE_PAST_ANSWERS", value)
        assert settings.past_answers_address() == address
        assert getattr(settings.past_answers_file(), "name", None) == file


def test_the_request_says_nothing_of_anyone(at_noon):
    with StandIn(GOOD) as source:
        assert update_copy(source.url) == 20
    ((path, headers),) = source.requests
    assert path == "/used_dated.json"
    assert set(headers) == {"Host", "User-Agent", "Accept-Encoding", "Connection"}
    assert headers["User-Agent"] == "wordle-lab"
    assert copied_answers() == later_answers(TODAY - 11)


def test_the_sources_own_file_agrees_with_the_shipped_record():
    file = ROOT.parent / "shared/facts/used_dated.json"
    if not file.exists():
        pytest.skip("../shared/facts is absent")
    assert updated_from(file.read_bytes()) == 0


BAD_REPLIES = {
    "hangs": ("hang", "within"),
    "trickles": ("trickle", "within"),
    "hangs up": ("cut", "cannot be reached"),
    "refuses": (403, "status 403"),
    "fails": (500, "status 500"),
    "is empty": (b"", "empty"),
    "sends a page": (
        b"<h1>Error 1900</h1>\n<p>Please try again after 2026-09-15</p>",
        "no answers",
    ),
    "sends noise": (random.Random(0).randbytes(5000), "not a record"),
    "is cut short": (record_until(TODAY - 1)[:-40], "broken"),
    "never ends": ("endless", "limit of 2 MB"),
    "changes history": (record_until(TODAY - 1, {100: "crane"}), "contradicts .* 2021-09-27"),
}


@pytest.mark.parametrize("fault", BAD_REPLIES)
def test_a_bad_reply_leaves_the_last_good_copy(at_noon, monkeypatch, fault):
    reply, cause = BAD_REPLIES[fault]
    updated_from(GOOD)
    before = copy_file().read_bytes()
    if reply in ("hang", "trickle"):
        monkeypatch.setattr(fetched_answers, "MOST_SECONDS", 0.2)
    with pytest.raises(UpdateError, match=cause):
        updated_from(reply)
    assert copy_file().read_bytes() == before
    assert last_known() == TODAY - 11


def test_a_source_that_is_gone_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(UpdateError, match="cannot be reached"):
            update_copy(f"http://127.0.0.1:{unused.getsockname()[1]}/")


def test_only_recent_days_can_be_corrected_and_none_is_dropped(at_noon, caplog):
    updated_from(GOOD)
    changes = {FIRST_NEW: "aahed", TODAY - 12: "xylyl", TODAY - 9: "zzzzz"}
    assert updated_from(record_until(TODAY - 9, changes)) == 1
    assert updated_from(record_until(5)) == 0
    assert copied_answers() == later_answers(TODAY - 10) | {TODAY - 12: "xylyl"}
    assert "changed its answer for 2026-08-22" in caplog.text


def test_a_damaged_copy_counts_as_none_until_the_next_update(at_noon):
    updated_from(GOOD)
    copy_file().write_bytes(b"\xff\0 puzzle")
    assert last_known() == FIRST_NEW - 1
    assert updated_from(GOOD) == 20


@pytest.mark.parametrize("source", ["address", "file"])
@pytest.mark.parametrize(
    ("zone", "days_ahead"), [("Pacific/Auckland", 1), ("Europe/London", 0), ("Pacific/Niue", 0)]
)
def test_each_visitor_knows_every_day_that_is_over_for_them_and_no_other(
    at_noon, monkeypatch, tmp_path, source, zone, days_ahead
):
    ahead = record_until(TODAY + 5)
    if source == "address":
        updated_from(ahead)
        assert max(copied_answers()) == TODAY
    else:
        (tmp_path / "answers.json").write_bytes(ahead)
        monkeypatch.setenv("WORDLE_PAST_ANSWERS", str(tmp_path / "answers.json"))
    theirs = TODAY + days_ahead
    record = answer_record(local_day(zone))
    assert dict(record) == dict(enumerate(ANSWERS[:theirs]))
    # Reviewing a wrong guess at tomorrow's word must not say that it is right.
    assert likeliest_day(record, local_day(zone), ANSWERS[theirs + 1]).puzzle == theirs
    assert day_known_everywhere().past == tuple(ANSWERS[:TODAY])


def test_the_command_updates_once_and_other_programs_use_the_copy(monkeypatch, caplog, nyt):
    def update(*options):
        return (
            CliRunner().invoke(command_line(), ["update", *options], catch_exceptions=False).stdout
        )

    def ask_the_coach():
        past._mention_update_once.cache_clear()
        caplog.clear()
        question = Question(conditions=Conditions(nyt), list_named=False, day=yesterday + 1)
        return question.position([]).conditions.day.unknown_days, "wordle update" in caplog.text

    yesterday = min(puzzle_number(today()) - 1, len(ANSWERS) - 1)
    missing = yesterday + 1 - FIRST_NEW
    with StandIn(record_until(yesterday)) as source:
        monkeypatch.setenv("WORDLE_PAST_ANSWERS", source.url)
        assert ask_the_coach() == (missing, True)
        assert source.requests == []

        printed = update()
        assert f"runs to {puzzle_day(yesterday)}, puzzle {yesterday:,}." in printed
        assert f"Days added: {missing:,}." in printed
        assert json.loads(update("--json"))["added"] == 0
        assert ask_the_coach() == (0, False)
        assert len(source.requests) == 2

    monkeypatch.setenv("WORDLE_PAST_ANSWERS", "off")
    with pytest.raises(InputError, match="is off"):
        update()


@pytest.mark.slow
def test_solve_mentions_the_update_beside_its_json():
    solved = piped("solve crane:GGGG- --json")
    assert json.loads(solved.stdout)["unknown_days"] > 0
    assert b"`wordle update`" in solved.stderr


def test_the_command_prints_its_version():
    printed = CliRunner().invoke(command_line(), ["--version"]).stdout
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert printed == f"wordle-lab {version}\n"


def test_the_http_api_uses_no_answer_of_a_day_that_is_still_on_in_the_west(monkeypatch):
    yesterday = puzzle_number(today()) - 1
    copy = dict.fromkeys(range(FIRST_NEW, yesterday), "crane") | {yesterday: "slack"}
    monkeypatch.setattr(past, "copied_answers", lambda: copy)

    def newest_answer_used(**fields):
        return Puzzle(**fields).position().conditions.day.past[-1]

    monkeypatch.setattr(past, "local_day", lambda _zone: puzzle_day(yesterday))
    assert newest_answer_used() == newest_answer_used(day="today") == UNKNOWN
    monkeypatch.setattr(past, "local_day", lambda _zone: today())
    assert newest_answer_used() == newest_answer_used(day="today") == "slack"
