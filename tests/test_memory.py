from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.programs import wait_for
from tests.readers.chats.exports import zipped
from wordle_core.memory import FOR_WORK, MB, Budget
from wordle_core.readers.chats import unpacking
from wordle_core.results.jobs import PICTURES


class Owner:
    pass


def work(budget, size, **options):
    with budget.counting(size, **options):
        return "done"


def test_work_that_fits_goes_ahead_and_the_rest_waits_for_room():
    budget = Budget(100)
    with ThreadPoolExecutor(2) as pool, budget.counting():
        matrix = Owner()
        budget.claim(matrix, 80)
        large = pool.submit(work, budget, 30)
        assert pool.submit(work, budget, 20).result(30) == "done"
        wait_for(lambda: budget.is_wanted)
        assert not large.done()
        del matrix
        assert large.result(30) == "done"


def test_room_taken_in_an_inner_block_is_kept_until_the_outer_one_ends():
    budget = Budget(100)
    with budget.counting():
        assert work(budget, 80) == "done"
        assert not budget.has_spare(30)
    assert budget.has_spare(100)


def test_a_zipped_chat_claims_room_by_its_unzipped_size(monkeypatch):
    budget = Budget(3 * MB)
    monkeypatch.setattr(unpacking, "working_memory", budget)
    with ThreadPoolExecutor(1) as pool, budget.counting():
        files = unpacking.unzipped(zipped({"chat.txt": b"a" * MB}), limit=MB)
        next(files)
        other = pool.submit(work, budget, 2 * MB)
        wait_for(lambda: budget.is_wanted)
        files.close()
        assert other.result(30) == "done"


def test_work_too_large_for_the_budget_goes_ahead_alone():
    assert work(Budget(100), 500) == "done"


def test_two_that_wait_for_each_other_both_finish():
    budget, both_hold = Budget(100), Barrier(2)

    def grow():
        with budget.counting(50):
            both_hold.wait(30)
            budget.claim(Owner(), 40)
        return "done"

    with ThreadPoolExecutor(2) as pool:
        growing = [pool.submit(grow) for _ in range(2)]
        assert [one.result(30) for one in growing] == ["done", "done"]


def test_a_wait_ends_when_the_work_is_no_longer_wanted():
    budget = Budget(100)
    with ThreadPoolExecutor(1) as pool, budget.counting(100), pytest.raises(ZeroDivisionError):
        pool.submit(work, budget, 1, check=lambda: 1 / 0).result(30)


def test_a_thread_that_is_not_counted_never_waits():
    budget = Budget(100)
    with ThreadPoolExecutor(1) as pool, budget.counting(100):
        assert pool.submit(budget.claim, Owner(), 500).result(30) is None


def test_reading_the_largest_files_leaves_room_for_a_picture_and_no_more():
    budget = Budget(FOR_WORK)
    with budget.reading(b"crane"):
        assert budget.has_spare(FOR_WORK - MB)
    with budget.reading(b"a" * MB, b"a" * 16 * MB):
        assert budget.has_spare(PICTURES.bytes_each)
        assert not budget.has_spare(PICTURES.bytes_each + MB)
