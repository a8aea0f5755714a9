"""Distributions > Look up a word: how people and solvers fare on it, and why."""

from statistics import fmean

import pandas as pd
import streamlit as st

from pages.sections.distributions.daily_results import brought_days
from pages.sections.distributions.hardest import people_method
from pages.shared import estimates
from pages.shared.charts import results
from pages.shared.charts.basic import bars
from pages.shared.charts.display import finding, section
from pages.shared.navigation import link_to
from pages.shared.text import plain
from wordle_core.analysis.history import score_counts
from wordle_core.frontends.charts import GREY, HUMAN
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
        taken = _guesses_by_solver(words, hard, word) if word in words.answers else []
    solvers = score_counts({"Solvers": taken}).set_index("guesses")["games"]
    shares = {f"Simulated people: {known.mean:.1f}": pd.Series(known.shares, solvers.index)}
    method = people_method(words, hard)
    if taken:
        shares[f"Solvers: {fmean(taken):.1f}"] = solvers / len(taken)
        method += f" The solvers open with {words.capitals(usual_opener(words))}."
    with left:
        headline = f"{words.capitals(word)} takes people an estimated {known.mean:.1f} guesses"
        axis = f"Guesses for {words.capitals(word)} (X is a loss)"
        figure = bars(shares, axis, "Share", ".0%", (HUMAN, GREY))
        data = pd.DataFrame(shares).reset_index()
        detail = estimates.against_answers(known)
        finding(headline, detail, figure.update_layout(showlegend=True), data, "word", method)
    estimates.show_label(words, hard)
    if taken:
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


def _guesses_by_solver(words: WordList, hard: bool, word: str) -> list[int]:
    """Count each solver's guesses from the list's usual opener, once they have all played."""
    # On other lists the optimum may take long, and would differ little from lookahead.
    setups = [
        setup
        for setup in every_strategy(usual_opener(words), hard=hard)
        if setup.strategy != "optimal" or words.name in OFFICIAL_LISTS
    ]
    ready = results.simulations_in_turn(words, setups, "solvers").values()
    taken = [int((played.turns["answer"] == word).sum()) for played in ready]
    return taken if len(taken) == len(setups) else []
