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
        figures[_("Average guesses")] = (mean, _("Your average number of guesses in a won game."))
    if summary.best_streak or summary.nyt_streak is None:
        unbeaten = _("Daily wins since your last loss. Missed days do not end it.")
        figures |= {
            _("Streak"): (f"{summary.streak:,}", _("Daily wins on consecutive days.")),
            _("Best streak"): f"{summary.best_streak:,}",
            _("Wins in a row"): (f"{summary.unbeaten:,}", unbeaten),
        }
    if summary.nyt_streak is not None:
        sources = _(
            "Wins on consecutive days in the NYT's game, from the games, chats and totals that "
            "you have brought here."
        )
        figures[_("NYT streak")] = (f"{summary.nyt_streak:,}", sources)
        figures[_("Best NYT streak")] = f"{summary.nyt_best_streak:,}"
    metrics(figures)
    if summary.unbeaten > summary.streak:
        st.caption(_("A missed day ends a streak, but not your wins in a row."))


def show_overview(chosen: Selection) -> None:
    parts = _by_variant(chosen)
    if len(parts) > 1:
        _show_variants(parts)
    # Variants have games of different lengths, so a chart of guesses never mixes them.
    variant = max(parts, key=lambda variant: _summary(parts[variant]).played)
    most_played = parts[variant]
    suffix = f" · {variant.label}" if len(parts) > 1 else ""
    left, right = st.columns(2, gap="medium")
    with left:
        _show_guesses(most_played, variant, _("How many guesses you take") + suffix)
    if most_played.games.empty:
        return
    with right:
        _show_form(most_played.games, variant, _("Your form over time") + suffix)
    if variant is Variant.CLASSIC:
        show_adjusted(most_played.with_words, chosen.records)
    _show_calendar(chosen.games)
    _show_openers(most_played.games, _("Your openers") + suffix)


def _summary(chosen: Selection) -> history.Summary:
    return history.summarise(
        chosen.games, puzzle_number(today()), streaks_from=chosen.every_mode, totals=chosen.totals
    )


def _by_variant(chosen: Selection) -> dict[Variant, Selection]:
    """Split the selection by variant, leaving out those with nothing to show."""
    parts = {
        variant: replace(
            chosen,
            games=chosen.games[chosen.games["variant"] == variant],
            totals=chosen.totals if variant is Variant.CLASSIC else None,
        )
        for variant in Variant
    }
    return {variant: part for variant, part in parts.items() if part.totals or len(part.games)}


def _result_columns(mean_heading: str) -> dict[str, Column]:
    return {
        "games": _("Games"),
        "win_rate": (_("Won"), "percent"),
        "mean": (mean_heading, "%.2f"),
    }


def _show_variants(parts: dict[Variant, Selection]) -> None:
    rows = []
    for variant, part in parts.items():
        summary = _summary(part)
        win_rate = summary.wins / max(summary.played, 1)
        rows.append((variant.label, summary.played, win_rate, summary.mean))
    frame = pd.DataFrame(rows, columns=["variant", "games", "win_rate", "mean"])
    section(_("By variant"), _("Choose a variant above to see its charts."))
    columns = {"variant": _("Variant"), **_result_columns(_("Average guesses"))}
    table(frame, columns, "my-variants", export=False)


def _show_guesses(part: Selection, variant: Variant, title: str) -> None:
    own = history.scores(part.games, part.totals)
    scores = {_("You"): own}
    about = _("The number of your games that took each number of guesses.")
    # Beside results that have no words, the solver's bars would count other games.
    all_have_words = len(own) == len(part.with_words)
    is_comparable = variant is Variant.CLASSIC and all_have_words
    if is_comparable and (solver := solver_scores(part.with_words, part.records)):
        scores[_("Solver")] = solver
        about = _("Your games, beside a computer solver that was given the same answers.")
    section(title, about)
    counts = history.score_counts(scores, variant.max_guesses)
    chart(score_distribution(counts), _("Games by guesses taken"), name="my-guesses", export=False)


def _show_form(games: pd.DataFrame, variant: Variant, title: str) -> None:
    about = _(
        "Your average over the latest {window} games. Lower is better; a loss counts as {loss}.",
        window=_WINDOW,
        loss=variant.max_guesses + 1,
    )
    section(title, about)
    figure = charts.rolling_mean(history.rolling_mean(games, _WINDOW))
    chart(figure, _("Rolling mean of guesses"), name="my-form", export=False)


def _show_calendar(games: pd.DataFrame) -> None:
    days = history.by_day(games)
    section(
        _("Calendar"),
        ngettext("You have played on {count} day.", "You have played on {count} days.", len(days)),
    )
    figure = charts.calendar(days, today())
    chart(figure, _("Mean guesses on each day"), name="my-days", export=False)
    with controls():
        yesterday = today() - timedelta(days=1)
        day = st.date_input(
            _("Missed a day?"), yesterday, min_value=FIRST_DAY, max_value=yesterday, width=160
        )
        puzzle = str(puzzle_number(day or yesterday))
        link_to("play", _("Play it from the archive"), mode="archive", puzzle=puzzle)


def _show_openers(games: pd.DataFrame, title: str) -> None:
    openers = history.by_opener(games)
    if len(openers):
        section(title, _("How your games went after each first guess."))
        columns = {"opener": _("Opener"), **_result_columns(_("Guesses a game"))}
        table(openers, columns, "my-openers", export=False)
