"""The tables that rank openers and pairs."""

from functools import partial

import pandas as pd

from pages.shared.background import in_background
from pages.shared.charts.results import cached
from wordle_core.analysis.openers import ranked
from wordle_core.results.openers import run_survey, stored_openers
from wordle_core.results.pairs import stored_pairs
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop


def ranked_openers(words: WordList, hard: bool) -> pd.DataFrame | None:
    """From a sweep, or else from a survey, which is run if there is none."""

    def stored() -> pd.DataFrame | None:
        frame = stored_openers(words, hard=hard, or_survey=True)
        return None if frame is None else ranked(frame)

    def survey(stop: Stop) -> pd.DataFrame:
        return ranked(run_survey(words, hard, stop))

    if (known := cached("openers", words, hard, stored)) is not None:
        return known
    key = ("survey", words, hard)
    return in_background("opener", key, survey, "Rating the openers", words.length)


def ranked_pairs(words: WordList, everyday: bool) -> pd.DataFrame | None:
    return cached("pairs", words, everyday, partial(stored_pairs, words, everyday=everyday))
