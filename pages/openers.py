"""Openers: every valid first guess, ranked by where best play leads."""

import pandas as pd
import streamlit as st

from pages.sections.openers.charts import entropy_against_mean
from pages.shared import results
from pages.shared.charts.basic import bars
from pages.shared.display import (
    Column,
    chart,
    choose_hard,
    controls,
    metrics,
    section,
    table,
    tabs,
)
from pages.shared.lists import choose_list, solvable
from pages.shared.navigation import link_to, open_page
from pages.shared.page_end import end_page
from wordle_core.analysis.openers import opening_split
from wordle_core.analysis.turns import replies
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.hard_mode import ordinal
from wordle_core.rules.share import squares
from wordle_core.solver.catalogue import Setup

_SCATTER_POINTS = 2000

open_page(
    "Openers", "Every valid first guess, ranked by the guesses needed with best play after it."
)

with controls():
    words = solvable(choose_list())
    hard = choose_hard()
if (openers := results.openers(words, hard)) is None:
    end_page()
best = openers.iloc[0]
ranking, own, misleading = tabs(["Ranking", "Your opener", "Where entropy misleads"], "show")

if ranking.open:
    with ranking:
        if best["proven"]:
            section(
                f"{best['word'].upper()} is the best of {len(openers):,}",
                f"With perfect play it takes **{best['mean']:.4f}** guesses a game, and no opener "
                f"does better. {openers['proven'].sum():,} means are proven; the rest are upper "
                "bounds, from strategies that really reach them.",
            )
        else:
            section(
                f"{best['word'].upper()} is the best found",
                f"It takes **{best['mean']:.4f}** guesses a game or fewer. Only the "
                f"{openers['mean'].count()} most promising of {len(openers):,} openers were played "
                "out; `wordle sweep` rates them all, with proofs.",
            )
        columns: dict[str, Column] = {
            "rank": "Rank",
            "word": "Opener",
            "mean": ("Mean guesses", "%.4f"),
            "status": "Status",
            "entropy": ("Entropy (bits)", "%.3f"),
            "expected": ("Words left, expected", "%.1f"),
            "worst": "Words left, at worst",
            "answer": "Can be the answer",
        }
        table(openers, columns, "openers", height=530)

if own.open:
    with own:
        typed = st.text_input(
            "A word, or a fixed pair such as adieu story",
            placeholder=usual_opener(words),
            width=360,
            key="opener",
            bind="query-params",
        )
        setup = Setup.checked(words, "optimal", typed.strip(" ,") or usual_opener(words), hard=hard)
        split = opening_split(words.answers, setup.openers)
        figures: dict[str, str | tuple[str, str]] = {}
        if len(setup.openers) == 1:
            row = openers[openers["word"] == setup.openers[0]].iloc[0]
            if pd.notna(row["rank"]):
                about = "" if row["proven"] else "about "
                figures["Rank"] = (about + ordinal(row["rank"]), row["status"])
        st.subheader(" then ".join(setup.openers).upper().replace("THEN", "then"), anchor=False)
        if played := results.simulation(words, setup, "opener"):
            mean = len(played.turns) / len(words.answers)
            figures["Mean guesses"] = (
                f"{mean:.4f}",
                "Proven." if played.exact else "An upper bound.",
            )
            figures[f"Against {best['word'].upper()}"] = f"{mean - best['mean']:+.4f}"
            results.show_caveats(played)
        figures["Entropy"] = (
            f"{split.entropy:.2f} bits",
            "The information that the colours carry.",
        )
        figures["Words left"] = (f"{split.expected:.1f}", "On average.")
        figures["At worst"] = f"{split.buckets['words'].max():,}"
        metrics(figures)

        left, right = st.columns(2, gap="medium")
        with left:
            section(
                "How it splits the answers", f"Into {len(split.buckets):,} groups, largest first."
            )
            places = pd.Series(range(1, len(split.buckets) + 1))
            notes = split.buckets["patterns"].map(
                lambda patterns: " ".join(map(squares, patterns.split()))
            )
            figure = bars(places, split.buckets["words"], x="Group", y="Words", notes=notes)
            figure.update_xaxes(type="linear", dtick=None).update_layout(
                bargap=0, barcornerradius=0
            )
            chart(figure, "Words left by each colouring", split.buckets, "opener-patterns")
        if played:
            with right:
                section("What to play next", "The best guess after each colouring.")
                following = replies(played.turns, after=len(setup.openers))
                following["colours"] = [
                    " ".join(map(squares, p.split())) for p in following["patterns"]
                ]
                names = {"colours": "Colours", "words": "Words left", "guess": "Play"}
                table(
                    following,
                    {**names, "mean": ("Guesses in all", "%.2f")},
                    "best-replies",
                    height=340,
                )

if misleading.open:
    with misleading:
        shown = openers.dropna(subset="mean").head(_SCATTER_POINTS)
        few = min(30, len(shown) // 4 + 1)
        over = shown.nlargest(few, "entropy").nlargest(1, "mean").iloc[0]
        under = shown.head(few).nsmallest(1, "entropy").iloc[0]
        section(
            "More information is not always fewer guesses",
            f"**{over['word'].upper()}** gives {over['entropy']:.2f} bits and ranks "
            f"{ordinal(over['rank'])}; **{under['word'].upper()}** gives only "
            f"{under['entropy']:.2f} and ranks {ordinal(under['rank'])}. Entropy looks one step "
            "ahead, and cannot tell which groups will be awkward to split. These are the best "
            f"{len(shown):,} openers; lower is better.",
        )
        named = shown["word"].isin([best["word"], over["word"], under["word"]])
        figure = entropy_against_mean(shown, shown[named])
        chart(figure, "Mean guesses against entropy", shown, "entropy-and-mean")

link_to("distributions", "Next: which answers are hardest?")
