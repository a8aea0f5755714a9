"""The `human` strategy: a different simulated person plays each answer."""

from wordle_core.human_model.crowd import Crowd
from wordle_core.human_model.parameters import fitted_population
from wordle_core.human_model.vocabulary import Vocabulary
from wordle_core.solver.catalogue import Playbook, Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop


def human_playbook(matrix: PatternMatrix, setup: Setup, stop: Stop) -> Playbook:
    answers = sorted(matrix.words[: matrix.answer_count])
    population = fitted_population(setup.conditions.difficulty)
    crowd = Crowd(Vocabulary(answers, matrix.words), population, extra=setup.openers)
    games = {}
    for answer in answers:
        stop.check()
        games[answer] = crowd.game(answer, setup.openers, setup.seed)
        stop.progress = len(games) / len(answers)
    return Playbook(games)
