"""Saving a game of the NYT's to My stats, correcting it, and deleting it."""

from collections.abc import Sequence
from operator import attrgetter

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.board.row_editor import puzzle_in_address, set_rows
from pages.shared.failures import safe_callback
from pages.shared.links import allow_spoilers
from pages.shared.sync.player import Player, today
from pages.shared.text import long_date
from wordle_core.coach.past import AnswerRecord, puzzles_with
from wordle_core.rules.daily import puzzle_day, puzzle_number
from wordle_core.rules.game import MAX_GUESSES, Game
from wordle_core.rules.records import Mode, Record
from wordle_core.rules.words import OFFICIAL_LISTS, list_label
from wordle_core.storage.history import History


def record_of(game: Game, records: Sequence[Record]) -> Record | None:
    """Find the player's latest copy of the game, on whatever list."""
    moves = attrgetter("answers", "guesses", "rules.difficulty.is_hard")
    return next((one for one in reversed(records) if moves(one.game) == moves(game)), None)


def puzzle_of(game: Game, record: Record | None) -> int | None:
    """Return the NYT puzzle that the game is, if it is one. A shared link names it as `day`."""
    if record and record.mode is Mode.ELSEWHERE:
        return record.puzzle
    if game.rules.words.name not in OFFICIAL_LISTS or len(game.answers) > 1:
        return None
    return puzzle_in_address("puzzle" if "puzzle" in st.query_params else "day")


def offer_to_keep(
    game: Game, player: Player, record: Record | None, puzzle: int, answers: AnswerRecord
) -> None:
    is_whole = game.over and len(game.guesses) <= MAX_GUESSES
    if record and record.mode is Mode.ELSEWHERE:
        _show_saved(player, game, puzzle)
    elif is_whole and not record and "puzzle" in st.query_params:
        _offer_to_save(player, game, puzzle, answers)


def _offer_to_save(player: Player, game: Game, puzzle: int, answers: AnswerRecord) -> None:
    latest = max(puzzle_number(today()), puzzle)
    saved = {one.puzzle: one.game for one in player.read(History.elsewhere)}
    taken = saved.get(puzzle)
    st.session_state["puzzle"] = puzzle
    with st.container(horizontal=True, gap="xsmall"):
        st.selectbox(
            "The puzzle's number or date",
            range(latest, -1, -1),
            format_func=_label,
            key="puzzle",
            on_change=lambda: set_parameter("puzzle", str(st.session_state["puzzle"])),
            label_visibility="collapsed",
            width=200,
        )
        label = "Replace" if taken else "Save"
        st.button(label, type="primary", on_click=_save, args=(player, game, puzzle))
    if taken:
        st.caption(f"You have already saved {taken.answers[0].upper()} for this puzzle.")
    runs_to = long_date(answers.runs_to(before=puzzle_number(today())))
    st.caption(f"The date comes from the NYT's past answers, which we have up to {runs_to}.")
    _offer_other_day(game.answers[0], puzzle, latest, answers)


def _offer_other_day(answer: str, puzzle: int, latest: int, answers: AnswerRecord) -> None:
    """The NYT repeats answers, so a word that the record has may be today's all the same."""
    earlier = puzzles_with(answer, answers, latest)
    if not earlier:
        return
    if earlier[0] != puzzle:
        label, other = f"It was {_label(earlier[0])}", earlier[0]
    elif latest not in answers:
        label, other = "No, it is today's puzzle", latest
    else:
        return
    st.button(label, type="tertiary", on_click=set_parameter, args=("puzzle", str(other)))


def _show_saved(player: Player, game: Game, puzzle: int) -> None:
    with st.popover(f"Saved to My stats as #{puzzle}", icon=":material/check:", type="tertiary"):
        st.caption(f"The NYT's puzzle {_label(puzzle)}.")
        st.button("Correct the rows", on_click=_correct, args=(game, puzzle))
        st.button("Delete, or change the day", on_click=_delete, args=(player, puzzle))


def _label(puzzle: int) -> str:
    day = puzzle_day(puzzle)
    return f"#{puzzle} · {day.day} {day:%b %Y}"


@safe_callback
def _save(player: Player, game: Game, puzzle: int) -> None:
    with player.changing() as history:
        history.save_elsewhere({puzzle: game})


@safe_callback
def _delete(player: Player, puzzle: int) -> None:
    """Delete the game, but leave its review open so that it can be saved again."""
    with player.changing() as history:
        history.delete_elsewhere(puzzle)
    set_parameter("puzzle", str(puzzle))
    allow_spoilers(st.query_params["game"])


def _correct(game: Game, puzzle: int) -> None:
    rules = {
        "list": list_label(game.rules.words.name),
        "hard": str(game.rules.difficulty.is_hard).lower(),
    }
    st.query_params.from_dict(rules | {"puzzle": str(puzzle)})
    set_rows(game.boards[0])
