"""Every feature's wait, by every way in: python -m tests.benchmarks.features [WORD ...]

Each feature runs once on a small and once on a large seeded input, in a process of its own with no
stored results. A figure is CPU seconds: a command's includes its start, and the others are those of
a warm program. Words on the command line choose features, as in "page" or "review".
"""

import multiprocessing
import os
import random
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path
from pkgutil import walk_packages
from typing import get_args

import psutil

import pages
import wordle_core as wordle
from pages.shared.links import review_token
from tests.benchmarks.timing import family, row
from tests.leagues.members import Member
from tests.making import daily
from tests.pages.analyst import opened
from tests.pages.sitting import Sitter
from tests.programs import ROOT, WORDLE, Api
from wordle_core.leagues.entering import add_import
from wordle_core.readers.chats.posts import Result
from wordle_core.results.jobs import HEAVY
from wordle_core.results.warmup import Part, warm_up
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.words import load_list
from wordle_core.storage.database import open_database

MOST_SECONDS = 10
SHEET_ROWS = 9000  # just under the limit for a table
SECONDS_BETWEEN_LOOKS = 3  # each look draws the whole page again, and its time is counted
BOT = (ROOT / "docs" / "bots.md").read_text("utf-8").split("```python")[1].split("```")[0]


@dataclass(frozen=True)
class Sample:
    game_list: str  # for the features that look at one game
    whole_list: str  # for those that look at every answer of a list
    turns: int
    days: int  # of results, for each player
    players: int

    @property
    def guesses(self):
        """A game of random answers, the last of which wins."""
        return random.Random(self.turns).sample(load_list(self.game_list).answers, self.turns)

    @property
    def answer(self):
        return self.guesses[-1]

    @property
    def opener(self):
        return self.guesses[0]

    @property
    def patterns(self):
        return [wordle.score(guess, self.answer) for guess in self.guesses]

    @property
    def rows(self):
        return list(map(":".join, zip(self.guesses, self.patterns, strict=True)))

    @property
    def results(self):
        chance = random.Random(0)
        return [
            Result(f"Player {player}", "nyt", puzzle, chance.randint(2, 6))
            for player in range(self.players)
            for puzzle in range(1, self.days + 1)
        ]

    @property
    def sheet(self):
        lines = [f"{one.player},{one.puzzle},{one.guesses}" for one in self.results]
        return "\n".join(["Player,Puzzle,Score", *lines[:SHEET_ROWS]]).encode()


SMALL = Sample(game_list="es-5", whole_list="es-5", turns=3, days=20, players=3)
LARGE = Sample(game_list="nyt", whole_list="en-7", turns=6, days=1000, players=25)


# Each function below prepares its input, and returns the action that is timed.


def command(template, sample):
    """Run `wordle`, with the sample's fields in the template."""
    Path("sheet.csv").write_bytes(sample.sheet)
    Path("bot.py").write_text(BOT, "utf-8")
    arguments = template.format(
        sample=sample,
        game=" ".join(sample.guesses),
        row=sample.rows[0],
        grid=" ".join(sample.patterns).replace("-", "X"),
        python=sys.executable,
    )
    return partial(
        subprocess.run, [*WORDLE, *shlex.split(arguments)], check=True, stdout=subprocess.DEVNULL
    )


def decode_command(sample):
    in_english = replace(sample, game_list="nyt")
    return command("decode {sample.answer} {grid}", in_english)


def update_command(sample):
    record = (ROOT / "data" / "nyt_answers.csv").read_text("utf-8").splitlines()
    Path("past.csv").write_text("\n".join(record[: sample.days + 1]), "utf-8")
    os.environ["WORDLE_PAST_ANSWERS"] = str(Path("past.csv").resolve())
    return command("update", sample)


def wait_for_searches(app):
    while app.get("progress"):
        time.sleep(SECONDS_BETWEEN_LOOKS)
        app.run()
    assert not app.exception
    assert not app.error, app.error[0].value


def page(name, **query):
    wait_for_searches(opened(name, **query))


def list_page(name, sample, **query):
    return partial(page, name, list=sample.whole_list, **query)


def helper_page(sample):
    return partial(page, "helper", rows=sample.rows[0], using=sample.game_list, hints="Everything")


def review_page(sample):
    game = Game(Rules(load_list(sample.game_list)), (sample.answer,), tuple(sample.guesses))
    app = opened("review", game=review_token(game))
    (button,) = (one for one in app.button if one.label == "Show the review")
    return lambda: wait_for_searches(button.click().run())


def player_page(name, sample):
    player = Sitter()
    with player.changing() as history:
        history.save(daily(puzzle) for puzzle in range(1, sample.days + 1))
    return partial(player.open, name)


