"""The tables that rank openers and pairs, with each one's `name` as a reader sees it."""

from functools import partial

import pandas as pd

from pages.shared.background import in_background
from pages.shared.charts.results import cached
from pages.shared.text import spelt_out
from wordle_core.analysis.openers import ranked
from wordle_core.results.opener_sample import run_sample, stored_sample
from wordle_core.results.opener_survey import run_survey
from wordle_core.results.openers import stored_openers
from wordle_core.results.pairs import stored_pairs
from wordle_core.results.warmup import search_and_heuristics
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList


def every_opener(conditions: Conditions) -> pd.DataFrame | None:
    """Return a sweep's table or else a survey's, or None while a job makes the survey."""
    key = ("openers", conditions)
    known = cached(key, partial(stored_openers, conditions, or_survey=True))
    if known is not None:
        return known
    work = partial(run_survey, conditions)
    return in_background(
        "survey", key, work, "Rating the openers", search_and_heuristics(conditions.words.length)
    )


def ready_sample(conditions: Conditions) -> pd.DataFrame | None:
    """Return a fair sample of solved openers, if one is stored."""
    return cached(("sample", conditions), partial(stored_sample, conditions))


def sampled_openers(conditions: Conditions) -> pd.DataFrame | None:
    """Return a fair sample of solved openers, or None while a job solves it."""
    known = ready_sample(conditions)
    if known is not None:
        return known
    key = ("sample", conditions)
    work = partial(run_sample, conditions)
    label = "Solving a sample of openers to compare it with"
    return in_background("sample", key, work, label, search_and_heuristics(conditions.words.length))


def ranked_words(words: WordList, openers: pd.DataFrame) -> pd.DataFrame:
    """Keep the openers of a table that were played out, and give each a `rank` and a `name`."""
    rated = ranked(openers)
    return rated.assign(name=[words.capitals(words.masked(word)) for word in rated["word"]])


def ranked_pairs(conditions: Conditions) -> pd.DataFrame | None:
    """Return the best pairs found, which are known only for a fixed list in normal mode."""
    if conditions.difficulty.is_hard or conditions.day:
        return None
    pairs = cached(("pairs", conditions), partial(stored_pairs, conditions))
    if pairs is None:
        return None
    both_words = zip(pairs["first"], pairs["second"], strict=True)
    names = [spelt_out(conditions.words, pair) for pair in both_words]
    return pairs.assign(name=names, rank=pairs["total"].rank(method="min").astype(int))
