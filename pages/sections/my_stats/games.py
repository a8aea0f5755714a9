"""My stats > Games: every game, and correcting those that were brought from elsewhere."""

import streamlit as st

from pages.sections.my_stats.selection import Selection
from pages.shared.board.tiles import show_boards
from pages.shared.charts.display import Column, table
from pages.shared.failures import plain_failures
from pages.shared.forms import as_last_drawn
from pages.shared.links import open_review
from pages.shared.sync.player import Player, today
from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.daily import FIRST_DAY, puzzle_number
from wordle_core.rules.game import Game, Rules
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
        picked = table(
            newest,
            columns,
            "my-games",
            on_select="rerun",
            selection_mode="single-cell",
            key=f"games-{hash(tuple(newest['id']))}",  # a row's number means nothing in other rows
        ).selection.cells
    with right:
        if record := chosen.records.get(newest["id"].iloc[picked[0][0] if picked else 0]):
            _show_game(player, record)
        else:
            _show_claim(player)


def _show_game(player: Player, record: Record) -> None:
    game, words = record.game, record.game.rules.words
    boards = [
        (words.capitals(answer), "", rows)
        for answer, rows in zip(game.answers, game.boards, strict=True)
    ]
    show_boards(boards, small=len(boards) > 1, words=words)
    if game.guesses and st.button(_("Review this game"), icon=":material/rate_review:"):
        open_review(game.rules, ",".join(game.answers), game.guesses)
    if record.mode is Mode.ELSEWHERE:
        with st.expander(_("Correct or delete"), key=f"mend-{record.id}"):
            _correct_or_delete(player, record)


def _show_claim(player: Player) -> None:
    st.caption(_("This result is from a chat, so it has no words."))
    with st.popover(_("Not yours?")):
        count = len(player.claims())
        st.markdown(_("Every result without words goes: {count:,} in all.", count=count))
        if st.button(_("Remove all results from chats")):
            with plain_failures():
                with player.changing() as history:
                    history.unclaim()
                st.rerun()


def _correct_or_delete(player: Player, record: Record) -> None:
    record = as_last_drawn(f"save-{record.id}", record)
    game, old = record.game, record.puzzle or 0
    with st.form(f"correct-{record.id}", border=False):
        day = st.date_input(_("Day"), record.day, FIRST_DAY, max(today(), record.day))
        guesses = st.text_input(_("Guesses"), " ".join(game.guesses), max_chars=100)
        answer = st.text_input(_("Answer"), game.answers[0], max_chars=30)
        with st.container(horizontal=True):
            saving = st.form_submit_button(_("Save"), type="primary", key=f"save-{record.id}")
            deleting = st.form_submit_button(_("Delete this game"))
    if not (saving or deleting):
        return
    with plain_failures():
        with player.changing() as history:
            history.delete_elsewhere(old)
            if saving:
                if any(other.day == day for other in history.elsewhere()):
                    raise InputError(_("You have another NYT game saved for that day."))
                history.save_elsewhere({puzzle_number(day): _replayed(game.rules, answer, guesses)})
        st.rerun()


def _replayed(rules: Rules, answer: str, guesses: str) -> Game:
    game = Game(rules, (rules.words.checked(answer),))
    for guess in guesses.replace(",", " ").split():
        game = game.replay(rules.words.checked(guess))
    return game
