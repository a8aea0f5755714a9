from datetime import timedelta

import pytest
import sqlalchemy as sa

from tests.making import RULES, SECRET, TODAY, leaderboard_of, play_as
from wordle_core.playing import GuestPlay, UnknownGameError
from wordle_core.rules.daily import puzzle_day
from wordle_core.storage import guests
from wordle_core.storage.history import active_players
from wordle_core.storage.schema import guest_games


def guest(database, days_later=0):
    return GuestPlay(database, SECRET, puzzle_day(TODAY) + timedelta(days=days_later))


def kept(database):
    with database.transaction() as connection:
        return set(connection.scalars(sa.select(guest_games.c.id)))


def test_guests_share_the_daily_word_and_nothing_else(database):
    lost = guest(database).give_up(guest(database).daily(RULES).id)
    won = guest(database).submit(guest(database).daily(RULES).id, lost.answers[0])
    assert won.status == "won"
    assert not leaderboard_of(database, TODAY).everyone
    assert active_players(database, most=2) == []

    ada = play_as(database)
    hers = ada.daily(RULES).id
    for play, game in ((guest(database), hers), (ada, won.id)):
        with pytest.raises(UnknownGameError):
            play.submit(game, "crane")
    assert ada.give_up(hers).answers == lost.answers


def test_old_and_surplus_games_are_swept_away(database, monkeypatch):
    monkeypatch.setattr(guests, "GAMES_BETWEEN_SWEEPS", 1)
    monkeypatch.setattr(guests, "MOST_KEPT", 3)
    old, later = guest(database).practice(RULES).id, guest(database, guests.DAYS_KEPT + 1)
    assert guest(database, guests.DAYS_KEPT).view(old).id == old
    with pytest.raises(UnknownGameError):
        later.view(old)
    first = later.practice(RULES).id
    assert kept(database) == {first}
    newest = {later.practice(RULES).id for _ in range(3)}
    assert kept(database) == newest
