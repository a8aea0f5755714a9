"""A room's results: each board of the last round, and the standings of the match."""

import pandas as pd
import streamlit as st

from pages.sections.rooms.race import minutes, outcome, round_title
from pages.shared.background import in_background
from pages.shared.board.tiles import show_boards
from pages.shared.charts.basic import score_distribution
from pages.shared.charts.display import Column, chart, section, table
from pages.shared.links import open_review
from pages.shared.lists import is_solvable
from pages.shared.text import plain
from wordle_core.analysis.history import score_counts
from wordle_core.coach.kernels import kernels_for
from wordle_core.coach.played import Played
from wordle_core.coach.summaries import Summary, summarise
from wordle_core.i18n import _
from wordle_core.results.jobs import COACH
from wordle_core.rooms.views import RoomView, Round
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import Game, Rules


def show_round(room: RoomView) -> None:
    """Show each board of the round that has just ended, with its review."""
    latest = room.rounds[-1]
    words = room.terms.rules.words
    answer = plain(words.capitals(latest.answer or ""))
    section(round_title(room), _("The word was **{word}**.", word=answer))
    boards = st.container(horizontal=True, gap="medium")
    reviews = _reviews(room.terms.rules, latest)
    for place, entry in enumerate(latest.entries, start=1):
        guesses = tuple(row.word for row in entry.rows)
        with boards.container(width="content", gap="xsmall"):
            board = (f"{place}. {entry.name}", outcome(entry), entry.rows)
            show_boards([board], small=True, words=words)
            if review := reviews.get(guesses):
                _show_cost_and_luck(review)
            if guesses and st.button(
                _("Review"), key=f"review-{place}", type="tertiary", icon=":material/rate_review:"
            ):
                open_review(Game(room.terms.rules, (latest.answer or "",), guesses))
    if reviews:
        st.caption(
            _(
                "Both figures are in guesses. Cost is what the player's choices lost against the "
                "best play, on average. Luck is what the colours saved them."
            )
        )


def _show_cost_and_luck(review: Summary) -> None:
    about = "" if review.certainty.is_final else "≈ "
    cost = f"{_('Cost')} {about}{review.cost:z.2f}"
    luck = f"{_('Luck')} {about}{review.saved_by_luck:+z.2f}"
    st.caption(f"{cost}  \n{luck}")


def _reviews(rules: Rules, latest: Round) -> dict[tuple[str, ...], Summary]:
    """Return the review of each game of the round by its guesses, or none until they are ready."""
    if not is_solvable(rules.words):
        return {}
    games = tuple(
        Played.of(Game(rules, (latest.answer or "",), tuple(row.word for row in entry.rows)))
        for entry in latest.entries
        if entry.rows
    )
    label = _("Reviewing the round")
    needs = kernels_for(Conditions.of(rules))
    done = in_background(
        "round", games, lambda stop: summarise(games, stop), label, needs, COACH, patience=0
    )
    return {game.guesses: summary for game, summary in done or ()}


def show_standings(room: RoomView) -> None:
    totals = room.standings()
    merits = [total.merit for total in totals]
    frame = pd.DataFrame(totals)
    frame["rank"] = [merits.index(merit) + 1 for merit in merits]  # equals share a rank
    frame["time"] = [minutes(total.seconds) if total.seconds else "–" for total in totals]
    left, right = st.columns(2, gap="medium")
    with left:
        section(
            _("Standings"),
            _(
                "The fewest guesses win, and a lost or missed round counts as 7. "
                "A tie goes to whoever played more rounds, and then to the quicker."
            ),
        )
        columns: dict[str, Column] = {
            "rank": "#",
            "name": _("Player"),
            "guesses": _("Guesses"),
            "time": _("Time to solve"),
        }
        table(frame, columns, "room-standings", export=False)
    with right:
        section(_("Guesses"), _("How many guesses each player took, over the rounds so far."))
        counts = score_counts({total.name: total.scores for total in totals})
        chart(score_distribution(counts), _("Games by guesses taken"), export=False)
