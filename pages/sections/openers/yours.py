"""Openers > Your opener: where a word or a pair stands among all first guesses."""

from dataclasses import replace

import pandas as pd
import plotly.graph_objects as go

from pages.sections.openers import real_game, tables
from pages.sections.openers.charts import Flag, among_all
from pages.sections.openers.placing import Placing, place_word
from pages.sections.openers.question import POPULAR_OPENER, Question
from pages.sections.openers.three_answers import explain_best_openers
from pages.sections.openers.wording import PERFECT_PLAY, cost_against
from pages.shared.charts import results
from pages.shared.charts.caption import Caption, name_conditions
from pages.shared.charts.display import finding, metrics
from pages.shared.text import counted
from wordle_core.analysis.openers import Totals, listed_totals, opening_split
from wordle_core.coach.real_openers import STRONG_OPENERS, real_game_ranking
from wordle_core.rules.hard_mode import ordinal

_BLUE_BARS = "; the blue ones need fewer guesses."


def show_yours(question: Question) -> None:
    if question.conditions.day:
        _show_in_real_game(question)
    else:
        _show_on_fixed_list(question)
    explain_best_openers(question.conditions)


def _show_on_fixed_list(question: Question) -> None:
    openers = tables.every_opener(question.conditions)
    if openers is None:
        return
    is_typed = bool(question.typed)
    if is_typed:
        totals = _solved_totals(question, openers)
    else:  # the page opens without a wait, on a word that the table has played out
        if listed_totals(openers, question.openers[0]) is None:
            question = replace(question, typed=(openers["word"].iloc[0],))
        totals = listed_totals(openers, question.openers[0])
    if totals:
        pairs = tables.ranked_pairs(question.conditions) if question.is_pair else None
        if pairs is not None and totals.finishes:
            _show_among_pairs(question, pairs, totals)
        else:
            _show_among_words(question, openers, totals, is_typed=is_typed)
    _show_split(question)


def _solved_totals(question: Question, openers: pd.DataFrame) -> Totals | None:
    """Return the opener's proven totals. While a job proves them, the table's bounds stand in."""
    listed = None if question.is_pair else listed_totals(openers, question.openers[0])
    if listed and listed.least == listed.most and listed.finishes is not None:
        return listed
    played = results.simulation(question.setup, "opener")
    if played is None:
        return listed
    results.show_caveats(played)
    return Totals(least=played.lower_bound or 0, most=len(played.turns), finishes=played.limit_kept)


def _show_among_words(
    question: Question, openers: pd.DataFrame, totals: Totals, *, is_typed: bool
) -> None:
    conditions = question.conditions
    mean = totals.most / len(conditions.words.answers)
    placing = _placing(question, openers, totals, is_typed=is_typed)
    rated = tables.ranked_words(conditions.words, openers)
    best = _best_of(rated, "best" if rated["proven"].iloc[0] else "best found")

    is_popular = question.openers == (POPULAR_OPENER,) and conditions.words.language == "en"
    subject = "It is a popular first guess, and" if is_popular else "It"
    bound = "at most " if totals.least < totals.most else ""
    detail = f"{subject} needs {bound}**{mean:.3f}** guesses a game with perfect play after it"
    if totals.finishes:
        detail += f". {cost_against(mean, best)}"
    else:
        detail += ", if games may go past six."

    method = f"{PERFECT_PLAY} Openers that cannot always finish in six rank last."
    if placing.sample is None:
        field = rated
        what = counted(len(field), "opener")
    else:
        field = tables.ranked_words(conditions.words, placing.sample).drop(columns="rank")
        what = f"A fair sample of {len(field):,} of the {len(openers):,} openers"
        method += " Not every opener of this list has been solved, so a sample stands for them."
    method += f" {field['proven'].sum():,} are proven; any others have the best play found."
    _show(
        f"{question.name} {placing.claim}",
        detail,
        among_all(field["mean"], "openers", Flag(question.name, mean, placing.flag), best),
        field,
        Caption(f"{what}{_BLUE_BARS}", conditions=name_conditions(conditions), method=method),
    )


