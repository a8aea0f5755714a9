"""Moves that arrive together are stored together, so that they share one wait for the disk."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from anyio.to_thread import run_sync

from wordle_core.errors import InputError
from wordle_core.playing import GuestPlay, View

Move = Callable[[GuestPlay], View]


class _Waiting(NamedTuple):
    move: Move
    outcome: asyncio.Future[View]


class MoveBatches:
    """For SQLite, which has one writer: while a batch is being committed, the next one gathers."""

    def __init__(self, play: Callable[[], GuestPlay]) -> None:
        self._play = play
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    async def make(self, move: Move) -> View:
        """Make the move, and return its view once it is on the disk."""
        waiting = _Waiting(move, asyncio.get_running_loop().create_future())
        self._waiting.append(waiting)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return await asyncio.shield(waiting.outcome)  # a caller who leaves must not cancel it

    async def _write_all(self) -> None:
        while self._waiting:
            batch = self._waiting
            self._waiting = []
            try:
                results = await run_sync(self._commit, [waiting.move for waiting in batch])
            except Exception as error:  # nothing was stored, and every caller must hear so
                results = [error] * len(batch)
            for waiting, result in zip(batch, results, strict=True):
                if isinstance(result, Exception):
                    waiting.outcome.set_exception(result)
                else:
                    waiting.outcome.set_result(result)

    def _commit(self, moves: list[Move]) -> list[View | Exception]:
        play = self._play()
        results: list[View | Exception] = []
        with play.database.one_commit():
            for move in moves:
                try:
                    results.append(move(play))
                except InputError as error:  # raised before the move writes anything
                    results.append(error)
        return results
