"""Play the fixed openers, and hand over the positions that they lead to."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle_core.solver.aims import PLAIN, Aim
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix

Games = dict[int, tuple[int, ...]]  # by answer


class Line(NamedTuple):
    """The guesses so far, the last one's pattern, and the answers that fit, heaviest first."""

    played: tuple[int, ...]
    pattern: int
    answers: list[int]

    def after(self, matrix: PatternMatrix, guess: int) -> list["Line"]:
        buckets = matrix.split(self.answers, guess)
        return [Line((*self.played, guess), code, answers) for code, answers in buckets.items()]

    def clues(self, matrix: PatternMatrix) -> list[tuple[int, int]]:
        """Each guess so far, with its pattern."""
        return [(guess, matrix.patterns.item(self.answers[0], guess)) for guess in self.played]

    def legal(self, matrix: PatternMatrix, *, ultra: bool) -> Array:
        """Which guesses hard or ultra mode allows next."""
        legal = np.ones(len(matrix.words), np.bool_)
        for clue in self.clues(matrix)[0 if ultra else -1 :]:
            legal &= matrix.legal_after(*clue, ultra=ultra)
        return legal

    def guessed_in_turn(self) -> Games:
        """The games if the answers are simply tried in order, which is best for one or two."""
        tried, games = self.played, {}
        for answer in self.answers:
            games[answer] = tried = (*tried, answer)
        return games


def first_line(matrix: PatternMatrix, aim: Aim) -> Line:
    answers = list(range(matrix.answer_count))
    if aim.weights:
        answers.sort(key=lambda answer: -aim.weight(matrix.words[answer]))
    return Line((), 0, answers)


def play_openers(
    matrix: PatternMatrix, openers: Sequence[str], *, hard: bool, aim: Aim = PLAIN
) -> tuple[list[Line], Games]:
    """The open lines, largest first, and the games that an opener wins.

    In hard mode, the second opener is left out wherever it would be illegal.
    """
    lines, won = [first_line(matrix, aim)], {}
    for guess in map(matrix.number, openers):
        following = []
        for line in lines:
            if hard and not line.legal(matrix, ultra=aim.ultra)[guess]:
                following.append(line)
                continue
            if guess in line.answers:
                won[guess] = (*line.played, guess)
            following += line.after(matrix, guess)
        lines = following
    return sorted(lines, key=lambda line: -len(line.answers)), won


def spelt(matrix: PatternMatrix, games: Games) -> dict[str, tuple[str, ...]]:
    spell = matrix.words.__getitem__
    return {spell(answer): tuple(map(spell, guesses)) for answer, guesses in games.items()}
