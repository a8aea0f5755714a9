"""The chance that a person plays a given word next, after the clues that they have had.

Mostly people *recall* a word: a familiar one that fits the clues, or nearly does. Outside hard
mode they sometimes *probe* instead, with an everyday word of fresh letters.
"""

import json
from dataclasses import dataclass
from functools import cache

import numpy as np

from wordle_core.human_model.decoding.lexicon import (
    COPIES,
    FIRST_LETTER,
    HAS_LETTER,
    LENGTH,
    LETTERS,
    MOST_COPIES,
    PLACES,
    lexicon,
)
from wordle_core.human_model.parameters import fitted_population
from wordle_core.human_model.vocabulary import Array
from wordle_core.paths import PEOPLE_FILE
from wordle_core.rules.hard_mode import Difficulty

STYLES_FILE = PEOPLE_FILE.with_name("decoder.json")
# What makes a word one that people play for its letters, as an opener or a probe.
_PLAYED_FOR_LETTERS = {"frequency": 0.7, "obscurity": -0.7, "common_letters": 0.6, "repeats": -2.5}
_INFLECTED = {"plural": -1.0, "past_tense": -1.0, "unlikely": -1.0}
_NEVER = 40.0  # as a cost in log odds; twice this still fits in a 32-bit float
_PROBES_SAMPLED = 200


@dataclass(frozen=True)
class Style:
    """How people of one mode choose. All but the two scales add to a word's log odds."""

    appeal_scale: float = 1.0  # on the simulated players' appeal of the word
    early_scale: float = 1.0  # on what they add to it for the second and third guess
    frequency: float = 0.0  # for each tenfold rise in the word's use
    unlikely: float = 0.0  # if it is no plausible answer
    rare: float = 0.0  # if it is outside the familiar vocabulary
    repeats: float = 0.0  # for each repeated letter
    splitting: float = 3.0  # for each letter, times how evenly it splits the words that fit
    same_start: float = 0.2  # times the log of the share of those words that start alike
    yellow_in_place: float = -4.0  # for each yellow letter tried in the same place again
    grey_again: float = -4.0  # for each letter that is known to be absent
    yellow_dropped: float = -4.0  # for each revealed letter left out, where that is allowed
    probe: float = -2.0  # the log odds of probing, with no green
    probe_greens: float = -0.5  # more, for each green
    probe_later: float = -0.5  # more, for each guess after the second
    probe_focus: float = 2.0  # as `splitting`, for a probe
    probe_stale: float = -1.5  # for each letter of a probe that has been tried already


@cache
def fitted_style(difficulty: Difficulty) -> Style:
    """Return the style that data/fit_decoder.py fitted."""
    styles = json.loads(STYLES_FILE.read_text(encoding="utf-8"))
    return Style(**styles[difficulty.base_mode])


@cache
def everyday_shares() -> Array:
    """Give how often each word is played for its letters alone. The shares add up to 1."""
    weights = np.exp(lexicon().weighed(_PLAYED_FOR_LETTERS | _INFLECTED))
    return np.asarray(weights / weights.sum())


@cache
def opener_shares(difficulty: Difficulty) -> Array:
    """Give how often people open with each word: the popular openers, or else an everyday word."""
    popular = lexicon().shares_of(fitted_population(difficulty).openers)
    return np.asarray(popular + (1 - popular.sum()) * everyday_shares())


