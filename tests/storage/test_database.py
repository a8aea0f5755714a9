import random
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.making import RULES, daily, play_as, records_of, save
from tests.programs import FORKS, ROOT
from tests.storage.writer import guess_for_ever
from wordle_core.errors import StorageError
from wordle_core.storage.database import Database, open_database, sqlite_url
from wordle_core.storage.schema import metadata
from wordle_core.storage.upgrading import migrate, newest_revision

_WRITER = """
import sys
from tests.making import RULES, play_as
from wordle_core.storage.database import Database
play = play_as(Database(sys.argv[1]))
print("ready", flush=True)
input()
"""


def writer(url, script):
    """A process that runs the script once it is sent a line."""
    command = [sys.executable, "-c", _WRITER + script, url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)


def release(*processes):
    for process in processes:
        assert process.stdout.readline() == "ready\n"
    for process in processes:
        print(file=process.stdin, flush=True)


@pytest.mark.parametrize("origin", ["new", "revision 1", "first release"])
def test_new_and_old_databases_get_the_schema_that_the_code_expects(database, origin):
    released = origin == "first release"
    if origin == "revision 1":
        with database.engine.begin() as connection:
            migrate(connection, "1")
    elif released and database.engine.dialect.name == "sqlite":
        shutil.copy(ROOT / "tests/fixtures/v1/database.sqlite", database.engine.url.database)
    elif released:
        with database.engine.begin() as connection:
            script = ROOT / "tests/fixtures/postgresql/revision-3.sql"
            connection.exec_driver_sql(script.read_text(encoding="utf-8"))
    with database.transaction(write=True) as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == newest_revision()


@pytest.mark.slow
def test_two_processes_start_at_once_and_guess_in_the_same_game(database_url, database):
    script = "for _ in range(6): print(play.submit(play.daily(RULES).id, '%s').refusal)"
    processes = [writer(database_url, script % word) for word in ("fuzzy", "vivid")]
    release(*processes)
    accepted = [process.communicate()[0].split("\n").count("None") for process in processes]
    assert [process.returncode for process in processes] == [0, 0]
    (record,) = records_of(database)
    assert [record.game.guesses.count(word) for word in ("fuzzy", "vivid")] == accepted
    assert sum(accepted) == 6


@pytest.mark.slow
@pytest.mark.skipif(FORKS is None, reason="it needs Unix")
def test_twenty_kills_lose_no_acknowledged_guess(database_url, database):
    chance, acknowledged = random.Random(0), {}
    for _ in range(20):
        ours, theirs = FORKS.Pipe(duplex=False)
        process = FORKS.Process(target=guess_for_ever, args=(database_url, theirs))
        process.start()
        theirs.close()
        acknowledged.update([ours.recv()])
        time.sleep(chance.uniform(0, 0.05))
        process.kill()
        process.join()
        with suppress(EOFError):
            while True:
                acknowledged.update([ours.recv()])
    stored = {record.id: len(record.game.guesses) for record in records_of(database)}
    assert sum(acknowledged.values()) >= 20
    assert all(rows <= stored[game] <= 6 for game, rows in acknowledged.items())


def test_the_database_itself_refuses_a_second_daily_game(database):
    with pytest.raises(StorageError):
        save(database, daily(10), daily(10))
    assert records_of(database) == []


@pytest.mark.slow
def test_play_goes_on_when_postgresql_returns(postgres):
    play = play_as(Database(postgres.new_database()))
    game = play.daily(RULES).id
    postgres.stop()
    try:
        with pytest.raises(StorageError, match="cannot be reached"):
            play.submit(game, "fuzzy", turn=0)
    finally:
        postgres.start()
    assert len(play.submit(game, "fuzzy", turn=0).guesses) == 1


def test_play_goes_on_in_a_new_file_when_the_folder_is_deleted(tmp_path):
    url = sqlite_url(tmp_path / "home" / "games.sqlite")
    save(database := Database(url), daily(10))
    generation = database.generation()
    shutil.rmtree(tmp_path / "home")
    save(database, later := daily(11))
    assert (records_of(Database(url)), database.generation()) == ([later], generation + 1)


def test_play_goes_on_when_the_tables_are_dropped(database):
    save(database, daily(10))
    with database.transaction(write=True) as connection:
        metadata.drop_all(connection)
        connection.execute(sa.text("DROP TABLE alembic_version"))
    with pytest.raises(StorageError):
        records_of(database)
    assert records_of(database) == []


def test_a_folder_that_cannot_be_made_gives_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="cannot be reached"):
        records_of(Database(sqlite_url(tmp_path / "file" / "games.sqlite")))


def test_a_newer_database_is_left_alone(database_url, database):
    with database.transaction(write=True) as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StorageError, match="newer"):
        records_of(Database(database_url))


@pytest.mark.parametrize("url", ["hunter2", "mysql://me:hunter2@127.0.0.1/games", "sqlite://"])
def test_a_bad_url_is_named_without_its_password(url):
    with pytest.raises(StorageError, match="WORDLE_DATABASE_URL") as caught:
        Database(url)
    assert "hunter2" not in str(caught.value)


def test_sqlite_has_a_commit_on_disk_before_it_returns():
    full = 2
    with open_database().transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == full


@pytest.mark.parametrize("count", [0, 1, 3, 4, 7])
def test_games_saved_in_batches_are_all_kept(database, monkeypatch, count):
    monkeypatch.setattr("wordle_core.storage.history._SAVED_AT_ONCE", 3)
    records = [daily(puzzle) for puzzle in range(count)]
    save(database, *records)
    assert records_of(database) == records
