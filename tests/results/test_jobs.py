import pytest

from tests.programs import wait_for
from wordle_core.results.jobs import BusyError, JobQueue
from wordle_core.solver.stopping import CancelledError


def until_stopped(stop):
    wait_for(lambda: stop.stopped)
    return "stopped"


def test_jobs_queue_are_shared_and_are_cancelled_by_their_last_watcher():
    queue = JobQueue(seconds=60, most_waiting=3, most_kept=3)
    running = queue.submit("long", until_stopped, by="ada")
    assert queue.submit("long", until_stopped, by="bob") is running
    wait_for(lambda: running.stage == "searching", 120)
    dropped, waiting = (queue.submit(key, lambda _: 42, by="ada") for key in ("dropped", "short"))
    with pytest.raises(BusyError):
        queue.submit("one too many", until_stopped, by="cyd")

    queue.leave("dropped", by="ada")
    queue.leave("long", by="ada")
    assert not running.stop.stopped
    assert not waiting.future.done()
    queue.leave("long", by="bob")
    assert (running.future.result(30), waiting.future.result(30)) == ("stopped", 42)
    assert isinstance(dropped.future.exception(30), CancelledError)


def test_the_time_limit_stops_a_job():
    queue = JobQueue(seconds=0.05, most_waiting=1, most_kept=1)
    assert queue.submit("long", until_stopped, by="ada").future.result(120) == "stopped"
