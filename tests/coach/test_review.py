import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import naive
from tests.coach import making
from wordle_core.coach.remarks import remark
from wordle_core.coach.review import review, solver_rows
from wordle_core.coach.summaries import Summary
from wordle_core.errors import InputError
from wordle_core.rules.clues import fitting, reusing
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop


def reviewed(words, guesses, answer=None, hard=False, seconds=None):
    return review(making.played(words, guesses, answer, hard=hard), Stop(), seconds)


@pytest.mark.slow
@settings(max_examples=60)
@given(naive.tiny_lists(most_answers=7), st.booleans(), st.data())
def test_figures_agree_with_brute_force_and_add_up(words, hard, data):
    answer, guesses = data.draw(st.sampled_from(words.answers)), []
    while answer not in guesses:
        legal = reusing(words.guesses, rows_for(guesses, answer) * hard)
        guesses.append(data.draw(st.sampled_from(legal)) if len(guesses) < 4 else answer)
    result = reviewed(words, " ".join(guesses), hard=hard)

    assert result.certainty.is_proven
    assert result.par + result.cost - result.luck == pytest.approx(len(guesses))
    for number, turn in enumerate(result.turns):
        rows = rows_for(guesses[:number], answer)
        left, legal = (
            tuple(fitting(words.answers, rows)),
            tuple(reusing(words.guesses, rows * hard)),
        )
        rows_left = 6 - number
        if not turn.fair.played.risk:
            total = naive.total_after(turn.row.word, left, legal, rows_left, hard)
            lost = total - naive.least_total(left, legal, rows_left, hard)
            assert turn.cost == pytest.approx(lost / len(left))
        assert turn.cost >= 0


@pytest.mark.parametrize("seconds", [0, None])
def test_the_identity_holds_for_estimates_too(nyt, seconds):
    result = reviewed(
        nyt, f"{'audio' if seconds is None else 'qajaq'} story pinch since", seconds=seconds
    )
    assert result.certainty.is_proven == (seconds is None)
    assert result.par + result.cost - result.luck == pytest.approx(4)
    assert min(turn.cost for turn in result.turns) >= 0


def test_par_and_the_openers_cost_are_the_published_ones(nyt):
    result = reviewed(nyt, "adieu crane")
    assert result.par == pytest.approx(7883 / 2309)
    assert result.turns[0].cost == pytest.approx((8346 - 7883) / 2309)
    rows = solver_rows(result, Stop())
    assert [rows[0].word, rows[-1].word] == ["tarse", "crane"]
    assert sum(result.turns[0].fair.played.outcomes.words) == 2309


def test_with_two_words_left_either_costs_nothing():
    words = WordList.of("few", ["would", "could", "crane"], ["mould"])
    for guess in ("would", "could"):
        turn = reviewed(words, f"mould {guess}", answer="would").turns[1]
        assert (len(turn.before), turn.cost, turn.best) == (2, 0, guess)
        assert turn.luck == (0.5 if guess == "would" else -0.5)


@pytest.mark.slow
def test_an_answer_outside_the_list_widens_it(nyt):
    result = reviewed(nyt, "tarse snafu")
    assert (result.widened, result.conditions.words.name) == (True, "likely")
    assert "aahed" in reviewed(nyt, "tarse aahed", seconds=0.2).turns[-1].before


@pytest.mark.parametrize(
    ("guesses", "cause"),
    [
        ("crane stare", "more guesses follow"),
        ("zzzzz", "not in the NYT"),
        ("trace fuzzy", "breaks hard mode"),
        ("", "not 0"),
    ],
)
def test_a_game_that_cannot_have_happened_is_refused(nyt, guesses, cause):
    with pytest.raises(InputError, match=cause):
        reviewed(nyt, guesses, answer="crane", hard=True)


def test_habits_come_with_examples(nyt):
    games = ["tarse round found wound", "tarse tarse crane", "tarse mummy pygmy"]
    played = [making.played(nyt, game) for game in games]
    reviews = [review(game, Stop()) for game in played]
    mistakes = [(each.game, one) for each in reviews for one in Summary.of(each).mistakes]
    assert {(one.habit, game.guesses[one.turn - 1]) for game, one in mistakes} >= {
        ("trapped", "found"),
        ("ignoring", "tarse"),
        ("repeating", "mummy"),
    }
    assert "ended in OUND" in remark(reviews[0].turns[2])
