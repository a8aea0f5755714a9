"""Taking in a game that was played elsewhere."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from pages.shared.board import row_editor
from pages.shared.charts.display import choose_hard
from pages.shared.links import open_review
from pages.shared.lists import choose_list
from pages.shared.navigation import link_to
from pages.shared.page_end import end_page
from pages.shared.sync.player import today
from pages.shared.text import plain
from wordle_core.coach.past import puzzles_with
from wordle_core.coach.review import Played
from wordle_core.coach.typed_rows import first_blank, spelt
from wordle_core.errors import InputError
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.feedback import Row, boards_of, score
from wordle_core.rules.game import MAX_GUESSES, Rules, guess_limit
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.share import squares
from wordle_core.rules.words import OFFICIAL_LISTS, WordList


def take_a_game(answers: Mapping[int, str]) -> None:
    """Show the editor. While there are rows to confirm, the page ends here."""
    editor, confirmation = st.container(), st.container()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        words = choose_list()
        rows = row_editor.current_rows(words, finished=True)
        hard = len(boards_of(rows)) == 1 and choose_hard()
    with editor:
        row_editor.show_editor(rows, "Type or paste")
    if rows and first_blank(rows) is None:
        with confirmation:
            _confirm(words, hard, rows, answers)
    if rows:
        end_page()


def _confirm(words: WordList, hard: bool, rows: Sequence[Row], answers: Mapping[int, str]) -> None:
    last, typed = rows[-1], ""
    with st.form("confirm", border=False, width=380):
        ask = partial(st.text_input, max_chars=120, placeholder="For several boards, one each")
        if not last.solved:
            typed = ask("The last guess was wrong. What was the answer?")
        elif not row_editor.has_colours():
            typed = ask(f"The answer, if not {plain(last.word.upper())}")
        confirmed = st.form_submit_button("Review it", type="primary", width="stretch")
    if not last.solved and len(rows) < MAX_GUESSES - 1 + len(boards_of(rows)):
        link_to("helper", "Still playing? Get a hint", rows=spelt(rows), using=words.name)
    if not confirmed:
        return
    try:
        answer, guesses = _answer(words, rows, typed), [row.word for row in rows]
        hard = Played.checked(words, answer, guesses, hard=hard and "," not in answer).hard
    except InputError as error:
        st.error(plain(str(error)))
        return
    row_editor.draft().text, query = "", {}  # so that the next visit starts afresh
    if words.name in OFFICIAL_LISTS and "," not in answer and st.query_params.get("nyt") != "false":
        named, latest = row_editor.puzzle_in_address(), puzzle_number(today())
        likeliest = [*puzzles_with(answer, answers, latest), latest][0]
        query["puzzle"] = str(likeliest if named is None else named)
    open_review(Rules(words, Difficulty.of(hard=hard)), answer, guesses, **query)


def _answer(words: WordList, rows: Sequence[Row], typed: str) -> str:
    """Return the answers, with commas between. Those of solved boards need not be typed."""
    given, boards = [*map(words.checked, typed.replace(",", " ").split())], boards_of(rows)
    if len(given) < len(boards):
        if len(given) != sum(not board[-1].solved for board in boards):
            each = " Give one for each board that is not solved." if boards[1:] else ""
            raise InputError(f"Type the answer first.{each}")
        given = [words.checked(one[-1].word) if one[-1].solved else given.pop(0) for one in boards]
    if len(rows) > (limit := guess_limit(len(given))):
        raise InputError(f"A game has at most {limit} guesses, and this has {len(rows)}.")
    for answer, board in zip(given, boards if row_editor.has_colours() else [], strict=False):
        for number, row in enumerate(board, 1):
            if not row.fits(answer):
                raise InputError(
                    f"Check row {number}: against {answer.upper()}, {row.word.upper()} gets "
                    f"{squares(score(row.word, answer))}."
                )
    return ",".join(given)
