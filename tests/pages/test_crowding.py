"""A crowd keeps the server to one core, which must not slow searches or outlast the crowd."""

import asyncio
import os
import sys
from contextlib import AsyncExitStack

import pytest

from pages.shared.server.crowding import CROWD, set_pace
from tests.benchmarks.client import Client
from tests.programs import App, wait_for
from wordle_core.results.jobs import JobQueue

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets us choose cores")


@pytest.mark.slow
def test_the_server_keeps_to_one_core_only_while_it_is_crowded(home):
    async def cores_with(app, others):
        async with AsyncExitStack() as tabs:
            for _ in range(others):
                await tabs.enter_async_context(Client(app))
            await (await tabs.enter_async_context(Client(app))).open()
            return os.sched_getaffinity(app.process.pid)

    with App(home) as app:
        assert len(asyncio.run(cores_with(app, CROWD))) == 1
        wait_for(lambda: asyncio.run(cores_with(app, 0)) == os.sched_getaffinity(0))


def test_a_search_in_a_crowd_has_every_core():
    every_core = os.sched_getaffinity(0)
    set_pace(crowded=True)
    try:
        job = JobQueue(10).submit("cores", lambda _stop: os.sched_getaffinity(0), ("me", ""))
        assert job.future.result() == every_core
    finally:
        set_pace(crowded=False)
