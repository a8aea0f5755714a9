"""Openers > Your opener: where a word or a pair stands among all first guesses."""

from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from pages.sections.openers import charts, standing
from pages.sections.openers.standing import MOST_POPULAR, Question
from pages.shared.charts import results
from pages.shared.charts.display import finding, metrics
from pages.shared.text import counted
from wordle_core.analysis.openers import opening_split, rank_range
from wordle_core.rules.hard_mode import ordinal


class Totals(NamedTuple):
    least: int  # no strategy from this opener takes fewer guesses
    most: int  # a real strategy takes this many
    finishes: bool | None  # always in six; None if that is not known


def show_yours(question: Question) -> None:
    if question.real:
        _show_in_real_game(question)
    elif (openers := standing.every_opener(question.words, question.hard)) is not None:
        solve = bool(question.typed)
        if not solve and openers.loc[openers["word"].isin(question.openers), "total"].isna().all():
            question = replace(question, typed=(openers["word"].iloc[0],))  # open without a wait
        if totals := _totals(question, openers, solve):
            pairs = standing.ranked_pairs(question) if len(question.openers) > 1 else None
            if pairs is None:
                _show_among_words(question, openers, totals)
            else:
                _show_among_pairs(question, pairs, totals.most)
        _show_split(question)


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
    field, name = standing.ranked_words(question.words, openers), question.name
    best, mean = field.iloc[0], totals.most / len(question.words.answers)
    rivals = openers[openers["word"] != " ".join(question.openers)]
    first, last = map(ordinal, rank_range(rivals, totals.least, totals.most))
    place = first if first == last else f"{first} to {last}"
    ranks = first if first == last else f"between {first} and {last}"
    headline = f"{name} ranks {ranks} of {len(openers):,} openers"
    if not totals.finishes:
        verdict = "has no known way to" if totals.finishes is None else "cannot"
        headline, place = f"{name} {verdict} always finish in six", "with no guess limit"
    elif len(question.openers) > 1:
        headline, place = f"{name} needs {mean:.3f} guesses a game", "as a pair"
    popular = "It is the most popular opener, and" if question.openers == (MOST_POPULAR,) else "It"
    bound = "at most " if totals.least < totals.most else ""
    detail = f"{popular} needs {bound}**{mean:.3f}** guesses a game with perfect play"
    detail += "." if totals.finishes else " and no guess limit."
    if totals.finishes and (cost := mean - best["mean"]) > 0:
        every = counted(games, "game") if (games := round(1 / cost)) > 1 else "game"
        detail += f" It costs one extra guess every **{every}** against {best['name']}."
    _show(question, headline, detail, field, f"{len(openers):,} openers", mean, place)


def _show_among_pairs(question: Question, pairs: pd.DataFrame, total: int) -> None:
    mean, rank = total / len(question.words.answers), int((pairs["total"] < total).sum()) + 1
    place = f"ranks {ordinal(rank)} among" if rank <= len(pairs) else "is behind"
    kind = f"{len(pairs)} best pairs found"
    detail = f"It needs **{mean:.3f}** guesses a game with perfect play after both words."
    headline = f"{question.name} {place} the {kind}"
    _show(question, headline, detail, pairs, kind, mean, f"{place} these")


def _show_in_real_game(question: Question) -> None:
    (words, setup), ranking = question.game, standing.real_ranking(question.words)
    name, kind = question.name, f"{len(ranking)} strong or popular openers"
    if len(row := ranking[ranking["name"] == name]):
        mean = row["mean"].item()
        detail = f"On the classic list it is **{ordinal(row['was'].item())}** of them."
    elif played := results.simulation(words, setup, "opener"):
        mean = played.figures()["weighted_total"] / sum(map(setup.aim.weight, words.answers))
        results.show_caveats(words, played)
        detail = "" if played.exact else "Time ran out, so better play may exist."
    else:
        return
    place = ordinal(int((ranking["mean"] < mean).sum()) + 1)
    headline = f"{name} is an estimated {place} today, among {kind}"
    detail = f"It needs **{mean:.3f}** guesses a game. {detail}"
    _show(question, headline, detail, ranking, kind, mean, place)


def _show(
    question: Question,
    headline: str,
    detail: str,
    field: pd.DataFrame,
    kind: str,
    mean: float,
    place: str,
) -> None:
    figure = charts.among_all(field, kind, question.name, mean, place)
    method = f"{question.method} Of {len(field):,} played out, those that take fewer are blue."
    finding(headline, detail, figure, field[["rank", "name", "mean"]], "opener-standing", method)


def _show_split(question: Question) -> None:
    split = opening_split(question.words.answers, question.openers, hard=question.hard)
    entropy = (f"{split.entropy:.2f} bits", "The information that the colours carry.")
    left = {"Words left": f"{split.expected:.1f}", "At worst": f"{split.worst:,}"}
    metrics({**left, "Entropy": entropy})
