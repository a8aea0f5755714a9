"""A hosted database is far away, so the app's commonest runs must make few trips to it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.benchmarks.client import Client
from tests.making import RULES, play_as, records_of
from tests.programs import App
from tests.storage.far_away import FarAway
from wordle_core.accounts.identity import player_id
from wordle_core.playing import Play
from wordle_core.rooms.hosting import Rooms
from wordle_core.storage import database as databases
from wordle_core.storage.database import Database
from wordle_core.storage.rooms import Terms


async def trips(relay, action):
    before = relay.round_trips
    await action
    return relay.round_trips - before


async def guess_and_poll(app, relay, database):
    async with Client(app) as client:
        game = (await client.open()).data("board")["game"]["id"]
        guesses = [
            await trips(relay, client.send("board", type="guess", game=game, word="xylyl", turn=n))
            for n in range(3)
        ]
        assert len(client.data("board")["game"]["guesses"]) == 3
        code = Rooms(play_as(database, player_id(client.key))).create("Ada", Terms(RULES, 1, None))
        client.ticks.clear()
        await client.open("rooms", room=code)
        polls = [await trips(relay, client._run(next(iter(client.ticks)))) for _ in range(3)]
    return guesses, polls


@pytest.mark.slow
def test_in_the_app_a_guess_makes_at_most_six_and_an_idle_poll_two(postgres, tmp_path):
    url = postgres.new_database()
    with (
        FarAway(url) as relay,
        App(tmp_path / "home", WORDLE_DATABASE_URL=relay.url) as app,
        ThreadPoolExecutor(1) as thread,  # Playwright may have a loop on this one
    ):
        guesses, polls = thread.submit(
            asyncio.run, guess_and_poll(app, relay, Database(url))
        ).result()
    assert all(0 < count <= 6 for count in guesses)
    assert 0 < sorted(polls)[1] <= 2  # one of the three may be a heartbeat


@pytest.mark.slow
def test_a_connection_that_the_host_closed_while_idle_is_replaced(postgres, monkeypatch):
    play = play_as(Database(postgres.new_database()))
    game = play.daily(RULES).id
    postgres.stop()
    postgres.start()
    monkeypatch.setattr(databases, "_IDLE_SECONDS", 0)
    assert play.submit(game, "xylyl").guesses == ("xylyl",)


def test_a_guess_that_comes_between_reading_and_saving_is_not_overwritten(postgres):
    play = play_as(database := Database(postgres.new_database()))
    game = play.new_game(RULES, "crane").id

    def interrupted(played):
        if not played.guesses:
            play.submit(game, "fuzzy")
        return played.guess("vivid")

    Play._apply(play, game, interrupted)
    assert records_of(database)[0].game.guesses == ("fuzzy", "vivid")
