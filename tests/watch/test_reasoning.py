import random
from dataclasses import replace
from statistics import fmean

import pytest

from tests.watch.checks import assert_shows_its_own_thinking, naive_figure, race_of, setup_of
from wordle_core.errors import InputError
from wordle_core.results.shipped import usual_opener
from wordle_core.results.simulations import simulation_of
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import STRATEGIES, Setup
from wordle_core.solver.stopping import Stop
from wordle_core.watch.choosing import random_answer, widest_gap
from wordle_core.watch.measures import MEASURES
from wordle_core.watch.opening import opening_race, stored_reasons
from wordle_core.watch.partings import choices_at, deciding_choices
from wordle_core.watch.race import SHORTLIST, Lane, Place, Race
from wordle_core.watch.reasoning import reason_out
from wordle_core.watch.trying import checked_guess, try_word

MODES = [Difficulty.NORMAL, Difficulty.HARD]


@pytest.fixture(scope="module")
def small(nyt):
    return WordList.of("small", nyt.answers[::12], nyt.guesses[::60], "en")


@pytest.mark.parametrize("difficulty", MODES)
@pytest.mark.parametrize("strategy", MEASURES)
def test_a_race_shows_the_simulated_game_and_its_true_reasons(small, strategy, difficulty):
    searches = strategy in ("optimal", "lookahead")
    openers = small.answers[:1] if searches or difficulty.is_hard else ()
    simulation = simulation_of(setup_of(strategy, Conditions(small, difficulty), openers))
    for answer in random.Random(strategy).sample(small.answers, 12):
        assert_shows_its_own_thinking(simulation, answer)


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", MODES)
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_races_on_the_real_list_show_the_shipped_games(nyt, strategy, difficulty):
    conditions = Conditions(nyt, difficulty)
    simulation = simulation_of(Setup(strategy, conditions, (usual_opener(conditions),)))
    for answer in random.Random(strategy).sample(nyt.answers, 2):
        assert_shows_its_own_thinking(simulation, answer)


@pytest.mark.parametrize("strategy", ["entropy", "minimax", "expected-size", "most-parts"])
def test_no_guess_outside_the_shortlist_is_better(small, strategy):
    conditions = Conditions(small)
    race = race_of(conditions, small.answers[5], simulation_of(Setup(strategy, conditions)))
    figures = reason_out(race, Stop())[Place(0, 0)].figures
    every = [naive_figure(strategy, word, small.answers) for word in small.guesses]
    best = sorted(every, reverse=MEASURES[strategy].more_is_better)[:SHORTLIST]
    assert list(figures.values()) == pytest.approx(best)


def test_a_price_is_what_perfect_play_takes_after_that_guess(small):
    conditions = Conditions(small)
    opener = small.answers[0]
    runs = [simulation_of(Setup(one, conditions, (opener,))) for one in ("random", "minimax")]
    priced = 0
    for answer in small.answers[1:60:4]:
        race = race_of(conditions, answer, *runs)
        for choice in choices_at(race, reason_out(race, Stop()), turn=1):
            pair = Setup("optimal", conditions, (opener, choice.turn.guess))
            taken = Lane.of("", simulation_of(pair), answer).taken
            expected = fmean(taken[word] - 1 for word in choice.turn.split.candidates)
            assert choice.price == (pytest.approx(expected), Certainty.PROVEN, True)
            priced += 1
    assert priced > 10


def test_a_guess_that_can_lose_the_game_is_the_worse_choice():
    answers = [f"{letter}atch" for letter in "bcdhlmpw"]
    words = WordList.of("trap", answers, ["blimp"])
    lanes = (Lane("trapped", ("batch", "catch")), Lane("free", ("blimp", "catch")))
    race = Race(Conditions(words, Difficulty.HARD), "catch", lanes)
    free, trapped = choices_at(race, reason_out(race, Stop()), turn=0)
    assert (free.turn.guess, trapped.turn.guess) == ("blimp", "batch")
    assert free.beats(trapped)
    assert not trapped.price.sure_to_finish


