"""The one judge on several boards, and against the adversary."""

from dataclasses import replace

import pytest

import wordle_core as wordle
from tests.coach import making
from wordle_core.coach.advice import advise
from wordle_core.coach.fixes import ContradictionError
from wordle_core.coach.judge import judge
from wordle_core.coach.played import Played
from wordle_core.coach.remarks import assessment
from wordle_core.coach.report import report, review_report
from wordle_core.coach.review import review
from wordle_core.coach.typed_rows import on_boards, with_words
from wordle_core.errors import InputError
from wordle_core.rules.feedback import Row, boards_of, parse_row, rows_for, rows_for_boards
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import load_list
from wordle_core.solver.stopping import Stop

ORIGINAL = load_list("original")
SMALL = replace(ORIGINAL, name="small", answers=ORIGINAL.answers[::25])


def test_a_solved_board_has_no_more_colours():
    rows = rows_for_boards(["crane", "watch", "bring"], ["watch", "bring"])
    assert rows == tuple(map(parse_row, ["crane:Y-Y--/-G-G-", "watch:GGGGG/-----", "bring:/GGGGG"]))
    assert [row.solved for row in rows] == [False, False, True]
    assert boards_of(rows)[0] == rows_for(["crane", "watch"], "watch")


def test_a_word_is_typed_once_for_all_the_boards():
    rows = with_words(ORIGINAL, on_boards([Row("crane", "G----")], 2), "could")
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
        making.position(ORIGINAL, [*map(parse_row, rows.split())])


def test_a_board_that_contradicts_itself_gets_a_fix():
    rows = [parse_row("crane:-----/GGGG-"), parse_row("crank:-----/GGG--")]
    with pytest.raises(ContradictionError) as error:
        making.position(ORIGINAL, rows)
    fix = error.value.fixes[0]
    ((row, place),) = fix.tiles
    assert place == 9
    rows[row] = Row(rows[row].word, fix.patterns[row])
    assert fix.example in making.position(ORIGINAL, rows).boards[1].candidates


def test_a_certain_word_is_advised():
    rows = rows_for_boards(["crane", "moist", "watch"], ["match", "buggy"])
    advice = report(making.position(ORIGINAL, rows), Stop())
    assert advice["boards"][0] == ["match"]
    assert advice["suggestions"][0]["word"] == "match"


def test_putting_off_a_certain_word_costs_a_guess_and_says_why():
    rows = rows_for_boards(["crane", "moist", "watch"], ["match", "mount"])
    late = judge(making.position(ORIGINAL, rows), "fuzzy", Stop())
    assert late.cost == 1
    assert assessment(late).startswith("MATCH was certain on board 1")


@pytest.mark.parametrize(
    "option", [{"hard": True}, {"day": 1850}, {"within": 3}, {"past": "cigar"}]
)
def test_what_several_boards_cannot_honour_is_refused(option):
    with pytest.raises(InputError, match="Several boards take no hard mode"):
        wordle.suggest("salet:--Y--/G----", **option)


@pytest.mark.slow
def test_a_game_that_is_given_up_counts_the_guesses_still_needed():
    answers = SMALL.answers[3], SMALL.answers[40]
    game = making.played(SMALL, "fuzzy", " ".join(answers))
    verdict, figures = review_report(game, Stop(), None)
    reviewed = verdict.review
    rest = advise(game.position_after(["fuzzy"]), Stop()).suggestions[0].expected
    assert reviewed.par + reviewed.cost - reviewed.luck == pytest.approx(1 + rest)
    assert set(answers) <= set(figures["solver"])


def test_the_adversary_has_no_luck_and_its_costs_are_whole_guesses():
    game = Game(Rules(SMALL, variant=Variant.ADVERSARY), SMALL.answers[:1]).guess("fuzzy")
    game = game.guess("fuzzy")
    while not game.over:
        game = game.guess(game.answers[0])
    reviewed = review(Played.of(game), Stop())
    assert {turn.luck for turn in reviewed.turns} == {0}
    assert reviewed.turns[1].cost == 1
    assert reviewed.par + reviewed.cost == len(game.guesses)
    assert reviewed.lesson.judged.guess == "fuzzy"
    assert {turn.fair.advised.guess for turn in reviewed.turns} <= everyday_words(SMALL)