def _placing(
    question: Question, openers: pd.DataFrame, totals: Totals, *, is_typed: bool
) -> Placing:
    """Place the opener among single words if it can be, and else say what is known of it."""
    if totals.finishes is None:
        return Placing("has no known way to always finish in six guesses", "with no guess limit")
    if not totals.finishes:
        return Placing("cannot always finish in six guesses", "with no guess limit")
    mean = totals.most / len(question.conditions.words.answers)
    needs = f"needs {mean:.3f} guesses a game"
    if question.is_pair:
        return Placing(needs, "as a pair")
    word = question.openers[0]
    placing = place_word(question.conditions, openers, word, totals, may_wait=is_typed)
    return placing or Placing(needs, "yours")


def _show_among_pairs(question: Question, pairs: pd.DataFrame, totals: Totals) -> None:
    mean = totals.most / len(question.conditions.words.answers)
    rank = int((pairs["total"] < totals.most).sum()) + 1
    kind = f"{len(pairs)} best pairs found"
    if rank <= len(pairs):
        claim = f"ranks {ordinal(rank)} among the {kind}"
        flag = ordinal(rank)
    else:
        claim = f"is not among the {kind}"
        flag = "yours"
    best = _best_of(pairs, "best found")
    detail = (
        f"Playing both words and then perfectly, it needs **{mean:.3f}** guesses a game. "
        f"The best pair found, {best.name}, needs {best.mean:.3f}."
    )
    caption = Caption(
        f"The {kind}{_BLUE_BARS}",
        conditions=name_conditions(question.conditions),
        method=f"Both words are played whatever the first one shows. {PERFECT_PLAY}",
    )
    figure = among_all(pairs["mean"], "pairs", Flag(question.name, mean, flag), best)
    _show(f"{question.name} {claim}", detail, figure, pairs, caption)


def _show_in_real_game(question: Question) -> None:
    ranking = real_game_ranking()
    field = real_game.with_ranks(ranking)
    mean = _mean_in_real_game(question, field)
    if mean is None:
        return
    best = _best_of(field, "best")
    cost = cost_against(mean, best)
    game = f"in {real_game.game_name(ranking)}"
    # Only the strongest words have all been solved, so nothing else has a rank.
    rank = int((field["mean"] < mean).sum()) + 1
    if rank <= STRONG_OPENERS and not question.is_pair:
        headline = f"{question.name} ranks an estimated {ordinal(rank)} among openers {game}"
        detail = f"It needs **{mean:.3f}** guesses a game with perfect play after it. {cost}"
        flag = ordinal(rank)
    else:
        headline = f"{question.name} needs an estimated {mean:.3f} guesses {game}"
        detail = f"{cost} Only the best {STRONG_OPENERS} single words have a rank here."
        flag = "as a pair" if question.is_pair else "yours"
    kind = f"{len(field)} strong or popular openers"
    _show(
        headline,
        detail,
        among_all(field["mean"], "openers", Flag(question.name, mean, flag), best),
        field,
        real_game.caption(ranking, f"{kind}{_BLUE_BARS}"),
    )


def _mean_in_real_game(question: Question, field: pd.DataFrame) -> float | None:
    """Look up the opener's mean guesses, or else solve it. Return None while a job does that."""
    listed = field.loc[field["name"] == question.name, "mean"]
    if len(listed):
        return float(listed.item())
    played = results.simulation(question.setup, "opener")
    if played is None:
        return None
    results.show_caveats(played)
    solved = played.setup.conditions
    total_weight = sum(map(solved.aim.weight, solved.words.answers))
    return played.figures()["weighted_total"] / total_weight


def _best_of(ranking: pd.DataFrame, note: str) -> Flag:
    first = ranking.iloc[0]
    return Flag(first["name"], first["mean"], note)


def _show(
    headline: str, detail: str, figure: go.Figure, field: pd.DataFrame, caption: Caption
) -> None:
    data = field.filter(["rank", "name", "mean"])
    finding(headline, detail, figure, data, name="opener-standing", caption=caption)


def _show_split(question: Question) -> None:
    split = opening_split(question.conditions, question.openers)
    left = f"Answers that still fit after {question.name}"
    bits = "Each bit halves the possible answers. This is the entropy of the colours."
    metrics(
        {
            "Words left": (f"{split.expected:.1f}", f"{left}, in an average game."),
            "At worst": (f"{split.worst:,}", f"{left}, with the unluckiest colours."),
            "Information": (f"{split.entropy:.2f} bits", bits),
        }
    )
