"""Three waits that a queue or the compiler can cause: python -m tests.benchmarks.waits [NAME ...]

`cold` needs Linux's taskset.
"""

import asyncio
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import requests

from tests.benchmarks.client import Client
from tests.benchmarks.timing import row, timed
from tests.benchmarks.verdicts import real_game
from tests.programs import WORDLE, Api, App
from wordle_core.coach.summaries import summaries, summarise
from wordle_core.human_model.predictions import sample_games
from wordle_core.results.warmup import warm_up
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.real_game import shipped_answers
from wordle_core.rules.words import load_list
from wordle_core.solver.stopping import Stop

POOR_OPENERS = ("xylyl", "qajaq", "fuzzy", "jujus", "immix", "mummy", "puppy")


def coaching():
    """Summarise a simulated player's game on every puzzle of the shipped record, in each mode."""
    warm_up()
    for mode in (Difficulty.NORMAL, Difficulty.HARD):
        people = Conditions(load_list("likely"), mode)
        games = [
            real_game(puzzle, answer, sample_games(people, answer, players=1)[0], mode)
            for puzzle, answer in enumerate(shipped_answers())
        ]
        with tempfile.TemporaryDirectory() as home:
            os.environ["WORDLE_HOME"] = home
            first = timed(partial(summarise, games, Stop()))
            again = timed(partial(summarise, games, Stop()))
            unproven = sum(not summary.certainty.is_final for _game, summary in summaries(games))
        row(
            f"Coaching {len(games):,} games in {mode} mode",
            f"{first:.0f} s",
            f"{again:.1f} s the second time",
            f"{unproven} ran out of time",
        )


def http():
    """A small search, alone and then behind seven large ones."""
    with tempfile.TemporaryDirectory() as home, Api(home) as api, ThreadPoolExecutor(7) as pool:

        def solve(one_row):
            with requests.Session() as session:
                session.trust_env = False
                return session.post(f"{api.url}/api/solve", json={"rows": [one_row]}).status_code

        solve("crane:-Y--G")
        alone = timed(partial(solve, "slate:-Y--G"))
        for opener in POOR_OPENERS:
            pool.submit(solve, f"{opener}:-----")
        time.sleep(1)
        behind = timed(partial(solve, "trace:-Y--G"))
    row("A small HTTP search", f"{alone:.2f} s alone", f"{behind:.2f} s behind seven large ones")


def cold():
    """From the first visit to a server on one core, with no compiled code."""

    async def visit(app):
        started = time.perf_counter()
        async with Client(app) as client:
            await client.open("helper", rows="crane:-Y--G", hints="Everything")
            assert any("Play **" in text.body for text in client.drawn("markdown"))
            row("The Helper's estimate", f"{time.perf_counter() - started:.1f} s")
            asked = time.perf_counter()
            await client.open("review")  # its example
            assert any("Solved in 5" in str(element) for element in client.elements)
            row("Review's estimate", f"{time.perf_counter() - asked:.1f} s")
            await client.wait_for_searches()
            row("Review's proof, from the first visit", f"{time.perf_counter() - started:.1f} s")

    one_core = ["taskset", "--cpu-list", "0", *WORDLE]
    with tempfile.TemporaryDirectory() as home:
        settings = {"NUMBA_CACHE_DIR": f"{home}/cache", "PYTHONPATH": os.pathsep.join(sys.path)}
        with App(home, one_core, **settings) as app:
            asyncio.run(visit(app))


if __name__ == "__main__":
    for measure in (coaching, http, cold):
        if measure.__name__ in sys.argv or len(sys.argv) == 1:
            measure()
