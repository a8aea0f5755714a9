"""A friend's game of the same puzzle, beside the one under review."""

from dataclasses import replace

import streamlit as st

from pages.shared.board.tiles import show_boards
from pages.shared.coach.jobs import review_of
from pages.shared.failures import plain_failures
from pages.shared.guesses import show_our_guesses
from wordle_core.coach.review import Review
from wordle_core.coach.verdict import TOP_SCORE, Verdict
from wordle_core.leagues.friends_game import Puzzle, friends_rows
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode, Record
from wordle_core.rules.words import OFFICIAL_LISTS


def compare_with_friend(review: Review, record: Record | None) -> None:
    """Offer a box for a friend's share. `record` is the viewer's own copy of the game."""
    game = review.game
    if not (game.conditions.is_classic and game.words.name in OFFICIAL_LISTS):
        return
    key = "-".join(["friend", *game.answers])
    with st.expander("Compare with a friend", key=key):
        with st.form(f"{key}-form", border=False, width=420):
            share = st.text_area("Paste their share", height=68, key=f"{key}-share")
            words = st.text_input(
                "Their words, if you know them",
                max_chars=80,
                key=f"{key}-words",
                autocomplete="off",
            )
            st.form_submit_button("Compare", type="primary")
        if share.strip() or words.strip():
            with plain_failures():
                _show_both(
                    review, *friends_rows(share, words, game.answers[0], _puzzle(review, record))
                )


def _puzzle(review: Review, record: Record | None) -> Puzzle | None:
    if day := review.conditions.day:
        return Puzzle("nyt", day.puzzle)
    if record and record.puzzle is not None and record.mode is not Mode.ELSEWHERE:
        return Puzzle("lab", record.puzzle)
    return None


def _show_both(mine: Review, rows: tuple[Row, ...], difficulty: Difficulty) -> None:
    game = mine.game
    guesses = tuple(row.word for row in rows if row.word)
    theirs = None
    if guesses:
        conditions = replace(game.conditions, difficulty=difficulty)
        played = replace(game, conditions=conditions, guesses=guesses).check()
        theirs = review_of(played, slot="friend")
    boards = [
        (f"You: {_score(game.rows)}", _skill_and_luck(mine) if theirs else "", game.rows),
        (f"Your friend: {_score(rows)}", _skill_and_luck(theirs) if theirs else "", rows),
    ]
    show_boards(boards, small=True)
    if theirs:
        st.caption(f"Skill and luck are out of {TOP_SCORE}, and a luck of 50 is even.")
    else:
        show_our_guesses(game.answers[0], [row.pattern for row in rows], difficulty)


def _score(rows: tuple[Row, ...]) -> str:
    return f"{len(rows) if rows[-1].solved else 'X'}/{MAX_GUESSES}"


def _skill_and_luck(review: Review) -> str:
    verdict = Verdict(review)
    about = "" if review.certainty.is_final else "≈ "
    return f"Skill {about}{verdict.skill} · Luck {about}{verdict.luck}"
