"""The terminal game, the window and the API, each as a real process that a test can play."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil

from tests.programs import ROOT, WORDLE, required, unix_module, wait_for
from wordle_core.frontends.api.routes import api_secret
from wordle_core.rules.daily import daily_answers, puzzle_number, today
from wordle_core.rules.game import Rules
from wordle_core.rules.words import load_list

SECRET = "a secret for tests"


def daily_word(list_name="nyt"):
    return daily_answers(Rules(load_list(list_name)), puzzle_number(today()), SECRET.encode())[0]


def api_daily_word():
    secret = api_secret(SECRET.encode())
    return daily_answers(Rules(load_list("nyt")), puzzle_number(today()), secret)[0]


def environment(**settings):
    inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "DISPLAY")}
    return inherited | {"WORDLE_SECRET": SECRET, "TERM": "xterm", "LC_ALL": "C.UTF-8"} | settings


def piped(line, typed=b"", **settings):
    command = [*WORDLE, *line.split()]
    return subprocess.run(
        command, input=typed, capture_output=True, env=environment(**settings), cwd=ROOT, timeout=60
    )


class Process:
    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def interrupt(self):
        # Python misses a signal that comes just before it blocks, until the next one.
        wait_for(lambda: psutil.Process(self.process.pid).status() == psutil.STATUS_SLEEPING)
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(30)


class Terminal(Process):
    """`wordle play` on a pseudo-terminal."""

    def __init__(self, options="", **settings):
        self._ours, theirs = unix_module("pty").openpty()
        self.process = subprocess.Popen(
            [*WORDLE, "play", *options.split()],
            **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
            env=environment(**settings),
            cwd=ROOT,
        )
        os.close(theirs)
        self.opening = self.read()

    def __exit__(self, *_):
        super().__exit__()
        os.close(self._ours)

    def type(self, keys):
        os.write(self._ours, keys.encode())
        return self.read()

    def read(self):
        """Up to the next prompt, or to the end."""
        shown = b""
        with suppress(OSError):  # how Linux says that the other side has closed
            while not shown.endswith((b"> ", b"[y/N] ")):
                assert select.select([self._ours], [], [], 60)[0], f"no prompt after {shown}"
                if not (more := os.read(self._ours, 4096)):
                    break
                shown += more
        return shown.decode().replace("\r\n", "\n")


@contextmanager
def virtual_display():
    xvfb = required(shutil.which("Xvfb"), "Xvfb")
    required(shutil.which("xdotool"), "xdotool")
    options = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([xvfb, *options.split()], text=True, **pipes) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Desktop(Process):
    """`wordle desktop`, worked with real keys and clicks."""

    def __init__(self, display, options=""):
        self._environment = environment(DISPLAY=display)
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.frontends.window_probe", "desktop", *options.split()],
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            env=self._environment,
            cwd=ROOT,
            text=True,
        )
        wait_for(self.widgets)

    def widgets(self, within=""):
        """Those on the screen that have text, by their Tk path."""
        print(file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        return {path: seen for path, seen in json.loads(line).items() if path.startswith(within)}

    def texts(self, within):
        return [widget["text"] for widget in self.widgets(within).values()]

    def row(self, number):
        return list(self.widgets(f".grid.board0.{number}-").values())

    def type(self, text):
        self._xdotool("type", "--delay", "2" if text.isascii() else "120", text)

    def press(self, *keys):
        self._xdotool("key", "--delay", "2", *keys)

    def click(self, within, *texts):
        places = {widget["text"]: widget["centre"] for widget in self.widgets(within).values()}
        for text in texts:
            self._xdotool("mousemove", *map(str, places[text]), "click", "--delay", "1", "1")

    def _xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self._environment, check=True)
