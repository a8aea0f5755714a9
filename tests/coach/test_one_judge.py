"""The judge's rules, in the cases that once broke them."""

import pytest

import wordle_core as wordle
from tests.coach import making
from wordle_core.coach.advice import advise
from wordle_core.coach.judge import judge
from wordle_core.coach.played import Played
from wordle_core.coach.real_openers import real_game_ranking
from wordle_core.coach.review import review
from wordle_core.coach.verdict import Verdict
from wordle_core.errors import InputError
from wordle_core.rules.feedback import parse_row, rows_for
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.real_game import Day
from wordle_core.rules.usage import everyday_words
from wordle_core.solver.stopping import Stop


def helpers_word(position):
    advice = advise(position, Stop())
    return advice.suggestions[0].word


def test_a_loss_is_blamed_on_the_guess_that_risked_most():
    found = wordle.review("catch", "stare taffy gaunt watch hatch patch", words="nyt")
    assert found.attrs["lesson"] == 5
    assert found.attrs["verdict"]["sentence"].endswith(
        "After HATCH, the game is lost 2 times in 3, instead of 1 time in 6."
    )
    assert found.loc[4, "in_time"] < found.loc[4, "best_in_time"] == 1
    assert (found.loc[6, "cost"], found.loc[6, "best"]) == (0, "patch")
    assert found.attrs["par"] + found["cost"].sum() - found["luck"].sum() == pytest.approx(7)


def test_a_rarer_word_that_beats_the_everyday_one_gets_the_credit(nyt):
    position = making.position(nyt, rows_for(["crane"], "taken"), everyday=True)
    rare = advise(making.position(nyt, position.rows), Stop()).suggestions[0].word
    judged = judge(position, rare, Stop())
    assert judged.cost < 0
    assert judged.best == rare != judged.fair.advised.guess


def test_a_day_gives_programs_what_the_pages_give(nyt):
    day = Day.of(1850, {})
    position = making.position(nyt, [parse_row("skirt:G---Y")], everyday=True, day=day)
    advice = wordle.suggest("skirt:G---Y", day="2026-07-13")
    word, answer = advice["word"][0], position.candidates[1]
    assert (word, advice.attrs["day"]) == (helpers_word(position), 1850)
    found = wordle.review(answer, ["skirt", word, answer], day=1850)
    assert (found.loc[2, "cost"], found.loc[2, "before"]) == (0, len(advice.attrs["candidates"]))
    page = review(Played.of(Game(Rules(nyt), (answer,), ("skirt", word, answer)), day), Stop())
    assert found["luck"].tolist() == [turn.luck for turn in page.turns]
    assert found["exact"].tolist() == [False, True, True]
    assert 50 < Verdict(page).typical_skill < 95
    with pytest.raises(InputError, match="cannot go with another list"):
        wordle.suggest(words="es-5", day=1850)


def test_the_real_games_openers_are_ranked_and_costed_as_in_openers(nyt):
    position = making.position(nyt, (), everyday=True, day=Day.of(1850, {}))
    means = real_game_ranking().openers.set_index("word")["mean"]
    everyday = [word for word in means.index if word in everyday_words(position.words)]
    assert wordle.suggest(day=1850)["word"].tolist() == everyday[:5]
    for word in (*everyday[:3], "adieu", "tarse"):
        cost = judge(position, word, Stop()).informed.cost
        assert cost == pytest.approx(means[word] - means[everyday[0]])


def test_no_slur_is_advised():
    advice = wordle.suggest("crane:-YY-Y later:-G-GG baker:-G-GG", everyday=True)
    assert len(advice)
    assert "gipsy" not in set(advice["word"])
