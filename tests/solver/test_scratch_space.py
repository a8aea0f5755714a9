"""Kernels check no index, so here their scratch space starts as rubbish, between two fences."""

import random

import numpy as np
import pytest

from wordle_core.rules.aims import Aim
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import load_list
from wordle_core.solver.exact import engine as engine_module
from wordle_core.solver.exact.engine import EVERY_GUESS, Engine
from wordle_core.solver.exact.workspace import new_workspace
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

RUBBISH = 0xFF  # as a cell, it is past the last pattern
FENCE_BYTES = 1 << 12


class FencedWorkspaces:
    """Stands in for `new_workspace`."""

    def __init__(self):
        self.fences = []

    def __call__(self, *arguments):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(np, "empty", self._rubbish)
            work = new_workspace(*arguments)
        return work._make(map(self._fenced, work))

    @staticmethod
    def _rubbish(shape, dtype):
        array = np.zeros(shape, dtype)
        array.view(np.uint8)[:] = RUBBISH
        return array

    def _fenced(self, array):
        room = np.full(array.nbytes + 2 * FENCE_BYTES, RUBBISH, np.uint8)
        self.fences += [room[:FENCE_BYTES], room[-FENCE_BYTES:]]
        inside = room[FENCE_BYTES:-FENCE_BYTES].view(array.dtype).reshape(array.shape)
        inside[:] = array
        return inside


@pytest.mark.parametrize("name", ["original", pytest.param("en-7", marks=pytest.mark.slow)])
@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("weighted", [False, True])
def test_a_search_reads_no_rubbish_and_stays_inside_its_arrays(
    monkeypatch, name, difficulty, weighted
):
    words, chance = load_list(name), random.Random(0)
    answers = chance.sample(words.answers, 300)
    matrix = PatternMatrix(answers, chance.sample(words.guesses, 3000))
    aim = Aim(weights=tuple((word, chance.randint(1, 9)) for word in answers if weighted))

    def least_cost():
        engine = Engine(matrix, difficulty, aim=aim)
        return engine.least(engine.root(6), EVERY_GUESS, Stop())[0]

    expected = least_cost()
    workspaces = FencedWorkspaces()
    monkeypatch.setattr(engine_module, "new_workspace", workspaces)
    assert least_cost() == expected
    assert workspaces.fences
    assert all((fence == RUBBISH).all() for fence in workspaces.fences)
