"""Opening a league of 50 people over three years: python -m tests.benchmarks.leagues

Each figure is a whole run of the page, from the database to the finished table, with no browser.
"""

import os
import random
import statistics
import tempfile
import time

from tests.benchmarks.timing import row
from tests.leagues.members import Member
from tests.making import daily, game
from tests.pages.sitting import Sitter
from wordle_core.leagues import entering
from wordle_core.readers.chats.posts import Result
from wordle_core.rules.daily import local_day, puzzle_number
from wordle_core.rules.records import Claim
from wordle_core.storage.database import open_database
from wordle_core.storage.items import Kind
from wordle_core.storage.profile import Profile

PEOPLE = [f"Person {number}" for number in range(50)]
TODAY = puzzle_number(local_day(None))
PUZZLES = range(TODAY - 3 * 365 + 1, TODAY + 1)
MISSES = ["stare", "mound", "chick", "fuzzy", "blimp"]
chance = random.Random(0)


def guesses():
    return " ".join([*MISSES[: chance.randint(1, 5)], "crane"])


def paste_shares(history):
    history.claim([Claim("nyt", n, 2, hard=False, archive=False) for n in PUZZLES])
    history.items.put(Kind.GRID, {f"nyt-{n}": [2, "--GYG GGGGG", ""] for n in PUZZLES})


def save_reviews(history):
    history.save_elsewhere({n: game("crane", guesses()) for n in PUZZLES})


def play_here(history):
    history.save(daily(n, guesses()) for n in PUZZLES)
    history.set_profile(Profile("Someone", on_leaderboard=True))


def league_of_members(series, fill):
    organiser = Member(open_database()).start(PEOPLE[0], series)
    invitation = organiser.open().invitation
    others = [Member(open_database()).accept(invitation, name) for name in PEOPLE[1:]]
    for member in (organiser, *others):
        with member.changing() as history:
            fill(history)
    return organiser


def league_from_a_chat():
    organiser = Member(open_database()).start("Organiser")
    chat = [Result(name, "nyt", n, chance.randint(2, 6)) for name in PEOPLE for n in PUZZLES]
    organiser.do(entering.add_import, chat)
    return organiser


def report(title, organiser, page="leagues"):
    sitter = Sitter()
    sitter.key = organiser.key
    sitter.open(page, view="all")
    times = []
    for _ in range(5):
        started, cpu = time.perf_counter(), time.process_time()
        sitter.run()
        times.append((time.perf_counter() - started, time.process_time() - cpu))
    assert "1,095" in " ".join(one.proto.body for one in sitter.app.get("html"))
    wall, cpu = map(statistics.median, zip(*times, strict=True))
    row(title, f"{wall:.2f} s", f"{cpu:.2f} s of CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WORDLE_HOME=home, WORDLE_PAST_ANSWERS="off")
        report("an imported chat", league_from_a_chat())
        report("members who paste shares", league_of_members("nyt", paste_shares))
        report("members who save reviews", league_of_members("nyt", save_reviews))
        report("members who play here", organiser := league_of_members("lab", play_here))
        report("the same on the leaderboard", organiser, "leaderboard")
