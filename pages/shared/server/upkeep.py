"""The server's chores, on a thread that no page waits for: at start, and then every six hours.

This module outlives a push, so each chore imports our code afresh when it runs.
"""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable

SECONDS_BETWEEN_ROUNDS = 6 * 3600
_SECONDS_BETWEEN_LOOKS = 2  # at the clock, which runs on while a laptop sleeps
_SECONDS_BEFORE_RANKING = 30  # the first visitors and the compiler go first
_LOWEST_PRIORITY = 19

_log = logging.getLogger(__name__)
_started = threading.Lock()
_ranking = threading.Lock()


def start_upkeep() -> None:
    """Start the chores, unless this process already has."""
    if _started.acquire(blocking=False):
        threading.Thread(target=_keep_up, name="upkeep", daemon=True).start()


def _keep_up() -> None:
    while True:
        began_at = time.time()
        _attempt(update_record)
        _attempt(clear_visitors)
        threading.Thread(target=_rank_when_quiet, name="ranking", daemon=True).start()
        while abs(time.time() - began_at) < SECONDS_BETWEEN_ROUNDS:
            time.sleep(_SECONDS_BETWEEN_LOOKS)


def _rank_when_quiet() -> None:
    if not _ranking.acquire(blocking=False):  # a slow host is still at the last round's
        return
    if sys.platform == "linux":  # elsewhere this would slow the whole process, not one thread
        os.nice(_LOWEST_PRIORITY)
    time.sleep(_SECONDS_BEFORE_RANKING)
    _attempt(rank_openers)
    _ranking.release()


def _attempt(chore: Callable[[], None]) -> None:
    """Do a chore. If it fails, log that and leave it to the next round."""
    try:
        chore()
    except Exception as error:  # whatever went wrong, later rounds must still run
        _log.warning("The chore %s failed: %s", chore.__name__, error)


def update_record() -> None:
    from wordle_core import settings

    if address := settings.past_answers_address():
        from wordle_core.coach.fetched_answers import update_copy

        update_copy(address)


def clear_visitors() -> None:
    from wordle_core.rules.daily import local_day
    from wordle_core.storage.clearing import clear_empty_visitors
    from wordle_core.storage.database import open_database

    clear_empty_visitors(open_database(), today=local_day(None))


def rank_openers() -> None:
    """Redo the real game's ranking of openers, if the record has run a week past it."""
    from wordle_core.coach.past import day_known_everywhere

    day = day_known_everywhere()
    if not any(day.later_answers):  # the shipped ranking is current, and pandas can stay unloaded
        return

    from wordle_core.coach.real_openers import is_behind, refresh_real_ranking
    from wordle_core.results.warmup import compile_in_background
    from wordle_core.solver.stopping import Stop

    if is_behind(day):
        compile_in_background().wait()
        refresh_real_ranking(day, Stop())
