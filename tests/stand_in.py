"""A stand-in on loopback for the public record of answers, which no test may ask."""

import json
import random
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.real_game import shipped_answers
from wordle_core.rules.words import load_list


def made_up_answers():
    """The shipped answers by puzzle, followed by unused words in a seeded order."""
    unused = sorted(set(load_list("likely").answers) - set(shipped_answers()))
    unused = load_list("likely").inoffensive(unused)
    random.Random(0).shuffle(unused)
    return [*shipped_answers(), *unused]


ANSWERS = made_up_answers()
FIRST_NEW = len(shipped_answers())


def record_until(last_puzzle, changes=None):
    """The source's own layout, in which `number` is not the puzzle's."""
    words = dict(enumerate(ANSWERS[: last_puzzle + 1])) | (changes or {})
    results = [
        {"date": str(puzzle_day(puzzle)), "number": puzzle * 7 % 5000, "word": word}
        for puzzle, word in words.items()
    ]
    return json.dumps({"results": results}, indent=2).encode()


class StandIn(ThreadingHTTPServer):
    """Serves `reply`: bytes, a status, or one of "hang", "trickle", "endless" and "cut"."""

    def __init__(self, reply):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reply, self.requests, self.closing = reply, [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/used_dated.json"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply, closing = self.server.reply, self.server.closing
        self.server.requests.append((self.path, dict(self.headers)))
        if reply == "hang":
            closing.wait()
        if reply in ("hang", "cut"):
            return
        self.send_response(reply if isinstance(reply, int) else 200)
        self.end_headers()
        with suppress(OSError):  # the client has given up
            if isinstance(reply, bytes):
                self.wfile.write(reply)
            while reply == "trickle" and not closing.wait(0.05):
                self.wfile.write(b" ")
            while reply == "endless" and not closing.is_set():
                self.wfile.write(b"2026-09-01,crane\n" * 4096)

    def log_message(self, *_):
        pass
