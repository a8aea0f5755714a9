"""The steps in docs/deployment.md, run as they are written."""

import configparser
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.accounts.devices import everything_in
from tests.making import RULES, give_items, play_as
from tests.programs import ROOT, App, required
from wordle_core import settings
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.history import writing
from wordle_core.storage.secret import server_secret

UNIT = ROOT / "docs/wordle-lab.service"


def follow(heading, folder):
    guide = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    steps = re.search(rf"### {heading}\n.*?```sh\n(.*?)```", guide, re.DOTALL)[1]
    shell = required(shutil.which("sh"), "sh", "dash")
    subprocess.run([shell, "-e", "-c", steps], cwd=folder, check=True)


def played_on(url):
    """A database that stays open, with a game under way."""
    database = Database(url)
    play = play_as(database, secret=server_secret(database))
    play.submit(play.daily(RULES).id, "xylyl")
    with writing(database, "ada") as history:
        give_items(history)
    return database


def contents(database):
    return server_secret(database), everything_in(database)


@pytest.mark.parametrize("folder_lost", [False, True])
def test_sqlite_is_backed_up_while_open_and_restored(home, tmp_path, folder_lost):
    required(shutil.which("sqlite3"), "sqlite3")
    url = sqlite_url(home / "wordle.sqlite")
    database, key = played_on(url), settings.local_key()
    saved = contents(database)
    follow("Back up SQLite", tmp_path)
    play_as(database, "too late").daily(RULES)
    database.engine.dispose()
    if folder_lost:
        shutil.rmtree(home)
    follow("Restore SQLite", tmp_path)
    assert (contents(Database(url)), settings.local_key()) == (saved, key)


@pytest.mark.slow
@pytest.mark.parametrize("database_lost", [False, True])
def test_postgresql_is_backed_up_and_restored(postgres, tmp_path, monkeypatch, database_lost):
    def use_a_new_database():
        direct = postgres.new_database().replace(f":{postgres.port}/", f":{postgres.server_port}/")
        monkeypatch.setenv("WORDLE_DATABASE_URL", direct)

    use_a_new_database()
    database = played_on(os.environ["WORDLE_DATABASE_URL"])
    saved = contents(database)
    follow("Back up PostgreSQL", tmp_path)
    play_as(database, "too late").daily(RULES)
    database.engine.dispose()
    if database_lost:
        use_a_new_database()
    follow("Restore PostgreSQL", tmp_path)
    restored = Database(os.environ["WORDLE_DATABASE_URL"])
    assert contents(restored) == saved
    restored.engine.dispose()


def test_systemd_accepts_the_unit(tmp_path):
    analyze = required(shutil.which("systemd-analyze"), "systemd")
    installed = UNIT.read_text("utf-8").replace("/opt/wordle-lab/bin/wordle", sys.executable)
    (tmp_path / UNIT.name).write_text(installed, "utf-8")
    verdict = subprocess.run(
        [analyze, "verify", tmp_path / UNIT.name], capture_output=True, text=True
    )
    assert (verdict.returncode, UNIT.name in verdict.stderr) == (0, False), verdict.stderr


@pytest.mark.slow
def test_the_units_command_starts_the_app(home):
    unit = configparser.ConfigParser(strict=False)
    unit.read(UNIT, encoding="utf-8")
    _program, *arguments = shlex.split(unit["Service"]["ExecStart"])

    class Service(App):
        def arguments(self):
            return " ".join(arguments).replace("8501", str(self.port))

    with Service(home) as app:
        assert app.status("/") == 200
