"""The player model on any page: its estimates, and the label that must go with them."""

from collections.abc import Callable
from functools import partial

import pandas as pd
import streamlit as st

from pages.shared.background import in_background, quietly
from pages.shared.results import cached
from wordle_core.errors import WordleError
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
    """None while they are being simulated, which shows its progress unless `quiet`."""
    if (known := stored(words, hard)) is not None:
        return known
    key = ("people", words, hard)

    def work(stop: Stop) -> pd.DataFrame:
        return model.run_predictions(words, hard=hard, stop=stop)

    if quiet:
        return quietly(key, work, words.length)
    return in_background("people", key, work, "Simulating players on every answer", words.length)


def estimate(words: WordList, word: str, hard: bool) -> Estimate | None:
    if known := _stored_estimate(words, word, hard):
        return known
    key, work = _job(words, word, hard)
    return in_background(
        "estimate", key, work, "Simulating players", words.length, QUICK, patience=1.5
    )


def game_over_note(words: WordList, word: str, hard: bool, score: int) -> dict[str, object]:
    """For the board, which must never wait: it asks again while the note is `pending`."""
    try:
        if (known := _stored_estimate(words, word, hard)) is None:
            future = QUICK.submit(*_job(words, word, hard), "anyone", words.length).future
            if not future.done():
                return {"pending": True}
            known = future.result()
    except WordleError:
        return {}
    return {"verdict": verdict(known, score), "label": label(words), "error": error(words, hard)}


def verdict(known: Estimate, score: int | None = None) -> str:
    sentences = [_("People need {mean:.1f} guesses for this word.", mean=known.mean)]
    if known.harder_than is not None:
        harder = min(max(known.harder_than, 0.01), 0.99)
        sentences.append(
            _("It is harder than {share:.0%} of answers.", share=harder)
            if harder >= 0.5
            else _("It is easier than {share:.0%} of answers.", share=1 - harder)
        )
    if score == LOSS:
        sentences.append(
            _("{share} of players miss it too.", share=_share(known.level_with(score)))
        )
    elif score:
        shares = {
            "beaten": _share(known.beaten_by(score)),
            "level": _share(known.level_with(score)),
        }
        sentences.append(_("You beat {beaten} of players, and tie with {level}.", **shares))
    return " ".join(sentences)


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


def _stored_estimate(words: WordList, word: str, hard: bool) -> Estimate | None:
    def by_word() -> dict[str, Estimate] | None:
        answers = stored(words, hard)
        return None if answers is None else estimates(answers, answers)

    return (cached("estimates", words, hard, by_word) or {}).get(word)


def _job(words: WordList, word: str, hard: bool) -> tuple[object, Callable[[Stop], Estimate]]:
    answers = stored(words, hard)

    def work(stop: Stop) -> Estimate:
        return estimates(model.predict(words, [word], hard=hard, stop=stop), answers)[word]

    return ("estimate", words, word, hard), work


def _share(share: float) -> str:
    """Rounding must not claim nobody or everybody."""
    return "<1%" if share < 0.005 else ">99%" if share > 0.995 else f"{share:.0%}"
