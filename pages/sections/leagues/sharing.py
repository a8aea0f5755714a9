"""Taking a league to the chat: its summary, its invitation, and its data."""

from collections.abc import Callable
from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.leagues.day import score_text
from pages.sections.leagues.standings import standings_of
from pages.sections.leagues.styles import copy_button
from wordle_core.analysis.standings import Period
from wordle_core.i18n import _
from wordle_core.leagues.scoreboard import Scoreboard
from wordle_core.rules.daily import puzzle_day
from wordle_core.storage.downloads import to_csv, to_parquet

_MOST_LINES = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def offer_summary(title: str, board: Scoreboard, scores: pd.DataFrame, link: str) -> None:
    """Draw the button that copies the day's scores and its week's table."""
    if board.cards(answer=""):
        copy_button(_("Copy a summary for the chat"), summary(title, board, scores, link))


def summary(title: str, board: Scoreboard, scores: pd.DataFrame, link: str) -> str:
    """Write it with no words, and so that no line can be taken for someone's share."""
    day = puzzle_day(board.puzzle).isoformat()
    puzzle = _("Puzzle {number:,}", number=board.puzzle)
    lines = [f"{title} · {puzzle} · {day}"]
    for card in board.cards(answer="")[:_MOST_LINES]:
        medal = _MEDALS.get(card.rank, "▫️") if card.guesses else "▫️"
        lines.append(f"{medal} {card.name} {score_text(card, board)}")
    week = standings_of(scores[scores["puzzle"] <= board.puzzle], Period.WEEK, board.puzzle)
    if week is not None and week["games"].max() > 1:
        lines += ["", _("The week so far, in adjusted guesses a game")]
        for row in week.dropna(subset="rank").head(_MOST_LINES).itertuples():
            lines.append(f"{row.rank}. {row.player} {row.adjusted:.2f}")
    return "\n".join([*lines, "", link])


def offer_data(scores: pd.DataFrame, today: int) -> None:
    """Draw the downloads. A file is made only when it is asked for."""
    if scores.empty:
        return

    def all_time() -> bytes:
        table = standings_of(scores, Period.ALL_TIME, today)
        return to_csv(pd.DataFrame() if table is None else table)

    files: dict[str, tuple[str, Callable[[], bytes]]] = {
        _("Standings (CSV)"): ("standings.csv", all_time),
        _("Every result (CSV)"): ("results.csv", partial(to_csv, scores)),
        _("Every result (Parquet)"): ("results.parquet", partial(to_parquet, scores)),
    }
    with st.container(gap=None):
        for label, (name, make) in files.items():
            st.download_button(
                label, make, name, on_click="ignore", type="tertiary", icon=":material/download:"
            )