class Chooser:
    """People of one mode and style."""

    def __init__(self, style: Style, difficulty: Difficulty, *, quick: bool = False) -> None:
        """A `quick` one leaves out rare rivals while nothing is green, when they hardly matter."""
        self._style = style
        self._hard = difficulty.is_hard
        self._quick = quick
        words = lexicon()
        population = fitted_population(difficulty)
        tastes = {"frequency": style.frequency, "unlikely": style.unlikely}
        tastes["repeats"] = style.repeats
        self._appeal = style.appeal_scale * words.appeal(population) + words.weighed(tastes)
        self._appeal += style.rare * ~words.is_familiar
        self._early_appeal = style.early_scale * words.weighed(population.early_appeal)
        evenly_spaced = (np.arange(_PROBES_SAMPLED) + 0.5) / _PROBES_SAMPLED
        self._usual_probes = np.searchsorted(np.cumsum(everyday_shares()), evenly_spaced)

    def chances(self, tested: Array, answer: Array, turn: int, asked: Array) -> Array:
        """Give the chance of each `asked` word being guess number `turn`, as [game, word].

        `tested` is [game, fact], and true for the facts of that game's earlier guesses.
        `answer` holds the answer's facts: one row for all the games, or a row for each.
        """
        considered = np.union1d(self._keeping_greens(tested & answer), asked)
        recalled, splits = self._recall(tested, answer, turn, considered)
        recalled = recalled[:, np.searchsorted(considered, asked)]
        if self._hard:
            return recalled
        greens = (tested & answer)[:, PLACES].sum(axis=1, keepdims=True)
        style = self._style
        log_odds = style.probe + style.probe_greens * greens + style.probe_later * (turn - 2)
        probing = 1 / (1 + np.exp(-log_odds))
        return np.asarray((1 - probing) * recalled + probing * self._probe(tested, splits, asked))

    def _keeping_greens(self, confirmed: Array) -> Array:
        """Return the words that keep the greens which all the games share."""
        words = lexicon()
        greens = np.flatnonzero(confirmed[:, PLACES].all(axis=0))
        if self._quick and not len(greens):
            return np.flatnonzero(words.is_familiar)
        return np.flatnonzero(words.facts[:, greens].all(axis=1))

    def _recall(self, tested: Array, answer: Array, turn: int, words: Array) -> tuple[Array, Array]:
        """Give the chance of recalling each word, and how evenly each letter splits them."""
        facts = lexicon().facts[words].astype(np.float32)
        earliness = {2: 1.0, 3: 0.5}.get(turn, 0.0)
        appeal = self._appeal[words] + earliness * self._early_appeal[words]

        # A word pays for each tested fact on which it differs from the answer.
        costs = tested * self._costs_of_differing(answer)
        differing = np.where(answer, costs, -costs).astype(np.float32) @ facts.T
        differing -= (costs * answer).sum(axis=1, keepdims=True, dtype=np.float32)
        differing += appeal.astype(np.float32)
        weights = np.exp(np.maximum(differing, -_NEVER, out=differing), out=differing)
        weights /= weights.sum(axis=1, keepdims=True)

        # People then lean towards letters that split these words, and words that start alike.
        letter_shares = weights @ facts[:, HAS_LETTER]
        splits = letter_shares * (1 - letter_shares) * ~tested[:, HAS_LETTER]
        start_shares = weights @ facts[:, FIRST_LETTER] + np.float32(1e-6)
        pulls = [self._style.splitting * splits, self._style.same_start * np.log(start_shares)]
        pulled = np.hstack([facts[:, HAS_LETTER], facts[:, FIRST_LETTER]])
        weights *= np.exp(np.hstack(pulls) @ pulled.T)
        return weights / weights.sum(axis=1, keepdims=True), splits

    def _costs_of_differing(self, answer: Array) -> Array:
        """Give what it costs a word, in log odds, to differ from the answer on each tested fact."""
        style = self._style
        in_answer = np.tile(answer[:, HAS_LETTER], LENGTH)
        places = np.where(answer[:, PLACES], _NEVER, -style.yellow_in_place * in_answer)
        dropping = _NEVER if self._hard else -style.yellow_dropped
        copies = np.where(answer[:, COPIES], dropping, -style.grey_again)
        # Two copies of an absent letter break one clue, not two.
        copies[:, LETTERS:] *= answer[:, COPIES][:, : (MOST_COPIES - 1) * LETTERS]
        return np.hstack([places, copies])

    def _probe(self, tested: Array, splits: Array, asked: Array) -> Array:
        """Give the chance of each asked word, for a player who has decided to probe."""
        style, has_letter = self._style, lexicon().facts[:, HAS_LETTER]
        worth = style.probe_focus * splits + style.probe_stale * tested[:, HAS_LETTER]
        worth = worth.astype(np.float32)
        usual = np.exp(worth @ has_letter[self._usual_probes].T).mean(axis=1, keepdims=True)
        return np.asarray(everyday_shares()[asked] * np.exp(worth @ has_letter[asked].T) / usual)
