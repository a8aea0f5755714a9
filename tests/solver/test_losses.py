import pytest

from tests import naive
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.exact.engine import Engine
from wordle_core.solver.exact.losses import find_losses
from wordle_core.solver.simulation import simulate
from wordle_core.solver.stopping import Stop


@pytest.mark.parametrize("seed", range(12))
def test_losses_add_up_to_the_gap_from_best_play_under_the_same_limit(seed):
    words = naive.near_twins(seed)
    conditions = Conditions.checked(words, hard=seed % 2 == 1, limit=3 + seed % 3)
    engine = Engine.under(conditions)
    openers = words.answers[:1]
    best = simulate(engine.matrix, Setup("optimal", conditions, openers))
    rival = simulate(engine.matrix, Setup("unique-letters", conditions, openers))

    def losses(playbook):
        return find_losses(engine, playbook.games, openers, conditions.max_guesses, Stop())

    assert losses(best) == []
    assert sum(loss.lost for loss in losses(rival)) == rival.total - best.total
