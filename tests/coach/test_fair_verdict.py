"""The verdict charges nobody for memory, leads with the result, and teaches one thing at most."""

import random
from datetime import date
from statistics import fmean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_core as wordle
from tests.coach import making
from wordle_core.coach.advice import advise
from wordle_core.coach.habits import costly_habits
from wordle_core.coach.judge import judge
from wordle_core.coach.lesson import LESSON_COST, LESSON_RISK
from wordle_core.coach.odds import times_in
from wordle_core.coach.past import answer_record
from wordle_core.coach.people import stored_estimate, typical_words_left
from wordle_core.coach.remarks import remark
from wordle_core.coach.review import review, review_turns
from wordle_core.coach.summaries import Summary
from wordle_core.coach.used import used_dates, with_dates
from wordle_core.coach.verdict import Verdict
from wordle_core.rules.feedback import rows_for, rows_for_boards
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.usage import english_usage
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.stopping import Stop

LIKELY = load_list("likely")


def verdict(words, guesses, answers=None, **options):
    game = making.played(words, guesses, answers, everyday=True, **options)
    return Verdict(review(game, Stop()), stored_estimate(game))


def careless_game(start, answer, chance):
    """After SLATE, play any word that fits, for the six guesses at most."""
    guesses = ["slate"]
    while answer not in guesses and len(guesses) < 6:
        position = making.position(start.words, rows_for(guesses, answer), day=start.conditions.day)
        guesses.append(chance.choice(position.candidates[:10]))
    return " ".join(guesses)


def test_a_used_word_costs_nothing_and_brings_a_tip():
    found = verdict(LIKELY, "child scare scope scone", day=Day(1149))
    turn, reviewed = found.review.turns[2], found.review
    assert (turn.cost, turn.best) == (0, "scope")
    assert turn.memory == turn.informed.cost > 0.5
    assert found.tip == "SCOPE was the answer on 28 November 2023, and repeats are rare."
    assert reviewed.lesson is None
    assert 3 not in {one.turn for one in Summary.of(reviewed).mistakes}
    assert reviewed.par + reviewed.cost + reviewed.memory - reviewed.luck == pytest.approx(4)


@pytest.mark.parametrize("rows", ["", "slate:--Y--", "crane:-Y--G", "adieu:Y---- snort:Y---Y"])
@pytest.mark.parametrize("hard", [False, True])
def test_the_best_word_costs_nothing_with_the_record_and_without(rows, hard):
    real = making.position(LIKELY, rows, day=Day(1800), hard=hard)
    unrecorded = making.position(LIKELY, rows, everyday=True, hard=hard)
    for position in (real, unrecorded):
        word = advise(position, Stop(), keep=1).suggestions[0].word
        assert judge(real, word, Stop()).cost == 0


def test_used_words_are_marked_with_their_date():
    position = making.position(LIKELY, "child:Y---- scare:GG--G", day=Day(1149))
    assert used_dates(position)["scope"] == date(2023, 11, 28)
    assert with_dates(position, ["scone", "scope"]) == ["scone", "scope (used 28 Nov 2023)"]
    assert wordle.suggest(position.rows, day=1149).attrs["used"]["scope"] == "2023-11-28"


def test_a_past_answer_that_came_with_no_date_is_given_none():
    day = answer_record(date(2026, 12, 1), [("aahed", None)]).day(1950)
    position = making.position(LIKELY, "ached:G-GGG", day=day)
    assert "aahed" not in used_dates(position)
    assert with_dates(position, ["aahed"]) == ["aahed (used)"]


@pytest.mark.slow
@pytest.mark.parametrize("day", [None, Day(1850)])
def test_luck_averages_zero(nyt, day):
    """Answers are drawn by the judge's own chances, and a careless player finds them."""
    chance, start = random.Random(0), making.position(nyt, day=day)
    answers = chance.choices(list(start.chances), list(start.chances.values()), k=250)
    lucks = []
    for answer in answers:
        guesses = careless_game(start, answer, chance)
        game = making.played(nyt, guesses, answer, day=day, everyday=True)
        lucks.append(review_turns(game, Stop()).luck)
    standard_error = stdev(lucks) / len(lucks) ** 0.5
    assert 0.03 < standard_error < 0.07
    assert abs(fmean(lucks)) < 2.5 * standard_error


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(15))
def test_a_lesson_is_costly_never_the_winner_and_names_a_better_word_that_everyone_knows(seed):
    chance = random.Random(seed)
    day = Day(chance.randrange(1300, 1890))
    answer = shipped_answers()[day.puzzle]
    guesses = careless_game(making.position(LIKELY, day=day), answer, chance)
    found = verdict(LIKELY, guesses, answer, day=day, hard=seed % 2 == 0)
    lesson = found.review.lesson
    assert ("nothing to fix" in found.sentence) == (lesson is None)
    if lesson:
        turn = lesson.judged
        assert turn.guess != answer
        assert turn.cost >= LESSON_COST or turn.added_risk >= LESSON_RISK
        assert english_usage()[lesson.better].well_known
        assert lesson.better.upper() in found.lesson
        assert judge(turn.position, lesson.better, Stop()).cost < turn.cost
        assert lesson.comparison.advised.risk <= lesson.comparison.played.risk + 1e-9
        assert found.moment is None or found.moment.turn.number != turn.number


