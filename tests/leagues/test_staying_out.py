"""Whoever left, was removed or deleted their data stays out. Strangers see nothing."""

import copy
import itertools
import random

import pytest

from tests.accounts.devices import everything_in, wipe
from tests.leagues.members import DAY, Member, family, results
from wordle_core.accounts.export_reading import read_export
from wordle_core.accounts.exports import FileFormat, export_history
from wordle_core.accounts.importing import add_to
from wordle_core.errors import InputError
from wordle_core.leagues import entering, joining, leaving
from wordle_core.leagues.ledger import new_id
from wordle_core.leagues.opening import Wait
from wordle_core.leagues.returning import confirm
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.items import now
from wordle_core.storage.league_items import name_mark
from wordle_core.storage.profile import Profile


@pytest.fixture
def sqlite(tmp_path):
    return Database(sqlite_url(tmp_path / "games.sqlite"))


def remove(organiser, name):
    organiser.do(leaving.remove, organiser.open().people[name])


def frozen(device):
    """A device as it is now, to come back later knowing nothing new."""
    old = copy.copy(device)
    old.entries, old.notes = copy.deepcopy(device.entries), list(device.notes)
    return old


WAYS_OUT = {
    "left": lambda _ada, bo: bo.do(leaving.leave),
    "removed": lambda ada, _bo: remove(ada, "Bo"),
    "deleted": lambda _ada, bo: bo.delete(),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_going_takes_the_name_and_results_out_at_once(database, way):
    ada, bo, cyd = family(database)
    cyd.paste(6, DAY - 1, name="Bo")
    WAYS_OUT[way](ada, bo)
    assert ada.table() == cyd.table() == {"Ada": {DAY: 3}, "Cyd": {DAY: 5}}
    assert bo.table() is None
    assert '"Bo"' not in repr(everything_in(database))


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS_OUT)
def test_they_stay_out_in_whatever_order_stale_devices_reach_a_wiped_server(sqlite, way):
    """Each has a laptop that has not visited since it showed its code. Nor has Cyd visited."""
    ada_laptop, bo_laptop, cyd = family(sqlite)
    cyd.paste(6, DAY - 1, name="Bo")
    ada, bo = ada_laptop.second_device(), bo_laptop.second_device()
    WAYS_OUT[way](ada, bo)
    devices = {"ada": ada, "ada's": ada_laptop, "bo": bo, "bo's": bo_laptop, "cyd": cyd}
    for order in random.Random(0).sample(list(itertools.permutations(devices)), 12):
        wipe(sqlite)
        back = {}
        for name in order:
            back[name] = frozen(devices[name])
            back[name].visit()
            for viewer, device in back.items():
                league = device.open()
                seen = set(league.people) if league else set()
                assert seen <= ({"Bo"} if viewer.startswith("bo") else {"Ada", "Cyd"}), order
        assert back["cyd"].names() == {"Ada", "Cyd"}
        assert back["bo's"].table() is None


@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_organisers_record_outranks_an_old_device_that_insists(database, way):
    ada, laptop, _cyd = family(database)
    WAYS_OUT[way](ada, laptop.second_device())
    ada.visit()
    wipe(database)
    laptop.visit()
    laptop.do(confirm)
    assert ada.names() == {"Ada"}
    assert laptop.table() is None
    assert '"Bo"' not in repr(everything_in(database)) + repr(laptop.entries)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_an_old_export_brings_nobody_back(database, way):
    ada, bo, _cyd = family(database)
    with bo.reading() as history:
        export = export_history(history, FileFormat.CSV)
    WAYS_OUT[way](ada, bo)
    elsewhere = Member(database)
    elsewhere.league = ada.league
    for device in (bo, elsewhere):
        with device.changing() as history:
            add_to(history, read_export(export))
        assert device.table() is None
    assert ada.names() == {"Ada", "Cyd"}


def test_saving_a_name_on_an_old_device_does_not_undo_leaving(database):
    ada, laptop, _cyd = family(database)
    phone = laptop.second_device()
    laptop.visit()
    phone.do(leaving.leave)
    wipe(database)
    laptop.visit()
    with laptop.changing() as history:
        history.set_profile(Profile("Bo"))
    laptop.visit()
    assert laptop.open().wait is Wait.FOR_OWN_DEVICE
    assert ada.names() == {"Ada"}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_claimed_name_goes_too_and_no_export_or_wipe_brings_it_back(database, way):
    chat = {"+44 7700": "345", "Gran": "444"}
    ada = Member(database).start("Ada", chat=chat)
    ada.do(leaving.replace_link)
    bo = Member(database).accept(ada.open().invitation, "Bo", listed_as="+44 7700")
    assert ada.table()["Bo"] == {1001: 3, 1002: 4, 1003: 5}
    ada.visit()
    WAYS_OUT[way](ada, bo)
    wipe(database)
    assert ada.names() == {"Ada", "Gran"}
    bo.visit()
    if way != "deleted":  # then nothing is left to say so, and the name is only held back
        assert ada.do(entering.add_import, results({"+44 7700": "3456"})).barred == ["+44 7700"]
        with pytest.raises(InputError, match="stays out"):
            Member(database).accept(ada.open().invitation, "Di").paste(2, name="+44 7700")
    ada.do(entering.add_import, results({"+44 7700": "3456"}))
    assert ada.names() - {"Di"} == {"Ada", "Gran"}


