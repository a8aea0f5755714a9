"""The player model on any page: its estimates, and the label that must go with them."""

from collections.abc import Hashable
from concurrent.futures import Future
from functools import partial

import pandas as pd
import streamlit as st

from pages.shared.background import ask_for, if_ready_soon, in_background
from pages.shared.charts.results import cached
from wordle_core.human_model import predictions as model
from wordle_core.human_model.percentiles import Estimate, estimates
from wordle_core.i18n import _
from wordle_core.results.jobs import QUICK
from wordle_core.results.warmup import Kernels
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import LOSS
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop


def people_kernels(conditions: Conditions) -> Kernels:
    """Name what a job must have compiled before it can simulate players."""
    return Kernels(conditions.words.length, part="people")


def stored(conditions: Conditions) -> pd.DataFrame | None:
    """Return every answer's prediction, if they have all been made."""
    read = partial(model.stored_predictions, conditions)
    return cached(("people", model.modelled(conditions)), read)


def every_answer(conditions: Conditions, *, quiet: bool = False) -> pd.DataFrame | None:
    """Return every answer's prediction, or None while a job makes them, unseen if `quiet`."""
    known = stored(conditions)
    if known is not None:
        return known
    key = ("people", model.modelled(conditions))
    work = partial(model.run_predictions, conditions)
    if quiet:
        return if_ready_soon(key, work, people_kernels(conditions))
    label = "Simulating players on every answer"
    return in_background("people", key, work, label, people_kernels(conditions))


def by_word(conditions: Conditions) -> dict[str, Estimate]:
    """Return the stored estimate of each answer."""

    def read() -> dict[str, Estimate] | None:
        answers = stored(conditions)
        return None if answers is None else estimates(answers, answers)

    return cached(("estimates", model.modelled(conditions)), read) or {}


def estimate(conditions: Conditions, word: str) -> Estimate | None:
    """Return the estimate for any valid word, or show a job's progress and return None."""
    if known := by_word(conditions).get(word):
        return known
    return in_background(
        "estimate",
        _job_key(conditions, word),
        partial(_simulate_word, conditions, word, stored(conditions)),
        "Simulating players",
        people_kernels(conditions),
        queue=QUICK,
        patience=1.5,
    )


def request_estimate(conditions: Conditions, word: str) -> Future[Estimate]:
    """Ask for an estimate without waiting. The caller asks again until it is done."""
    if known := by_word(conditions).get(word):
        future = Future[Estimate]()
        future.set_result(known)
        return future
    work = partial(_simulate_word, conditions, word, stored(conditions))
    return ask_for(_job_key(conditions, word), work, people_kernels(conditions), queue=QUICK)


def _job_key(conditions: Conditions, word: str) -> Hashable:
    return ("estimate", model.modelled(conditions), word)


def _simulate_word(
    conditions: Conditions, word: str, answers: pd.DataFrame | None, stop: Stop
) -> Estimate:
    return estimates(model.predict(conditions, [word], stop=stop), answers)[word]


def verdict(known: Estimate, score: int) -> str:
    """Say what people need for a word, how hard that is, and where a score stands among them."""
    sentences = [_need(known), against_answers(known), place(known, score)]
    return " ".join(filter(None, sentences))


def against_answers(known: Estimate) -> str:
    """Say how a word compares with the list's answers, or nothing if they are not known."""
    if known.harder_than is None:
        return ""
    harder = min(max(known.harder_than, 0.01), 0.99)
    if harder >= 0.5:
        return _("It is harder than an estimated {share:.0%} of answers.", share=harder)
    return _("It is easier than an estimated {share:.0%} of answers.", share=1 - harder)


def against_people(known: Estimate, score: int) -> str:
    """Say what people need for a word, and where a score stands among them."""
    return f"{_need(known)} {place(known, score)}"


def _need(known: Estimate) -> str:
    return _("People need an estimated {mean:.1f} guesses for this word.", mean=known.mean)


def place(known: Estimate, score: int) -> str:
    """Say where a score stands among people's."""
    level = percent(known.level_with(score))
    if score == LOSS:
        return _("An estimated {share} of players miss it too.", share=level)
    return _(
        "You beat an estimated {beaten} of players, and tie with {level}.",
        beaten=percent(known.beaten_by(score)),
        level=level,
    )


def percent(share: float) -> str:
    """Format a share so that rounding never claims nobody or everybody."""
    if share < 0.005:
        return "<1%"
    if share > 0.995:
        return ">99%"
    return f"{share:.0%}"


def label(words: WordList) -> str:
    if model.is_calibrated(words):
        return _("A model's estimate")
    return _("A model's estimate, uncalibrated for this list")


def error(conditions: Conditions) -> str:
    """Say where an estimate comes from, and how far it was from real players' results."""
    measured = model.measured_error(conditions.difficulty)
    text = _(
        "It comes from simulated players. On {days} days of real NYT games that it was not fitted "
        "to, the model's mean was out by {error:.2f} guesses on average, with a correlation of "
        "{r:.2f}. A loss counts 7.",
        days=measured.days,
        error=measured.mean_error,
        r=measured.r,
    )
    if model.is_calibrated(conditions.words):
        return text
    return text + " " + _("Those were five-letter English words: here, its error is unknown.")


def show_label(conditions: Conditions) -> None:
    """Mark the figures above as a model's, with its measured error a tap away."""
    title = label(conditions.words)
    with st.popover(title, icon=":material/info:", type="tertiary", key="estimate-label"):
        st.markdown(error(conditions))
