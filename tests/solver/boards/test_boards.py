"""The searches of several boards and of the adversary, against plain ones that try everything."""

import json
import random
import subprocess
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import count, product

import numpy as np
import pytest

from tests.programs import WORDLE
from wordle_core.rules.clues import groups_by_pattern, reusing
from wordle_core.rules.feedback import Row, score
from wordle_core.rules.game import reluctance
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import load_list
from wordle_core.solver.boards.adversary import shortest_win
from wordle_core.solver.boards.games import STRATEGIES, play_games
from wordle_core.solver.boards.search import BoardSearch
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

ANSWERS = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "bound", "found", "hound"]
GUESSES = [*ANSWERS, "climb", "whelp", "fumed"]


@pytest.fixture(scope="module")
def matrix():
    return PatternMatrix(ANSWERS, GUESSES)


@cache
def naive_best(boards, left):
    """The chance to lose and the mean guesses, over every guess that changes anything."""
    if not boards:
        return Fraction(left < 0), 0
    useful = [g for g in GUESSES if any(g in b or len(groups_by_pattern(g, b)) > 1 for b in boards)]
    return min(naive_rate(boards, left, guess) for guess in useful)


def naive_rate(boards, left, guess):
    games, outcomes = list(product(*boards)), defaultdict(int)
    for answers in games:
        after = [
            tuple(word for word in board if score(guess, word) == score(guess, answer))
            for board, answer in zip(boards, answers, strict=True)
            if answer != guess
        ]
        outcomes[tuple(sorted(after))] += Fraction(1, len(games))
    values = [(p, *naive_best(after, max(left - 1, -1))) for after, p in outcomes.items()]
    return sum(p * loss for p, loss, _ in values), 1 + sum(p * mean for p, _, mean in values)


def numbered(matrix, boards):
    return tuple(tuple(sorted(map(matrix.number, board))) for board in boards)


@pytest.mark.parametrize("seed", range(16))
def test_small_positions_agree_with_a_plain_search(matrix, seed):
    dice = random.Random(seed)
    sizes = [dice.randint(2, 6), dice.randint(1, 4)] if seed % 2 else dice.choices([1, 2, 3], k=3)
    boards = tuple(tuple(sorted(dice.sample(ANSWERS, size))) for size in sizes)
    left, guess = len(boards) + dice.randint(0, 2), dice.choice(GUESSES)
    search = BoardSearch(matrix)
    best = search.best(numbered(matrix, boards), left)
    other = search.rate(numbered(matrix, boards), left, matrix.number(guess))
    assert best.certainty.is_proven
    assert (1 - best.win, best.guesses) == pytest.approx(naive_best(boards, left))
    assert (1 - other.win, other.guesses) == pytest.approx(naive_rate(boards, left, guess))


@pytest.mark.slow
def test_an_estimate_says_so_repeats_itself_and_is_near_the_truth(matrix):
    boards = (tuple(ANSWERS[:9]), tuple(ANSWERS[1:]))
    best = BoardSearch(matrix).best(numbered(matrix, boards), 7)
    assert not best.certainty.is_proven
    assert best == BoardSearch(matrix).rate(numbered(matrix, boards), 7, best.guess)
    assert (1 - best.win, best.guesses) == pytest.approx(naive_best(boards, 7), abs=0.08)


def naive_fewest(answers, legal, hard):
    def wins(answers, legal, left):
        if len(answers) == 1 or left == 1:
            return len(answers) == 1
        return any(wins(*dodge(answers, legal, guess, hard), left - 1) for guess in legal)

    return next(left for left in count(1) if wins(answers, legal, left))


def dodge(answers, legal, guess, hard):
    split = groups_by_pattern(guess, answers)
    pattern = max(split, key=lambda shown: (len(split[shown]), reluctance(shown)))
    return split[pattern], reusing(legal, [Row(guess, pattern)]) if hard else legal


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("size", range(1, 11))
def test_the_shortest_win_against_the_adversary(matrix, size, hard):
    answers, legal = random.Random(size).sample(ANSWERS, size), GUESSES
    line = shortest_win(
        matrix, np.array(numbered(matrix, [answers])[0]), Stop(), Difficulty.of(hard=hard)
    )
    assert len(line) == naive_fewest(answers, legal, hard)
    for guess in line[:-1]:
        assert matrix.words[guess] in legal
        answers, legal = dodge(answers, legal, matrix.words[guess], hard)
    assert answers == [matrix.words[line[-1]]]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_game_keeps_its_openers_and_ends_with_its_last_board(matrix, strategy):
    games = [("watch", "hound"), ("batch", "catch", "found", "patch")]
    for game in play_games(matrix, games, strategy, ["fumed", "climb"], Stop()):
        assert game.guesses[:2] == ("fumed", "climb")
        assert set(game.answers) <= set(game.guesses)
        assert game.guesses[-1] in game.answers


@pytest.mark.slow
def test_the_adversary_can_be_beaten_in_four():
    words = load_list("original")
    whole = PatternMatrix(words.answers, words.guesses)
    assert len(shortest_win(whole, whole.all_answers(), Stop())) == 4


@pytest.mark.slow
def test_the_command():
    def run(*options):
        command = [*WORDLE, "simulate", "--opener", "chomp,grind,salty", "--json", *options]
        return subprocess.run(command, capture_output=True, text=True)

    report = json.loads(run("--boards", "4", "--games", "3").stdout)
    assert [len(game["answers"]) for game in report["games"]] == [4, 4, 4]
    assert report["total"] == sum(len(game["guesses"]) for game in report["games"])
    assert "1, 2, 4 or 8 boards" in run("--boards", "3").stderr
