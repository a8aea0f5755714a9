"""Distributions > Look up a word: how people and solvers fare on it, and why."""

from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.distributions import charts
from pages.sections.distributions.daily_results import brought_days
from pages.sections.distributions.hardest import people_method
from pages.shared import estimates
from pages.shared.charts import results
from pages.shared.charts.display import finding, section
from pages.shared.navigation import link_to
from pages.shared.text import plain
from wordle_core.analysis.comparison import guesses_by_answer
from wordle_core.analysis.history import score_counts
from wordle_core.human_model.reasons import why_hard
from wordle_core.results.shipped import every_strategy, usual_opener
from wordle_core.rules.words import OFFICIAL_LISTS, WordList


def show_word(words: WordList, hard: bool, word: str) -> None:
    if not word:
        if (every := estimates.every_answer(words, hard)) is None:
            return
        hardest_first = every.sort_values("mean", ascending=False)["word"].tolist()
        word = (words.inoffensive(hardest_first) or hardest_first)[0]
    _show_real_days(words, word, hard)
    if (known := estimates.estimate(words, word, hard)) is None:
        return
    left, right = st.columns([1.6, 1], gap="medium")
    with right:
        reasons = [f"- {plain(reason.text)}" for reason in why_hard(words, word)]
        section("What makes it hard", "\n".join(reasons) or "Nothing about it stands out.")
        taken = _guesses_by_solver(words, hard) if word in words.answers else None
    solvers = pd.Series(dtype=int) if taken is None else taken.T[word]
    counts = score_counts({"Solvers": solvers})
    shares = pd.DataFrame({"guesses": counts["guesses"], "People": known.shares})
    detail = estimates.verdict(known)
    if len(solvers):
        shares["Solvers"] = counts["games"] / len(solvers)
        detail += f" From {words.capitals(usual_opener(words))}, solvers need {solvers.mean():.1f}."
    with left:
        headline = f"{words.capitals(word)} takes simulated players {known.mean:.1f} guesses"
        figure = charts.score_shares(shares)
        finding(headline, detail, figure, shares, "word", people_method(words, hard))
    estimates.show_label(words, hard)
    if len(solvers):
        link_to("strategies", "How each solver finds it", view="Head to head", answer=word)
    opener = next(one for one in (st.query_params.get("opener", ""), word) if one in words)
    link_to("openers", f"How good an opener is {words.capitals(opener)}?", opener=opener)


def _show_real_days(words: WordList, word: str, hard: bool) -> None:
    if brought := brought_days(words, hard):
        days, source = brought
        if len(days := days[days["word"] == word]):
            section(
                f"{words.capitals(word)} took real players {days['mean'].mean():.1f} guesses",
                plain(f"On {days['date'].iloc[-1]:%Y-%m-%d}. {source}"),
            )


def _guesses_by_solver(words: WordList, hard: bool) -> pd.DataFrame | None:
    """Make a row for each answer, and a column for each solver from the list's usual opener."""
    # On other lists the optimum may take long, and would differ little from lookahead.
    setups = [
        setup
        for setup in every_strategy(usual_opener(words), hard=hard)
        if setup.strategy != "optimal" or words.name in OFFICIAL_LISTS
    ]
    if len(ready := results.simulations_in_turn(words, setups, "solvers")) < len(setups):
        return None
    runs = {setup.label: played.turns for setup, played in ready.items()}
    return results.cached("taken", words, hard, partial(guesses_by_answer, runs))
