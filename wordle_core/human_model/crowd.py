"""Draw players from a population, and let them play."""

import math
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from wordle_core.human_model.parameters import Population
from wordle_core.human_model.traits import word_traits
from wordle_core.human_model.vocabulary import Array, Vocabulary
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.solver.kernels.lanes import LANES
from wordle_core.solver.kernels.people import Players, play_answer
from wordle_core.solver.kernels.recall import NOISE_SPAN, Lexicon, Mind

# Players' skill and boldness each take seven levels, spread evenly over a normal distribution.
_LEVELS = np.array([NormalDist().inv_cdf((level + 0.5) / 7) for level in range(7)])
_EARLINESS = np.array([1, 0.5, 0])  # of the second guess, the third, and the later ones
_ANY_FRESH_LETTER = 0.2  # is worth testing, however rare
# Steps of these irrational sizes spread points evenly round a circle.
_GOLDEN = (5**0.5 - 1) / 2
_SILVER = 2**0.5 - 1
# What each trait adds to the log weight of a word that is played for its letters.
_EVERYDAY_TASTES = {
    "frequency": 0.7,
    "obscurity": -0.7,
    "common_letters": 0.6,
    "repeats": -2.5,
    "plural": -1,
    "past_tense": -1,
    "unlikely": -1,
}


class Crowd:
    """A population that knows a vocabulary. The `extra` words may be played, but never recalled.

    Only one thread may use it at a time.
    """

    def __init__(self, vocabulary: Vocabulary, population: Population, extra: Sequence[str] = ()):
        popular = {
            word: share
            for word, share in population.openers.items()
            if vocabulary.english and word in vocabulary.valid
        }
        outside = sorted({*popular, *extra}.difference(vocabulary.words))
        self.words = [*vocabulary.words, *outside]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.traits = dict(_traits(vocabulary, tuple(self.words)))
        self.traits["popular"] = np.log1p([1000 * popular.get(word, 0) for word in self.words])
        self._vocabulary = vocabulary
        self._has_letter = vocabulary.copies(vocabulary.spell(self.words)) > 0
        self._known = len(vocabulary.words)
        self._seeds = [zlib.crc32(word.encode()) for word in self.words]
        # RandomState's streams, unlike Generator's, are the same in every version of NumPy.
        # Making one takes as long as a game, so each word seeds this one again.
        self._generator = np.random.RandomState()

        everyday = self._everyday_shares()
        shares = np.zeros(len(self.words))
        shares[: self._known] = everyday * (1 - sum(popular.values()))
        shares[[self.numbers[word] for word in popular]] = list(popular.values())
        # Most popular first, so that evenly spaced draws give each its due.
        self._openers = np.array(sorted(np.flatnonzero(shares), key=lambda word: -shares[word]))
        self._opener_edges = np.cumsum(shares[self._openers]) / shares.sum()
        self.opener_shares: Array = shares / shares.sum()
        self._lexicon = _lexicon(vocabulary, self.words, everyday)
        self.adopt(population)

    def adopt(self, population: Population) -> None:
        """Take on these habits and tastes. The openers stay."""
        self.population = population
        vocabulary = self._vocabulary
        liking = np.array([population.letters.get(chr(code), 0) for code in vocabulary.alphabet])
        liking = liking * vocabulary.english  # the tastes in letters were fitted to English
        appeal_of_letters = (self._has_letter - vocabulary.commonness) @ liking
        appeal = self._log_weights(population.appeal) + appeal_of_letters
        by_turn = appeal + _EARLINESS[:, None] * self._log_weights(population.early_appeal)
        self._weights = np.exp(np.clip(by_turn, -20, 20)).astype(np.float32)
        self._liking = (vocabulary.commonness + _ANY_FRESH_LETTER) * np.exp(liking)
        normal, self._luck = _noise(len(self.words))
        self._grasp = np.exp(population.habits.grasp_spread * normal).astype(np.float32)

    def shares(self, answer: str, players: int, seed: int = 0, opener: str = "") -> Array:
        """Give the shares who solve it in one to six guesses, or fail. All play any `opener`."""
        fixed = (opener,) if opener else ()
        random = self._random(answer, seed)
        chances, _ = self._play(answer, fixed, random, players=players, turns=MAX_GUESSES)
        # The first guess needs no sampling: those who miss with it stand for everyone who does.
        at_once = float(answer == opener) if opener else self.opener_shares[self.numbers[answer]]
        missed = chances[chances[:, 0] == 0]
        if not len(missed):
            missed = chances
        still_playing = np.cumprod(1 - missed, axis=1).mean(axis=0) * (1 - at_once)
        return np.asarray(-np.diff([1, *still_playing, 0]))

    def game(self, answer: str, openers: Sequence[str], seed: int) -> tuple[str, ...]:
        """Play one person's guesses, going on past the sixth."""
        random = self._random(answer, seed)
        turns = MAX_GUESSES + self._known
        chances, guesses = self._play(answer, openers, random, players=1, turns=turns)
        certain_by = int(chances[0].argmax()) + 1
        wins = random.random_sample(certain_by) < chances[0, :certain_by]
        misses = guesses[0, : int(wins.argmax())]
        return (*(self.words[guess] for guess in misses), answer)

    def _random(self, answer: str, seed: int) -> np.random.RandomState:
        self._generator.seed([self._seeds[self.numbers[answer]], seed % 2**32])
        return self._generator

    def _play(
        self,
        answer: str,
        fixed_openers: Sequence[str],
        random: np.random.RandomState,
        *,
        players: int,
        turns: int,
    ) -> tuple[Array, Array]:
        """Return each turn's chance to win and the guess made otherwise, both by [player, turn]."""
        drawn = self._draw_players(players, fixed_openers, random)
        chances = np.zeros((players, turns))
        guesses = np.zeros((players, turns), np.int32)
        play_answer(
            self._lexicon,
            _blank_mind(self._lexicon),
            self.population.habits,
            drawn,
            self.numbers[answer],
            self.population.difficulty.is_hard,
            chances,
            guesses,
        )
        return chances, guesses

    def _draw_players(
        self, count: int, fixed_openers: Sequence[str], random: np.random.RandomState
    ) -> Players:
        # Evenly spread draws cover the population better than independent ones.
        steps = np.array([[1 / count], [_GOLDEN], [_SILVER]])
        starts = random.random_sample((3, 1))
        opening, skill, boldness = (starts + steps * np.arange(count)) % 1
        if fixed_openers:
            openers = np.tile([self.numbers[word] for word in fixed_openers], (count, 1))
        else:
            openers = self._openers[np.searchsorted(self._opener_edges[:-1], opening)][:, None]
        return Players(
            openers=np.ascontiguousarray(openers, np.int64),
            skill=_level(skill),
            boldness=_level(boldness),
            dice=random.randint(NOISE_SPAN, size=(count, MAX_GUESSES, 3), dtype=np.uint16),
            weights=self._weights,
            liking=self._liking,
            grasp=self._grasp,
            luck=self._luck,
        )

    def _log_weights(self, tastes: Mapping[str, float]) -> Array:
        """Give each word's sum of its traits, each times the taste for it."""
        return np.asarray(sum(taste * self.traits[name] for name, taste in tastes.items()))

    def _everyday_shares(self) -> Array:
        """Give how often each known word is played for its letters: as an opener, or a probe."""
        logs = self._log_weights(_EVERYDAY_TASTES)[: self._known]
        weights = np.exp(logs - np.max(logs))
        return np.asarray(weights / weights.sum())


