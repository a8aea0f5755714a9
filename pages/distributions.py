"""Distributions: which answers are hard, across all strategies."""

from functools import partial

import streamlit as st

from pages.sections.distributions import charts
from pages.sections.distributions.daily_results import show_real_results
from pages.sections.distributions.word_difficulty import show_map, show_word
from pages.shared import results
from pages.shared.charts.basic import bars, ranked_bars
from pages.shared.display import (
    Column,
    chart,
    choose_hard,
    controls,
    section,
    table,
    tabs,
)
from pages.shared.lists import choose_list, solvable
from pages.shared.navigation import link_to, open_page
from pages.shared.page_end import end_page
from wordle_core.analysis import answers, comparison
from wordle_core.rules.words import OFFICIAL_LISTS

_FAMILIES_CHARTED = 15

open_page("Distributions", "Which answers are hard, for solvers and for people?")

with controls():
    words = choose_list()
    hard = choose_hard()
spread, look_up, both, extremes, traps, repeats, real = tabs(
    [
        "Guesses per answer",
        "Look up a word",
        "People and solvers",
        "Hardest and easiest",
        "Trap families",
        "Repeated letters",
        "Real results",
    ],
    "topic",
)
if real.open:
    with real:
        show_real_results(words, hard)
    link_to("letters", "Next: the letters behind the words")
    end_page()

if (taken := results.guesses_by_solver(solvable(words), hard)) is None:
    end_page()
difficulty = results.cached("difficulty", words, hard, partial(answers.answer_difficulty, taken))

if spread.open:
    with spread:
        low, high = difficulty["mean"].quantile([0.1, 0.9])
        section(
            "Guesses for each answer",
            f"Averaged over {len(taken.columns)} solvers from one opener, four answers in five "
            f"take **{low:.1f} to {high:.1f}** guesses. "
            f"**{difficulty['answer'].iloc[0].upper()}** is the hardest.",
        )
        groups = difficulty.groupby("mean")["answer"]
        counts = groups.agg(answers="size", examples=lambda some: ", ".join(some[:4])).reset_index()
        figure = bars(
            counts["mean"].round(2),
            counts["answers"],
            x="Mean guesses",
            y="Answers",
            notes=counts["examples"],
        )
        chart(
            figure.update_xaxes(type="linear", dtick=0.5),
            "Answers by mean guesses",
            counts,
            "answer-means",
        )
        section("By strategy", "How many answers each strategy solves in each number of guesses.")
        shares = comparison.distribution(taken)
        chart(
            charts.distribution_grid(shares), "Guesses needed by each strategy", shares, "guesses"
        )

if look_up.open:
    with look_up:
        show_word(words, hard, taken)

if both.open:
    with both:
        show_map(words, hard, taken)

if extremes.open:
    with extremes:
        columns: dict[str, Column] = {
            "answer": "Answer",
            "mean": ("Mean guesses", "%.2f"),
            "best": "Fewest",
            "worst": "Most",
            "family": "Family",
        }
        left, right = st.columns(2, gap="medium")
        with left:
            section("Hardest first", "Mostly words with many near twins.")
            table(difficulty, columns, "hardest-answers", height=460)
        with right:
            section("Easiest first", "Words that the opener all but gives away.")
            table(difficulty[::-1], columns, "easiest-answers", height=460)

if traps.open:
    with traps:
        families = answers.trap_families(taken, least=5 if words.name in OFFICIAL_LISTS else 3)
        if families.empty:
            st.info("No three of this list's answers differ in just one letter.")
            end_page()
        largest = families.head(_FAMILIES_CHARTED)
        section(
            "Words that differ by one letter",
            f"**{largest['family'].iloc[0].upper()}** has {largest['size'].iloc[0]} members. "
            f"Trying them in turn burns guesses; a typical answer takes "
            f"{difficulty['mean'].mean():.2f}.",
        )
        names = largest["family"].str.upper() + " (" + largest["size"].astype(str) + ")"
        figure = ranked_bars(
            names, largest["mean"], largest["members"], x="Mean guesses", number=".2f"
        )
        chart(figure, "Mean guesses in the largest families")
        headings = {
            "family": "Family",
            "size": "Words",
            "worst": "Most guesses",
            "members": "Members",
        }
        table(families, {**headings, "mean": ("Mean guesses", "%.2f")}, "trap-families")

if repeats.open:
    with repeats:
        if (effect := answers.repeat_effect(taken).dropna()).empty:
            st.info("This list does not have answers both with and without a repeated letter.")
            end_page()
        most, least = (effect.sort_values("extra").iloc[end] for end in (-1, 0))
        section(
            "What a repeated letter costs",
            f"It adds **{most['extra']:.2f}** guesses for {most['strategy'].split()[0]}, "
            f"and {least['extra']:.2f} for {least['strategy'].split()[0]}.",
        )
        chart(
            charts.repeat_effect(effect), "Extra guesses for a repeated letter", effect, "repeats"
        )

link_to("letters", "Next: the letters behind the words")