def test_a_removed_guest_stays_out_unless_the_organiser_enters_them_again(database):
    ada, bo, _cyd = family(database)
    bo.paste(4, name="Gran")
    remove(ada, "Gran")
    wipe(database)
    bo.visit()
    assert ada.names() == {"Ada", "Bo"}
    assert "Gran" not in repr(everything_in(database))
    with pytest.raises(InputError, match="stays out"):
        bo.paste(4, name="gran")
    assert ada.paste(2, DAY - 1, name="Gran").table()["Gran"] == {DAY - 1: 2}


def test_a_removal_ends_the_old_link_and_keeps_the_other_members(database):
    ada, bo, cyd = family(database)
    old = ada.open().invitation
    remove(ada, "Bo")
    for _wiped in range(2):
        for device in (bo, Member(database)):
            with pytest.raises(InputError, match="opens no league"):
                device.accept(old, "Bo again")
        wipe(database)
        for device in (bo, cyd, ada):
            device.visit()
    assert cyd.names() == {"Ada", "Cyd"}
    assert bo.accept(ada.open().invitation, "Bo").names() == {"Ada", "Bo", "Cyd"}


def test_made_up_items_give_an_outsider_no_seat_and_no_power(database):
    ada, bo, _cyd = family(database)
    league, old = ada.league, ada.open().invitation.secret
    ada.paste(2, name="Gran")
    remove(ada, "Bo")
    gran, spy = name_mark(league, "Gran"), name_mark(league, "Spy")
    made_up = {
        f"league:{league}": [new_id(), "Mine", "nyt", old, {}],
        f"seat:{league}-{'1' * 20}": ["Family", "nyt", "Spy", [spy], old],
        f"seat:{league}-{'2' * 20}": ["Family", "nyt", "Spy", [spy], ""],
        f"roster:{league}-{'1' * 20}": ["Spy", [spy]],
        f"gone:{league}-{new_id()}": [[gran], old, True],
        f"entered:{league}-{spy}-{new_id()}": ["Spy", [[DAY, 1]], []],
    }
    for name, value in made_up.items():
        bo.entries[name] = {"format": 2, "stamp": now() + 10**6, "value": value}
    assert bo.visit().damaged == 1  # the charter
    assert bo.table() is None
    assert ada.names() == {"Ada", "Cyd", "Gran"}


def test_a_stranger_sees_nothing_and_a_member_has_no_organisers_powers(database):
    ada, bo, _cyd = family(database)
    private = Member(database).start("Di", chat={"Gran": "4"})
    stranger = Member(database)
    for league in (ada.league, private.league, new_id()):
        stranger.league = league
        assert stranger.table() is None
        for secret in ("", new_id()):
            with pytest.raises(InputError, match="opens no league"):
                stranger.accept(joining.Invitation(league, secret), "Eve")
        with pytest.raises(InputError, match="Only a member"):
            stranger.do(entering.add_for, "Eve", [])
    for action in (leaving.replace_link, leaving.delete_league):
        with pytest.raises(InputError, match="organiser"):
            bo.do(action)
    with pytest.raises(InputError, match="organiser"):
        remove(bo, "Cyd")


@pytest.mark.parametrize("end", [lambda ada: ada.do(leaving.delete_league), Member.delete])
def test_a_league_that_its_organiser_ended_stays_ended(database, end):
    laptop, bo, cyd = family(database)
    bo.paste(4, name="Gran")
    ada = laptop.second_device()
    end(ada)
    assert (bo.table(), "Gran" in repr(everything_in(database))) == (None, False)
    wipe(database)
    for device in (laptop, bo, cyd, ada):
        device.visit()
        assert cyd.names() == {"Cyd"} or cyd.table() is None
    assert laptop.table() is None
    with bo.reading() as history:
        assert [claim.guesses for claim in history.claims()] == [4]


def test_words_that_a_member_pastes_do_not_reach_the_organisers_browser_or_export(sqlite):
    ada, bo, _cyd = family(sqlite, series="lab")
    bo.paste(2, name="Gran", grid="⬛⬛🟩🟨🟩 STARE\n🟩🟩🟩🟩🟩 CRANE")
    assert ada.table()["Gran"] == {DAY: 2}
    with ada.reading() as history:
        export = export_history(history, FileFormat.JSON).decode()
    for kept in (repr(ada.entries), export):
        assert "--GYG GGGGG" in kept
        assert "crane" not in kept
