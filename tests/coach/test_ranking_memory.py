from itertools import cycle

from wordle_core.coach import real_openers
from wordle_core.memory import Budget
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList
from wordle_core.solver.exact.engine import EVERY_GUESS, Engine
from wordle_core.solver.stopping import Stop


def test_a_ranking_that_stands_aside_for_visitors_ends_with_the_same_figures(nyt, monkeypatch):
    problem = Conditions(WordList.of("some", nyt.answers[::40]))
    openers = list(problem.words.answers[:3])
    undisturbed = real_openers._mean_guesses(problem, openers, EVERY_GUESS, Stop())

    engines, under = [], Engine.under
    wanted = cycle([False, True, True])  # free at first, and wanted after each opener

    def noted(*arguments, **options):
        engines.append(under(*arguments, **options))
        return engines[-1]

    monkeypatch.setattr(Engine, "under", noted)
    monkeypatch.setattr(Budget, "is_wanted", property(lambda _: next(wanted)))
    monkeypatch.setattr(real_openers, "_SECONDS_TO_STAND_ASIDE", 0)
    assert real_openers._mean_guesses(problem, openers, EVERY_GUESS, Stop()) == undisturbed
    assert len(engines) == len(openers)
