"""Each aim against a search that tries everything, and against figures from other solvers."""

import math
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests import naive
from wordle_core.readers.weights import read_weights
from wordle_core.readers.wordlists.reading import read_word_files
from wordle_core.rules.aims import NO_LIMIT
from wordle_core.rules.clues import fitting
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.exact.engine import Engine
from wordle_core.solver.exact.ranking import rank_guesses
from wordle_core.solver.exact.search import best_playbook, trapped_line
from wordle_core.solver.matrix import PatternMatrix, matrix_for
from wordle_core.solver.simulation import simulate
from wordle_core.solver.stopping import CancelledError, Stop

WEIGHTED = Path(__file__).parents[1] / "cases" / "weighted"
WEIGHTS = ([1], [1], [1, 2, 3], [1, 5, 20, 60], [0, 0.001, 0.25, 1000])


def drawn(seed, **aim):
    """Near-twins in each mode, with each kind of weights."""
    words, chance = naive.near_twins(seed), random.Random(seed)
    weights = {word: chance.choice(WEIGHTS[seed % 5]) for word in words.answers}
    difficulty = list(Difficulty)[seed // 6 % 3]
    conditions = Conditions.checked(words, weights=weights, **aim)
    return words, Engine.under(replace(conditions, difficulty=difficulty))


def assert_legal(games, words, difficulty):
    ultra = difficulty is Difficulty.ULTRA
    naive.assert_legal_tree(games, words, hard=difficulty.is_hard, ultra=ultra)


@pytest.mark.parametrize("seed", range(36))
def test_totals_of_near_twins(seed):
    words, engine = drawn(seed)
    search, limit = naive.Search(engine.aim, engine.difficulty), 3 + seed % 4
    kept = search.least(words.answers, words.guesses, limit) < math.inf
    start = (words.answers, words.guesses, limit if kept else NO_LIMIT)

    playbook = best_playbook(engine, [], limit)
    assert_legal(playbook.games, words, engine.difficulty)
    assert (playbook.certainty.is_proven, playbook.limit_kept) == (True, kept)
    assert engine.aim.figures(playbook.games)["weighted_total"] == pytest.approx(
        search.least(*start), abs=1e-9
    )

    ranking = rank_guesses(engine, engine.root(start[2]), 3, Stop())
    useful = [
        word for word in words.guesses if len(naive.groups_by_pattern(word, words.answers)) > 1
    ]
    totals = {word: search.after(word, *start) for word in useful}
    best = sorted(total for total in totals.values() if total < math.inf)[:3]
    assert list(ranking.totals.values())[:3] == pytest.approx(best, abs=1e-9)
    for guess, total in ranking.totals.items():
        assert total == pytest.approx(totals[engine.matrix.words[guess]], abs=1e-9)


def test_near_twins_often_make_the_most_promising_guess_the_wrong_one():
    def greedy_loses(seed):
        _, engine = drawn(seed)
        return best_playbook(engine, [], 20, breadth=1).total > best_playbook(engine, [], 20).total

    assert sum(map(greedy_loses, range(0, 90, 5))) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(36))
def test_most_wins_of_near_twins(seed):
    within, limit = (2, 3, 1, 3, 4, 2, 3)[seed % 7], (None, 4, None, 5)[seed % 4]
    words, engine = drawn(seed, within=within, limit=limit)
    search = naive.Search(engine.aim, engine.difficulty, within)
    misses = search.least(words.answers, words.guesses, limit or NO_LIMIT)
    kept = misses < math.inf
    if not kept:
        misses = search.least(words.answers, words.guesses, NO_LIMIT)
    wins = pytest.approx(sum(map(engine.aim.weight, words.answers)) - misses, abs=1e-9)

    playbook = best_playbook(engine, [], limit or 6, within=within)
    assert_legal(playbook.games, words, engine.difficulty)
    assert (engine.aim.figures(playbook.games)["won_within"], playbook.certainty.is_proven) == (
        wins,
        True,
    )
    ranking = rank_guesses(engine, engine.root(limit or 6), 2, Stop(), within=within)
    assert next(iter(ranking.wins.values())) == wins
    if limit:
        assert (max(map(len, playbook.games.values())) <= limit) == playbook.limit_kept == kept
        assert ranking.limit_kept == kept


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(18))
def test_where_no_play_is_sure_guesses_are_ranked_by_the_chance_to_win(seed):
    words, engine = drawn(seed)
    left = 1 + seed % 2
    search = naive.Search(engine.aim, engine.difficulty, within=left)
    whole = sum(map(engine.aim.weight, words.answers))
    wins = {w: whole - search.after(w, words.answers, words.guesses, 20) for w in words.guesses}

    ranking = rank_guesses(engine, engine.root(left), 3, Stop())
    assert (ranking.certainty.is_proven, ranking.limit_kept) == (True, False)
    best = sorted(wins.values(), reverse=True)[:3]
    assert list(ranking.wins.values())[:3] == pytest.approx(best, abs=1e-9)
    for guess, won in ranking.wins.items():
        assert won == pytest.approx(wins[engine.matrix.words[guess]], abs=1e-9)


