"""Private codes, joined devices and the leaderboard."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.making import SIX_MISSES, daily, leaderboard_of, records_of, save
from wordle_core.accounts.identity import key_from_code, private_code
from wordle_core.accounts.merging import move
from wordle_core.errors import InputError
from wordle_core.rules.records import Mode
from wordle_core.storage.history import reading, writing
from wordle_core.storage.profile import Profile


def name(database, player, listed=True):
    with writing(database, player) as history:
        history.set_profile(Profile(player.title(), listed))


@given(st.binary(min_size=16, max_size=16), st.integers(0, 31))
def test_a_code_survives_retyping_but_not_a_slip(key, place):
    code = private_code(key.hex())
    assert key_from_code(f" {code.lower().replace('-', ' ').replace('o', '0')}\n") == key.hex()
    letters = code.replace("-", "")
    slip = letters[:place] + ("A" if letters[place] != "A" else "C") + letters[place + 1 :]
    for wrong in (slip, letters[:place], "ü" * 32):
        with pytest.raises(InputError, match="mistyped"):
            key_from_code(wrong)


def test_names_are_tidied_and_limited():
    assert Profile.checked("  Zoe\u0308\n\x00B\u202e ", on_leaderboard=True) == Profile(
        "Zoë B", True
    )
    for emoji in ("Mum \U0001fa77", "\U0001f3f4\U000e0067\U000e0062\U000e007f"):
        assert Profile.checked(emoji, on_leaderboard=True).name == emoji
    for bad, cause in (("x" * 25, "at most 24"), (" ", "Choose a name")):
        with pytest.raises(InputError, match=cause):
            Profile.checked(bad, on_leaderboard=True)


def test_joining_keeps_every_game_and_one_daily_for_each_puzzle(database):
    twice, half_played = daily(10), daily(11, "stare")
    save(database, twice, half_played)
    save(
        database, again := daily(10, "crane"), finished := daily(11), new := daily(12), player="bob"
    )
    name(database, "bob")
    with database.transaction(write=True) as connection:
        move(connection, "bob", "ada")
    modes = {record.id: record.mode for record in records_of(database)}
    assert {game for game in modes if modes[game] is Mode.DAILY} == {twice.id, finished.id, new.id}
    assert {game for game in modes if modes[game] is Mode.ARCHIVE} == {again.id, half_played.id}
    with reading(database, "ada") as ada, reading(database, "bob") as bob:
        assert (ada.profile().name, bob.profile(), bob.records()) == ("Bob", None, [])


def test_the_leaderboard_names_only_verified_volunteers_and_hides_letters(database):
    games = {
        "ada": daily(10),
        "bob": daily(10, "trace crane"),
        "cyd": daily(10, SIX_MISSES),
        "shy": daily(10, "crane"),
        "imported": replace(daily(10, "crane"), verified=False),
        "playing": daily(10, "stare"),
    }
    for player, record in games.items():
        save(database, record, player=player)
        name(database, player, listed=player != "shy")

    def cards(viewer):
        board = leaderboard_of(database, 10, viewer).scoreboard
        return board.cards(board.answer({}))

    places = {(one.rank, one.name, one.guesses) for one in cards("shy")}
    assert places == {(1, "Ada", 2), (1, "Bob", 2), (3, "Cyd", None)}
    assert sorted(leaderboard_of(database, 10).everyone) == [1, 2, 2, 7]
    assert cards("shy")[-1].words == SIX_MISSES.split()
    for viewer in ("playing", "imported", "stranger"):
        assert "crane" not in repr(cards(viewer))
