"""The player model on any page: its estimates, and the label that must go with them."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

import pandas as pd
import streamlit as st

from pages.shared.background import ask_for, in_background, quietly
from pages.shared.charts.results import cached
from wordle_core.human_model import predictions as model
from wordle_core.human_model.percentiles import Estimate, estimates
from wordle_core.i18n import _
from wordle_core.results.jobs import QUICK
from wordle_core.rules.game import LOSS
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop


def stored(words: WordList, hard: bool) -> pd.DataFrame | None:
    return cached("people", words, hard, partial(model.stored_predictions, words, hard=hard))


def every_answer(words: WordList, hard: bool, *, quiet: bool = False) -> pd.DataFrame | None:
    """Return every answer's prediction, or None while a job makes them, unseen if `quiet`."""
    if (known := stored(words, hard)) is not None:
        return known
    key = ("people", words, hard)

    def work(stop: Stop) -> pd.DataFrame:
        return model.run_predictions(words, hard=hard, stop=stop)

    if quiet:
        return quietly(key, work, words.length)
    return in_background("people", key, work, "Simulating players on every answer", words.length)


def estimate(words: WordList, word: str, hard: bool) -> Estimate | None:
    if known := by_word(words, hard).get(word):
        return known
    key, work = _job(words, word, hard)
    return in_background(
        "estimate", key, work, "Simulating players", words.length, QUICK, patience=1.5
    )


def coming(words: WordList, word: str, hard: bool) -> Future[Estimate]:
    """Ask for an estimate without waiting. The caller asks again until it is done."""
    if (known := by_word(words, hard).get(word)) is None:
        return ask_for(*_job(words, word, hard), words.length, QUICK)
    future = Future[Estimate]()
    future.set_result(known)
    return future


def verdict(known: Estimate, score: int) -> str:
    return " ".join(filter(None, [_need(known), against_answers(known), _place(known, score)]))


def against_answers(known: Estimate) -> str:
    if known.harder_than is None:
        return ""
    if (harder := min(max(known.harder_than, 0.01), 0.99)) >= 0.5:
        return _("It is harder than an estimated {share:.0%} of answers.", share=harder)
    return _("It is easier than an estimated {share:.0%} of answers.", share=1 - harder)


def against_people(known: Estimate, score: int) -> str:
    """Say what people need for a word, and where a score stands among them."""
    return f"{_need(known)} {_place(known, score)}"


def _need(known: Estimate) -> str:
    return _("People need an estimated {mean:.1f} guesses for this word.", mean=known.mean)


def _place(known: Estimate, score: int) -> str:
    beaten, level = percent(known.beaten_by(score)), percent(known.level_with(score))
    if score == LOSS:
        return _("An estimated {share} of players miss it too.", share=level)
    return _(
        "You beat an estimated {beaten} of players, and tie with {level}.",
        beaten=beaten,
        level=level,
    )


def label(words: WordList) -> str:
    if model.is_calibrated(words):
        return _("A model's estimate")
    return _("A model's estimate, uncalibrated for this list")


def error(words: WordList, hard: bool) -> str:
    measured = model.measured_error(hard)
    text = _(
        "It comes from simulated players. On {days} days of real NYT games that it was not fitted "
        "to, the model's mean was out by {error:.2f} guesses on average, with a correlation of "
        "{r:.2f}. A loss counts 7.",
        days=measured.days,
        error=measured.mean_error,
        r=measured.r,
    )
    if model.is_calibrated(words):
        return text
    return text + " " + _("Those were five-letter English words: here, its error is unknown.")


def show_label(words: WordList, hard: bool) -> None:
    with st.popover(label(words), icon=":material/info:", type="tertiary", key="estimate-label"):
        st.markdown(error(words, hard))


def by_word(words: WordList, hard: bool) -> dict[str, Estimate]:
    """Return the stored estimate of each answer."""

    def read() -> dict[str, Estimate] | None:
        answers = stored(words, hard)
        return None if answers is None else estimates(answers, answers)

    return cached("estimates", words, hard, read) or {}


def _job(words: WordList, word: str, hard: bool) -> tuple[object, Callable[[Stop], Estimate]]:
    answers = stored(words, hard)

    def work(stop: Stop) -> Estimate:
        return estimates(model.predict(words, [word], hard=hard, stop=stop), answers)[word]

    return ("estimate", words, word, hard), work


def percent(share: float) -> str:
    """Format a share so that rounding never claims nobody or everybody."""
    return "<1%" if share < 0.005 else ">99%" if share > 0.995 else f"{share:.0%}"
