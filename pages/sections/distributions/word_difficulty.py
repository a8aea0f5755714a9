"""Explore statistics > Look up a word: how people and solvers do on it, and why."""

from statistics import fmean

import pandas as pd
import streamlit as st

from pages.sections.distributions.daily_results import brought_days
from pages.sections.distributions.people import people_caption
from pages.shared import estimates
from pages.shared.charts import results
from pages.shared.charts.basic import bars
from pages.shared.charts.display import finding, section
from pages.shared.conditions import link_parameters
from pages.shared.navigation import link_to
from pages.shared.text import long_date, plain
from wordle_core.analysis.history import score_counts
from wordle_core.frontends.charts import GREY, HUMAN
from wordle_core.human_model.percentiles import Estimate
from wordle_core.human_model.reasons import why_hard
from wordle_core.results.shipped import every_strategy, usual_opener
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import OFFICIAL_LISTS


def show_word(conditions: Conditions, typed_word: str) -> None:
    """Show the typed word, or the list's hardest until one is typed."""
    words = conditions.words
    word = typed_word or _hardest_word(conditions)
    if word is None:
        return
    _show_real_days(conditions, word)
    estimate = estimates.estimate(conditions, word)
    if estimate is None:
        return
    left, right = st.columns([1.6, 1], gap="medium")
    with right:
        reasons = [f"- {plain(reason.text)}" for reason in why_hard(words, word)]
        section("What makes it hard", "\n".join(reasons) or "Nothing about it stands out.")
        solver_guesses = _guesses_by_solver(conditions, word) if word in words.answers else []
    with left:
        _show_guesses(conditions, word, estimate, solver_guesses)

    same_conditions = link_parameters(conditions)
    if solver_guesses:
        label = "How each solver finds it"
        link_to("strategies", label, view="Head to head", answer=word, **same_conditions)
    tried_opener = st.query_params.get("opener", "")
    opener = tried_opener if tried_opener in words else word
    label = f"How good an opener is {words.capitals(opener)}?"
    link_to("openers", label, opener=opener, **same_conditions)


def _hardest_word(conditions: Conditions) -> str | None:
    predictions = estimates.every_answer(conditions)
    if predictions is None:
        return None
    hardest_first: list[str] = predictions.sort_values("mean", ascending=False)["word"].tolist()
    polite = conditions.words.inoffensive(hardest_first) or hardest_first
    return polite[0]


def _show_guesses(
    conditions: Conditions, word: str, estimate: Estimate, solver_guesses: list[int]
) -> None:
    """Chart the shares of people who need each number of guesses, beside those of the solvers."""
    capitals = conditions.words.capitals
    solvers = score_counts({"Solvers": solver_guesses}).set_index("guesses")["games"]
    people = pd.Series(estimate.shares, solvers.index)
    shares = {f"Simulated people: {estimate.mean:.1f}": people}
    what = "The share of simulated players who need each number of guesses."
    if solver_guesses:
        shares[f"Solvers: {fmean(solver_guesses):.1f}"] = solvers / len(solver_guesses)
        opener = capitals(usual_opener(conditions))
        what += f" Grey is {len(solver_guesses)} computer strategies that open with {opener}."
    axis = f"Guesses for {capitals(word)} (X is a loss)"
    figure = bars(shares, axis, "Share", ".0%", (HUMAN, GREY))
    finding(
        f"{capitals(word)} takes people an estimated {estimate.mean:.1f} guesses",
        estimates.against_answers(estimate),
        figure.update_layout(showlegend=True),
        pd.DataFrame(shares).reset_index(),
        name="word",
        caption=people_caption(conditions, what),
    )


def _show_real_days(conditions: Conditions, word: str) -> None:
    """Give the word's figure from the visitor's own table of results, if it has one."""
    brought = brought_days(conditions)
    if brought is None:
        return
    days = brought.days[brought.days["word"] == word]
    if len(days):
        name = conditions.words.capitals(word)
        section(
            f"{name} took real players {days['mean'].mean():.1f} guesses",
            plain(f"It was the answer on {long_date(days['date'].iloc[-1])}. {brought.source}"),
        )


def _guesses_by_solver(conditions: Conditions, word: str) -> list[int]:
    """Count each solver's guesses from the list's usual opener, once they have all played."""
    setups = every_strategy(conditions, usual_opener(conditions))
    if conditions.words.name not in OFFICIAL_LISTS:
        # There the optimum may take long, and would differ little from lookahead.
        setups = [setup for setup in setups if setup.strategy != "optimal"]
    ready = results.simulations_in_turn(setups, "solvers").values()
    taken = [int((played.turns["answer"] == word).sum()) for played in ready]
    return taken if len(taken) == len(setups) else []
