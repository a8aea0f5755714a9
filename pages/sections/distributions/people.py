"""The simulated players' predictions, and how a caption names them."""

from collections.abc import Sequence
from functools import partial

import pandas as pd
import streamlit as st

from pages.shared import estimates
from pages.shared.background import in_background
from pages.shared.charts.caption import Caption, name_conditions
from pages.shared.charts.results import cached
from wordle_core.human_model.predictions import is_calibrated, predict, stored_rows
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.stopping import Stop

MOST_WORDS_SIMULATED = 20  # each may take a second, and a job has thirty


def people_caption(conditions: Conditions, counted: str, method: str = "") -> Caption:
    """Caption a chart of the model's figures, with its measured error as part of the method."""
    if not is_calibrated(conditions.words):
        counted += " The model has not been checked against real players of this list."
    method = f"{method} {estimates.error(conditions)}".strip()
    return Caption(counted, conditions=name_conditions(conditions), method=method)


def predictions_for(conditions: Conditions, wanted: Sequence[str], slot: str) -> pd.DataFrame:
    """Return the stored predictions at once, and once a job has made them, those of more words.

    `wanted` holds valid words, oldest first. Of those that are not stored, the latest are made.
    """
    stored = stored_rows(conditions)
    known = set(stored["word"])
    missing = [word for word in dict.fromkeys(reversed(wanted)) if word not in known]
    if not missing:
        return stored
    asked = tuple(missing[:MOST_WORDS_SIMULATED])
    if len(missing) > len(asked):
        st.caption(
            f"The model has no figure yet for {len(missing):,} of these words. It plays the latest "
            f"{len(asked)} now, and leaves out the rest."
        )

    def simulate(stop: Stop) -> pd.DataFrame:
        return predict(conditions, asked, stop=stop)

    key = ("more predictions", conditions, asked)
    label = "Simulating players on more words"
    needs = estimates.people_kernels(conditions)
    more = cached(key, partial(in_background, slot, key, simulate, label, needs))
    return stored if more is None else pd.concat([stored, more])
