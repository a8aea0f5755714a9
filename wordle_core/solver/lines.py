"""Play the fixed openers, and hand over the positions that they lead to."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_core.solver.matrix import PatternMatrix

Games = dict[int, tuple[int, ...]]  # by answer


class Line(NamedTuple):
    """The guesses so far, the last one's pattern, and the answers that fit."""

    played: tuple[int, ...]
    pattern: int
    answers: list[int]

    def after(self, matrix: PatternMatrix, guess: int) -> list["Line"]:
        buckets = matrix.split(self.answers, guess)
        return [Line((*self.played, guess), code, answers) for code, answers in buckets.items()]

    def guessed_in_turn(self) -> Games:
        """The games if the answers are simply tried in order, which is best for one or two."""
        tried, games = self.played, {}
        for answer in self.answers:
            games[answer] = tried = (*tried, answer)
        return games


def play_openers(
    matrix: PatternMatrix, openers: Sequence[str], *, hard: bool
) -> tuple[list[Line], Games]:
    """The open lines, largest first, and the games that an opener wins.

    In hard mode, the second opener is left out wherever it would be illegal.
    """
    lines, won = [Line((), 0, list(range(matrix.answer_count)))], {}
    for guess in map(matrix.number, openers):
        following = []
        for line in lines:
            if (
                hard
                and line.played
                and not matrix.legal_after(line.played[-1], line.pattern)[guess]
            ):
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
