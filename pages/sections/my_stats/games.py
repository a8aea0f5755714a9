"""My stats > Games: every game, with its boards and a way to its review."""

import streamlit as st

from pages.sections.my_stats.selection import Selection
from pages.shared.board.tiles import show_boards
from pages.shared.charts.display import Column, table
from pages.shared.failures import plain_failures
from pages.shared.links import open_review
from pages.shared.sync.player import Player
from wordle_core.i18n import _
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode, Record


def show_games_played(player: Player, chosen: Selection) -> None:
    games = chosen.games
    newest = games.assign(
        day=games["day"].dt.date,
        result=games["score"].astype(str).where(games["won"], "X"),
        mode=games["mode"].map({mode.value: mode.label for mode in Mode}),
        difficulty=games["difficulty"].map({level.value: level.label for level in Difficulty}),
        list=games["list"].map(chosen.list_labels),
    )[::-1]
    columns: dict[str, Column] = {
        "day": _("Day"),
        "answer": _("Answer"),
        "result": _("Guesses"),
        "mode": _("Mode"),
        "difficulty": _("Difficulty"),
        "list": _("Word list"),
    }
    left, right = st.columns([2.2, 1], gap="medium")
    with left:
        st.caption(_("Tap a row to see that game."))
        picked = table(
            newest,
            columns,
            "my-games",
            export=False,
            on_select="rerun",
            selection_mode="single-cell",
            key=f"games-{hash(tuple(newest['id']))}",  # a row's number means nothing in other rows
        ).selection.cells
    with right:
        row = picked[0][0] if picked else 0  # a picked cell is its row and its column
        if record := chosen.records.get(newest["id"].iloc[row]):
            _show_game(record)
        else:
            _show_claim(player)


def _show_game(record: Record) -> None:
    game = record.game
    words = game.rules.words
    boards = [
        (words.capitals(answer), "", rows)
        for answer, rows in zip(game.answers, game.boards, strict=True)
    ]
    show_boards(boards, small=len(boards) > 1, words=words)
    if game.guesses and st.button(_("Review this game"), icon=":material/rate_review:"):
        open_review(game)
    if record.mode is Mode.ELSEWHERE:
        st.caption(_("To correct or delete this game, open its review."))


def _show_claim(player: Player) -> None:
    st.caption(_("This result is from a chat, so it has no words."))
    with st.popover(_("Not yours?")):
        count = len(player.claims())
        warning = _(
            "This removes every result that you took from a chat, {count:,} in all. Games that "
            "have their words stay.",
            count=count,
        )
        st.markdown(warning)
        if st.button(_("Remove all results from chats")):
            with plain_failures():
                with player.changing() as history:
                    history.unclaim()
                st.rerun()
