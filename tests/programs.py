"""The real programs that tests and benchmarks run: the app, the command line, Chromium."""

import http.client
import io
import json
import multiprocessing
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
WORDLE = [sys.executable, "-c", "from wordle_core.frontends.cli import main; main()"]
ports_given = set()

# Importing these takes most of a server's start, so tests fork their servers from one process.
_PRELOADED = [
    "tests.programs",
    "tests.storage.writer",
    "streamlit.web.cli",
    "streamlit.web.server",
    "pandas",
    "pyarrow.parquet",
    "plotly.graph_objects",
    "numba",
]
try:
    FORKS = multiprocessing.get_context("forkserver")
    FORKS.set_forkserver_preload(_PRELOADED)
except (ValueError, ImportError):  # on Windows
    FORKS = None


def unix_module(name):
    """Import a module that Windows lacks, or skip the test."""
    return pytest.importorskip(name, reason="it needs Unix")


def required(path, name, package=None):
    """Outside CI a missing program skips the test; in CI it fails."""
    if path is None:
        reason = f"{name} is not installed (on Debian: apt install {package or name.lower()})"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return path


def free_port():
    """The lowest that this test has not had, so that a browser finds its scripts cached.

    Each process has its own range, below the ports that the system hands out.
    """
    for port in range(12_000 + os.getpid() % 500 * 40, 32_768):
        with socket.socket() as probe, suppress(OSError):
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(("127.0.0.1", port))
            if port not in ports_given:
                ports_given.add(port)
                return port
    raise AssertionError("no port is free")


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


class Fork:
    """`wordle` in a forked process, with as much of Popen as the tests use."""

    def __init__(self, arguments, env):
        self._process = FORKS.Process(target=_run_wordle, args=(arguments, env), daemon=True)
        self._process.start()
        self.pid, self.kill, self.wait = self._process.pid, self._process.kill, self._process.join

    def poll(self):
        return self._process.exitcode


def _run_wordle(arguments, env):
    os.environ.clear()
    os.environ.update(env)
    os.chdir(ROOT)
    sys.argv, sys.stdout = ["wordle", *arguments], io.StringIO()
    from wordle_core.frontends.cli import main

    main()


class App:
    """`wordle app` on loopback, with a data folder of its own."""

    health = "/_stcore/health"
    forked = False  # the tests turn it on; a benchmark measures a real start

    def __init__(self, home, command=WORDLE, **settings):
        self.home, self.command, self.port = Path(home), command, free_port()
        self.settings = {"WORDLE_SECRET": "a secret for tests", "WORDLE_PAST_ANSWERS": "off"}
        self.settings.update(settings)
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def arguments(self):
        return f"app --server.address 127.0.0.1 --server.port {self.port} --server.headless true"

    def start(self):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("WORDLE_")}
        env = {**inherited, "WORDLE_HOME": str(self.home), **self.settings}
        if FORKS and self.forked and self.command is WORDLE:
            self.process = Fork(self.arguments().split(), env)
        else:
            self.process = subprocess.Popen(
                [*self.command, *self.arguments().split()],
                env=env,
                cwd=ROOT if self.command is WORDLE else self.home.parent,
                stdout=subprocess.DEVNULL,
            )
        wait_for(self._is_up)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def status(self, path):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=2)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status

    def _is_up(self):
        assert self.process.poll() is None, "the app did not start"
        try:
            return self.status(self.health) == 200
        except OSError:
            return False


class Api(App):
    """`wordle api`, likewise."""

    health = "/openapi.json"  # which answers even while the database is down
    forked = False  # it starts processes of its own

    def __init__(self, home, options="", **settings):
        super().__init__(home, **settings)
        self.options = options

    def arguments(self):
        return f"api --port {self.port} {self.options}"

    def kill(self):
        self.process.terminate()  # so that it takes its workers with it
        self.process.wait()

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)

    def ask(self, path, body=None, connection=None):
        """The status and the reply. With a body it is a POST; a dict is sent as JSON."""
        if connection is None:
            with closing(self.connect()) as connection:
                return self.ask(path, body, connection)
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, content)
        response = connection.getresponse()
        return response.status, json.load(response)

    def new_game(self, **choices):
        status, game = self.ask("/api/games", choices)
        assert status == 200, game
        return game

    def guess(self, game, word, **more):
        status, reply = self.ask("/api/guess", {"game": game["id"], "guess": word, **more})
        assert status == 200, reply
        return reply


def launch_chromium(playwright):
    # The shell is Chromium without its window, which saves two seconds for each visitor.
    usual = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else usual
    path = required(next(filter(None, map(shutil.which, names)), None), "Chromium")
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