def test_the_last_guess_is_never_a_certain_loss(nyt):
    rows = [parse_row(f"{letter}ight:-GGGG") for letter in "flmnr"]
    left = fitting(nyt.answers, rows)
    engine = Engine(PatternMatrix(left, nyt.guesses))
    ranking = rank_guesses(engine, engine.root(1), 10, Stop())
    assert sorted(engine.matrix.words[guess] for guess in ranking.totals) == left


def test_a_stopped_hunt_for_a_trap_does_not_say_that_there_is_none(matrix):
    stop = Stop()
    stop.cancel()
    with pytest.raises(CancelledError):
        trapped_line(Engine(matrix, Difficulty.HARD), "slant", 6, stop)


def optimum(words, label, **aim):
    """Solve a case such as "SALET hard within 3": openers in capitals, and options."""
    options = dict.fromkeys(re.findall("hard|ultra|everyday", label), True)
    options |= {name: int(count) for name, count in re.findall(r"(within|limit) (\d+)", label)}
    openers = " ".join(re.findall("[A-Z]+", label))
    setup = Setup.checked(Conditions.checked(words, **options, **aim), "optimal", openers)
    playbook = simulate(matrix_for(setup.conditions, setup.openers), setup)
    assert playbook.certainty.is_proven
    assert_legal(playbook.games, words, setup.conditions.difficulty)
    return playbook, setup.conditions.aim.figures(playbook.games)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("label", "won"),
    {
        "TRACE within 2": 150,
        "SALET within 2": 148,
        "SAINT within 2": 129,
        "TRACE within 3": 1391,
        "SALET within 3": 1371,
        "SAINT within 3": 1349,
        "SALET hard within 3": 1227,
    }.items(),
)
def test_known_wins_within(nyt, label, won):
    playbook, figures = optimum(nyt, label)
    assert figures == {"won_within": won}
    assert playbook.total < 8200  # it plays on sensibly


@pytest.mark.slow
@pytest.mark.parametrize(
    ("label", "total", "longest"),
    [
        ("SALET limit 5", 7920, 5),
        ("SAINT limit 5", 7982, 5),
        ("ADIEU limit 5", 8370, 5),
        ("PALET hard limit 5", 8206, 5),
        ("SALET ultra", 8125, 6),
        ("LEAST ultra", 8134, 6),
    ],
)
def test_known_totals(original, label, total, longest):
    playbook, _ = optimum(original, label)
    assert (playbook.total, playbook.limit_kept) == (total, True)
    assert max(map(len, playbook.games.values())) <= longest


@pytest.mark.slow
def test_trace_cannot_always_finish_in_ultra(original):
    assert optimum(original, "TRACE ultra")[0].limit_kept is False


@pytest.mark.parametrize(
    ("pair", "total"), {"PARSE CLINT": 8302, "CRANE SPILT": 8313, "CRINE SPALT": 8316}.items()
)
def test_known_pairs(nyt, original, pair, total):
    assert optimum(WordList.of("mixed", nyt.answers, original.guesses), pair)[0].total == total


@pytest.mark.parametrize(("label", "plain"), [("ARIEL", 698), ("ARIEL hard", 700)])
def test_known_weighted_totals(label, plain):
    words = read_word_files(WEIGHTED / "answers.txt", WEIGHTED / "guesses.txt").words
    weights = read_weights((WEIGHTED / "weights.txt").read_bytes()).by_word
    assert optimum(words, label, weights=weights)[1] == {"weighted_total": 9232}
    assert optimum(words, label)[0].total == plain


def test_equal_weights_change_nothing_in_a_search_large_enough_to_focus(original):
    """One answer weighs a hair more, so that the weighted scan is the one that runs."""
    words = WordList.of("some", original.answers[::4], (*original.guesses[::8], "fuzzy"))
    for label in ("FUZZY", "FUZZY hard"):
        nearly_even = optimum(words, label, weights={words.answers[0]: 1.001})[0]
        assert nearly_even.total == optimum(words, label)[0].total


def test_everyday_play_is_the_optimum_over_everyday_words_after_any_opener(nyt):
    words = WordList.of("some", nyt.answers[::8], nyt.guesses, "en")
    known = everyday_words(words)
    assert {"tubes", "parse", *words.answers} <= known
    assert not known & {"salet", "soare", "roate", *(words.offensive - set(words.answers))}
    playbook, _ = optimum(words, "SALET everyday")
    assert {word for guesses in playbook.games.values() for word in guesses[1:]} <= known
    fewer = WordList.of("fewer", words.answers, [*known, "salet"])
    assert playbook.total == optimum(fewer, "SALET")[0].total


def test_a_list_with_no_frequencies_takes_its_answers_as_everyday():
    words = load_list("es-5")
    assert everyday_words(words) == set(words.answers)
