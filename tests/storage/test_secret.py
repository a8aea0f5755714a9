import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from tests.making import RULES, SECRET, records_of
from tests.programs import ROOT
from wordle_core import settings
from wordle_core.errors import StorageError
from wordle_core.frontends.local_session import local_play
from wordle_core.storage.database import Database, open_database, sqlite_url
from wordle_core.storage.schema import metadata
from wordle_core.storage.secret import server_secret


@pytest.fixture
def url(database_url, monkeypatch):
    monkeypatch.setenv("WORDLE_DATABASE_URL", database_url)
    return database_url


def after_a_restart(url):
    database = Database(url)
    try:
        return server_secret(database)
    finally:
        database.engine.dispose()


def test_with_no_settings_it_is_generated_once_in_the_data_folder(home, monkeypatch):
    generated = server_secret(open_database())
    assert len(generated) >= 32
    assert server_secret(open_database()) == generated == (home / "secret").read_bytes()
    monkeypatch.setenv("WORDLE_SECRET", "chosen")
    assert server_secret(open_database()) == b"chosen"


def test_with_a_database_url_it_never_depends_on_the_disk(url, home):
    generated = after_a_restart(url)
    assert len(generated) >= 32
    assert not home.exists()
    assert after_a_restart(url) == generated


def test_one_on_disk_moves_to_the_database_and_outlives_the_disk(url, home):
    home.mkdir()
    (home / "secret").write_bytes(SECRET + b"\n")
    assert after_a_restart(url) == SECRET
    shutil.rmtree(home)
    assert after_a_restart(url) == SECRET
    settings.secret_in_folder()  # another machine's, which comes too late
    assert after_a_restart(url) == SECRET


def test_processes_that_start_together_share_one(url):
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(after_a_restart, [url] * 4))) == 1


def test_a_running_server_puts_it_back_into_a_wiped_database(url, database):
    generated = server_secret(database)
    with database.transaction(write=True) as connection:
        metadata.drop_all(connection)
        connection.execute(sa.text("DROP TABLE alembic_version"))
    with pytest.raises(StorageError):
        records_of(database)
    assert records_of(database) == []
    assert server_secret(database) == generated == after_a_restart(url)


@pytest.mark.parametrize("named_by_url", [False, True])
def test_a_released_data_folder_keeps_its_daily_words(home, monkeypatch, named_by_url):
    home.mkdir()
    shutil.copy(ROOT / "tests/fixtures/v2/database.sqlite", home / "wordle.sqlite")
    (home / "secret").write_bytes(SECRET)
    if named_by_url:
        monkeypatch.setenv("WORDLE_DATABASE_URL", sqlite_url(home / "wordle.sqlite"))
    play = local_play(RULES)
    dealt = [play.give_up(play.archive(RULES, puzzle).id).answers for puzzle in (0, 1000)]
    assert dealt == [("wryly",), ("early",)]  # as that release dealt them


@pytest.mark.parametrize(
    ("on_cloud", "setting", "value", "may_be_lost"),
    [
        (False, "WORDLE_SECRET", "", False),
        (True, "WORDLE_SECRET", "", True),
        (True, "WORDLE_SECRET", "chosen", False),
        (True, "WORDLE_DATABASE_URL", "postgresql://127.0.0.1/wordle", False),
        (True, "WORDLE_DATABASE_URL", "sqlite:///on-the-same-disk.sqlite", True),
    ],
)
def test_only_on_cloud_may_it_be_lost(monkeypatch, on_cloud, setting, value, may_be_lost):
    if on_cloud:
        monkeypatch.setattr(settings, "CLOUD_CHECKOUTS", ROOT.parent)
    monkeypatch.setenv(setting, value)
    assert settings.secret_may_be_lost() is may_be_lost
