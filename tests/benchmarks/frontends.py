"""The terminal game's start and the API's pace: python -m tests.benchmarks.frontends"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from tests.benchmarks.timing import p95, row
from tests.frontends.drivers import Terminal
from tests.programs import Api
from wordle_core.rules.words import load_list

STARTS = 9
CLIENTS, GAMES_EACH = 8, 50
TARGET_RATE = 300


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def server_cpu(api):
    fields = Path(f"/proc/{api.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def start_up(folder):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installation has its bytecode

    def bare_import(_run):
        subprocess.run([sys.executable, "-c", "import os, sqlalchemy; os._exit(0)"], check=True)

    def show_board(home):
        with Terminal("--daily", WORDLE_HOME=str(folder / home)) as terminal:
            assert terminal.opening.endswith("1/6> ")

    starts = {
        "baseline: Python imports SQLAlchemy": bare_import,
        "wordle play shows its board": lambda _run: show_board("used"),
        "the same, with a new data folder": lambda run: show_board(f"new{run}"),
    }
    show_board("used")
    walls, cpus = {name: [] for name in starts}, {name: [] for name in starts}
    for run in range(STARTS):
        for name, start in starts.items():
            cpu, wall = children_cpu(), time.perf_counter()
            start(run)
            walls[name].append(time.perf_counter() - wall)
            cpus[name].append(children_cpu() - cpu)
    baseline = statistics.median(next(iter(cpus.values())))
    for name in starts:
        wall, cpu = statistics.median(walls[name]), statistics.median(cpus[name])
        row(name, f"{wall:.3f} s", f"CPU {cpu:.3f} s", f"{cpu / baseline:.2f}× the baseline")


def load(api, name, requests, rate=None, baseline=None):
    """Each client has its requests. At a set rate, a wait counts from when the request was due."""

    def client(number):
        waits = []
        with closing(api.connect()) as connection:
            for count, (path, body) in enumerate(requests[number]):
                due = began + (count * CLIENTS + number) / rate if rate else time.perf_counter()
                time.sleep(max(0, due - time.perf_counter()))
                status, reply = api.ask(path, body, connection)
                waits.append(time.perf_counter() - due)
                assert (status, reply.get("valid", True)) == (200, True), reply
        return waits

    cpu, began = server_cpu(api), time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        waits = [wait for some in pool.map(client, range(CLIENTS)) for wait in some]
    pace, cpu = len(waits) / (time.perf_counter() - began), (server_cpu(api) - cpu) / len(waits)
    figures = (f"{pace:.0f} a second", f"p95 {p95(waits) * 1000:.1f} ms")
    row(name, *figures, f"CPU {cpu * 1000:.2f} ms", f"{cpu / (baseline or cpu):.2f}× the baseline")
    return cpu


def guesses(api):
    def whole_game():
        game = api.new_game()["id"]
        return [("/api/guess", {"game": game, "guess": "aahed"})] * 6  # which is never the answer

    return [[guess for _ in range(GAMES_EACH) for guess in whole_game()] for _ in range(CLIENTS)]


@contextmanager
def searching(api):
    openers = iter(load_list("nyt").answers)  # a new position each time, or it would be remembered

    def search():
        assert api.ask("/api/solve", {"rows": [f"{next(openers)}:-----"]})[0] == 200

    def keep_searching():
        while not done.is_set():
            search()

    search()
    done = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        searches = pool.submit(keep_searching)
        try:
            yield
        finally:
            done.set()
    searches.result()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        start_up(Path(scratch))
        with Api(Path(scratch) / "api", "--rate 100000") as api:
            baseline = load(api, "baseline: GET /healthz", [[("/healthz", None)] * 300] * CLIENTS)
            load(api, "new games", [[("/api/games", {})] * 300] * CLIENTS, None, baseline)
            load(api, "guesses, flat out", guesses(api), None, baseline)
            load(api, "guesses, at the target rate", guesses(api), TARGET_RATE, baseline)
            requests = guesses(api)
            with searching(api):
                load(api, "the same, while the solver searches", requests, TARGET_RATE, baseline)


if __name__ == "__main__":
    main()
