"""All that a player keeps besides games: how it changes, and that it comes back."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.accounts.devices import Device, everything_in, wipe
from tests.accounts.test_browser_copy import JUNK
from tests.making import (
    RULES,
    SECRET,
    SPELLINGS,
    game,
    give_items,
    items_of,
    leaderboard_of,
    play_as,
)
from wordle_core.accounts.identity import key_from_code
from wordle_core.accounts.item_checks import checked_item
from wordle_core.accounts.local import local_code, local_player
from wordle_core.errors import InputError
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.records import Claim
from wordle_core.rules.words import load_list
from wordle_core.storage.history import writing
from wordle_core.storage.profile import Profile


def claims(guesses, *puzzles):
    return [Claim("nyt", puzzle, guesses, False, False) for puzzle in puzzles]


def listed(database):
    return [row.name for row in everything_in(database)["players"] if row.on_leaderboard]


def choose_profile(device, name, on_leaderboard):
    with device.changing() as history:
        history.set_profile(Profile(name, on_leaderboard))


def test_everything_comes_back_to_a_wiped_server_even_under_a_new_secret(database):
    device = Device(database)
    with device.changing() as history:
        give_items(history)
        before = items_of(history)
    wipe(database)
    device.secret = b"another secret"
    assert device.visit().own_lists == [SPELLINGS.name]
    with device.reading() as history:
        assert items_of(history) == before
    assert [row.name for row in everything_in(database)["word_lists"]] == [SPELLINGS.name]


def test_a_saved_game_is_corrected_and_deleted_and_stays_off_the_leaderboard(database):
    with writing(database, "ada") as history:
        history.claim(claims(4, 10))
        history.save_elsewhere({10: game("crane", "stare crane")})
        history.save_elsewhere({10: game("crane", "crane")})
        assert [(r.puzzle, r.game.guesses) for r in history.all_records()] == [(10, ("crane",))]
        assert history.claims() == []
    assert not leaderboard_of(database, 10).everyone
    with writing(database, "ada") as history:
        assert history.has_played()
    with writing(database, "ada") as history:
        history.delete_elsewhere(10)
        assert (history.all_records(), history.claims()) == ([], claims(4, 10))


@pytest.mark.parametrize(
    ("puzzle", "played", "cause"),
    [
        (99_999, game("crane", "crane"), "puzzles run from 0"),
        (10, game("crane", "stare"), "finished"),
        (10, Game(Rules(load_list("es-5")), ("carta",), ("carta",)), "NYT's Wordle"),
    ],
)
def test_only_a_finished_nyt_game_is_saved(database, puzzle, played, cause):
    with pytest.raises(InputError, match=cause), writing(database, "ada") as history:
        history.save_elsewhere({puzzle: played})


def test_claims_under_several_names_add_up_and_each_names_can_be_dropped(database):
    family = {"Ada": claims(3, 3, 4), "+1 555 0100": claims(6, 1, 2, 3), "Bo": claims(6, 2)}
    with writing(database, "ada") as history:
        history.claim(claims(2, 1), "ada_at_work")
        assert history.claim(family["+1 555 0100"], "+1 555 0100") == 2
        assert history.claim(family["Ada"], "Ada") == 1
        assert history.claims() == claims(2, 1) + claims(6, 2, 3) + claims(3, 4)
        assert list(history.claimed(family)) == ["Ada", "+1 555 0100"]
        history.drop_claims(family["+1 555 0100"], "+1 555 0100")
        assert history.claims() == claims(2, 1) + claims(3, 3, 4)
    assert "555" not in str([(row.key, row.value) for row in everything_in(database)["items"]])


def test_an_opt_out_holds_when_a_device_that_missed_it_is_first_after_a_wipe(database):
    phone, laptop = Device(database), Device(database)
    choose_profile(phone, "Ada", True)
    laptop.join(phone)
    assert listed(database) == ["Ada"]
    choose_profile(phone, "Ada", False)
    wipe(database)
    assert laptop.visit().listing_waits
    assert listed(database) == []
    for device in (phone, laptop, phone):
        assert not device.visit().listing_waits
        assert listed(database) == []


@pytest.mark.parametrize("joiner_is_out", [True, False])
def test_joining_keeps_the_opt_out_of_either_device(database, joiner_is_out):
    out, shown = Device(database), Device(database)
    choose_profile(out, "", False)
    choose_profile(shown, "Ada", True)
    out.join(shown) if joiner_is_out else shown.join(out)
    with (shown if joiner_is_out else out).reading() as history:
        assert history.profile() == Profile("Ada", False)


def test_an_opt_in_returns_with_the_last_device_or_when_chosen_again(database):
    phone, laptop = Device(database), Device(database)
    choose_profile(phone, "Ada", True)
    wipe(database)
    phone.visit()
    assert listed(database) == ["Ada"]
    laptop.join(phone)
    for comes_back in (phone.visit, lambda: choose_profile(laptop, "Ada", True)):
        wipe(database)
        laptop.visit()
        comes_back()
        assert listed(database) == ["Ada"]


def test_joining_twice_makes_one_history_with_the_last_ones_name(database):
    first, second, third = devices = [Device(database) for _ in range(3)]
    choose_profile(third, "Cyd", True)
    choose_profile(first, "Ada", True)
    daily = play_as(database, first.player).daily(RULES).id
    first.guess(daily, everything_in(database)["games"][0].answer)
    second.join(first)
    second.join(third)
    for _ in ("now", "after a wipe"):
        for device in devices:
            device.visit()
        assert first.key == second.key == third.key
        assert list(leaderboard_of(database, 1500).scoreboard.results) == ["Cyd"]
        wipe(database)


def test_the_terminal_follows_a_browser_that_joins_another_history(database, monkeypatch):
    monkeypatch.setenv("WORDLE_SECRET", SECRET.decode())
    browser, phone = Device(database), Device(database)
    browser.key = key_from_code(local_code())
    browser.join(phone)
    assert local_player(database, None) == phone.player


def test_deleting_empties_joined_devices_too(database):
    phone, laptop = Device(database), Device(database)
    with phone.changing() as history:
        give_items(history)
    laptop.join(phone)
    phone.delete()
    laptop.visit()
    assert laptop.entries == phone.entries == {}
    assert [everything_in(database)[table] for table in ("players", "games", "items")] == [[]] * 3


NAMES = (
    "profile: setting:x elsewhere:1 claim:nyt-1- totals: past-answers: list:own-0123456789abcdef"
)


@pytest.mark.slow
@given(
    st.sampled_from([*NAMES.split(), "drill:1 x"]) | st.text(), JUNK | st.lists(JUNK, max_size=5)
)
def test_no_edit_of_an_item_crashes_its_check(name, value):
    try:
        item = checked_item(name, 1, value)
    except InputError:
        return
    assert checked_item(name, 1, item.value) == item