def test_the_headline_sets_the_result_against_people_and_the_lesson_speaks_of_the_family(nyt):
    found = verdict(nyt, "slate round pound mound wound")
    mean = stored_estimate(found.review.game).mean
    assert found.headline == f"Solved in 5. People need an estimated {mean:.1f} on this one."
    assert found.sentence.startswith(f"{found.headline} {found.moment.sentence} One to learn")
    assert "words ended in OUND." in found.lesson


def test_a_costly_winning_word_is_bold_and_no_lesson(nyt):
    found = verdict(nyt, "slate bound wound")
    assert found.review.turns[-1].cost > LESSON_COST
    assert "WOUND was a bold pick" in found.moment.sentence
    assert not found.review.lesson or found.review.lesson.judged.guess != "wound"


def test_the_commands_lesson_is_a_turns_number_or_null():
    taught = wordle.review("wound", "slate round pound mound wound", words="nyt").attrs
    assert taught["lesson"] == taught["verdict"]["lesson"] in (3, 4)
    assert wordle.review("crane", "tarse crane", words="nyt").attrs["lesson"] is None


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1 / 6, "1 time in 6"),
        (0.5, "1 time in 2"),
        (2 / 3, "2 times in 3"),
        (0.0002, "1 time in 5,000"),
        (0.97, "nearly every time"),
        (1, "every time"),
    ],
)
def test_a_risk_is_worded_as_people_would(chance, words):
    assert times_in(chance) == words


@given(st.floats(1e-9, 0.9))
def test_worded_odds_are_near_the_truth(chance):
    times, _time, _in, tries = times_in(chance).replace(",", "").split()
    assert int(times) / int(tries) == pytest.approx(chance, rel=0.15)


@pytest.mark.slow
def test_a_game_that_cannot_be_won_says_so_and_has_no_luck():
    answers, start = "stove bread alive still", "fuzzy mummy puppy civic jiffy kayak"
    rows = rows_for_boards(start.split(), answers.split())
    assert wordle.suggest(rows).attrs["hopeless"]
    assert not wordle.suggest(rows[:-1]).attrs["hopeless"]
    found = verdict(LIKELY, f"{start} stove bread alive", answers)
    assert {remark(turn) for turn in found.review.turns[6:]} == {
        "By now the game could no longer be won."
    }
    assert found.moment is None or found.moment.turn.number <= 6
    assert found.review.lesson is None or found.review.lesson.judged.number <= 6


@pytest.mark.slow
def test_a_wasted_guess_on_several_boards_is_a_lesson_in_a_common_word():
    found = verdict(LIKELY, "stare blink stove alive fuzzy bread still", "stove bread alive still")
    assert found.review.lesson.judged.guess == "fuzzy"
    assert english_usage()[found.review.lesson.better].well_known


def test_habits_add_up_to_the_cost_and_none_is_free(nyt):
    games = [
        "slate price juice voice",
        "adieu story crane",
        "tarse crane",
        "trace round found wound",
    ]
    reviews = [review_turns(making.played(nyt, game), Stop()) for game in games]
    habits = costly_habits([(one.game, Summary.of(one)) for one in reviews])
    assert sum(habit.cost for habit in habits) == pytest.approx(
        sum(one.cost for one in reviews), abs=0.01
    )
    assert min(habit.cost for habit in habits) >= 0.005


def test_a_guess_among_words_that_differ_in_two_letters_is_in_a_trap():
    words = WordList.of("ice", ["juice", "voice", "slice", "spice", "twice", "price"], ["dance"])
    assert judge(making.position(words, "dance:---GG"), "juice", Stop()).habit == "trapped"


@pytest.mark.slow
def test_typical_people_start_with_every_word_and_narrow_them_down(nyt):
    counts = typical_words_left(making.played(nyt, "slate wound"), Stop())
    assert counts[0] == len(nyt.answers)
    assert counts == sorted(counts, reverse=True)
    assert 3 <= len(counts) <= 6
