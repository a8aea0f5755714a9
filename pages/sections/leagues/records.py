"""The views behind More: streaks, monthly winners, head to head, form, scores and hard days."""

from collections.abc import Callable, Mapping

import pandas as pd
import streamlit as st

from pages.sections.leagues.charts import form_lines, show_figure
from pages.sections.leagues.styles import lead
from pages.shared.charts.basic import score_shares, shares
from wordle_core.analysis import standings as analysis
from wordle_core.analysis.history import score_counts
from wordle_core.analysis.strength import fit
from wordle_core.frontends.charts import BLUE, GREY, PEOPLE, RED
from wordle_core.i18n import _
from wordle_core.leagues.scoreboard import Scoreboard

_PLAYERS_CHARTED = 25


def show_records(board: Scoreboard, scores: pd.DataFrame, today: int) -> None:
    keenest = scores["player"].value_counts().index.tolist()
    players = sorted(keenest, key=lambda name: name != board.viewer)
    views: dict[str, Callable[[], None]] = {
        _("Streaks"): lambda: _show_streaks(scores, today),
        _("Monthly winners"): lambda: _show_monthly_winners(scores),
        _("Head to head"): lambda: _show_head_to_head(scores, players),
        _("Recent form"): lambda: _show_form(scores, players),
        _("Scores"): lambda: _show_scores(scores, players, board),
        _("Hardest days"): lambda: _show_hardest_days(scores),
    }
    for place, (title, show) in enumerate(views.items()):
        view = st.expander(title, expanded=place == 0, key=f"records-{place}", on_change="rerun")
        if view.open:
            with view:
                show()


def _show_streaks(scores: pd.DataFrame, today: int) -> None:
    streaks = analysis.streaks(scores, today)
    best = streaks.iloc[0]
    if best["best"] > 1:
        sentence = _(
            "{name} has the longest streak: {days:,} wins on consecutive days.",
            name=best["player"],
            days=best["best"],
        )
        lead(sentence)
    headings = {"player": _("Name"), "current": _("Streak"), "best": _("Best streak")}
    _show_table(streaks, headings, _("Streaks"))


def _show_monthly_winners(scores: pd.DataFrame) -> None:
    st.caption(_("The lowest adjusted average of each month, among those who played regularly."))
    headings = {"month": _("Month"), "player": _("Name"), "adjusted": _("Adjusted")}
    _show_table(analysis.monthly_winners(scores), headings, _("Monthly winners"))


def _show_head_to_head(scores: pd.DataFrame, players: list[str]) -> None:
    player = st.selectbox(_("Name"), players, width=260)
    record = analysis.head_to_head(scores, player)
    if record.empty:
        lead(_("Nobody else has played a puzzle that {name} did.", name=player))
        return
    sentence = _(
        "{name} has won more days than lost against {ahead:,} of {rivals:,} others. "
        "Fewer guesses wins the day.",
        name=player,
        ahead=(record["wins"] > record["losses"]).sum(),
        rivals=len(record),
    )
    lead(sentence)
    outcomes = {"wins": _("Won"), "draws": _("Drawn"), "losses": _("Lost")}
    counts = record.head(_PLAYERS_CHARTED).set_index("rival")[list(outcomes)]
    figure = shares(
        counts.rename(columns=outcomes), _("Puzzles that both played"), (BLUE, GREY, RED)
    )
    show_figure(figure, _("Head to head"))


def _show_form(scores: pd.DataFrame, players: list[str]) -> None:
    st.caption(
        _(
            "Each person's average over their last {games} games, allowing for how hard those "
            "puzzles were.",
            games=analysis.FORM_WINDOW,
        )
    )
    chosen = st.multiselect(_("People"), players, players[:3], max_selections=len(PEOPLE))
    show_figure(form_lines(analysis.form(scores, fit(scores)), chosen), _("Recent form"))


def _show_scores(scores: pd.DataFrame, players: list[str], board: Scoreboard) -> None:
    limit = board.rules.max_guesses
    by_player = scores.groupby("player")["score"].agg(list)
    counts = score_counts({name: by_player[name] for name in players[:_PLAYERS_CHARTED]}, limit)
    commonest = scores["score"].mode().iloc[0]
    sentence = _(
        "The commonest score is {score}/{limit}, in {share:.0%} of games.",
        score="X" if commonest == board.loss else commonest,
        limit=limit,
        share=(scores["score"] == commonest).mean(),
    )
    lead(sentence)
    show_figure(score_shares(counts), _("Scores"))


def _show_hardest_days(scores: pd.DataFrame) -> None:
    days = analysis.hardest_days(scores, fit(scores))
    worst = days.iloc[0]
    sentence = _(
        "Puzzle {puzzle:,} was the hardest, allowing for who played it. It took {mean:.2f} "
        "guesses on average, against the usual {usual:.2f}.",
        puzzle=worst["puzzle"],
        mean=worst["mean"],
        usual=scores["score"].mean(),
    )
    lead(sentence)
    headings = {"day": _("Day"), "puzzle": _("Puzzle"), "mean": _("Average"), "players": _("Games")}
    _show_table(days.assign(day=days["day"].dt.date), headings, _("Hardest days"))


def _show_table(frame: pd.DataFrame, headings: Mapping[str, str], title: str) -> None:
    config = {
        column: st.column_config.NumberColumn(heading, format="%.2f")
        if frame[column].dtype == float
        else st.column_config.Column(heading)
        for column, heading in headings.items()
    }
    st.dataframe(frame[list(headings)], column_config=config, hide_index=True, alt=title)