def league_page(sample):
    organiser = Member(open_database()).start("Organiser")
    organiser.do(add_import, sample.results)
    player = Sitter()
    player.key = organiser.key
    return partial(player.open, "leagues", view="all")


def table_preview(sample):
    player = Sitter().open("leagues", start="chat")
    player.app.file_uploader[0].upload("sheet.csv", sample.sheet)

    def preview():
        assert "results were read" in player.run().text()

    return preview


def most_letters(position):
    return max(position.candidates, key=lambda word: len(set(word)))


def python_losses(sample):
    games = wordle.simulate(most_letters, sample.opener, words=sample.game_list)
    return partial(wordle.losses, games)


def call(function, sample, *arguments):
    return partial(function, *arguments, words=sample.game_list)


def request(path, body):
    api = Api(Path("api").resolve()).__enter__()  # it ends with the process that times it

    def ask():
        status, reply = api.ask(path, body)
        assert status == 200, reply

    return ask


COMMANDS = {
    "score": "score {sample.opener} {sample.answer}",
    "solve": "solve {row} --list {sample.game_list}",
    "review and verdict": "review {sample.answer} {game} --list {sample.game_list}",
    "simulate": "simulate --strategy optimal --opener {sample.opener} --list {sample.game_list}",
    "bot": "simulate --command '{python} bot.py' --list {sample.game_list}",
    "difficulty": "difficulty {sample.answer} --list {sample.game_list}",
    "import": "import sheet.csv --dry-run",
}
FEATURES = {
    **{f"command: {name}": partial(command, text) for name, text in COMMANDS.items()},
    "command: decode": decode_command,
    "command: update": update_command,
    "page: Play": partial(player_page, "play"),
    "page: Explore statistics": partial(list_page, "distributions"),
    "page: Compare solvers": partial(list_page, "strategies"),
    "page: Watch": partial(list_page, "watch"),
    "page: Openers": partial(list_page, "openers"),
    "page: Letters": partial(list_page, "letters"),
    "page: Helper": helper_page,
    "page: Review and verdict": review_page,
    "page: My stats": partial(player_page, "my_stats"),
    "page: Train": partial(player_page, "train"),
    "page: Leaderboard": partial(player_page, "leaderboard"),
    "page: Leagues": league_page,
    "page: table preview": table_preview,
    "Python: suggest": lambda one: call(wordle.suggest, one, one.rows[:1]),
    "Python: review": lambda one: call(wordle.review, one, one.answer, one.guesses),
    "Python: simulate": lambda one: call(wordle.simulate, one, "entropy", one.opener),
    "Python: own strategy": lambda one: call(wordle.simulate, one, most_letters, one.opener),
    "Python: losses": python_losses,
    "Python: trace": lambda one: call(wordle.trace, one, one.answer, "entropy", one.opener),
    "HTTP: new game": lambda one: request("/api/games", {"list": one.whole_list}),
    "HTTP: solve": lambda one: request("/api/solve", {"rows": one.rows[:1], "list": one.game_list}),
}


def cpu_seconds(pid):
    """Add up the CPU time of a process and all its children, living or ended."""
    total = 0
    for process in family(pid):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def perform(feature, sample, home, pipe):
    os.chdir(home)
    os.environ.update(WORDLE_HOME=home, WORDLE_PAST_ANSWERS="off")
    HEAVY.niceness, HEAVY.seconds = 0, 300  # so that a busy machine neither starves nor ends a job
    action = feature(sample)
    pipe.send(cpu_seconds(os.getpid()))
    action()
    pipe.send(cpu_seconds(os.getpid()))
    signal.pause()  # so that any server that it started is still its child, and is ended with it


def measure(feature, sample):
    ours, theirs = multiprocessing.Pipe()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        worker = multiprocessing.get_context("fork").Process(
            target=perform, args=(feature, sample, home, theirs)
        )
        worker.start()
        theirs.close()
        try:
            started = ours.recv()
            while not ours.poll(0.5):
                if cpu_seconds(worker.pid) - started > MOST_SECONDS:
                    return f"over {MOST_SECONDS} s"
            return f"{ours.recv() - started:.2f} s"
        except EOFError:
            return "failed"
        finally:
            for process in family(worker.pid):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            worker.join()


def warm_this_process():
    """Load what a running server or notebook would already have."""
    for name in wordle.__all__:
        getattr(wordle, name)
    for module in walk_packages(pages.__path__, "pages."):
        if module.name.startswith(("pages.sections.", "pages.shared.")):
            import_module(module.name)
    for length, part in product((5, 7), get_args(Part)):
        warm_up(length, part)


if __name__ == "__main__":
    warm_this_process()
    row("Feature", "Small", "Large")
    for name, feature in FEATURES.items():
        if not sys.argv[1:] or any(word in name for word in sys.argv[1:]):
            row(name, measure(feature, SMALL), measure(feature, LARGE))