@pytest.mark.slow
def test_the_shipped_opening_race_is_what_the_solvers_work_out():
    race = opening_race()
    assert stored_reasons(race) == reason_out(race, Stop())


def test_the_opening_race_has_three_choices_and_a_lucky_winner():
    race = opening_race()
    reasons = stored_reasons(race)
    assert len({choice.turn.guess for choice in choices_at(race, reasons, turn=1)}) == 3
    telling, safest, _ = (turns[1].split for turns in race.turns)
    assert telling.expected_bits > safest.expected_bits
    assert telling.largest > safest.largest
    winner, loser = deciding_choices(race, reasons)
    assert loser.beats(winner)
    assert stored_reasons(replace(race, lanes=race.lanes[::-1])) is None


def test_with_no_time_to_prove_the_figures_are_marked_as_estimates(small):
    conditions = Conditions(small)
    simulation = simulation_of(Setup("optimal", conditions, small.answers[:1]))
    race = max(
        (race_of(conditions, answer, simulation) for answer in small.answers[1:20]),
        key=lambda race: race.turns[0][1].before,
    )
    hurried = reason_out(race, Stop(), seconds=0)[Place(0, 1)]
    assert hurried.certainty is Certainty.PROVISIONAL
    assert next(iter(hurried.figures)) == race.turns[0][1].guess


def test_a_tried_word_takes_its_place_among_all_the_guesses(small):
    conditions = Conditions(small)
    simulation = simulation_of(Setup("optimal", conditions, small.answers[:1]))
    race = max(
        (race_of(conditions, answer, simulation) for answer in small.answers[1:20]),
        key=lambda race: race.turns[0][1].before,
    )
    turn, word = race.turns[0][1], small.answers[77]
    *heuristics, perfect = try_word(race, Place(0, 1), word, Stop()).standings
    assert len(heuristics) == 3
    for standing in heuristics:
        sign = 1 if MEASURES[standing.strategy].more_is_better else -1
        own = naive_figure(standing.strategy, word, turn.split.candidates)
        others = [naive_figure(standing.strategy, g, turn.split.candidates) for g in small.guesses]
        assert standing.figure == pytest.approx(own)
        assert standing.place == 1 + sum(sign * (other - own) > 1e-9 for other in others)
    pair = simulation_of(Setup("optimal", conditions, (small.answers[0], word)))
    taken = Lane.of("", pair, race.answer).taken
    assert perfect.figure == pytest.approx(fmean(taken[one] - 1 for one in turn.split.candidates))
    assert try_word(race, Place(0, 1), turn.guess, Stop()).standings[-1].place == 1
    assert try_word(race, Place(0, 1), small.answers[0], Stop()).standings == ()


def test_a_tried_word_must_be_playable(nyt):
    conditions = Conditions(nyt, Difficulty.HARD)
    turn = Race(conditions, "crane", (Lane("You", ("crate", "crane")),)).turns[0][1]
    assert checked_guess(conditions, turn, " CRAZE ") == "craze"
    for text, reason in {"": "Type a word", "qqqqq": "not in", "moist": "1st letter"}.items():
        with pytest.raises(InputError, match=reason):
            checked_guess(conditions, turn, text)


def test_words_that_we_choose_are_polite_and_the_widest_gap_is_the_widest(nyt, small):
    rude = sorted(nyt.offensive.intersection(nyt.guesses))[:20]
    words = WordList.of("rude", [*rude, "crane", "moist"], language="en")
    assert {random_answer(words, other_than="crane") for _ in range(30)} == {"moist"}
    runs = [simulation_of(Setup(one, Conditions(small))) for one in ("random", "entropy")]
    one, other = (Lane.of("", run, small.answers[0]).taken for run in runs)
    gaps = {word: abs(one[word] - other[word]) for word in small.inoffensive(small.answers)}
    assert gaps[widest_gap(small, *runs)] == max(gaps.values())