def _level(draws: Array) -> Array:
    """Turn draws between 0 and 1 into levels of skill or boldness."""
    return np.asarray(_LEVELS[(draws * len(_LEVELS)).astype(np.int64)])


@lru_cache(maxsize=2)
def _traits(vocabulary: Vocabulary, words: tuple[str, ...]) -> Mapping[str, Array]:
    """Remember the words' traits, since each review makes a crowd that knows the same words."""
    return word_traits(vocabulary, words)


@lru_cache(maxsize=4)
def _noise(words: int) -> tuple[Array, Array]:
    """Return fixed tables of normal draws and of luck, which each player reads from an offset."""
    size = NOISE_SPAN + words
    normal = np.random.RandomState(1).standard_normal(size)
    luck = 1 / np.random.RandomState(2).standard_exponential(size)
    return normal, luck.astype(np.float32)


def _lexicon(vocabulary: Vocabulary, words: Sequence[str], everyday: Array) -> Lexicon:
    """Lay out the words for the kernel, which holds sets of them as bits."""
    letters = vocabulary.spell(words)
    copies = vocabulary.copies(letters)
    alphabet_size = len(vocabulary.alphabet)
    length = letters.shape[1]

    def as_sets(members: Array) -> Array:
        """Pack the last axis, which says of each word whether it is in the set, into bits."""
        blocks = math.ceil(len(words) / LANES)
        padded = np.zeros((*members.shape[:-1], blocks * LANES), np.bool_)
        padded[..., : len(words)] = members
        return np.packbits(padded, axis=-1, bitorder="little").view(np.int64)

    repeated_letter = np.where(copies.max(axis=1) > 1, copies.argmax(axis=1), alphabet_size)
    has_letter_at = letters.T[:, None, :] == np.arange(alphabet_size)[:, None]
    has_more_copies_than = copies.T[:, None, :] > np.arange(length)[:, None]
    draws = np.random.RandomState(3).random_sample(2 * NOISE_SPAN)
    everyday_draws = np.searchsorted(np.cumsum(everyday)[:-1], draws)
    is_known = np.arange(len(words)) < len(vocabulary.words)
    return Lexicon(
        letters=letters,
        repeated=repeated_letter.astype(np.uint8),
        placed=as_sets(has_letter_at),
        holding=as_sets(has_more_copies_than),
        stock=everyday_draws.astype(np.int32),
        known=as_sets(is_known),
    )


def _blank_mind(lexicon: Lexicon) -> Mind:
    """Make the scratch space in which the kernel keeps what one player knows."""
    places, size, blocks = lexicon.placed.shape
    return Mind(
        fitting=np.empty(blocks, np.int64),
        nearly=np.empty(blocks, np.int64),
        green=np.empty(places, np.uint8),
        barred=np.empty((places, size), np.uint8),
        least=np.empty(size, np.uint8),
        capped=np.empty(size, np.uint8),
        reuse=np.empty(size + 1, np.float32),
        worth=np.empty(size + 1),
        split=np.empty(size + 1),
        pull=np.empty(size),
        start_pull=np.empty(size),
        listed=np.empty(blocks * LANES, np.uint32),
        weight=np.empty(blocks * LANES),
    )
