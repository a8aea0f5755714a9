"""The features of `wordle`, each as a whole command."""

import os
import shlex
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from tests.benchmarks.features.runner import UNTIL_THE_END
from tests.frontends.drivers import Desktop, virtual_display
from tests.making import save
from tests.programs import ROOT, WORDLE, Api, App
from wordle_core.accounts.local import local_player
from wordle_core.storage.database import open_database


def command(template, sample, typed=()):
    """Run `wordle`, with the sample's fields in the template. "@NAME" is one of its files."""
    boards = sample.game_of_boards
    line = template.format(
        sample=sample,
        game=f"{sample.answer} {' '.join(sample.guesses)}",
        boards=f"{','.join(boards.answers)} {' '.join(boards.guesses)}",
        grid=" ".join(sample.patterns).replace("-", "X"),
        python=sys.executable,
    )
    for word in line.replace("'", " ").split():
        if word.startswith("@"):
            Path(word[1:]).write_bytes(sample.file(word[1:]))
    arguments = shlex.split(line.replace(" @", " "))

    def run():
        keys = "\n".join(typed).encode()
        done = subprocess.run([*WORDLE, *arguments], input=keys, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    return run


def in_english(template, sample):
    return command(template, replace(sample, game_list="nyt"))


def with_history(template, sample):
    database = open_database()
    save(database, *sample.history, player=local_player(database, code=None))
    return command(template, sample)


def update(sample):
    record = (ROOT / "data" / "nyt_answers.csv").read_text("utf-8").splitlines()
    Path("past.csv").write_text("\n".join(record[: sample.days + 1]), "utf-8")
    os.environ["WORDLE_PAST_ANSWERS"] = str(Path("past.csv").resolve())
    return command("update", sample)


def terminal_game(sample):
    template = "play --list {sample.game_list} --variant {sample.variant}"
    return command(template, sample, typed=[*sample.guesses, "/giveup"])


def desktop_game(sample):
    """Open the window, and play a guess."""
    display = UNTIL_THE_END.enter_context(virtual_display())

    def play():
        window = Desktop(display, f"--list {sample.game_list} --variant {sample.variant}")
        window.type(f"{sample.opener}\n")
        assert window.row(0)[0]["text"]

    return play


def server_start(server, _sample):
    return server(Path("server").resolve()).start


ON_A_LIST = {
    "solve": "solve {sample.first_row}",
    "solve, hard": "solve {sample.first_row} --hard",
    "solve, boards": "solve {sample.first_row_of_boards}",
    "review": "review {game}",
    "review, boards": "review {boards}",
    "simulate": "simulate --strategy optimal --opener {sample.opener}",
    "simulate, 20 games of boards": "simulate --boards {sample.variant.boards} --games 20",
    "simulate, a strategy file": "simulate --tree @strategy.txt",
    "simulate, a bot": "simulate --command '{python} @bot.py'",
    "sweep, a word's partners": "sweep --pairs --opener {sample.opener}",
    "difficulty": "difficulty {sample.answer}",
}
ON_FILES = {
    "score": "score {sample.opener} {sample.answer}",
    "code": "code",
    "simulate, an own list": "simulate --strategy entropy --answers @words.txt",
    "sweep, an own list": "sweep --answers @words.txt",
    "sweep, pairs of an own list": "sweep --pairs --answers @words.txt",
    "read": "read @screenshot.png",
    "import, a score sheet": "import @sheet.csv --dry-run",
    "import, a chat": "import @chat.txt",
    "import, an export": "import @export.json",
    "import, an own log": "import @log.csv",
}
FEATURES = {
    **{
        name: partial(command, template + " --list {sample.game_list}")
        for name, template in ON_A_LIST.items()
    },
    **{name: partial(command, template) for name, template in ON_FILES.items()},
    "solve, the real game": partial(in_english, "solve {sample.first_row}"),
    "decode": partial(in_english, "decode {sample.answer} {grid}"),
    "stats": partial(with_history, "stats"),
    "export": partial(with_history, "export games.parquet"),
    "update": update,
    "play": terminal_game,
    "desktop": desktop_game,
    "app, until it answers": partial(server_start, App),
    "api, until it answers": partial(server_start, Api),
}
