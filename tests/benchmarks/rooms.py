"""How soon a rival's row appears, in two real browsers: python -m tests.benchmarks.rooms"""

import random
import statistics
import tempfile
import time

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.timing import row
from tests.browser.driver import DESKTOP, MISSES, Visitor
from tests.browser.test_rooms import enter, open_room
from tests.programs import App, launch_chromium, wait_for


def race(player, rival, chance):
    """For five guesses: the seconds until the player, and then the rival, sees the colours."""
    tiles = rival.page.locator(".st-key-rivals [data-state]")
    for turn, word in enumerate(MISSES[:5], 1):
        player.page.keyboard.type(word)
        time.sleep(chance.random())  # so that guesses fall anywhere between two polls
        started = time.perf_counter()
        player.guess("")
        own = time.perf_counter() - started
        wait_for(lambda rows=turn: tiles.count() == 5 * rows)
        yield own, time.perf_counter() - started


def main():
    chance, times = random.Random(0), []
    with tempfile.TemporaryDirectory() as home, App(home) as app, sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        players = ada, bob = [
            Visitor(chromium.new_context(**DESKTOP, reduced_motion="reduce"), app) for _ in range(2)
        ]
        enter(bob.open(open_room(ada)), "Bob", "Join")
        for number in (1, 2):
            ada.sees("Bob")
            ada.click(f"Start round {number}")
            for player in players:
                expect(player.page.locator(".caption")).to_have_text(f"Round {number} of 2")
            ada.rig("growl", games=2)
            times += [*race(ada, bob, chance), *race(bob, ada, chance)]
            for player in players:
                player.guess("growl")
            for player in players:
                player.click("See everyone")
    own, rivals = (statistics.median(side) for side in zip(*times, strict=True))
    slowest = max(seen for _, seen in times)
    row(f"{len(times)} guesses", f"median {rivals:.2f} s", f"slowest {slowest:.2f} s")
    row("Against the player's own colours", f"{rivals / own:.1f}×")


if __name__ == "__main__":
    main()
