"""The routes. Each hands its database work to a thread once, and does the rest on the loop."""

import os
from typing import Annotated, Any

from anyio.to_thread import run_sync
from fastapi import APIRouter, FastAPI, Path

from wordle_core.frontends.api import limits, replies, requests
from wordle_core.frontends.api.batches import Move, MoveBatches
from wordle_core.frontends.api.errors import EXPLAINED, explain
from wordle_core.frontends.api.guards import RateLimit, StrictJsonRoute
from wordle_core.frontends.api.solving import search
from wordle_core.playing import GuestPlay, View
from wordle_core.results.jobs import JobQueue
from wordle_core.rules.daily import today
from wordle_core.rules.game import Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, LIST_NAMES, load_list
from wordle_core.sealing import derived_secret
from wordle_core.storage.database import Database, open_database
from wordle_core.storage.secret import server_secret

_FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": replies.Problem, "description": "The request is at fault, or over a limit."},
    503: {"model": replies.Problem, "description": "The database cannot be reached."},
}


def create_app() -> FastAPI:
    app = FastAPI(title="Wordle Lab", summary="Play Wordle, and ask the solver.", version="1")
    database = open_database()
    app.include_router(_game_routes(database))
    app.include_router(_other_routes(database))
    app.add_middleware(RateLimit, int(os.environ.get(limits.RATE_VARIABLE, limits.DEFAULT_RATE)))
    for kind in EXPLAINED:
        app.add_exception_handler(kind, explain)
    return app


def api_secret(secret: bytes) -> bytes:
    """Return the key to the API's own daily series: anyone can lose a game to read its word."""
    return derived_secret(secret, "http api")


def _game_routes(database: Database) -> APIRouter:
    router = APIRouter(route_class=StrictJsonRoute, responses=_FAILURES)

    def play() -> GuestPlay:
        secret = api_secret(server_secret(database))
        # No request can name the day, so none can reach a word of the future.
        return GuestPlay(database, secret, today())

    batches = MoveBatches(play)

    async def make(move: Move) -> View:
        if database.is_sqlite:
            return await batches.make(move)
        return await run_sync(lambda: move(play()))  # PostgreSQL groups commits by itself

    @router.post("/api/games")
    async def start_game(asked: requests.NewGame | None = None) -> replies.GameReply:
        """Start an anonymous game. Whoever has its id can play it."""
        asked = asked or requests.NewGame()
        rules = Rules(asked.words(DEFAULT_LIST), Difficulty.of(hard=asked.hard))
        start = GuestPlay.daily if asked.mode == "daily" else GuestPlay.practice
        view = await make(lambda guest: start(guest, rules))
        return replies.game_reply(view)

    @router.post("/api/guess")
    async def guess(asked: requests.Guess) -> replies.GuessReply:
        """Play a word. One that is refused gives `valid: false`, and costs no turn."""
        view = await make(lambda guest: guest.submit(asked.game, asked.guess, asked.turn))
        if asked.turn is not None and view.refusal is None:
            view = view.as_of(asked.turn + 1)  # a late retry gets the reply that was lost
        return replies.guess_reply(view)

    @router.get("/api/games/{id}")
    async def read_game(game_id: Annotated[str, Path(alias="id")]) -> replies.GameReply:
        view = await run_sync(lambda: play().view(game_id))
        return replies.game_reply(view)

    return router


def _other_routes(database: Database) -> APIRouter:
    router = APIRouter(route_class=StrictJsonRoute, responses=_FAILURES)
    searches = JobQueue(
        seconds=limits.MOST_SOLVER_SECONDS,
        passing_seconds=limits.PASSING_SECONDS,
        most_waiting=limits.MOST_SEARCHES,
    )

    @router.post("/api/solve", response_model_exclude_unset=True)
    async def solve(asked: requests.Puzzle) -> replies.SolveReply:
        """Suggest the next guess. Rows that contradict each other give a 400 with `fixes`."""
        return replies.SolveReply(**await search(searches, asked))

    @router.get("/api/lists")
    def word_lists() -> replies.ListsReply:
        return replies.ListsReply(lists=[replies.list_reply(load_list(n)) for n in LIST_NAMES])

    @router.get("/healthz")
    def health() -> dict[str, str]:
        """Succeed while the database answers."""
        with database.transaction() as connection:
            connection.exec_driver_sql("SELECT 1")
        return {"status": "ok"}

    return router
