"""The likeliest words behind a grid of colours.

Whole games are weighed, row by row, by a particle filter. So a word is likely only if it follows
well from the rows above it, and leads well to those below.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from wordle_core.errors import InputError, quoted
from wordle_core.human_model.decoding.choosing import Chooser, fitted_style, opener_shares
from wordle_core.human_model.decoding.lexicon import COPIES, LENGTH, lexicon
from wordle_core.human_model.vocabulary import Array
from wordle_core.rules.feedback import GREEN
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.word_files import offensive_words

WORDS_SHOWN = 3
_SOLVED = GREEN * LENGTH
_SAME_WORD_AGAIN = 1e-4  # the game allows it, so it must stay possible
# How many games are followed into the next row. Each green leaves fewer words to weigh in each.
_GAMES_BY_GREENS = (600, 1200, 3000, 4000, 4000)
_MOST_CELLS = 1_200_000  # games times the words of the next row


class Guess(NamedTuple):
    word: str
    chance: float

    @property
    def percentage(self) -> str:
        """Write the chance so that only a certainty reads 100%, and nothing reads 0%."""
        if self.chance < 0.01:
            return "<1%"
        return ">99%" if 0.99 < self.chance < 1 else f"{self.chance:.0%}"


class DecodedRow(NamedTuple):
    pattern: str
    words: list[Guess]  # likeliest first


@dataclass(frozen=True)
class _Games:
    """Games that could have made the rows so far."""

    guesses: Array  # [game, row], as numbers in the lexicon
    weights: Array  # [game]

    def tested_facts(self) -> Array:
        return np.asarray(lexicon().facts[self.guesses].any(axis=1))


def decode(
    answer: str,
    patterns: Sequence[str],
    difficulty: Difficulty = Difficulty.NORMAL,
    *,
    openers: Array | None = None,
) -> list[DecodedRow]:
    """Give the three likeliest words of each row. A grid that cannot be is an InputError.

    `openers` says how often this person opens with each word, if we know better than the usual.
    """
    candidates = _candidates(answer, patterns)
    if difficulty.is_hard:
        candidates = _allowed_in_hard_mode(answer, patterns, candidates)
    openers = opener_shares(difficulty) if openers is None else openers
    games = _Games(np.zeros((1, 0), np.int64), np.ones(1))
    weights = openers[candidates[0]][None, :]
    for row in range(1, len(patterns)):
        greens = len({place for above in patterns[:row] for place in _greens(above)})
        most = min(_GAMES_BY_GREENS[min(greens, 4)], _MOST_CELLS // len(candidates[row]))
        games = _extended(games, candidates[row - 1], weights, most)
        weights = _next_weights(games, answer, candidates[row], difficulty)

    chances = [
        np.bincount(guesses, weights.sum(axis=1), minlength=len(lexicon().words))
        for guesses in games.guesses.T
    ]
    chances.append(np.bincount(candidates[-1], weights.sum(axis=0)))
    return list(map(DecodedRow, patterns, (_likeliest(row, answer) for row in chances)))


def _candidates(answer: str, patterns: Sequence[str]) -> list[Array]:
    """Return the words that give each row, or say why no game gives the grid."""
    if answer not in lexicon().numbers:
        raise InputError(f"{quoted(answer)} is not a word of the NYT's Wordle.")
    if not 1 <= len(patterns) <= MAX_GUESSES:
        raise InputError(f"A grid has 1 to {MAX_GUESSES} rows, and this has {len(patterns)}.")
    candidates = []
    for number, pattern in enumerate(patterns, 1):
        if len(pattern) != LENGTH:
            raise InputError(f"Row {number} has {len(pattern)} colours, not {LENGTH}.")
        if pattern == _SOLVED and number < len(patterns):
            raise InputError(f"Row {number} is all green, so no row can follow it.")
        candidates.append(lexicon().with_colours(pattern, answer))
        if not len(candidates[-1]):
            raise InputError(
                f"No word gives row {number}, {pattern}, when the answer is {answer.upper()}."
            )
    return candidates


def _allowed_in_hard_mode(
    answer: str, patterns: Sequence[str], candidates: list[Array]
) -> list[Array]:
    """Keep the words after which some word of the next row has all their revealed letters."""
    words = lexicon()
    answer_has = np.flatnonzero(words.facts[words.numbers[answer], COPIES])
    revealed = words.facts[:, COPIES][:, answer_has] @ (1 << np.arange(len(answer_has)))
    allowed = list(candidates)
    for row in reversed(range(len(patterns) - 1)):
        following = np.unique(revealed[allowed[row + 1]])
        lost = revealed[allowed[row]][:, None] & ~following
        allowed[row] = allowed[row][(lost == 0).any(axis=1)]
        if not len(allowed[row]) or not _greens(patterns[row]) <= _greens(patterns[row + 1]):
            raise InputError(
                f"In hard mode, no game of {answer.upper()} goes on from row {row + 1} like this."
            )
    return allowed


def _greens(pattern: str) -> set[int]:
    return {place for place, mark in enumerate(pattern) if mark == GREEN}


def _next_weights(games: _Games, answer: str, candidates: Array, difficulty: Difficulty) -> Array:
    """Weigh each game followed by each candidate, as [game, candidate]."""
    answer_facts = lexicon().facts[[lexicon().numbers[answer]]]
    turn = games.guesses.shape[1] + 1
    chances = _chooser(difficulty).chances(games.tested_facts(), answer_facts, turn, candidates)
    weights: Array = chances * games.weights[:, None]
    for earlier in games.guesses.T:
        weights[earlier[:, None] == candidates] *= _SAME_WORD_AGAIN
    return weights


def _extended(games: _Games, candidates: Array, weights: Array, most: int) -> _Games:
    """Add a row to the games, and keep at most `most` of the longer games, without bias.

    Heavy ones are kept as they are. Light ones are sampled, and stand for those left out.
    """
    shares = weights.ravel() / weights.sum()
    if len(shares) <= most:
        kept = np.flatnonzero(shares)
    else:
        least = 1 / most
        for _ in range(3):  # lower the bar until about `most` pass it
            least *= np.minimum(shares / least, 1).sum() / most
        edges = np.cumsum(np.minimum(shares / least, 1))
        kept = np.unique(np.searchsorted(edges, np.arange(0.5, edges[-1])))
        shares = np.maximum(shares, least)
    game, candidate = np.divmod(kept, len(candidates))
    return _Games(np.column_stack([games.guesses[game], candidates[candidate]]), shares[kept])


def _likeliest(weights: Array, answer: str) -> list[Guess]:
    """Name the heaviest words. We never put an offensive word in anyone's mouth."""
    words = lexicon().words
    unsaid = offensive_words("en") - {answer}
    possible = np.flatnonzero(weights)
    ranked = possible[np.argsort(-weights[possible], kind="stable")]
    shown = [number for number in ranked.tolist() if words[number] not in unsaid][:WORDS_SHOWN]
    return [Guess(words[number], float(weights[number] / weights.sum())) for number in shown]


@cache
def _chooser(difficulty: Difficulty) -> Chooser:
    return Chooser(fitted_style(difficulty), difficulty, quick=True)
