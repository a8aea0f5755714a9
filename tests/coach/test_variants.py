"""The one judge on several boards, and against the adversary."""

import random
from dataclasses import replace

import pytest

from wordle_core.coach.advice import advise
from wordle_core.coach.fixes import ContradictionError
from wordle_core.coach.habits import remark
from wordle_core.coach.position import Position
from wordle_core.coach.report import report, review_report
from wordle_core.coach.review import Played, review
from wordle_core.coach.typed_rows import with_words
from wordle_core.coach.verdict import verdict
from wordle_core.errors import InputError
from wordle_core.rules.feedback import Row, boards_of, parse_row, rows_for
from wordle_core.rules.game import Game, Rules, Variant, guess_limit
from wordle_core.rules.words import load_list
from wordle_core.solver.stopping import Stop

ORIGINAL = load_list("original")
SMALL = replace(ORIGINAL, name="small", answers=ORIGINAL.answers[::25])


def test_a_solved_board_has_no_more_colours():
    rows = rows_for(["crane", "watch", "bring"], "watch,bring")
    assert rows == tuple(map(parse_row, ["crane:Y-Y--/-G-G-", "watch:GGGGG/-----", "bring:/GGGGG"]))
    assert [row.solved for row in rows] == [False, False, True]
    assert boards_of(rows)[0] == rows_for(["crane", "watch"], "watch")


def test_a_word_is_typed_once_for_all_the_boards():
    rows = with_words(ORIGINAL, [], "crane:G---- x2 could")
    assert rows == [Row("crane", "G----/-----"), Row("could", "G----/-----")]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("crane:-----/-----/-----", "1, 2, 4 or 8 boards"),
        ("crane:-----/----- moist:-----", "Row 2 needs colours"),
        ("crane:GGGGG/----- moist:-----/-----", "Row 2 needs colours"),
        ("crane:-----/---", "3 colours"),
    ],
)
def test_rows_that_do_not_agree_on_the_boards_are_refused(rows, message):
    with pytest.raises(InputError, match=message):
        Position.after(ORIGINAL, [*map(parse_row, rows.split())])


def test_a_board_that_contradicts_itself_gets_a_fix():
    rows = [parse_row("crane:-----/GGGG-"), parse_row("crank:-----/GGG--")]
    with pytest.raises(ContradictionError) as error:
        Position.after(ORIGINAL, rows)
    fix = error.value.fixes[0]
    ((row, place),) = fix.tiles
    assert place == 9
    rows[row] = Row(rows[row].word, fix.patterns[row])
    assert fix.example in Position.after(ORIGINAL, rows).boards[1].candidates


def test_a_certain_word_is_advised():
    rows = rows_for(["crane", "moist", "watch"], "match,buggy")
    advice = report(Position.after(ORIGINAL, rows), Stop())
    assert advice["boards"][0] == ["match"]
    assert advice["suggestions"][0]["word"] == "match"


@pytest.mark.slow
@pytest.mark.parametrize("count", [2, 4, 8])
@pytest.mark.parametrize("seed", range(2))
def test_the_coachs_rules_hold(count, seed):
    dice = random.Random(seed)
    answers, guesses, advised = tuple(dice.sample(SMALL.answers, count)), [], []
    played = Played.of(Game(Rules(SMALL), answers))
    while len(guesses) < guess_limit(count) and not set(answers) <= set(guesses):
        best = advise(played.position_after(guesses), Stop()).suggestions[0].word
        guesses.append(best if dice.random() < 0.5 else dice.choice(SMALL.answers))
        advised.append(best)
    reviewed = review(replace(played, guesses=tuple(guesses)).check(), Stop())
    for turn, best in zip(reviewed.turns, advised, strict=True):
        assert turn.cost == 0 or (turn.guess != best == turn.best) or turn.cost < 0
        assert turn.cost <= 0 or turn.advised.risk <= turn.played.risk + 1e-9
        assert remark(turn)
    taken = len(guesses) + (not reviewed.won)
    if reviewed.won:
        assert reviewed.par + reviewed.cost - reviewed.luck == pytest.approx(taken)
    assert set(answers) <= set(review_report(reviewed, Stop(), None)["solver"])


def test_the_adversary_has_no_luck_and_its_costs_are_whole_guesses():
    game = Game(Rules(SMALL, variant=Variant.ADVERSARY), SMALL.answers[:1]).guess("fuzzy")
    game = game.guess("fuzzy")
    while not game.over:
        game = game.guess(game.answers[0])
    reviewed = review(Played.of(game), Stop())
    assert {turn.luck for turn in reviewed.turns} == {0}
    assert reviewed.turns[1].cost == 1
    assert reviewed.par + reviewed.cost == len(game.guesses)
    assert verdict(reviewed).cause == "cost"
