"""The routes of the HTTP API, on a server that has already answered the same kind of request."""

from functools import partial
from pathlib import Path

from tests.benchmarks.features.runner import UNTIL_THE_END
from tests.programs import Api


def started_api():
    return UNTIL_THE_END.enter_context(Api(Path("api").resolve()))


def ask(api, path, body=None):
    status, reply = api.ask(path, body)
    assert status == 200, reply


def whole_game(sample):
    """Ask for the lists, start a game, make a guess, and read the game back."""
    api = started_api()
    api.new_game()

    def play():
        ask(api, "/healthz")
        ask(api, "/api/lists")
        game = api.new_game(list=sample.whole_list)
        api.guess(game, sample.any_word)
        ask(api, f"/api/games/{game['id']}")

    return play


def solve(sample, row, **choices):
    api = started_api()
    ask(api, "/api/solve", {"rows": ["crane:-Y--G"], "list": "en-5"})
    return partial(ask, api, "/api/solve", {"rows": [row], "list": sample.game_list, **choices})


FEATURES = {
    "lists, a new game and a guess": whole_game,
    "solve": lambda sample: solve(sample, sample.first_row),
    "solve, hard": lambda sample: solve(sample, sample.first_row, hard=True),
    "solve, boards": lambda sample: solve(sample, sample.first_row_of_boards),
}
