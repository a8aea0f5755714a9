"""Which NYT puzzle the Helper takes the game for, and the past answers that it knows of."""

from functools import partial

import streamlit as st

from pages.shared.address import chosen
from pages.shared.board.row_editor import puzzle_in_address
from pages.shared.coach.record import known_answers
from pages.shared.failures import safe_callback
from pages.shared.sync.player import Player, today
from pages.shared.text import counted, long_date, plain
from wordle_core.coach.past import AnswerRecord, likeliest_day
from wordle_core.errors import InputError
from wordle_core.memory import MB, working_memory
from wordle_core.readers.past_answers import (
    MAX_ANSWERS,
    MAX_BYTES,
    PastAnswers,
    read_past,
    together,
)
from wordle_core.readers.tables import described
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.real_game import Day, shipped_answers

_SWITCH = {False: "false", True: "true"}
_WORDS_ECHOED = 5


def choose_day(player: Player | None) -> Day | None:
    """Return the NYT's puzzle, by default today's, or None if the game is another."""
    record = known_answers(player)
    named = puzzle_in_address()
    day = likeliest_day(record, today()) if named is None else record.day(named)
    with st.expander(f"Past answers: {_extent(day, record)}", key="past-answers"):
        label = f"This is the NYT's puzzle {day.puzzle:,} ({long_date(puzzle_day(day.puzzle))})"
        is_nyt = chosen("nyt", _SWITCH, default=True, widget=partial(st.toggle, label))
        st.caption(
            "Used words seldom come again, so knowing them sharpens the advice. "
            "The games that you save fill in unknown days, and so does a list."
        )
        if player:
            _ask_for_list(player)
            st.button("Forget my list", type="tertiary", on_click=_forget, args=(player,))
    return day if is_nyt else None


def _extent(day: Day, record: AnswerRecord) -> str:
    """Say what is known before the day, as in "1,890 known, up to 21 August 2026"."""
    if day.puzzle == 0:
        return "none, as this is the first puzzle"
    known = day.puzzle - day.unknown_days
    extent = f"{known:,} known, up to {long_date(record.runs_to(before=day.puzzle))}"
    if day.unknown_days:
        extent += f"; {counted(day.unknown_days, 'day')} unknown"
    return extent


def _ask_for_list(player: Player) -> None:
    uploads = st.session_state.get("past-uploads", 0)
    file_key = f"past-file-{uploads}"  # a new key empties the upload box

    @safe_callback
    def take() -> None:
        file = st.session_state[file_key]
        data = file.getvalue() if file else st.session_state["past-text"].encode()
        try:
            with working_memory.reading(data):
                found, unused = read_past(data)
            _add(player, found)
        except InputError as error:
            st.session_state["past-problem"] = str(error)
        else:
            st.session_state["past-read"] = [*_receipt(found), *described(unused)]
            st.session_state["past-text"] = ""
            st.session_state["past-uploads"] = uploads + 1

    with st.form("past", border=False):
        st.text_area("Paste them, with their dates or numbers, or oldest first", key="past-text")
        st.file_uploader("Or upload them", key=file_key, max_upload_size=MAX_BYTES // MB)
        st.form_submit_button("Add these answers", on_click=take)
    if problem := st.session_state.pop("past-problem", None):
        st.error(plain(problem))
    for line in st.session_state.pop("past-read", []):
        st.caption(plain(line))


def _receipt(found: PastAnswers) -> list[str]:
    """Say what was read, and how much of it the shipped record overrules."""
    first_words = ", ".join(word.upper() for word, _puzzle in found[:_WORDS_ECHOED])
    more = "…" if len(found) > _WORDS_ECHOED else "."
    lines = [f"Read {len(found):,}: {first_words}{more}"]
    shipped = dict(enumerate(shipped_answers()))
    overruled = [puzzle for word, puzzle in found if puzzle and shipped.get(puzzle, word) != word]
    if overruled:
        lines.append(
            f"Our record has another answer for {counted(len(overruled), 'day')} in your list, "
            f"such as {long_date(puzzle_day(overruled[0]))}. There, ours is used."
        )
    return lines


def _add(player: Player, entries: PastAnswers) -> None:
    shipped = set(enumerate(shipped_answers()))
    with player.changing() as history:
        joined = together(history.past_answers(), entries)
        news = [(word, puzzle) for word, puzzle in joined if (puzzle, word) not in shipped]
        history.set_past_answers(news[-MAX_ANSWERS:])


@safe_callback
def _forget(player: Player) -> None:
    with player.changing() as history:
        history.set_past_answers(())
