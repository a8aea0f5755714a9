"""My stats > Overview: all the games together, and then by variant."""

from dataclasses import replace
from datetime import timedelta

import pandas as pd
import streamlit as st

from pages.sections.my_stats import charts
from pages.sections.my_stats.adjusted import show_adjusted
from pages.sections.my_stats.by_rules import solver_scores
from pages.sections.my_stats.selection import Selection
from pages.shared.charts.basic import score_distribution
from pages.shared.charts.display import Column, chart, controls, metrics, section, table
from pages.shared.navigation import link_to
from pages.shared.sync.player import today
from wordle_core.analysis import history
from wordle_core.i18n import _, ngettext
from wordle_core.rules.daily import FIRST_DAY, puzzle_number
from wordle_core.rules.game import Variant

_WINDOW = 20


def show_summary(chosen: Selection) -> None:
    summary = _summary(chosen)
    figures: dict[str, str | tuple[str, str]] = {
        _("Played"): f"{summary.played:,}",
        _("Won"): f"{summary.wins / summary.played:.0%}" if summary.played else "–",
    }
    if len(_by_variant(chosen)) == 1:
        mean = f"{summary.mean:.2f}" if summary.mean else "–"
        figures[_("Mean")] = (mean, _("Guesses in a won game."))
    if summary.best_streak or summary.nyt_streak is None:
        unbeaten = _("Daily wins since your last loss. Missed days do not end it.")
        figures |= {
            _("Streak"): (f"{summary.streak:,}", _("Daily wins on consecutive days.")),
            _("Best streak"): f"{summary.best_streak:,}",
            _("Unbeaten"): (f"{summary.unbeaten:,}", unbeaten),
        }
    if summary.nyt_streak is not None:
        sources = _("From the NYT games that you have saved or claimed, and your totals.")
        figures[_("NYT streak")] = (f"{summary.nyt_streak:,}", sources)
        figures[_("Best NYT streak")] = f"{summary.nyt_best_streak:,}"
    metrics(figures)


def show_overview(chosen: Selection) -> None:
    parts = _by_variant(chosen)
    if len(parts) > 1:
        _show_variants(parts)
    # Variants have games of different lengths, so a chart of guesses never mixes them.
    variant = max(parts, key=lambda variant: _summary(parts[variant]).played)
    part, suffix = parts[variant], f" · {variant.label}" if len(parts) > 1 else ""
    left, right = st.columns(2, gap="medium")
    with left:
        _show_guesses(part, variant, _("Guesses") + suffix)
    if part.games.empty:
        return
    with right:
        loss = variant.max_guesses + 1
        section(_("Form") + suffix, _("Lower is better. A loss counts as {loss}.", loss=loss))
        form = history.rolling_mean(part.games, _WINDOW)
        chart(charts.rolling_mean(form, _WINDOW), _("Rolling mean of guesses"), form, "my-form")
    if variant is Variant.CLASSIC:
        show_adjusted(part.with_words, chosen.records)
    _show_calendar(chosen.games)
    if len(openers := history.by_opener(part.games)):
        section(_("Your openers") + suffix, _("How your games went after each first guess."))
        table(openers, {"opener": _("Opener"), **_result_columns()}, "my-openers")


def _summary(chosen: Selection) -> history.Summary:
    number = puzzle_number(today())
    return history.summarise(chosen.games, number, chosen.every_mode, chosen.totals)


def _by_variant(chosen: Selection) -> dict[Variant, Selection]:
    parts = {
        variant: replace(
            chosen,
            games=chosen.games[chosen.games["variant"] == variant],
            totals=chosen.totals if variant is Variant.CLASSIC else None,
        )
        for variant in Variant
    }
    return {variant: part for variant, part in parts.items() if part.totals or len(part.games)}


def _result_columns() -> dict[str, Column]:
    return {
        "games": _("Games"),
        "win_rate": (_("Won"), "percent"),
        "mean": (_("Mean guesses"), "%.2f"),
    }


def _show_variants(parts: dict[Variant, Selection]) -> None:
    summaries = {variant.label: _summary(part) for variant, part in parts.items()}
    rows = [(name, s.played, s.wins / max(s.played, 1), s.mean) for name, s in summaries.items()]
    frame = pd.DataFrame(rows, columns=["variant", "games", "win_rate", "mean"])
    section(_("By variant"), _("The mean is of won games. Choose a variant above to chart it."))
    table(frame, {"variant": _("Variant"), **_result_columns()}, "my-variants")


def _show_guesses(part: Selection, variant: Variant, title: str) -> None:
    scores = {_("You"): history.scores(part.games, part.totals)}
    # Beside results that have no words, the solver's bars would count other games.
    if variant is Variant.CLASSIC and len(scores[_("You")]) == len(part.with_words):
        scores[_("Solver")] = solver_scores(part.with_words, part.records)
    scores = {who: some for who, some in scores.items() if some or who == _("You")}
    section(
        title,
        _("Beside a solver on the same words.") if len(scores) > 1 else _("In all these games."),
    )
    counts = history.score_counts(scores, variant.max_guesses)
    chart(score_distribution(counts), _("Games by guesses taken"), counts, "my-guesses")


def _show_calendar(games: pd.DataFrame) -> None:
    days = history.by_day(games)
    section(
        _("Calendar"),
        ngettext("You have played on {count} day.", "You have played on {count} days.", len(days)),
    )
    chart(charts.calendar(days, today()), _("Mean guesses on each day"), days, "my-days")
    with controls():
        last = today() - timedelta(days=1)
        day = st.date_input(_("Missed a day?"), last, FIRST_DAY, last, width=160) or last
        puzzle = str(puzzle_number(day))
        link_to("play", _("Play it from the archive"), mode="archive", puzzle=puzzle)
