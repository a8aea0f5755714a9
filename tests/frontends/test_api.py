import json
import operator
import re
import socket
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from anyio.from_thread import start_blocking_portal
from typer.testing import CliRunner

from tests.frontends.drivers import api_daily_word, environment, piped
from tests.making import RULES, SECRET
from tests.programs import Api, free_port, wait_for
from wordle_core.errors import WordleError
from wordle_core.frontends.api import limits
from wordle_core.frontends.api.errors import RequestError
from wordle_core.frontends.api.requests import Puzzle
from wordle_core.frontends.api.routes import api_secret
from wordle_core.frontends.api.solving import search
from wordle_core.frontends.cli import command_line
from wordle_core.results.jobs import JobQueue
from wordle_core.rules.daily import daily_answers
from wordle_core.rules.words import LIST_NAMES

pytestmark = pytest.mark.slow  # each starts a program


@pytest.mark.parametrize("body", [b"", b"null", {}, {"language": "EN", "length": None}])
def test_the_usual_game(api, body):
    status, game = api.ask("/api/games", body)
    assert (status, game["list"], game["mode"], game["rows"]) == (200, "nyt", "practice", [])
    assert re.fullmatch("[0-9a-f]{32}", game["id"])


def test_the_answer_shows_only_when_the_game_is_over(api):
    game = api.new_game(mode="daily")
    replies = [game, *(api.guess(game, "aahed") for _ in range(5))]
    replies.append(api.ask(f"/api/games/{game['id']}")[1])
    assert all(reply["answer"] is reply["share"] is None for reply in replies)
    last, extra = api.guess(game, "aahed"), api.guess(game, "aahed")
    assert (last["status"], last["answer"]) == ("lost", api_daily_word())
    assert (extra["valid"], extra["message"], extra["turn"]) == (False, "This game is over", 6)


def test_the_daily_series_is_not_the_apps(api):
    days = range(100)
    apps = [daily_answers(RULES, day, SECRET) for day in days]
    ours = [daily_answers(RULES, day, api_secret(SECRET)) for day in days]
    assert sum(map(operator.eq, apps, ours)) <= 1  # as two shuffles may, by chance
    won = api.guess(api.new_game(mode="daily"), api_daily_word())
    assert won["share"].startswith(f"Wordle Lab API {won['puzzle']:,} 1/6")


def test_workers_end_with_a_killed_parent_and_free_the_port(home):
    with Api(home, "--workers 2") as api:
        children = psutil.Process(api.process.pid).children()
        assert len(children) >= 2
        api.process.kill()
        try:
            wait_for(lambda: not any(map(is_alive, children)))
        finally:
            for child in filter(is_alive, children):
                child.kill()
        socket.create_server(("127.0.0.1", api.port)).close()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_retry_counts_once_and_gets_the_same_reply(api):
    game = api.new_game(mode="daily")
    first = api.guess(game, "aahed", turn=0)
    assert api.guess(game, "AAHED", turn=0) == first
    assert api.guess(game, "crane", turn=0)["valid"] is False
    assert api.guess(game, api_daily_word(), turn=1)["status"] == "won"
    assert api.guess(game, "aahed", turn=0) == first


