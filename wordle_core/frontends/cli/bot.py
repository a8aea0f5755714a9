"""A solver in any language: a program that reads a position on each line, and prints a guess.

Only the command line runs one. The app and the HTTP API never import this module.
"""

import math
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from wordle_core.analysis.turns import position_name
from wordle_core.errors import InputError
from wordle_core.frontends.cli.environment import users_environment
from wordle_core.results.own_strategy import Knowledge, OwnStrategy, where
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop

_LONGEST_REPLY = 1000  # characters, so that a bot that never ends its line cannot fill the memory
_SECONDS_TO_EXIT = 1
_SECONDS_BETWEEN_LOOKS = 0.1


@contextmanager
def running_bot(command: str, words: WordList, seconds: float, stop: Stop) -> Iterator[OwnStrategy]:
    """Start the command in a shell, and yield a strategy that asks it for each guess.

    The bot has that many `seconds` for each reply. On leaving, it and its children are ended.
    """
    with TemporaryDirectory() as folder:
        process = subprocess.Popen(
            command,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            env=_environment(words, Path(folder)),
            start_new_session=True,
        )
        watchdog = _Watchdog(process, stop)

        def strategy(position: Knowledge) -> str:
            with watchdog.allowing(seconds):
                reply = _exchange(process, position_name(position.rows))
            stop.check()
            if watchdog.timed_out:
                raise InputError(
                    f"{where(position)}, the bot gave no word in {seconds:g} s: it must end "
                    "each reply with a newline and flush it, and --seconds allows more time."
                )
            if not reply:
                raise InputError(f"{where(position)}, the bot {_how_it_ended(process)}.")
            return reply.strip()

        try:
            yield strategy
            _let_finish(process)
        finally:
            watchdog.dismiss()
            _kill(process)
            with suppress(OSError), process:  # leaving it closes the pipes, and waits
                pass


class _Watchdog:
    """Kills a bot that is late or no longer wanted, which ends any wait for its reply.

    So the bot can be asked directly. Handing each question to a thread took as long as the reply.
    """

    def __init__(self, process: "subprocess.Popen[str]", stop: Stop) -> None:
        self.timed_out = False
        self._deadline = math.inf
        self._dismissed = threading.Event()
        self._thread = threading.Thread(target=self._watch, args=(process, stop), name="watchdog")
        self._thread.start()

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        """Give the bot this long for the block."""
        self._deadline = time.monotonic() + seconds
        yield
        self._deadline = math.inf

    def dismiss(self) -> None:
        self._dismissed.set()
        self._thread.join()

    def _watch(self, process: "subprocess.Popen[str]", stop: Stop) -> None:
        while not self._dismissed.wait(_SECONDS_BETWEEN_LOOKS):
            self.timed_out = time.monotonic() > self._deadline
            if self.timed_out or stop.stopped:
                _kill(process)
                return


def _environment(words: WordList, folder: Path) -> dict[str, str]:
    """Write the word lists into the folder, and return the variables that name them."""
    environment = users_environment()
    environment["PYTHONUNBUFFERED"] = "1"  # a bot in Python need not flush
    for variable, listed in {
        "WORDLE_ANSWERS": words.answers,
        "WORDLE_GUESSES": words.guesses,
    }.items():
        path = folder / f"{variable.lower()}.txt"
        path.write_text("".join(f"{word}\n" for word in listed), encoding="utf-8")
        environment[variable] = str(path)
    return environment


def _exchange(process: "subprocess.Popen[str]", line: str) -> str:
    """Send a line and return the reply, which is empty if the bot has gone."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError):  # it has stopped reading, but may have replied already
        print(line, file=process.stdin, flush=True)
    return process.stdout.readline(_LONGEST_REPLY)


def _how_it_ended(process: "subprocess.Popen[str]") -> str:
    try:
        status = process.wait(_SECONDS_TO_EXIT)
    except subprocess.TimeoutExpired:
        return "closed its output without giving a word"
    return f"exited with status {status} instead of giving a word"


def _let_finish(process: "subprocess.Popen[str]") -> None:
    """End the bot's input, and give it a moment to exit by itself."""
    assert process.stdin
    with suppress(OSError, subprocess.TimeoutExpired):
        process.stdin.close()
        process.wait(_SECONDS_TO_EXIT)


def _kill(process: "subprocess.Popen[str]") -> None:
    """End the shell and all that it started."""
    if sys.platform == "win32":
        command = ["taskkill", "/T", "/F", "/PID", str(process.pid)]
        subprocess.run(command, capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):  # none is left
            os.killpg(process.pid, signal.SIGKILL)
