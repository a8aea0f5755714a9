"""What the visitor asks of Openers, and the tables that rank openers and pairs."""

from dataclasses import dataclass
from functools import partial

import pandas as pd

from pages.shared.background import in_background
from pages.shared.charts.results import cached
from pages.shared.text import about_list, masked, spelt_out
from wordle_core.analysis.openers import ranked
from wordle_core.coach.past import shipped_answers
from wordle_core.coach.real_openers import real_game, stored_real_openers
from wordle_core.errors import StorageError
from wordle_core.results.openers import run_survey, stored_openers
from wordle_core.results.pairs import stored_pairs
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.aims import PLAIN
from wordle_core.solver.catalogue import Setup

MOST_POPULAR = "adieu"


@dataclass(frozen=True)
class Question:
    words: WordList
    typed: tuple[str, ...]  # a word, a pair or nothing
    hard: bool
    real: bool  # about the real game today, and not the classic list

    @property
    def openers(self) -> tuple[str, ...]:
        official = self.words.name in OFFICIAL_LISTS
        return self.typed or (MOST_POPULAR if official else usual_opener(self.words),)

    @property
    def name(self) -> str:
        return spelt_out(self.words, self.openers)

    @property
    def game(self) -> tuple[WordList, Setup]:
        """Return the words to solve, and perfect play from the openers."""
        words, aim = real_game() if self.real else (self.words, PLAIN)
        return words, Setup("optimal", self.openers, self.hard, aim=aim)

    @property
    def method(self) -> str:
        if not self.real:
            return f"Perfect play on {about_list(self.words, self.hard)}."
        return (
            "Perfect play in normal mode. A model weighs each word's chance to be the NYT's next "
            f"answer, given all those to {puzzle_day(len(shipped_answers()) - 1)}."
        )


def every_opener(words: WordList, hard: bool) -> pd.DataFrame | None:
    """Return a sweep's table, or else a survey's, which is run if there is none."""
    read = partial(stored_openers, words, hard=hard, or_survey=True)
    if (known := cached("openers", words, hard, read)) is not None:
        return known
    key, work = ("survey", words, hard), partial(run_survey, words, hard)
    return in_background("survey", key, work, "Rating the openers", words.length)


def ranked_words(words: WordList, openers: pd.DataFrame) -> pd.DataFrame:
    rated = ranked(openers)
    return rated.assign(name=[words.capitals(masked(words, word)) for word in rated["word"]])


def real_ranking(words: WordList) -> pd.DataFrame:
    """Rank the openers rated for the real game, there and on the classic list."""
    real, classic = cached("real", words, None, stored_real_openers), every_opener(words, False)
    if real is None or classic is None:
        raise StorageError("The ranking for the real game is missing from this installation.")
    rank = real["mean"].rank(method="min").astype(int)
    was = real["word"].map(classic.set_index("word")["total"]).rank(method="min").astype(int)
    return real.assign(name=real["word"].map(words.capitals), rank=rank, was=was, rose=was - rank)


def ranked_pairs(question: Question, everyday: bool = False) -> pd.DataFrame | None:
    """Return the best pairs found, which are known only for a classic list in normal mode."""
    words = question.words
    pairs = cached("pairs", words, everyday, partial(stored_pairs, words, everyday=everyday))
    if pairs is None or question.hard or question.real:
        return None
    names = [spelt_out(words, pair) for pair in zip(pairs["first"], pairs["second"], strict=True)]
    return pairs.assign(name=names, rank=pairs["total"].rank(method="min").astype(int))
