"""Openers > Your opener: where a word or a pair stands among all first guesses."""

from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from pages.sections.openers import charts
from pages.sections.openers.standing import (
    MOST_POPULAR,
    Question,
    best_few,
    every_opener,
    ranked_pairs,
    real_ranking,
)
from pages.shared.charts import results
from pages.shared.charts.display import finding, metrics
from pages.shared.text import counted, spelt_out
from wordle_core.analysis.openers import opening_split, rank_range
from wordle_core.rules.hard_mode import ordinal
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup


class Totals(NamedTuple):
    least: int  # no strategy from this opener takes fewer guesses
    most: int  # a real strategy takes this many
    finishes: bool | None  # always in six; None if that is not known


def show_yours(question: Question) -> None:
    if question.real:
        _show_in_real_game(question)
    elif (openers := every_opener(question.words, question.hard)) is not None:
        solve = bool(question.typed)
        if not solve and openers.loc[openers["word"].isin(question.openers), "total"].isna().all():
            question = replace(question, typed=(openers["word"].iloc[0],))  # open without a wait
        if totals := _totals(question, openers, solve):
            pairs = ranked_pairs(question) if len(question.openers) > 1 else None
            if pairs is None:
                _show_among_words(question, openers, totals)
            else:
                _show_among_pairs(question, pairs, totals.most)
        _show_split(*question.game)


def _totals(question: Question, openers: pd.DataFrame, solve: bool) -> Totals | None:
    """Solve an unproven opener, if asked to. Until then, the table's bounds stand in."""
    rated = openers[(openers["word"] == " ".join(question.openers)) & openers["total"].notna()]
    if (rated.empty or (solve and not rated["proven"].all())) and (
        played := results.simulation(*question.game, "opener")
    ):
        results.show_caveats(question.words, played)
        return Totals(played.lower_bound or 0, len(played.turns), played.limit_kept)
    for least, most, finishes in rated[["lower_bound", "total", "finishes"]].to_numpy():
        return Totals(int(least), int(most), None if pd.isna(finishes) else bool(finishes))
    return None


def _show_among_words(question: Question, openers: pd.DataFrame, totals: Totals) -> None:
    words, best = question.words, openers.iloc[0]
    name, leader = spelt_out(words, question.openers), words.capitals(best["word"])
    mean, rivals = totals.most / len(words.answers), openers["word"] != " ".join(question.openers)
    first, last = map(ordinal, rank_range(openers[rivals], totals.least, totals.most))
    if not totals.finishes:
        verdict = "has no known way to" if totals.finishes is None else "cannot"
        headline = f"{name} {verdict} always finish in six"
    elif len(question.openers) > 1:
        headline = f"{name} needs {mean:.3f} guesses a game"
    else:
        place = first if first == last else f"between {first} and {last}"
        headline = f"{name} ranks {place} of {len(openers):,} openers"
    popular = "It is the most popular opener, and" if question.openers == (MOST_POPULAR,) else "It"
    bound = "at most " if totals.least < totals.most else ""
    detail = f"{popular} needs {bound}**{mean:.3f}** guesses a game with perfect play"
    detail += "." if totals.finishes else " and no guess limit."
    if totals.finishes and (cost := mean - best["mean"]) > 0:
        every = counted(games, "game") if (games := round(1 / cost)) > 1 else "game"
        detail += f" It costs one extra guess every **{every}** against {leader}."
    rated = openers.loc[openers["total"].notna(), ["word", "mean", "proven"]]
    method = (
        f"{question.method} Of {len(rated):,} openers played out, those that take fewer are blue."
    )
    figure = charts.among_all(rated["mean"].astype(float), (name, mean), (leader, best["mean"]))
    finding(headline, detail, figure, rated, "opener-standing", method)


def _show_among_pairs(question: Question, pairs: pd.DataFrame, total: int) -> None:
    name, mean = spelt_out(question.words, question.openers), total / len(question.words.answers)
    rank = int((pairs["total"] < total).sum()) + 1
    mine = pd.DataFrame([{"name": name, "mean": mean, "total": total, "rank": rank}])
    shown = pd.concat([mine, best_few(pairs)])[list(mine)].drop_duplicates("name")
    shown = shown.sort_values("total", kind="stable", ignore_index=True)
    place = f"ranks {ordinal(rank)} among the" if rank <= len(pairs) else "is behind the"
    finding(
        f"{name} {place} {len(pairs)} best pairs found",
        f"It needs **{mean:.3f}** guesses a game with perfect play after both words.",
        charts.leaders(shown, name),
        shown,
        "pair-standing",
        f"{question.method} Not every pair was tried.",
    )


def _show_in_real_game(question: Question) -> None:
    (words, setup), ranking = question.game, real_ranking(question.words)
    name, best = spelt_out(words, setup.openers), ranking.iloc[0]
    detail = f"**{best['name']}** is the best, at {best['mean']:.3f}."
    if len(row := ranking[ranking["name"] == name]):
        mean, rank, was = row[["mean", "rank", "was"]].to_numpy()[0]
        detail += (
            f" Of {len(ranking)} strong or popular openers, {name} is now "
            f"**{ordinal(int(rank))}**. On the classic list it is {ordinal(int(was))} of them."
        )
    elif played := results.simulation(words, setup, "opener"):
        mean = played.figures()["weighted_total"] / sum(map(setup.aim.weight, words.answers))
        results.show_caveats(words, played)
        detail += "" if played.exact else " Time ran out, so better play may exist."
    else:
        return
    finding(
        f"{name} needs an estimated {mean:.3f} guesses in today's game",
        detail,
        charts.among_all(ranking["mean"], (name, mean), (best["name"], best["mean"])),
        ranking[["rank", "word", "mean"]],
        "opener-standing",
        f"{question.method} Of {len(ranking)} strong or popular openers, the better are blue.",
    )


def _show_split(words: WordList, setup: Setup) -> None:
    split = opening_split(words.answers, setup.openers, hard=setup.hard)
    metrics(
        {
            "Words left on average": f"{split.expected:.1f}",
            "Entropy": (f"{split.entropy:.2f} bits", "The information that the colours carry."),
            "Words left at worst": f"{split.buckets['words'].max():,}",
        }
    )
