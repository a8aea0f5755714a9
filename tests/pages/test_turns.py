from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from pages.shared.server import turns


@turns.in_turn()
def draw(outcome="drawn"):
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def test_a_page_starts_when_the_one_before_has_ended(monkeypatch):
    monkeypatch.setattr(turns, "_HEAD_START_SECONDS", None)
    with pytest.raises(ValueError, match="broken"):
        draw(ValueError("broken"))
    with ThreadPoolExecutor(1) as pool:
        with turns.in_turn():
            second = pool.submit(draw)
            assert not wait([second], timeout=0.05).done
        assert second.result() == "drawn"


def test_a_page_that_waits_for_something_does_not_hold_up_the_others():
    with turns.in_turn():
        assert draw() == "drawn"
