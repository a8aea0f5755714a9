import threading

import pytest

from tests.programs import wait_for
from wordle_core.results import jobs
from wordle_core.results.jobs import BusyError, JobQueue
from wordle_core.results.warmup import Kernels
from wordle_core.solver.stopping import CancelledError

ADA, BOB, CYD = ((name, "page") for name in ("ada", "bob", "cyd"))


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def queue():
    return JobQueue(seconds=60, clock=Clock())


def until_stopped(stop):
    wait_for(lambda: stop.stopped)
    return "stopped"


def blocked(queue, by=ADA):
    job = queue.submit("long", until_stopped, by, None)
    wait_for(lambda: job.stage == "searching", 300)
    return job


def test_jobs_queue_are_shared_and_are_cancelled_by_their_last_watcher(queue):
    queue.most_waiting = 3
    running = blocked(queue)
    assert queue.submit("long", until_stopped, BOB, None) is running
    dropped, waiting = (queue.submit(key, lambda _: 42, ADA, None) for key in ("dropped", "short"))
    with pytest.raises(BusyError):
        queue.submit("one too many", until_stopped, CYD, None)

    queue.leave("dropped", ADA)
    queue.leave("long", ADA)
    assert not running.stop.stopped
    assert not waiting.future.done()
    queue.leave("long", BOB)
    assert (running.future.result(30), waiting.future.result(30)) == ("stopped", 42)
    assert isinstance(dropped.future.exception(30), CancelledError)


def test_a_result_that_ran_out_of_time_is_for_its_watchers_only(queue):
    queue.seconds = 0.05
    job = queue.submit("long", until_stopped, ADA, None)
    assert job.future.result(300) == "stopped"
    assert queue.submit("long", until_stopped, ADA, None) is job
    assert queue.submit("long", lambda _: "proved", BOB, None).future.result(30) == "proved"


@pytest.mark.slow
def test_work_that_nobody_asks_for_ends(queue):
    running, waiting = blocked(queue), queue.submit("next", until_stopped, ADA, None)
    wanted = queue.submit("wanted", lambda _: 42, BOB, None)
    queue.clock.now = jobs.PATIENCE_SECONDS
    queue.renew(wanted, BOB)
    queue.clock.now += 1
    assert (running.future.result(30), wanted.future.result(30)) == ("stopped", 42)
    assert isinstance(waiting.future.exception(), CancelledError)


def test_visitors_take_turns_and_none_can_fill_the_queue(queue):
    blocked(queue)
    order = []

    def ask(key, by):
        return queue.submit(key, lambda _: order.append(key), by, None)

    hers = [ask(number, ADA) for number in range(jobs.MOST_FOR_A_VISITOR - 1)]
    with pytest.raises(BusyError):
        ask("more", ADA)
    ask("his", BOB)
    ask("his second", BOB)
    queue.leave("long", ADA)
    hers[-1].future.result(30)
    assert order[:4] == ["his", 0, "his second", 1]


def test_a_failure_is_told_once_and_to_nobody_new(queue):
    go = threading.Event()
    failed = queue.submit("key", lambda _: go.wait() / 0, ADA, None)
    go.set()
    assert isinstance(failed.future.exception(300), ZeroDivisionError)
    assert queue.submit("key", lambda _: 42, ADA, None) is failed
    assert queue.submit("key", lambda _: 42, ADA, None).future.result(30) == 42


def test_results_are_bounded_in_number_and_age(queue):
    queue.most_kept = 2
    done = []
    for key in range(3):
        done.append(queue.submit(key, lambda _: 42, ADA, None))
        wait_for(lambda: done[-1].ended_at == 0, 300)
    assert queue.submit(2, lambda _: 42, BOB, None) is done[2]
    assert queue.submit(0, lambda _: 42, BOB, None) is not done[0]
    queue.clock.now = jobs.KEPT_SECONDS + 1
    assert queue.submit(2, lambda _: 42, BOB, None) is not done[2]


def test_a_short_job_passes_a_long_one_and_another_long_one_waits_its_turn(queue):
    queue.passing_seconds = 0.2
    running = blocked(queue)
    second = queue.submit("second", until_stopped, BOB, None)
    short = queue.submit("short", lambda _: 42, CYD, None)
    queue.clock.now += 1
    assert short.future.result(30) == 42
    wait_for(lambda: second.too_long_to_pass)
    assert (running.future.done(), second.future.done(), second.stage) == (False, False, "waiting")
    queue.leave("long", ADA)
    wait_for(lambda: second.stage == "searching")
    queue.leave("second", BOB)
    assert second.future.result(30) == "stopped"


def test_a_short_job_is_tried_before_the_long_ones_that_came_earlier(queue):
    queue.passing_seconds = 60
    blocked(queue)
    earlier = [queue.submit(name, until_stopped, (name, "page"), None) for name in "xyz"]
    short = queue.submit("short", lambda _: 42, CYD, None)
    queue.clock.now += 1
    assert short.future.result(30) == 42
    assert not any(job.too_long_to_pass for job in earlier)
    queue.clock.now += jobs.PATIENCE_SECONDS + 1  # and so they all end


def test_work_that_needs_no_kernels_passes_a_job_that_waits_for_the_compiler(queue, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(jobs, "compile_in_background", lambda *_, **__: compiled)
    advice = [queue.submit(key, lambda _: "advice", ADA, Kernels(5)) for key in ("first", "second")]
    assert queue.submit("review", lambda _: "review", BOB, None).future.result(30) == "review"
    assert [job.stage for job in advice] == ["compiling", "compiling"]
    compiled.set()
    assert [job.future.result(30) for job in advice] == ["advice", "advice"]
