"""Simulated people play legal games, and the smooth estimate agrees with those games."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from tests import naive
from wordle_core.errors import InputError
from wordle_core.human_model.crowd import Crowd
from wordle_core.human_model.parameters import fitted_population
from wordle_core.human_model.strategy import human_playbook
from wordle_core.human_model.vocabulary import Vocabulary, english_vocabulary
from wordle_core.results.shipped import featured_setups
from wordle_core.results.simulations import run_losses, run_simulation, stored_simulation
from wordle_core.rules.clues import fitting
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

LISTS = {
    "english": WordList.own(load_list("nyt").answers[::12], load_list("nyt").guesses[::9]),
    "russian": WordList.own(load_list("ru-5").answers[::8]),
    "repeats": WordList.own(map("".join, product("abc", repeat=4))),
    "one trap": WordList.own(f"{letter}ooooooooook" for letter in "abcdefghijklmnpqrstuvwxyzäöü"),
    "one word": WordList.own(["ox"]),
}


def played(words, hard=False, **options):
    setup = Setup("human", Conditions.checked(words, hard=hard), **options)
    return human_playbook(PatternMatrix(words.answers, words.guesses), setup, Stop()).games


def assert_legal(games, words, hard):
    assert sorted(games) == list(words.answers)
    for answer, guesses in games.items():
        assert guesses[-1] == answer
        assert len(set(guesses)) == len(guesses)
        rows = rows_for(guesses, answer)
        for turn, guess in enumerate(guesses):
            assert guess in words
            assert not hard or naive.is_legal(guess, rows[:turn])


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", LISTS)
def test_every_game_is_legal_and_finishes(name, hard):
    assert_legal(played(LISTS[name], hard=hard), LISTS[name], hard)


def test_people_play_on_past_six():
    assert max(map(len, played(LISTS["one trap"], hard=True).values())) > 6


def test_the_seed_decides_the_games():
    words = LISTS["english"]
    assert played(words, seed=1) == played(words, seed=1) != played(words, seed=2)
    assert Setup.checked(Conditions(words), "human", seed=2).seed == 2


@pytest.mark.parametrize("hard", [False, True])
def test_given_openers_are_played_wherever_they_are_legal(hard):
    words = LISTS["english"]
    first, second = words.answers[50], words.guesses[-1]
    games = played(words, openers=(first, second), hard=hard)
    assert_legal(games, words, hard)
    assert games.pop(first) == (first,)
    for answer, guesses in games.items():
        allowed = not hard or naive.is_legal(second, rows_for([first], answer))
        assert (guesses[0], guesses[1] == second) == (first, allowed)


@pytest.mark.parametrize("name", ["repeats", "russian"])
def test_someone_who_is_never_stuck_plays_only_what_fits(name):
    words, population = LISTS[name], fitted_population(Difficulty.HARD)
    flawless = replace(population, habits=population.habits._replace(stuck=-100.0))
    crowd = Crowd(Vocabulary(words.answers, words.guesses), flawless)
    for answer in words.answers:
        guesses = crowd.game(answer, (), 0)
        for turn, guess in enumerate(guesses):
            assert fitting([guess], rows_for(guesses[:turn], answer))


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "hard"), [("stare", False), ("watch", True)])
def test_shares_agree_with_counting_whole_games(answer, hard):
    crowd = Crowd(english_vocabulary(), fitted_population(Difficulty.of(hard=hard)))
    lengths = [min(len(crowd.game(answer, (), seed)), 7) for seed in range(1500)]
    counted = np.bincount(lengths, minlength=8)[1:] / len(lengths)
    assert crowd.shares(answer, 3000) == pytest.approx(counted, abs=0.035)


def test_words_left_are_those_that_fit_and_there_are_no_losses_to_blame():
    words = LISTS["russian"]
    simulation = run_simulation(Setup("human", Conditions(words)))
    games = simulation.games()
    for row in simulation.turns.itertuples():
        rows = rows_for(games[row.answer], row.answer)
        assert row.before == len(fitting(words.answers, rows[: row.turn - 1]))
        assert row.after == len(fitting(words.answers, rows[: row.turn]))
    with pytest.raises(InputError, match="decision tree"):
        run_losses(simulation, Stop())


@pytest.mark.slow
@pytest.mark.parametrize("name", OFFICIAL_LISTS)
def test_shipped_games_are_current(name):
    words = load_list(name)
    for setup in (setup for setup in featured_setups(words) if not setup.is_tree):
        games = stored_simulation(setup).games()
        population = fitted_population(setup.conditions.difficulty)
        crowd = Crowd(Vocabulary(words.answers, words.guesses), population, setup.openers)
        assert sorted(games) == list(words.answers)
        for answer in words.answers[::100]:
            assert tuple(games[answer]) == crowd.game(answer, setup.openers, setup.seed)
