import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from tests.coach import making
from wordle_core.coach.drills import (
    SHIPPED_MODES,
    Situation,
    prove_drill,
    shipped_drills,
)
from wordle_core.coach.judgement import CLEAR_COST, DRILLED_HABITS
from wordle_core.coach.past import answer_record
from wordle_core.coach.training import due_times, next_drill, own_drills
from wordle_core.rules.daily import local_day
from wordle_core.rules.records import DrillTry
from wordle_core.rules.usage import everyday_words
from wordle_core.solver.stopping import Stop

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize("mode", SHIPPED_MODES)
def test_500_drills_ship_with_every_habit(nyt, mode):
    drills = shipped_drills(mode)
    assert len({drill.key for drill in drills}) >= 500
    assert min(Counter(drill.habit for drill in drills)[habit] for habit in DRILLED_HABITS) >= 20
    for drill in drills:
        assert drill.best in everyday_words(nyt)
        assert drill.tempting_cost >= CLEAR_COST - 1e-9


@pytest.mark.parametrize("mode", SHIPPED_MODES)
def test_a_sample_of_the_shipped_drills_agrees_with_the_solver(mode):
    chance = random.Random(0)
    for drill in chance.sample(shipped_drills(mode), 4):
        assert prove_drill(drill.situation, Stop()) == drill


def test_a_missed_drill_returns_sooner_than_a_solved_one():
    deck = shipped_drills(SHIPPED_MODES[0])[:3]
    solved, missed, new = deck
    tries = [DrillTry(solved.key, NOON, right=True), DrillTry(missed.key, NOON, right=False)]

    def dealt(**later):
        return next_drill([], deck, tries, NOON + timedelta(**later), "ada")

    assert [dealt(minutes=1), dealt(hours=1)] == [new, missed]
    tries.append(DrillTry(missed.key, NOON + timedelta(hours=1), right=True))
    assert [dealt(days=1), dealt(days=2)] == [new, solved]


def test_the_wait_grows_with_each_success_and_a_miss_resets_it():
    tries, waits, now = [], [], NOON
    for right in (True, True, True, False, True):
        tries.append(DrillTry("one", now, right))
        due = due_times(tries)["one"]
        waits.append(due - now)
        now = due
    assert waits[3] < waits[4] == waits[0] < waits[1] < waits[2]


@pytest.mark.slow
def test_a_players_own_mistakes_and_opener_become_drills_and_come_first(nyt):
    game = making.played(nyt, "tarse bound found wound", everyday=True)
    earlier = "nyt normal fight:-GGGG light"
    own = own_drills(
        [game],
        [earlier, "damaged", "nyt normal crane:GGGGY crate"],
        answer_record(local_day(None)),
        Stop(),
    )
    keys = [drill.key for drill in own]
    assert (own[0].situation.tempting, own[0].habit) == ("found", "trapped")
    assert earlier in keys
    assert any(key.startswith("nyt normal tarse:") and key.count(":") == 1 for key in keys)
    assert [Situation.from_key(key) for key in keys] == [drill.situation for drill in own]
    assert next_drill(own, shipped_drills(SHIPPED_MODES[0]), [], NOON, "ada") == own[0]
