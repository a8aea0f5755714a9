"""Saving a game of the NYT's to My stats, correcting it, and deleting it."""

from collections.abc import Sequence

import streamlit as st

from pages.shared.board.row_editor import draft, set_rows
from pages.shared.links import allow_spoilers, review_token
from pages.shared.sync.player import Player, today
from wordle_core.rules.daily import puzzle_day, puzzle_number
from wordle_core.rules.game import MAX_GUESSES, Game
from wordle_core.rules.records import Mode, Record
from wordle_core.rules.words import OFFICIAL_LISTS, list_label


def record_of(game: Game, records: Sequence[Record]) -> Record | None:
    """The player's latest copy of the game, on whatever list."""

    def moves(game: Game) -> tuple[object, ...]:
        return game.answers, game.guesses, game.rules.hard

    return next((one for one in reversed(records) if moves(one.game) == moves(game)), None)


def offer_to_keep(game: Game, player: Player | None, record: Record | None) -> int | None:
    """The NYT puzzle that the game is, if it is one."""
    if player and record and record.mode is Mode.ELSEWHERE and record.puzzle is not None:
        _show_saved(player, game, record.puzzle)
        return record.puzzle
    official = game.rules.words.name in OFFICIAL_LISTS
    whole = game.over and len(game.guesses) <= MAX_GUESSES
    if player and not record and official and whole and "puzzle" in st.query_params:
        return _offer_to_save(player, game)
    return None


def _offer_to_save(player: Player, game: Game) -> int:
    latest, asked = puzzle_number(today()), st.query_params["puzzle"]
    puzzles = range(latest, -1, -1)
    default = next((puzzle for puzzle in puzzles if str(puzzle) == asked), latest)
    with st.container(horizontal=True, gap="xsmall"):
        puzzle = st.selectbox(
            "The puzzle's number or date",
            puzzles,
            latest - default,
            _label,
            label_visibility="collapsed",
            width=200,
        )
        with player.reading() as history:
            taken = {one.puzzle: one.game for one in history.elsewhere()}.get(puzzle)
        label = "Replace" if taken else "Save"
        st.button(label, type="primary", on_click=_save, args=(player, game, puzzle))
    if taken:
        st.caption(f"You have already saved {taken.answers[0].upper()} for this puzzle.")
    return puzzle


def _show_saved(player: Player, game: Game, puzzle: int) -> None:
    with st.popover(f"Saved to My stats as #{puzzle}", icon=":material/check:", type="tertiary"):
        st.caption(f"The NYT's puzzle of {_day(puzzle)}.")
        st.button("Correct the rows", on_click=_correct, args=(game, puzzle))
        st.button("Delete, or change the day", on_click=_delete, args=(player, game, puzzle))


def _day(puzzle: int) -> str:
    day = puzzle_day(puzzle)
    return f"{day.day} {day:%b %Y}"


def _label(puzzle: int) -> str:
    return f"#{puzzle} · {_day(puzzle)}"


def _save(player: Player, game: Game, puzzle: int) -> None:
    with player.changing() as history:
        history.save_elsewhere({puzzle: game})


def _delete(player: Player, game: Game, puzzle: int) -> None:
    """The review stays open, so that the game can be saved again."""
    with player.changing() as history:
        history.delete_elsewhere(puzzle)
    token = review_token(game.rules, game.answers[0], game.guesses)
    allow_spoilers(token)
    st.query_params.from_dict({"game": token, "puzzle": str(puzzle)})


def _correct(game: Game, puzzle: int) -> None:
    hard = "true" if game.rules.hard else "false"
    st.query_params.from_dict({"list": list_label(game.rules.words.name), "hard": hard})
    set_rows(game.boards[0])
    draft().puzzle = puzzle
