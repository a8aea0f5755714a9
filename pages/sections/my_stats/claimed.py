"""My stats > From chats: results that the player has claimed from a group chat."""

from collections.abc import Sequence

import streamlit as st

from pages.shared.charts.scores import score_distribution
from pages.shared.display import chart, metrics, section
from pages.shared.player import today
from wordle_core.analysis import history
from wordle_core.i18n import _
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.records import Claim


def show_summary(summary: history.Summary) -> None:
    unbeaten = _("Daily wins since your last loss. Missed days do not end it.")
    metrics(
        {
            _("Played"): f"{summary.played:,}",
            _("Won"): f"{summary.wins / summary.played:.0%}" if summary.played else "–",
            _("Mean"): (
                f"{summary.mean:.2f}" if summary.mean else "–",
                _("Guesses in a won game."),
            ),
            _("Streak"): (f"{summary.streak:,}", _("Daily wins on consecutive days.")),
            _("Best streak"): f"{summary.best_streak:,}",
            _("Unbeaten"): (f"{summary.unbeaten:,}", unbeaten),
        }
    )


def show_claims(claims: Sequence[Claim]) -> None:
    if not claims:
        st.info(_("Import your group chat on the Group page, and choose “This is me”."))
    for series, games in history.claims_table(claims).groupby("list"):
        title = _("The NYT's puzzles") if series == "nyt" else _("Wordle Lab's puzzles")
        section(title, _("From your chats. They are kept apart from the games played here."))
        show_summary(history.summarise(games, puzzle_number(today())))
        counts = history.score_counts({_("You"): games["score"]})
        chart(
            score_distribution(counts),
            _("Games by guesses taken"),
            counts,
            f"claimed-{series}",
        )