def test_languages(api):
    indonesian = api.new_game(language="id", length=6)
    assert api.guess(indonesian, "abc")["message"] == "Hurufnya kurang"
    reply = api.guess(api.new_game(language="es"), unicodedata.normalize("NFD", "SEÑOR"))
    assert reply["rows"][0]["guess"] == "señor"
    assert tuple(entry["name"] for entry in api.ask("/api/lists")[1]["lists"]) == LIST_NAMES


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("games", {"language": "xx"}, 400, "en, id, es, de, fr, ru"),
        ("games", {"length": 10**400}, 400, "4, 5, 6, 7, 8"),
        ("games", {"list": "nyt", "language": "id"}, 400, "another language"),
        ("games", {"mode": "daily", "puzzle": 9999}, 422, "puzzle"),
        ("games", {"hard": "yes"}, 422, "boolean"),
        ("games", b"[]", 422, "The body"),
        ("games", b'{"length": NaN}', 400, "JSON"),
        ("games", b'{"length": ' + b"9" * 9000 + b"}", 400, "out of range"),
        ("games", b'{"language": "\xff"}', 400, "UTF-8"),
        ("games", b'{"language": "\\ud800"}', 400, "escape"),
        ("games", b"[" * 9000, 400, "recursion"),
        ("games", [b" " * 9000] * 2, 413, "16,384 bytes"),  # a list is sent in chunks
        ("guess", {"guess": "crane"}, 422, "game"),
        ("guess", {"game": "\0", "guess": "crane"}, 404, "no such game"),
        ("games/" + "0" * 32, None, 404, "no such game"),
        ("solve", {"within": 0}, 400, "whole number of guesses"),
        ("solve", {"weights": {"crane": -1}}, 400, "weight of"),
        ("solve", {"past": ["cat"]}, 400, "not 5 letters"),
        ("solve", {"past": ["crane"] * 40_000}, 413, "262,144 bytes"),
        ("solve", {"rows": ["crane:GG"]}, 400, "2 colours"),
        ("solve", {"rows": ["crane:-----"] * 14}, 422, "at most 13"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_bad_request_is_told_the_cause(api, path, body, status, cause):
    answered, reply = api.ask(f"/api/{path}", body)
    assert (answered, cause in reply["error"]) == (status, True), reply


@pytest.mark.parametrize(
    ("rows", "aim", "status"),
    [
        (["crane:-Y--G", "moist:-----"], {}, 200),
        (["crane:-Y--G", "moist:-----"], {"within": 4, "everyday": True}, 200),
        (["crane:YYY--", "sloth:---YG", "match:-GGGG"], {"ultra": True, "limit": 5}, 200),
        (["crane:GGGGG", "crate:-----"], {}, 400),
    ],
)
def test_solve_gives_what_the_command_gives(api, rows, aim, status):
    flags = [f"--{name}" if value is True else f"--{name}={value}" for name, value in aim.items()]
    printed = json.loads(
        CliRunner().invoke(command_line(), ["solve", *rows, *flags, "--json"]).stdout
    )
    assert api.ask("/api/solve", {"rows": rows, **aim}) == (status, printed)
    objects = [dict(zip(("guess", "feedback"), row.split(":"), strict=True)) for row in rows]
    assert api.ask("/api/solve", {"rows": objects, **aim}) == (status, printed)


def test_two_workers_never_give_a_seventh_row(home, database_url):
    with Api(home, "--workers 2", WORDLE_DATABASE_URL=database_url) as api:
        for turn, rows in ((None, 6), (0, 1)):
            game = api.new_game()
            with ThreadPoolExecutor(12) as pool:
                sent = [pool.submit(api.guess, game, "aahed", turn=turn) for _ in range(12)]
            accepted = [reply["turn"] for one in sent if (reply := one.result())["valid"]]
            assert sorted(accepted) == ([1] * 12 if turn == 0 else [1, 2, 3, 4, 5, 6])
            assert api.ask(f"/api/games/{game['id']}")[1]["turn"] == rows


def test_a_lost_database_is_a_503_and_a_flood_is_a_429(home):
    home.mkdir()
    (home / "wordle.sqlite").write_text("This is no database, though it has the name of one.")
    with Api(home, "--rate 3") as api:
        down = (503, {"error": "The game database cannot be reached just now."})
        assert api.ask("/api/games", {}) == api.ask("/healthz") == down
        assert 429 in {api.ask("/nowhere")[0] for _ in range(40)}


def test_a_taken_port_gets_one_sentence(api):
    ran = piped(f"api --port {api.port}")
    assert (ran.returncode, ran.stderr.count(b"\n"), b"in use" in ran.stderr) == (1, 1, True)


@pytest.mark.parametrize(
    ("module", "line", "cause"),
    [("fastapi", "api --port {}", "extra"), ("tkinter", "desktop", "Tk")],
)
def test_a_missing_package_is_named(monkeypatch, module, line, cause):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(WordleError, match=cause):
        CliRunner().invoke(command_line(), line.format(free_port()), catch_exceptions=False)


def test_schemathesis_finds_no_server_error(api, tmp_path):
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    options = f"--seed 1 --max-examples 20 --phases examples,coverage,fuzzing --checks {checks}"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{api.url}/openapi.json"]
    hooks = str(Path(__file__).with_name("fuzzing_hooks.py"))
    settings = environment(SCHEMATHESIS_HOOKS=hooks, GAME_ID=api.new_game()["id"])
    ran = subprocess.run(
        [*command, *options.split()], cwd=tmp_path, env=settings, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "Tested: 6" in ran.stdout


@pytest.mark.parametrize(
    ("limit", "status"), [("MOST_SOLVER_SECONDS", 422), ("MOST_SEARCHES", 429)]
)
def test_searches_have_limits(monkeypatch, limit, status):
    monkeypatch.setattr(limits, limit, 0)
    queue = JobQueue(limits.MOST_SOLVER_SECONDS, most_waiting=limits.MOST_SEARCHES)
    # Playwright may have a loop on this thread.
    with start_blocking_portal() as portal, pytest.raises(RequestError) as refused:
        portal.call(search, queue, Puzzle(rows=["fuzzy:-----"], list="nyt"))
    assert refused.value.status_code == status
