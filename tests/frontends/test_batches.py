"""The API's moves share commits, and none is answered before it is stored."""

import asyncio

import pytest
import sqlalchemy as sa
from anyio.from_thread import start_blocking_portal

from tests.making import RULES, SECRET, TODAY
from wordle_core.errors import StorageError
from wordle_core.frontends.api.batches import MoveBatches
from wordle_core.playing import GuestPlay, UnknownGameError
from wordle_core.rules.daily import puzzle_day
from wordle_core.storage.database import open_database


@pytest.fixture
def guest():
    return GuestPlay(open_database(), SECRET, puzzle_day(TODAY))


def made_together(guest, moves):
    async def make_all():
        batches = MoveBatches(lambda: guest)
        return await asyncio.gather(*map(batches.make, moves), return_exceptions=True)

    with start_blocking_portal() as portal:  # Playwright may have a loop on this thread
        return portal.call(make_all)


def guess(game):
    return lambda guest: guest.submit(game, "xylyl")


def test_moves_that_arrive_together_share_one_commit_and_a_bad_one_fails_alone(guest):
    game, commits = guest.practice(RULES).id, []
    sa.event.listen(guest.database.engine, "commit", commits.append)
    first, unknown, second = made_together(guest, [guess(game), guess("0" * 32), guess(game)])
    assert len(commits) == 1
    assert isinstance(unknown, UnknownGameError)
    assert [len(view.guesses) for view in (first, second, guest.view(game))] == [1, 2, 2]


def test_if_the_database_fails_no_move_of_the_batch_is_acknowledged(guest):
    def failing(guest):
        with guest.database.transaction(write=True) as connection:
            connection.exec_driver_sql("SELECT * FROM no_such_table")

    game = guest.practice(RULES).id
    outcomes = made_together(guest, [guess(game), failing])
    assert [type(outcome) for outcome in outcomes] == [StorageError] * 2
    assert guest.view(game).guesses == ()
