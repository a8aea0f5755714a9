"""Deleting one's data takes one's uploads with it."""

import pytest

from tests.accounts.devices import Device, wipe
from tests.making import SPELLINGS, play_as
from wordle_core.rules.game import Rules
from wordle_core.storage import lists
from wordle_core.storage.lists import UnknownListError, list_named
from wordle_core.storage.table_files import cache_dir, player_table_name


def teacher(database):
    device = Device(database)
    with device.changing() as history:
        history.keep_list(SPELLINGS)
    return device


def play_on_the_list(device):
    game = play_as(device.database, device.player).new_game(Rules(SPELLINGS), "frog")
    device.guess(game.id, "frog")


def link_opens(database):
    try:
        return list_named(database, SPELLINGS.name) == SPELLINGS
    except UnknownListError:
        return False


def cache(folder, name):
    path = cache_dir() / folder / f"{name}.parquet"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()


def cached():
    return {path.stem for path in cache_dir().rglob("*.parquet")}


@pytest.mark.parametrize("removed_first", [False, True])
def test_an_uploaded_list_goes_with_its_analysis(database, removed_first):
    device = teacher(database)
    play_as(database, "only looked").daily(Rules(SPELLINGS))
    cache(SPELLINGS.of_length(5).fingerprint, "letters")
    if removed_first:
        with device.changing() as history:
            history.forget_list(SPELLINGS.name)
    assert link_opens(database)
    device.delete()
    assert not link_opens(database)
    assert cached() == set()


@pytest.mark.parametrize("keeps_it_by", ["saving", "playing"])
def test_a_list_stays_until_the_last_who_keeps_it_deletes(database, keeps_it_by):
    first = teacher(database)
    second = teacher(database) if keeps_it_by == "saving" else Device(database)
    if keeps_it_by == "playing":
        play_on_the_list(second)
    first.delete()
    assert link_opens(database)
    second.delete()
    assert not link_opens(database)


@pytest.mark.parametrize("wiped", [False, True])
def test_an_old_device_does_not_bring_the_list_back(database, wiped):
    phone, laptop = teacher(database), Device(database)
    play_on_the_list(phone)
    laptop.join(phone)
    assert link_opens(database)
    phone.delete()
    if wiped:
        wipe(database)
        phone.visit()
    laptop.visit()
    assert not link_opens(database)


def test_a_list_that_another_process_deleted_soon_stops_opening(database):
    teacher(database)
    assert link_opens(database)
    wipe(database)
    lists._seen_stored.expire(lists._seen_stored.timer() + lists._SECONDS_TRUSTED)
    assert not link_opens(database)


def test_loaded_solvers_follow_a_join_and_go_with_a_deletion(database):
    phone, laptop, other = Device(database), Device(database), Device(database)
    cache("nyt", player_table_name(laptop.player))
    cache("nyt", player_table_name(laptop.player, slot=3))
    cache("es-5", player_table_name(phone.player))
    cache("nyt", others := player_table_name(other.player))
    laptop.join(phone)
    assert cached() == {player_table_name(phone.player, slot) for slot in (0, 3)} | {others}
    phone.delete()
    assert cached() == {others}
