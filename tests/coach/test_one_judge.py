"""The four rules that hold on every screen, in seeded games with traps, losses and hard mode."""

import random
from dataclasses import replace

import pytest

import wordle_core as wordle
from wordle_core.coach.advice import advise, opening_advice
from wordle_core.coach.drills import Situation, prove_drill
from wordle_core.coach.habits import Summary, remark
from wordle_core.coach.judge import judge
from wordle_core.coach.past import Day, shipped_answers
from wordle_core.coach.position import Position
from wordle_core.coach.review import Played, review
from wordle_core.coach.verdict import is_sound, typical_skill, verdict
from wordle_core.errors import InputError
from wordle_core.rules.feedback import parse_row, rows_for
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.usage import everyday_words
from wordle_core.solver.aims import Aim
from wordle_core.solver.stopping import Stop

TRAPS = ["catch", "wound", "tight", "shave", "joker", "foyer"]
EVERYDAY = Aim(everyday=True)


def helpers_word(position):
    advice = opening_advice(position, roughly=True) or advise(position, Stop())
    return advice.suggestions[0].word


def seeded_game(nyt, seed):
    """Return a game, its day, and what the Helper saw and said at each turn."""
    chance, hard, trapped = random.Random(seed), seed % 2 == 1, seed % 3 == 0
    day = Day.of(chance.randrange(1800, 1890)) if seed % 4 < 2 else None
    answer = shipped_answers()[day.puzzle] if day else chance.choice(nyt.answers)
    answer, guesses, seen = chance.choice(TRAPS) if trapped else answer, [], []
    while answer not in guesses and len(guesses) < 6:
        position = Position.after(nyt, rows_for(guesses, answer), hard=hard, aim=EVERYDAY, day=day)
        seen.append((position, helpers_word(position)))
        wrong = [word for word in position.candidates if word != answer] or [answer]
        choices = [seen[-1][1], chance.choice(wrong), chance.choice(position.legal_guesses())]
        weights = (1, 0, 0) if not guesses else (0, 3, 1) if trapped else (2, 2, 1)
        guesses += chance.choices(choices, weights)
    game = Game(Rules(nyt, Difficulty.of(hard=hard)), (answer,), tuple(guesses))
    return Played.of(game, day), seen


@pytest.mark.parametrize(
    "seed", [0, 2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, *range(3, 24)))]
)
def test_every_screen_keeps_the_four_rules(nyt, seed):
    game, seen = seeded_game(nyt, seed)
    reviewed = review(game, Stop())
    for turn, (position, advised) in zip(reviewed.turns, seen, strict=True):
        if game.answer not in nyt.answers and not game.day:
            continue
        retried = judge(turn.position, advised, Stop())
        assert (retried.cost, is_sound(retried)) == (0, True)
        assert turn.before == position.candidates
        assert turn.exact or turn.number == 1
        if turn.cost > 0:
            named = judge(turn.position, turn.best, Stop())
            assert named.cost == 0
            assert named.played.risk <= turn.played.risk + 1e-9
            assert turn.best in {*everyday_words(position.words), *turn.before}
            gap = turn.played.expected - named.played.expected
            assert turn.cost == pytest.approx(max(gap, turn.added_risk))
        else:
            assert turn.best == turn.guess or turn.guess in nyt.offensive
        if turn.played.risk > 1e-9 and not turn.advised.risk:
            assert "gave up a sure win for a chance of" in remark(turn)
        situation = Situation.from_key(Situation.of(turn.position, turn.guess).key)
        if drill := prove_drill(situation, Stop()):
            assert situation.position() == position
            assert (drill.best, drill.tempting_cost) == (advised, turn.cost)
    counted = len(game.guesses) if reviewed.won else 7
    assert reviewed.par + reviewed.cost - reviewed.luck == pytest.approx(counted)
    assert Summary.of(reviewed).skill == verdict(reviewed).skill


def test_a_loss_is_blamed_on_the_guess_that_risked_most():
    found = wordle.review("catch", "stare taffy gaunt watch hatch patch")
    assert (
        "at turn 5, HATCH cut the chance to win from 83% to 33%"
        in found.attrs["verdict"]["sentence"]
    )
    assert found.loc[4, "in_time"] < found.loc[4, "best_in_time"] == 1
    assert (found.loc[6, "cost"], found.loc[6, "best"]) == (0, "patch")
    assert found.attrs["par"] + found["cost"].sum() - found["luck"].sum() == pytest.approx(7)


def test_a_rarer_word_that_beats_the_everyday_one_gets_the_credit(nyt):
    position = Position.after(nyt, rows_for(["crane"], "taken"), aim=EVERYDAY)
    rare = advise(replace(position, aim=Aim()), Stop()).suggestions[0].word
    judged = judge(position, rare, Stop())
    assert judged.cost < 0
    assert judged.best == rare != judged.advised.guess


def test_a_day_gives_programs_what_the_pages_give(nyt):
    day = Day.of(1850)
    position = Position.after(nyt, [parse_row("skirt:G---Y")], aim=EVERYDAY, day=day)
    advice = wordle.suggest("skirt:G---Y", day="2026-07-13")
    word, answer = advice["word"][0], position.candidates[1]
    assert (word, advice.attrs["day"]) == (helpers_word(position), 1850)
    found = wordle.review(answer, ["skirt", word, answer], day=1850)
    assert (found.loc[2, "cost"], found.loc[2, "before"]) == (0, len(advice.attrs["candidates"]))
    page = review(Played.of(Game(Rules(nyt), (answer,), ("skirt", word, answer)), day), Stop())
    assert found["luck"].tolist() == [turn.luck for turn in page.turns]
    assert found["exact"].tolist() == [False, True, True]
    assert 50 < typical_skill(page) < 95
    with pytest.raises(InputError, match="cannot go with another list"):
        wordle.suggest(words="es-5", day=1850)


def test_no_slur_is_advised():
    advice = wordle.suggest("crane:-YY-Y later:-G-GG baker:-G-GG", everyday=True)
    assert len(advice)
    assert "gipsy" not in set(advice["word"])
