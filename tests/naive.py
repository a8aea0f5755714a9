"""Slow, obvious versions of what the solver does, built on the readable rules alone."""

import csv
import math
import random
import re
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

from hypothesis import strategies as st

from wordle_core.rules.feedback import Row, rows_for, score
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import WordList, load_list

with (Path(__file__).parent / "cases" / "exact_positions.csv").open(encoding="utf-8") as cases:
    EXACT_POSITIONS = list(csv.DictReader(cases))


@st.composite
def tiny_lists(draw, alphabet="abcde", lengths=(3, 4), most_answers=9):
    length = draw(st.sampled_from(lengths))
    word = st.text(alphabet, min_size=length, max_size=length)
    answers = draw(st.sets(word, min_size=1, max_size=most_answers))
    return WordList.of("tiny", answers, draw(st.sets(word, max_size=6)))


FAMILIES = (".ight", ".ound", "s.a.e", ".atch|.a[st]te", "..ill|..ell", ".o.er")


def near_twins(seed, size=11, probes=16):
    """Answers that differ by a letter or two, and few other words: the search has to branch."""
    chance, nyt = random.Random(seed), load_list("nyt")
    family = re.compile(FAMILIES[seed % len(FAMILIES)])
    twins = [word for word in nyt.guesses if family.fullmatch(word)]
    answers = chance.sample(twins, min(size - 2, len(twins))) + chance.sample(nyt.answers, 2)
    return WordList.of("twins", answers, chance.sample(nyt.guesses, probes))


def groups_by_pattern(guess, answers):
    split = defaultdict(list)
    for answer in answers:
        split[score(guess, answer)].append(answer)
    return split


@lru_cache(maxsize=100_000)
def _keeps(guess, row, ultra):
    return not any(broken_rules(guess, [row], Difficulty.ULTRA if ultra else Difficulty.HARD))


def is_legal(guess, rows, ultra=False):
    return all(_keeps(guess, row, ultra) for row in rows)


@cache
def total_after(guess, answers, guesses, left, hard):
    total = len(answers)
    for pattern, group in groups_by_pattern(guess, answers).items():
        if group != [guess]:
            legal = [word for word in guesses if not hard or is_legal(word, [Row(guess, pattern)])]
            total += least_total(tuple(group), tuple(legal), left - 1, hard)
    return total


@cache
def least_total(answers, guesses, left, hard):
    if left == 0:
        return math.inf
    useful = (
        word for word in guesses if word in answers or len(groups_by_pattern(word, answers)) > 1
    )
    return min(total_after(word, answers, guesses, left, hard) for word in useful)


class Search:
    """Tries everything. A cost is a weighted total or, with `within`, the weight found later."""

    def __init__(self, aim, difficulty, within=None):
        self.aim, self.within = aim, within
        self.hard, self.ultra = difficulty.is_hard, difficulty is Difficulty.ULTRA
        self.least = cache(self.least)
        self.groups_by_pattern = cache(groups_by_pattern)

    def least(self, answers, guesses, limit, turn=1):
        if turn > limit:
            return math.inf
        useful = (w for w in guesses if w in answers or len(self.groups_by_pattern(w, answers)) > 1)
        if len(answers) == 1:
            useful = answers
        return min(self.after(word, answers, guesses, limit, turn) for word in useful)

    def after(self, guess, answers, guesses, limit, turn=1):
        cost = 0
        for pattern, group in self.groups_by_pattern(guess, answers).items():
            if group == [guess]:
                cost += self.aim.weight(guess) * (turn > self.within if self.within else turn)
                continue
            legal = guesses
            if self.hard:
                legal = tuple(w for w in guesses if _keeps(w, Row(guess, pattern), self.ultra))
            cost += self.least(tuple(group), legal, limit, turn + 1)
        return cost


def assert_legal_tree(games, words, *, hard=False, ultra=False):
    """Every answer is reached, by valid guesses that depend only on the colours seen."""
    assert sorted(games) == list(words.answers)
    chosen = {}
    for answer, guesses in games.items():
        rows = rows_for(guesses, answer)
        assert list(guesses).index(answer) == len(guesses) - 1
        for turn, guess in enumerate(guesses):
            assert guess in words
            assert chosen.setdefault(rows[:turn], guess) == guess
            assert not (hard or ultra) or is_legal(guess, rows[:turn], ultra)
