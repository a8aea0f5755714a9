"""The real programs that tests and benchmarks run: the app, the command line, PostgreSQL."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import closing
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
WORDLE = [sys.executable, "-c", "from wordle_core.frontends.cli import main; main()"]


def required(path, name):
    """Outside CI a missing program skips the test; in CI it fails."""
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


class App:
    """`wordle app` on loopback, with a data folder of its own."""

    health = "/_stcore/health"

    def __init__(self, home, command=WORDLE, **settings):
        self.home, self.command, self.port = Path(home), command, free_port()
        self.settings = {"WORDLE_SECRET": "a secret for tests", **settings}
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
        self.process = subprocess.Popen(
            [*self.command, *self.arguments().split()],
            env={**inherited, "WORDLE_HOME": str(self.home), **self.settings},
            cwd=ROOT if self.command is WORDLE else self.home.parent,
            stdout=subprocess.DEVNULL,
        )
        wait_for(self._is_up)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _is_up(self):
        assert self.process.poll() is None, "the app did not start"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            return direct.open(f"{self.url}{self.health}", timeout=2).status == 200
        except OSError:
            return False


class Api(App):
    """`wordle api`, likewise."""

    health = "/openapi.json"  # which answers even while the database is down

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


class Postgres:
    """A throwaway cluster on loopback."""

    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"))
        path = os.pathsep.join([os.environ["PATH"], *map(str, debian)])
        self.pg_ctl = required(shutil.which("pg_ctl", path=path), "PostgreSQL")
        self.folder, self.port, self.databases = Path(tempfile.mkdtemp()), free_port(), 0
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._control("initdb", "-o", "--auth=trust --username=wordle --no-sync --encoding=UTF8")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -F"
        self._control("start", "-o", options, "-l", str(self.folder / "log"))

    def stop(self):
        self._control("stop", "-m", "fast")

    def new_database(self):
        import psycopg

        self.databases += 1
        server = f"postgresql://wordle@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE test{self.databases}")
        return f"{server}/test{self.databases}"

    def _control(self, *arguments):
        command = [self.pg_ctl, "-D", str(self.folder / "data"), "--silent", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True)


def launch_chromium(playwright):
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = required(next(filter(None, map(shutil.which, names)), None), "Chromium")
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
