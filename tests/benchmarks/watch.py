"""Watch: the time to a new race, the frames a second, and the races' agreement with `simulate`.

python -m tests.benchmarks.watch speed
python -m tests.benchmarks.watch frames
python -m tests.benchmarks.watch agreement [ANSWERS]
"""

import json
import random
import statistics
import sys
import tempfile
import time
from functools import lru_cache
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from pages.sections.watch.script import race_script
from tests.benchmarks.timing import p95, row
from tests.browser.driver import DESKTOP, PHONE, Visitor
from tests.programs import App, launch_chromium
from tests.watch.checks import assert_shows_its_own_thinking, setup_of
from wordle_core.results.shipped import usual_opener
from wordle_core.results.simulations import simulation_of
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import load_list
from wordle_core.solver.catalogue import BLENDED, STRATEGIES
from wordle_core.solver.stopping import Stop
from wordle_core.watch import analyst, reasoning
from wordle_core.watch.opening import OPENING_STRATEGIES
from wordle_core.watch.race import Lane, Race

WORDS = load_list("nyt")
MODES = (Difficulty.NORMAL, Difficulty.HARD)

# Presses the button, and gives the time of each frame until the dots have landed. The page's clock
# moves a sixtieth of a second a frame, so that a slow machine skips none of the work.
_TIME_A_STEP = """async button => {
  const [started, frames] = [performance.now(), []];
  performance.now = () => started + (frames.length * 1000) / 60;
  button.click();
  while (frames.length < 92) frames.push(await new Promise(requestAnimationFrame));
  return frames;
}"""


def played(strategy, conditions):
    return simulation_of(setup_of(strategy, conditions, (usual_opener(conditions),)))


def speed():
    """Time the opening race's three solvers on random answers, from their games to the JSON."""
    for mode, everyday in product(MODES, (True, False)):
        conditions = Conditions(WORDS, mode, everyday=everyday)
        runs = {strategy: played(strategy, conditions) for strategy in OPENING_STRATEGIES}
        seconds = []
        for answer in random.Random(0).sample(WORDS.answers, 21):
            started = time.process_time()
            lanes = tuple(Lane.of(name, run, answer) for name, run in runs.items())
            race = Race(conditions, answer, lanes)
            json.dumps(race_script(race, reasoning.reason_out(race, Stop())))
            seconds.append(time.process_time() - started)
        first, *warm = seconds
        figures = {"median": statistics.median(warm), "p95": p95(warm), "the first": first}
        row(conditions.caption, *(f"{name} {cpu:.2f} s of CPU" for name, cpu in figures.items()))


def time_a_step(page):
    """Give the frames a second, and the page's CPU time for each, which a busy machine spares."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def cpu_seconds():
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ProcessTime")

    button = page.get_by_role("button", name="Next step").element_handle()
    before = cpu_seconds()
    times = button.evaluate(_TIME_A_STEP)
    cpu = (cpu_seconds() - before) / len(times)
    rate = 1000 * (len(times) - 1) / (times[-1] - times[0])
    return f"{rate:.0f} frames a second", f"{1000 * cpu:.1f} ms of CPU for each"


def frames():
    """Count the frames of the two steps in which all 2,309 dots of each lane move."""
    devices = {"desktop": DESKTOP, "phone": PHONE | {"device_scale_factor": 2}}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        with App(Path(folder), WORDLE_PAST_ANSWERS="off") as app:
            for (name, device), step in product(devices.items(), ("1-choose", "finish")):
                context = chromium.new_context(**device)
                page = Visitor(context, app).open(f"watch?step={step}").settle().page
                page.locator(".lane").first.wait_for()
                page.wait_for_timeout(2000)
                row(name, f"after {step}", *time_a_step(page))
                context.close()


def agreement(answers="200"):
    """Check every strategy's races in both modes. It stops at the first that disagrees."""
    analyst.matrix_for = lru_cache(maxsize=2)(analyst.matrix_for)  # thousands of races share it
    for mode, strategy in product(MODES, [*STRATEGIES, BLENDED]):
        simulation = played(strategy, Conditions(WORDS, mode))
        for answer in random.Random(35).sample(WORDS.answers, int(answers)):
            assert_shows_its_own_thinking(simulation, answer)
        row(mode, strategy, f"{answers} races agree")


if __name__ == "__main__":
    {"speed": speed, "frames": frames, "agreement": agreement}[sys.argv[1]](*sys.argv[2:])
