"""The coach's four rules, through the functions that each screen calls, in seeded games."""

import random
from dataclasses import replace

import pytest
import streamlit as st

import wordle_core as wordle
from pages.sections.helper.checking import check_rows
from pages.shared.board.appraisal import appraise
from pages.shared.coach import jobs
from pages.shared.coach.attempt import show_attempt
from pages.shared.coach.why import explain
from pages.shared.links import game_in, review_token
from tests.programs import wait_for
from wordle_core.coach import summaries
from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.drills import WORDS_LEFT, Situation
from wordle_core.coach.judgement import CLEAR_COST
from wordle_core.coach.past import answer_record
from wordle_core.coach.played import Played
from wordle_core.coach.remarks import remark
from wordle_core.coach.training import own_drills
from wordle_core.coach.verdict import Verdict
from wordle_core.playing import View
from wordle_core.results.jobs import COACH, QUICK
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import local_day
from wordle_core.rules.feedback import rows_for_boards
from wordle_core.rules.game import Game, Rules, Status, Variant, guess_limit
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.records import Mode
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import load_list
from wordle_core.solver.stopping import Stop

pytestmark = pytest.mark.slow
TRAPS = ["catch", "wound", "tight", "shave", "joker", "foyer"]


@pytest.fixture(autouse=True)
def _searches_end_however_busy_the_machine(monkeypatch):
    for name in ("FIRST_REVIEW_SECONDS", "_PROOF_SECONDS"):
        monkeypatch.setattr(jobs, name, 300)
    monkeypatch.setattr("pages.shared.board.appraisal.FIRST_REVIEW_SECONDS", 300)
    monkeypatch.setattr(summaries, "_SECONDS_A_GAME", None)
    for queue in (QUICK, COACH):
        monkeypatch.setattr(queue, "seconds", 300)
        monkeypatch.setattr(queue, "niceness", 0)


@pytest.fixture
def said(monkeypatch):
    """Return a function that draws a part of a page, and gives its sentences."""

    def said(draw, *arguments):
        sentences = []
        for name in ("markdown", "success", "error"):
            monkeypatch.setattr(st, name, sentences.append)
        draw(*arguments)
        return " ".join(sentences).replace("\\", "")

    return said


def settled(ask, *arguments):
    return wait_for(lambda: (found := ask(*arguments)) and found.certainty.is_final and found, 300)


def play_with_the_helper(rules, answers, day, chance, careless):
    """Return a game's guesses, and the position and the advice that the Helper showed at each."""
    guesses, seen = [], []
    asked = Conditions(rules.words, rules.difficulty, boards=len(answers))
    conditions = with_defaults(asked, usual_day=day)
    while not set(answers) <= set(guesses) and len(guesses) < guess_limit(len(answers)):
        rows = rows_for_boards(guesses, answers)
        position = check_rows(conditions, rows).position
        advised = settled(jobs.advice_for, position).suggestions[0].word
        seen.append((position, advised))
        wrong = [word for word in position.candidates if word not in answers] or answers
        choices = [advised, chance.choice(wrong), chance.choice(position.legal_guesses())]
        weights = (1, 0, 0) if not guesses else (0, 3, 1) if careless else (2, 2, 1)
        guesses += chance.choices(choices, weights)
    return guesses, seen


def check_turn(turn, position, advised, said):
    assert turn.before == position.candidates
    retried = settled(jobs.judgement_of, turn.position, advised)
    assert said(show_attempt, retried, None).startswith(f"Right. **{advised.upper()}** costs ")
    assert retried.cost == 0
    if turn.cost > 0:
        assert turn.best == advised or turn.memory > 0
        assert settled(jobs.judgement_of, turn.position, turn.best).cost == 0
        assert turn.best in everyday_words(position.words) | set(turn.before)
        named = settled(jobs.judgement_of, turn.fair.position, turn.best).informed.played
        assert named.risk <= turn.fair.played.risk + 1e-9
        gap = turn.fair.played.expected - named.expected
        assert turn.cost == pytest.approx(max(gap, turn.added_risk))
        assert turn.best.upper() in said(explain, turn) or len(turn.before) == 1
    else:
        assert turn.best == turn.guess or turn.guess in position.words.offensive
    gave_up_a_sure_win = (
        turn.certainty.is_proven and turn.added_risk > 0 and not turn.fair.advised.risk
    )
    for wording in (remark(turn), said(explain, turn)):
        assert (
            turn.is_hopeless
            or ("gave up a sure win: after it, the game is lost" in wording) == gave_up_a_sure_win
        )


