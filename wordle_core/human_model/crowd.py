"""Draw players from a population, and let them play."""

import zlib
from collections.abc import Sequence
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

_LEVELS = np.array([NormalDist().inv_cdf((level + 0.5) / 7) for level in range(7)])
_EARLINESS = np.array([1, 0.5, 0])  # of the second guess, the third, and the later ones
_ANY_FRESH_LETTER = 0.2  # is worth testing, however rare
_GOLDEN, _SILVER = (5**0.5 - 1) / 2, 2**0.5 - 1


class Crowd:
    """A population that knows a vocabulary. Words outside it may be played, but never recalled."""

    def __init__(self, vocabulary: Vocabulary, population: Population, extra: Sequence[str] = ()):
        popular = {
            word: share
            for word, share in population.openers.items()
            if vocabulary.english and word in vocabulary.valid
        }
        outside = sorted({*popular, *extra}.difference(vocabulary.words))
        self.words = [*vocabulary.words, *outside]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.traits = word_traits(vocabulary, self.words)
        self.traits["popular"] = np.log1p([1000 * popular.get(word, 0) for word in self.words])
        self._vocabulary, self._alphabet = vocabulary, list(map(chr, vocabulary.alphabet))
        self._has_letter = vocabulary.copies(vocabulary.spell(self.words)) > 0
        self._known = len(vocabulary.words)
        self._seeds = [zlib.crc32(word.encode()) for word in self.words]

        everyday = self._everyday()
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
        self.population, habits = population, population.habits
        appeal, early = (
            sum(value * self.traits[name] for name, value in tastes.items())
            for tastes in (population.appeal, population.early_appeal)
        )
        liking = np.array([population.letters.get(letter, 0) for letter in self._alphabet])
        liking = liking * self._vocabulary.english
        appeal = appeal + (self._has_letter - self._vocabulary.commonness) @ liking
        logs = appeal + _EARLINESS[:, None] * early
        self._weights = np.exp(np.clip(logs, -20, 20)).astype(np.float32)
        self._liking = (self._vocabulary.commonness + _ANY_FRESH_LETTER) * np.exp(liking)
        normal, self._luck = _noise(len(self.words))
        self._grasp = np.exp(habits.grasp_spread * normal).astype(np.float32)

    def shares(self, answer: str, players: int, seed: int = 0, opener: str = "") -> Array:
        """Give the shares who solve it in one to six guesses, or fail. All play any `opener`."""
        fixed = (opener,) if opener else ()
        chances, _ = self._play(answer, players, MAX_GUESSES, fixed, self._chance(answer, seed))
        # The first guess needs no sampling: those who miss with it stand for everyone who does.
        missed = chances[chances[:, 0] == 0]
        first = float(answer == opener) if opener else self.opener_shares[self.numbers[answer]]
        playing = np.cumprod(1 - (missed if len(missed) else chances), axis=1).mean(axis=0)
        return np.asarray(-np.diff([1, *(playing * (1 - first)), 0]))

    def game(self, answer: str, openers: Sequence[str], seed: int) -> tuple[str, ...]:
        """Play one person's guesses, going on past the sixth."""
        chance, turns = self._chance(answer, seed), MAX_GUESSES + self._known
        chances, guesses = self._play(answer, 1, turns, openers, chance)
        certain = int(chances[0].argmax()) + 1
        won = int((chance.random_sample(certain) < chances[0, :certain]).argmax())
        return (*(self.words[guess] for guess in guesses[0, :won]), answer)

    def _chance(self, answer: str, seed: int) -> np.random.RandomState:
        # RandomState's streams, unlike Generator's, are the same in every version of NumPy.
        return np.random.RandomState([self._seeds[self.numbers[answer]], seed % 2**32])

    def _play(
        self,
        answer: str,
        count: int,
        turns: int,
        fixed: Sequence[str],
        chance: np.random.RandomState,
    ) -> tuple[Array, Array]:
        # Evenly spread draws cover the population better than independent ones.
        steps = np.array([[1 / count], [_GOLDEN], [_SILVER]])
        opening, skill, boldness = (chance.random_sample((3, 1)) + steps * np.arange(count)) % 1
        if fixed:
            openers = np.tile([self.numbers[word] for word in fixed], (count, 1))
        else:
            openers = self._openers[np.searchsorted(self._opener_edges[:-1], opening)][:, None]
        level, bold = ((draws * len(_LEVELS)).astype(np.int64) for draws in (skill, boldness))
        players = Players(
            np.ascontiguousarray(openers, np.int64),
            _LEVELS[level],
            _LEVELS[bold],
            chance.randint(NOISE_SPAN, size=(count, MAX_GUESSES, 3), dtype=np.uint16),
            self._weights,
            self._liking,
            self._grasp,
            self._luck,
        )
        chances, guesses = np.zeros((count, turns)), np.zeros((count, turns), np.int32)
        habits, hard = self.population.habits, self.population.hard
        mind, number = _blank_mind(self._lexicon), self.numbers[answer]
        play_answer(self._lexicon, mind, habits, players, number, hard, chances, guesses)
        return chances, guesses

    def _everyday(self) -> Array:
        """Give how often each known word is played for its letters: as an opener, or a probe."""
        tastes = {"frequency": 0.7, "obscurity": -0.7, "common_letters": 0.6, "repeats": -2.5}
        tastes |= {"plural": -1, "past_tense": -1, "unlikely": -1}
        logs = sum(value * self.traits[name][: self._known] for name, value in tastes.items())
        weights = np.exp(logs - np.max(logs))
        return np.asarray(weights / weights.sum())


@lru_cache(maxsize=4)
def _noise(words: int) -> tuple[Array, Array]:
    size = NOISE_SPAN + words
    normal = np.random.RandomState(1).standard_normal(size)
    return normal, (1 / np.random.RandomState(2).standard_exponential(size)).astype(np.float32)


def _lexicon(vocabulary: Vocabulary, words: Sequence[str], everyday: Array) -> Lexicon:
    letters = vocabulary.spell(words)
    copies, size = vocabulary.copies(letters), len(vocabulary.alphabet)
    known, places = len(vocabulary.words), letters.shape[1]

    def as_sets(members: Array) -> Array:
        padded = np.zeros((*members.shape[:2], -(-len(words) // LANES) * LANES), np.bool_)
        padded[:, :, : len(words)] = members
        return np.packbits(padded, axis=2, bitorder="little").view(np.int64)

    draws = np.random.RandomState(3).random_sample(2 * NOISE_SPAN)
    return Lexicon(
        letters,
        np.where(copies.max(axis=1) > 1, copies.argmax(axis=1), size).astype(np.uint8),
        as_sets(letters.T[:, None, :] == np.arange(size)[:, None]),
        as_sets(copies.T[:, None, :] > np.arange(places)[:, None]),
        np.searchsorted(np.cumsum(everyday)[:-1], draws).astype(np.int32),
        as_sets((np.arange(len(words)) < known)[None, None])[0, 0],
    )


def _blank_mind(lexicon: Lexicon) -> Mind:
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
