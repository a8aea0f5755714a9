"""Whether the rows can be right, and what to do when they cannot, or when the game is over."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

import streamlit as st

from pages.shared.board.row_editor import Tile, confirm_colours, draft, set_rows
from pages.shared.links import open_review
from pages.shared.navigation import script_of
from pages.shared.text import plain
from wordle_core.coach.fixes import ContradictionError, Fix, first_fault
from wordle_core.coach.position import Position, position_after
from wordle_core.coach.typed_rows import spelt
from wordle_core.errors import InputError
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import GREEN, GREY, YELLOW, Row
from wordle_core.rules.game import Game, Rules, guess_limit
from wordle_core.rules.hard_mode import Difficulty

_COLOUR_NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
_FIXES_SHOWN = 4
_SLIPS_SHOWN = 2


@dataclass(frozen=True)
class Checked:
    """The rows, with their position if they have one, and whatever is wrong with them."""

    rows: Sequence[Row]
    position: Position | None = None
    fixes: Sequence[Fix] = ()  # with a position, its likely slips
    suspects: Sequence[Tile] = ()
    problem: str = ""


def check_rows(conditions: Conditions, rows: Sequence[Row]) -> Checked:
    """Check the rows, up to the first that lacks its word."""
    worded = list(takewhile(lambda row: row.word, rows))
    # In the Helper, Ultra is an aim of the advice, which the rows so far need not have kept.
    is_hard = conditions.difficulty is Difficulty.HARD
    if fault := first_fault(worded, Difficulty.of(hard=is_hard)):
        tiles = [(fault.row, place) for place in range(len(rows[0].pattern))]
        return Checked(rows, suspects=tiles, problem=fault.sentence)
    try:
        position = position_after(conditions, worded)
        fixes = position.slips()[:_SLIPS_SHOWN]
    except ContradictionError as error:
        position = None
        fixes = error.fixes[:_FIXES_SHOWN]
    except InputError as error:
        return Checked(rows, problem=str(error))
    return Checked(rows, position, fixes, fixes[0].tiles if fixes else ())


def show_trouble(checked: Checked) -> bool:
    """Show what is wrong with the rows, and return whether advice may follow."""
    position = checked.position
    if checked.problem:
        st.warning(plain(checked.problem), icon=":material/warning:")
        return False
    looks_lost = position is not None and position.over and not position.solved
    if draft().typing and (checked.fixes or looks_lost):  # the last row may not be coloured yet
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown("Colour the row as your game did.", width="content")
            st.button("Done", on_click=confirm_colours)
        return False
    if checked.fixes:
        fits = "Only an obscure word fits" if position else "No word fits these colours"
        with st.container(gap="xsmall"):
            st.markdown(f"**{fits}.** Was a tile mistyped?")
            for fix in checked.fixes:
                _offer_fix(checked.rows, fix, likeliest=fix is checked.fixes[0])
    return True


def offer_review(position: Position) -> None:
    conditions, rows = position.conditions, position.rows
    limit = guess_limit(conditions.boards)
    won = position.solved and len(rows) <= limit
    st.subheader("Solved. Well done!" if won else "The game is over", anchor=False)
    if not st.button("Review this game", icon=":material/rate_review:", type="primary"):
        return
    kept_hard_mode = conditions.difficulty.is_hard and not first_fault(rows, Difficulty.HARD)
    query = {"puzzle": str(conditions.day.puzzle)} if conditions.day else {"nyt": "false"}
    if won:
        rules = Rules(position.words, Difficulty.of(hard=kept_hard_mode))
        answers = tuple(board.rows[-1].word for board in position.boards)
        open_review(Game(rules, answers, tuple(row.word for row in rows)), **query)
    query["rows"] = spelt(rows[:limit])
    query["list"] = position.words.name
    query["hard"] = str(kept_hard_mode).lower()
    st.switch_page(script_of("review"), query_params=query)  # which asks for the answer


def _offer_fix(rows: Sequence[Row], fix: Fix, *, likeliest: bool) -> None:
    mended = [Row(row.word, fix.patterns.get(n, row.pattern)) for n, row in enumerate(rows)]

    def change(row: int, place: int) -> str:
        """Word a tile's new colour. Its `place` counts through the patterns of all the boards."""
        pattern = fix.patterns[row]
        *earlier_boards, earlier_tiles = pattern[:place].split("/")
        tile = len(earlier_tiles)
        board = f"board {len(earlier_boards) + 1}, " if "/" in pattern else ""
        letter = rows[row].word[tile].upper()
        return f"{letter} ({board}row {row + 1}, tile {tile + 1}) {_COLOUR_NAMES[pattern[place]]}"

    changes = " and ".join(change(*tile) for tile in fix.tiles)
    kind: Literal["primary", "secondary"] = "primary" if likeliest else "secondary"
    st.button(plain(f"Make {changes}"), type=kind, wrap=True, on_click=set_rows, args=(mended,))
