"""A process for tests to kill."""

import psycopg  # noqa: F401 (loaded before the fork)

from tests.making import RULES, play_as
from wordle_core.storage.database import Database


def guess_for_ever(url, acknowledgements):
    play = play_as(Database(url))
    while True:
        view = play.submit(play.practice(RULES, again=True).id, "aahed")
        acknowledgements.send((view.id, len(view.guesses)))
