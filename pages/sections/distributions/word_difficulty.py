"""Distributions: one word, and then every answer, for people beside solvers."""

import pandas as pd
import streamlit as st

from pages.sections.distributions import charts
from pages.shared import estimates
from pages.shared.display import Column, chart, section, table
from pages.shared.navigation import link_to
from pages.shared.text import plain
from wordle_core.analysis.history import score_counts
from wordle_core.human_model.reasons import why_hard
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.words import WordList


def show_word(words: WordList, hard: bool, taken: pd.DataFrame) -> None:
    """`taken` has each solver's guesses for each answer."""
    hardest = str(taken.mean(axis=1).idxmax())
    typed = st.text_input(
        "Any valid word", placeholder=hardest, width=220, key="word", bind="query-params"
    )
    word = words.checked(typed.strip() or hardest)
    if (known := estimates.estimate(words, word, hard)) is None:
        return
    solvers = taken[taken.index == word].melt(var_name="strategy", value_name="guesses")
    finding = estimates.verdict(known)
    if len(solvers):
        finding += (
            f" From {usual_opener(words).upper()}, solvers need {solvers['guesses'].mean():.1f}."
        )
    else:
        finding += " It is not one of this list's answers, so the solvers have not played it."
    section(word.upper(), finding)
    estimates.show_label(words, hard)

    left, right = st.columns([1.6, 1], gap="medium")
    with left:
        counts = score_counts({"Solvers": solvers["guesses"]})
        shares = pd.DataFrame({"guesses": counts["guesses"], "People": known.shares})
        if len(solvers):
            shares["Solvers"] = counts["games"] / len(solvers)
        chart(
            charts.score_shares(shares), "Share solving in each number of guesses", shares, "word"
        )
    with right:
        reasons = [f"- {plain(reason.text)}" for reason in why_hard(words, word)]
        section("What makes it hard", "\n".join(reasons) or "Nothing about it stands out.")
        if len(solvers):
            with st.expander("Each solver's guesses"):
                table(solvers, {"strategy": "Strategy", "guesses": "Guesses"}, "solvers-on-word")
    opener = next(one for one in (st.query_params.get("opener", ""), word) if one in words)
    link_to(
        "openers", f"How good an opener is {opener.upper()}?", show="Your opener", opener=opener
    )


def show_map(words: WordList, hard: bool, taken: pd.DataFrame) -> None:
    if (predictions := estimates.every_answer(words, hard)) is None:
        return
    means = predictions[["word"]].assign(
        people=predictions["mean"], solvers=predictions["word"].map(taken.mean(axis=1))
    )
    means = means.assign(gap=means["people"] - means["solvers"]).sort_values("gap")[::-1]
    first, last = (str(means["word"].iloc[end]).upper() for end in (0, -1))
    section(
        "People and solvers find different words hard",
        f"People need **{means['people'].mean():.2f}** guesses on average, and solvers "
        f"**{means['solvers'].mean():.2f}**. Against the solvers, people do worst on **{first}** "
        f"and best on **{last}**. Each dot is an answer. The solvers all open with "
        f"{usual_opener(words).upper()}, which is kind to words that are like it.",
    )
    estimates.show_label(words, hard)
    named = pd.concat([means.head(1), means.tail(1), means.nlargest(1, "people")]).drop_duplicates()
    chart(charts.people_against_solvers(means, named), "Difficulty for people and for solvers")
    columns: dict[str, Column] = {
        "word": "Answer",
        "people": ("People (estimate)", "%.2f"),
        "solvers": ("Solvers", "%.2f"),
        "gap": ("Gap", "%+.2f"),
    }
    table(means, columns, "people-and-solvers")