def check_sum(reviewed):
    counted = len(reviewed.turns) + (not reviewed.won)
    assert reviewed.par + reviewed.cost + reviewed.memory - reviewed.luck == pytest.approx(counted)


def check_ending(game, verdict):
    status = Status.WON if verdict.review.won else Status.LOST
    view = View("id", Mode.PRACTICE, None, game.rules, game.guesses, (), status, game.answers)
    coach = wait_for(lambda: "pending" not in (parts := appraise(view)) and parts["coach"], 300)
    assert coach["sentence"] == verdict.story
    assert coach["scores"] == f"Skill {verdict.skill} · Luck {verdict.luck}"


@pytest.mark.parametrize("seed", range(12))
def test_one_board(nyt, said, seed):
    chance, hard, trapped = random.Random(seed), seed % 2 == 1, seed % 3 == 0
    day = Day(chance.randrange(1800, 1890)) if seed % 4 < 2 else None
    answer = shipped_answers()[day.puzzle] if day else chance.choice(nyt.answers)
    answer = chance.choice(TRAPS) if trapped else answer
    rules = Rules(nyt, Difficulty.of(hard=hard))
    guesses, seen = play_with_the_helper(rules, [answer], day, chance, trapped)
    game = game_in(review_token(Game(rules, (answer,), tuple(guesses))))

    reviewed = settled(jobs.review_of, played := Played.of(game, day))
    assert reviewed.won or len(guesses) == 6
    assert all(turn.certainty.is_proven for turn in reviewed.turns[1:])
    for turn, (position, advised) in zip(reviewed.turns, seen, strict=True):
        check_turn(turn, position, advised, said)
    check_sum(reviewed)

    ((_, summary),) = summaries.summarise([played], Stop())
    assert (summary.skill, summary.cost) == (Verdict(reviewed).skill, reviewed.cost)
    drills = {
        drill.situation: drill
        for drill in own_drills([played], [], answer_record(local_day(None)), Stop())
    }
    for turn in reviewed.turns[1:]:
        if turn.cost >= CLEAR_COST and len(turn.before) in WORDS_LEFT and not turn.row.solved:
            drill = drills[Situation(turn.position.conditions, turn.position.rows, turn.guess)]
            assert Situation.from_key(drill.key).position() == turn.position
            assert (drill.best, drill.tempting_cost) == (turn.best, turn.cost)

    if day:
        program = wordle.review(answer, guesses, hard=hard, day=day.puzzle, seconds=None)
        assert program["cost"].tolist() == [turn.cost for turn in reviewed.turns]
        advice = wordle.suggest(seen[-1][0].rows, hard=hard, day=day.puzzle, seconds=None)
        assert advice["word"][0] == seen[-1][1]
    else:
        check_ending(game, Verdict(reviewed))


@pytest.mark.parametrize("careless", [False, True])
@pytest.mark.parametrize("count", [2, 4, 8])
def test_several_boards(said, count, careless):
    chance, original = random.Random(count), load_list("original")
    words = replace(original, name="small", answers=original.answers[::12])
    variant = {2: Variant.TWO, 4: Variant.FOUR}.get(count, Variant.CLASSIC)
    rules, answers = Rules(words, variant=variant), chance.sample(words.answers, count)
    guesses, seen = play_with_the_helper(rules, answers, None, chance, careless)
    game = Game(rules, tuple(answers), tuple(guesses))

    reviewed = settled(jobs.review_of, Played.of(game).check())
    for turn, (position, advised) in zip(reviewed.turns, seen, strict=True):
        check_turn(turn, position, advised, said)
    check_sum(reviewed)
    if count < 8:
        check_ending(game, Verdict(reviewed))
