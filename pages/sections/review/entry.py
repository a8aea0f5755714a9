"""Taking in a game that was played elsewhere."""

from collections.abc import Sequence

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.board import row_editor
from pages.shared.coach.helper_game import game_leading_to, kept_game
from pages.shared.conditions import Choice, choose_conditions
from pages.shared.links import open_review
from pages.shared.lists import choose_list, list_in_address
from pages.shared.navigation import link_to
from pages.shared.page_end import end_page
from pages.shared.sync.player import today
from pages.shared.text import counted, plain
from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.past import AnswerRecord, likeliest_day
from wordle_core.coach.played import Played
from wordle_core.coach.typed_rows import first_blank, spelt
from wordle_core.errors import InputError
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row, boards_of, score
from wordle_core.rules.game import Game, Rules, guess_limit
from wordle_core.rules.real_game import Day
from wordle_core.rules.share import squares
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, load_list


def take_a_game(record: AnswerRecord) -> None:
    """Show the editor, given the NYT's answers by puzzle. While it has rows, the page ends here."""
    _follow_the_helper()
    editor = st.container()
    confirmation = st.container()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        words = choose_list(HELPER_LIST)
        rows = row_editor.current_rows(words, finished=True)
        conditions = Conditions(words, boards=row_editor.choose_boards(rows, finished=True))
        if conditions.boards == 1:
            conditions = choose_conditions(conditions, Choice.HARD)
    with editor:
        row_editor.show_editor(rows, "Type guesses, or paste a result")
    if rows and first_blank(rows) is None:
        with confirmation:
            _confirm(conditions, rows, record)
    if rows:
        end_page()


def _follow_the_helper() -> None:
    """Start from the list and mode of the Helper's game, and from its rows too if it is over."""
    is_back = st.session_state.pop("resuming", False) or st.session_state["arriving"]
    game = kept_game()
    if not is_back or not game or "rows" in st.query_params:
        return
    parameters = {"list": game.get("using"), "length": game.get("length")}
    rows = [Row(*text.split(":", 1)) for text in game["rows"].split() if ":" in text]
    boards = len(boards_of(rows))
    if rows and (rows[-1].solved or len(rows) >= guess_limit(boards)):
        parameters |= {name: game.get(name) for name in ("rows", "puzzle", "nyt")}
    parameters["hard"] = game.get("hard", "false")
    for name, value in parameters.items():
        if name not in st.query_params:
            set_parameter(name, value)


def _confirm(asked: Conditions, rows: Sequence[Row], record: AnswerRecord) -> None:
    with st.form("confirm", border=False, width=380):
        typed = _ask_for_answers(asked, rows[-1])
        confirmed = st.form_submit_button("Review it", type="primary", width="stretch")
    if row_editor.has_colours() and not rows[-1].solved and len(rows) < asked.max_guesses:
        using = list_in_address(asked.words.name)
        link_to("helper", "Still playing? Get a hint", rows=spelt(rows), using=using)
    if not confirmed:
        return
    try:
        game = _checked_game(asked, rows, typed)
    except InputError as error:
        st.error(plain(str(error)))
        return
    day = with_defaults(game.conditions, usual_day=_usual_day(game, record)).day
    # A puzzle is filed under the NYT's own list, whichever of the English ones was showing.
    words = load_list(DEFAULT_LIST) if day else game.words
    query = {"puzzle": str(day.puzzle)} if day else {}
    rules = Rules(words, game.conditions.difficulty)
    open_review(Game(rules, game.answers, game.guesses), **query)


def _ask_for_answers(asked: Conditions, last: Row) -> str:
    """Draw a box for the answers, unless the rows' colours already show them all."""
    if row_editor.has_colours() and last.solved:
        return ""
    if asked.boards > 1:
        which = "each unsolved board" if row_editor.has_colours() else "each board"
        label = f"The answer of {which}, in order"
    elif last.solved:
        label = f"The answer, if not {plain(last.word.upper())}"
    else:
        label = "The last guess was wrong. What was the answer?"
    return st.text_input(label, max_chars=120, autocomplete="off")


def _usual_day(game: Played, record: AnswerRecord) -> Day | None:
    """Return the puzzle that the address or the Helper names, or else the likeliest one."""
    helpers = game_leading_to(game.guesses)
    if st.query_params.get("nyt", helpers.get("nyt")) == "false":
        return None
    named = row_editor.puzzle_in_address()
    if named is None:
        named = row_editor.puzzle_spelt(helpers.get("puzzle", ""))
    if named is None:
        return likeliest_day(record, today(), game.answers[0])
    return record.day(named)


def _checked_game(asked: Conditions, rows: Sequence[Row], typed: str) -> Played:
    answers = _answers(asked, rows, typed)
    if len(answers) > 1:
        asked = Conditions(asked.words, boards=len(answers))
    if len(rows) > asked.max_guesses:
        raise InputError(
            f"A game of {counted(asked.boards, 'board')} has at most {asked.max_guesses} guesses, "
            f"and this has {len(rows)}. Check the number of boards below."
        )
    if row_editor.has_colours():
        _check_colours(rows, answers)
    return Played.checked(asked, answers, [row.word for row in rows])


def _answers(asked: Conditions, rows: Sequence[Row], typed: str) -> list[str]:
    """Return each board's answer. Those of boards that the rows show solved need not be typed."""
    given = [asked.words.checked(text) for text in typed.replace(",", " ").split()]
    if len(given) >= asked.boards:
        return given
    last_rows = [board[-1] for board in boards_of(rows)]
    unsolved = sum(not row.solved for row in last_rows)
    if len(last_rows) != asked.boards or len(given) != unsolved:
        each = " Give one for each board that is not solved." if asked.boards > 1 else ""
        raise InputError(f"Type the answer first.{each}")
    return [asked.words.checked(row.word) if row.solved else given.pop(0) for row in last_rows]


def _check_colours(rows: Sequence[Row], answers: Sequence[str]) -> None:
    for answer, board in zip(answers, boards_of(rows), strict=False):
        for number, row in enumerate(board, 1):
            if not row.fits(answer):
                raise InputError(
                    f"Check row {number}: against {answer.upper()}, {row.word.upper()} gets "
                    f"{squares(score(row.word, answer))}."
                )
