"""Openers: the best words, the best pairs, and where entropy gets the order wrong."""

import pandas as pd
import streamlit as st

from pages.sections.openers import charts
from pages.sections.openers.standing import ranked_openers, ranked_pairs
from pages.shared.charts.display import Column, choose_everyday, finding, table
from pages.shared.text import about_list, spelt_out
from wordle_core.analysis.openers import ESTIMATE
from wordle_core.rules.hard_mode import ordinal
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup

_CHARTED, _SCATTER_POINTS = 10, 2000


def show_ranking(words: WordList, setup: Setup) -> None:
    if (openers := ranked_openers(words, setup.hard)) is None:
        return
    best, top = openers.iloc[0], openers.head(_CHARTED)
    name = words.capitals(best["word"])
    if best["proven"]:
        headline = f"{name} is the best of {len(openers):,} openers"
        proof = f"{openers['proven'].sum():,} means are proven, and any others are upper bounds."
    else:
        headline = f"{name} is the best opener found"
        rated = (openers["status"] != ESTIMATE).sum()
        proof = f"{rated} of {len(openers):,} were played out, and the rest are estimated."
    finding(
        headline,
        f"With perfect play it takes **{best['mean']:.2f}** guesses a game.",
        charts.leaders(top["word"].map(words.capitals), top["mean"]),
        top,
        "best-openers",
        f"Every valid first guess, played on {about_list(words, setup.hard)}. {proof}",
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


def show_pairs(words: WordList, setup: Setup) -> None:
    pairs = ranked_pairs(words, everyday := choose_everyday())
    if pairs is None or setup.hard:
        st.info(
            "Pairs are ranked for the NYT list in normal mode, since hard mode often forbids the "
            "second word. Type any pair above to rate it here, or run `wordle sweep --pairs`."
        )
        return
    names = [spelt_out(words, pair) for pair in zip(pairs["first"], pairs["second"], strict=True)]
    pairs = pairs.assign(pair=names, rank=pairs["total"].rank(method="min").astype(int))
    best, top = pairs.iloc[0], pairs.head(_CHARTED)
    detail = f"With perfect play after both words, it takes **{best['mean']:.2f}** guesses a game."
    if not everyday and (openers := ranked_openers(words, hard=False)) is not None:
        single = openers.iloc[0]
        cost = best["mean"] - single["mean"]
        detail += f" That is {cost:.2f} more than {words.capitals(single['word'])} alone."
    kind = "pair of everyday words" if everyday else "fixed pair"
    finding(
        f"{best['pair']} is the best {kind} found",
        detail,
        charts.leaders(top["pair"], top["mean"]),
        top,
        "best-pairs",
        f"Played on {about_list(words, False)}. Each mean is proven; not every pair was tried.",
    )
    columns: dict[str, Column] = {"rank": "Rank", "pair": "Pair", "mean": ("Mean guesses", "%.4f")}
    table(pairs, {**columns, "total": ("Total", "localized")}, "pairs")


def show_entropy(words: WordList, setup: Setup) -> None:
    if (openers := ranked_openers(words, setup.hard)) is None:
        return
    shown = openers[openers["status"] != ESTIMATE].head(_SCATTER_POINTS)
    few = min(30, len(shown) // 4 + 1)
    over = shown.nlargest(few, "entropy").nlargest(1, "mean").iloc[0]
    under = shown.head(few).nsmallest(1, "entropy").iloc[0]
    named = shown["word"].isin([shown["word"].iloc[0], over["word"], under["word"]])
    misleads = over["entropy"] > under["entropy"] and over["rank"] > under["rank"]
    finding(
        f"More information is {'not always' if misleads else 'mostly'} fewer guesses",
        f"{_described(words, over)}; {_described(words, under)}.",
        charts.entropy_against_mean(shown, shown[named]),
        shown,
        "entropy-and-mean",
        "Entropy looks one step ahead, and cannot tell which groups will be awkward to split. "
        f"The best {len(shown):,} rated openers, on {about_list(words, setup.hard)}.",
    )


def _described(words: WordList, opener: "pd.Series[float]") -> str:
    name, rank = words.capitals(str(opener["word"])), ordinal(int(opener["rank"]))
    return f"**{name}** gives {opener['entropy']:.2f} bits and ranks {rank}"
