import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.accounts.devices import scratch_database, wipe
from tests.making import SECRET, daily, records_of, save
from wordle_core.accounts.browser_copy import Backup
from wordle_core.storage.database import Database, sqlite_url

FINISHED, OPEN = daily(10), daily(11, "stare", answer="vivid")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """What a browser holds, as JSON."""
    database = Database(sqlite_url(tmp_path_factory.mktemp("before") / "games.sqlite"))
    save(database, FINISHED, OPEN)
    return json.dumps(Backup(database, SECRET, "ada").compare({})[1])


def stamps(entries):
    return {game: entry.get("aside", entry["stamp"]) for game, entry in entries.items()}


def test_the_copy_of_an_open_game_is_sealed(copy):
    assert "vivid" not in copy
    assert "vivid".encode("utf-32-le").hex() not in copy
    assert set(json.loads(copy)[OPEN.id]) == {"format", "stamp", "sealed"}


def test_a_wiped_server_gets_everything_back(copy, database):
    backup, entries = Backup(database, SECRET, "ada"), json.loads(copy)
    assert backup.compare(stamps(entries)) == (list(entries), {})
    assert backup.restore(entries).restored == 2
    assert records_of(database) == [FINISHED, OPEN]
    assert backup.compare(stamps(entries)) == ([], {})


def test_under_a_new_secret_finished_games_return_unverified(copy, database):
    changed = Backup(database, b"another secret", "ada")
    outcome = changed.restore(json.loads(copy))
    assert (outcome.restored, outcome.locked) == (1, 1)
    assert records_of(database) == [replace(FINISHED, verified=False)]
    assert changed.compare(stamps(outcome.entries)) == ([], {})

    Backup(database, SECRET, "ada").restore(outcome.entries)  # the old secret is put back
    assert OPEN in records_of(database)


def test_a_copy_proves_nothing_for_another_player(copy, database):
    assert Backup(database, SECRET, "bob").restore(json.loads(copy)).locked == 1
    assert [record.verified for record in records_of(database, "bob")] == [False]


def test_an_edited_game_is_scored_again_and_unverified(copy, database):
    entries = json.loads(copy.replace("stare crane", "crane"))
    Backup(database, SECRET, "ada").restore(entries)
    assert (records_of(database)[0].game.guesses, records_of(database)[0].verified) == (
        ("crane",),
        False,
    )


@pytest.mark.parametrize("guesses", ["zzzzz crane", "crane crane", "stare", "stare " * 6 + "crane"])
def test_an_impossible_game_stays_out(copy, database, guesses):
    outcome = Backup(database, SECRET, "ada").restore(
        json.loads(copy.replace("stare crane", guesses))
    )
    assert (outcome.damaged, records_of(database)) == (1, [OPEN])


def test_an_old_copy_does_not_take_back_a_guess(copy, database):
    further = replace(OPEN, game=OPEN.game.guess("fuzzy"))
    save(database, further)
    Backup(database, SECRET, "ada").restore(json.loads(copy))
    assert further in records_of(database)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return scratch_database(tmp_path_factory.mktemp("after"))


@pytest.mark.slow
@given(st.sampled_from([*FINISHED.fields(), "entry", "game", "sealed", "stamp"]), JUNK)
def test_no_edit_crashes_a_restore(copy, scratch, field, junk):
    entries = json.loads(copy)
    if field == "entry":
        entries[FINISHED.id] = junk
    elif field in FINISHED.fields():
        entries[FINISHED.id]["game"][field] = junk
    else:
        entries[FINISHED.id][field] = junk
    wipe(scratch)
    outcome = Backup(scratch, SECRET, "ada").restore(entries)
    assert outcome.restored + outcome.damaged + outcome.locked == 2
    assert OPEN in records_of(scratch)
