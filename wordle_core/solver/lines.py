"""Play the fixed openers, and hand over the positions that they lead to."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle_core.rules.aims import PLAIN, Aim
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix

Games = dict[int, tuple[int, ...]]  # by answer


class Line(NamedTuple):
    """The guesses so far, the last one's pattern, and the answers that fit, heaviest first."""

    played: tuple[int, ...]
    pattern: int
    answers: list[int]

    def after(self, matrix: PatternMatrix, guess: int) -> list["Line"]:
        groups = matrix.split(self.answers, guess)
        return [Line((*self.played, guess), code, answers) for code, answers in groups.items()]

    def clues(self, matrix: PatternMatrix) -> list[tuple[int, int]]:
        """Each guess so far, with its pattern."""
        return [(guess, matrix.patterns.item(self.answers[0], guess)) for guess in self.played]

    def binding_clues(self, matrix: PatternMatrix, difficulty: Difficulty) -> list[tuple[int, int]]:
        """Return the clues that the next guess must respect.

        In hard mode the latest is enough, since its guess had to keep all that came before.
        """
        if difficulty is Difficulty.ULTRA:
            return self.clues(matrix)
        return self.clues(matrix)[-1:] if difficulty.is_hard else []

    def legal(self, matrix: PatternMatrix, difficulty: Difficulty) -> Array:
        """Mark each guess that the difficulty allows next."""
        legal = np.ones(len(matrix.words), np.bool_)
        for guess, pattern in self.binding_clues(matrix, difficulty):
            legal &= matrix.legal_after(guess, pattern, difficulty)
        return legal

    def guessed_in_turn(self) -> Games:
        """The games if the answers are simply tried in order, which is best for one or two."""
        tried = self.played
        games = {}
        for answer in self.answers:
            tried = (*tried, answer)
            games[answer] = tried
        return games


def first_line(matrix: PatternMatrix, aim: Aim) -> Line:
    """Return the empty board, on which every answer fits."""
    answers = list(range(matrix.answer_count))
    if aim.weights:
        answers.sort(key=lambda answer: -aim.weight(matrix.words[answer]))
    return Line((), 0, answers)


def play_openers(
    matrix: PatternMatrix, openers: Sequence[str], difficulty: Difficulty, aim: Aim = PLAIN
) -> tuple[list[Line], Games]:
    """Play the openers. Return the lines left open, largest first, and the games already won.

    In hard mode, the second opener is left out wherever it would be illegal.
    """
    lines = [first_line(matrix, aim)]
    won = {}
    for guess in map(matrix.number, openers):
        following = []
        for line in lines:
            if difficulty.is_hard and not line.legal(matrix, difficulty)[guess]:
                following.append(line)
                continue
            if guess in line.answers:
                won[guess] = (*line.played, guess)
            following += line.after(matrix, guess)
        lines = following
    return sorted(lines, key=lambda line: -len(line.answers)), won


def spelt(matrix: PatternMatrix, games: Games) -> dict[str, tuple[str, ...]]:
    """Turn the games' word numbers into words."""
    spell = matrix.words.__getitem__
    return {spell(answer): tuple(map(spell, guesses)) for answer, guesses in games.items()}
