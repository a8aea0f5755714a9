"""A room when no board is on screen: the way in, its players and its results."""

import pandas as pd
import streamlit as st

from pages.sections.rooms.race import minutes, outcome, round_title
from pages.shared.background import in_background
from pages.shared.board.tiles import show_boards
from pages.shared.charts.basic import score_distribution
from pages.shared.charts.display import Column, chart, section, table
from pages.shared.failures import plain_failures
from pages.shared.links import app_link, open_review
from pages.shared.lists import is_solvable, label_of, offered_lists, word_list
from pages.shared.sync.player import Player
from pages.shared.sync.preferences import preferences
from pages.shared.text import plain
from wordle_core.analysis.history import score_counts
from wordle_core.coach.habits import Summary, summarise
from wordle_core.coach.kernels import kernels_for
from wordle_core.coach.played import Played
from wordle_core.i18n import _
from wordle_core.results.jobs import COACH
from wordle_core.rooms.hosting import ROUNDS, Rooms
from wordle_core.rooms.views import RoomView, Round
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.storage.profile import MAX_NAME_LENGTH
from wordle_core.storage.rooms import Terms

_CLOCKS = [0, 60, 120, 180, 300]


def show_entrance(player: Player, invited_to: str) -> None:
    """Ask for a name, and then join a room or make one."""
    rooms, code = Rooms(player.play), None
    name = st.text_input(
        _("Your name"), player.profile().name, MAX_NAME_LENGTH, width=320, live=True
    )
    left, right = st.columns(2, gap="medium")
    with left, st.form("join"), plain_failures():
        section(_("Join a room"), _("With the code or link that a friend sent you."))
        typed = st.text_input(_("Room code"), invited_to, max_chars=200, autocomplete="off")
        if st.form_submit_button(_("Join"), type="primary"):
            code = rooms.join(typed, name)
    with right, st.form("create"), plain_failures():
        section(_("Host a room"), _("For 2 to 8 players."))
        list_name, difficulty, rounds, seconds = _ask_terms()
        if st.form_submit_button(_("Create the room")):
            rules = Rules(word_list(list_name), difficulty)
            code = rooms.create(name, Terms(rules, rounds, seconds or None))
    if code:
        st.query_params["room"] = code
        st.rerun()


def _ask_terms() -> tuple[str, Difficulty, int, int]:
    lists, levels = offered_lists(), {level: level.label for level in Difficulty}
    clocks = {seconds: minutes(seconds) if seconds else _("No clock") for seconds in _CLOCKS}
    with st.container(horizontal=True):
        name = st.selectbox(
            _("Word list"), lists, lists.index(preferences().list_name), label_of, width=190
        )
        difficulty = st.selectbox(_("Difficulty"), list(levels), 0, levels.__getitem__, width=110)
        rounds = st.selectbox(_("Rounds"), ROUNDS, 2, width=110)
        seconds = st.selectbox(_("Time for each round"), _CLOCKS, 0, clocks.__getitem__, width=190)
    return name, difficulty, rounds, seconds


def show_members(room: RoomView) -> None:
    rules = room.terms.rules
    clock = minutes(room.terms.seconds) if room.terms.seconds else _("No clock")
    terms = [
        rules.words.label,
        rules.difficulty.label,
        _("Rounds") + f": {room.terms.rounds}",
        clock,
    ]
    section(_("Room {code}", code=f"{room.code[:4]}-{room.code[4:]}"), plain(" · ".join(terms)))
    st.code(app_link("rooms", room=room.code), language=None, wrap_lines=True, width=520)
    with st.container(horizontal=True):
        for member in room.members:
            facts = {_("host"): member.is_host, _("you"): member.is_you, _("away"): member.is_away}
            notes = ", ".join(note for note, true in facts.items() if true)
            label = f"{member.name} ({notes})" if notes else member.name
            st.badge(
                plain(label), icon=":material/person:", color="gray" if member.is_away else "blue"
            )


def show_round(room: RoomView) -> None:
    """Show each board of the round that has just ended, with its review."""
    latest = room.rounds[-1]
    words = room.terms.rules.words
    word = words.capitals(latest.answer or "")
    section(round_title(room), _("The word was **{word}**.", word=word))
    boards = st.container(horizontal=True, gap="medium")
    reviews = _reviews(room.terms.rules, latest)
    for place, entry in enumerate(latest.entries, 1):
        guesses = tuple(row.word for row in entry.rows)
        with boards.container(width="content", gap="xsmall"):
            board = (f"{place}. {entry.name}", outcome(entry), entry.rows)
            show_boards([board], small=True, words=words)
            if review := reviews.get(guesses):
                about = "" if review.certainty.is_final else "≈ "
                cost, luck = _("Cost"), _("Luck")
                st.caption(
                    f"{cost} {about}{review.cost:.2f}  \n{luck} {about}{review.saved_by_luck:+.2f}"
                )
            if guesses and st.button(
                _("Review"), f"review-{place}", type="tertiary", icon=":material/rate_review:"
            ):
                open_review(room.terms.rules, latest.answer or "", guesses)


def _reviews(rules: Rules, latest: Round) -> dict[tuple[str, ...], Summary]:
    if not is_solvable(rules.words):
        return {}
    games = tuple(
        Played.of(Game(rules, (latest.answer or "",), tuple(row.word for row in entry.rows)))
        for entry in latest.entries
        if entry.rows
    )
    label, needs = _("Reviewing the round"), kernels_for(Conditions.of(rules))
    done = in_background(
        "round", games, lambda stop: summarise(games, stop), label, needs, COACH, patience=0
    )
    return {game.guesses: summary for game, summary in done or ()}


def show_standings(room: RoomView) -> None:
    totals = room.standings()
    merits = [total.merit for total in totals]
    frame = pd.DataFrame(totals).assign(rank=[merits.index(merit) + 1 for merit in merits])
    frame["time"] = frame["seconds"].map(minutes)
    left, right = st.columns(2, gap="medium")
    with left:
        section(
            _("Standings"),
            _("By guesses, then rounds played, then time. A lost or missed round counts 7."),
        )
        columns: dict[str, Column] = {
            "rank": "#",
            "name": _("Player"),
            "guesses": _("Guesses"),
            "time": _("Time"),
        }
        table(frame, columns, "room-standings")
    with right:
        section(_("Guesses"), _("Each player's rounds so far."))
        counts = score_counts({total.name: total.scores for total in totals})
        chart(score_distribution(counts), _("Games by guesses taken"))
