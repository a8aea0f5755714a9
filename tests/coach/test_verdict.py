import pytest

from tests import naive
from tests.coach import making
from wordle_core.coach.judge import judge
from wordle_core.coach.played import Played
from wordle_core.coach.review import review
from wordle_core.coach.summaries import Summary
from wordle_core.coach.verdict import Verdict
from wordle_core.coach.why import difference, split_by
from wordle_core.errors import InputError
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop

IGHT = [letter + "ight" for letter in "flmnrstw"]
WORDS = WordList.of("ight", IGHT, ["forms", "lawns", "flown", "ghoti", "jumpy", "thigh"])


def reviewed(guesses, answer=None, **rules):
    return review(making.played(WORDS, guesses, answer, **rules), Stop())


def test_the_costliest_turn_is_the_lesson():
    found = Verdict(reviewed("forms light night"))
    assert (found.review.lesson.judged.number, found.review.lesson.better) == (2, "flown")
    assert found.headline == "Solved in 3."
    assert found.sentence.endswith(
        "One to learn, at turn 2: Four words ended in IGHT. FLOWN would have told them all apart."
    )
    assert 50 < found.skill < 99


def test_perfect_play_scores_99_and_kind_colours_score_over_50():
    lucky, unlucky = Verdict(reviewed("forms fight")), Verdict(reviewed("forms lawns night"))
    assert (lucky.skill, unlucky.skill) == (99, 99)
    assert unlucky.luck < 50 < lucky.luck
    assert lucky.story == "FORMS got kind colours, which cut 8 words to 1. There is nothing to fix."
    assert unlucky.story.startswith("LAWNS was a first-rate guess, and cut 4 words to 1.")


@pytest.mark.parametrize(("count", "won"), [(6, True), (7, False)])
def test_a_seventh_guess_is_never_a_win(count, won):
    result = reviewed(" ".join(IGHT[:count]))
    assert result.won == won
    assert Verdict(result).sentence.startswith("Solved in 6" if won else "Not solved")


def test_a_probe_is_not_scolded_but_a_careless_guess_is():
    probe, careless = reviewed("fight jumpy night"), reviewed("fight thigh night")
    assert (probe.turns[1].probe, probe.turns[1].overlooked) == (True, ())
    assert probe.turns[1].cost > 0.1
    assert "ignoring" not in {one.habit for one in Summary.of(probe).mistakes}
    assert "the 2nd letter is I" in [clue.as_fact() for clue in careless.turns[1].overlooked]
    assert "ignoring" in {one.habit for one in Summary.of(careless).mistakes}


def test_any_guess_can_be_tried_at_a_turn():
    turn = reviewed("fight light night").turns[1]
    for word in WORDS.guesses:
        total = naive.total_after(word, turn.before, WORDS.guesses, 5, False)
        attempt = judge(turn.position, word, Stop())
        assert (attempt.guess, attempt.certainty.is_proven) == (word, True)
        assert attempt.cost == pytest.approx(total / 7 - turn.fair.advised.expected)


def test_a_try_is_held_to_the_games_rules():
    turn = reviewed("fight light night", hard=True).turns[1]
    with pytest.raises(InputError, match="breaks hard mode: 2nd letter must be I"):
        turn.position.checked_guess("forms")


@pytest.mark.parametrize(
    ("rows", "better", "other", "says"),
    [
        (
            "",
            "forms",
            "fight",
            "8 words into 5 groups and leaves at most 4, while FIGHT can leave 7",
        ),
        ("forms:-----", "lawns", "light", "LAWNS tells all 4 words apart"),
        ("forms:----- flown:-Y---", "light", "lawns", "Only LIGHT fits"),
        ("", "fight", "jumpy", "FIGHT has a 12% chance to win at once, against none for JUMPY"),
        ("", "fight", "light", "groups of the same sizes"),
    ],
)
def test_why_says_what_the_groups_show(rows, better, other, says):
    position = making.position(WORDS, [*map(parse_row, rows.split())])
    splits = split_by(position, better), split_by(position, other)
    assert says in difference(*splits)
    for split in splits:
        grouped = [word for words in split.groups.values() for word in words]
        assert sorted(grouped) == sorted(position.candidates)


def test_a_costly_turn_is_set_against_a_word_that_people_know(nyt):
    game = Played.of(Game(Rules(nyt), ("taken",), ("crane", "fuzzy", "taken")))
    found = Verdict(review(game, Stop()))
    turn = found.review.lesson.judged
    assert turn.best in everyday_words(nyt)
    assert judge(turn.position, turn.best, Stop()).cost == 0
    assert found.review.lesson.better.upper() in found.sentence
