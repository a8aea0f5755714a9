"""What the advice aims at, and the past answers that it knows of."""

from dataclasses import replace
from functools import partial

import streamlit as st

from pages.shared.address import chosen, sticky_choice
from pages.shared.board.row_editor import puzzle_in_address
from pages.shared.coach.record import known_answers
from pages.shared.failures import safe_callback
from pages.shared.sync.player import Player, today
from pages.shared.text import counted, plain
from wordle_core.coach.past import Day, shipped_answers
from wordle_core.errors import InputError
from wordle_core.readers.past_answers import MAX_ANSWERS, MAX_BYTES, PastAnswers, read_past
from wordle_core.readers.tables import described
from wordle_core.readers.text import MB
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.aims import PLAIN, Aim

_AIMS = {
    "fewest": ("Fewest guesses", PLAIN),
    "within-2": ("Best chance to win in 2", Aim(within=2)),
    "within-3": ("Best chance to win in 3", Aim(within=3)),
    "within-4": ("Best chance to win in 4", Aim(within=4)),
    "limit-5": ("Never more than 5 guesses", Aim(limit=5)),
    "ultra": ("Only words that fit every clue", Aim(ultra=True)),
}


def choose_aim() -> Aim:
    with st.expander("Aim"):
        labels = {name: label for name, (label, _) in _AIMS.items()}
        radio = partial(st.radio, "Aim", list(labels), 0, labels.get, label_visibility="collapsed")
        name = sticky_choice("aim", {name: name for name in labels}, "fewest", radio)
        toggle = partial(st.toggle, "Everyday words only")
        everyday = sticky_choice("everyday", {False: "false", True: "true"}, True, toggle)
    return replace(_AIMS[name][1], everyday=everyday)


def choose_day(words: WordList, player: Player | None) -> Day | None:
    """Return the NYT's puzzle, by default today's, unless the game is another."""
    if words.name not in OFFICIAL_LISTS:
        return None
    named = puzzle_in_address()
    day = Day.of(puzzle_number(today()) if named is None else named, known_answers(player))
    extent = f"{day.puzzle - day.unknown_days:,} known, {counted(day.unknown_days, 'day')} unknown"
    with st.expander(f"Past answers: {extent}", key="past-answers"):
        toggle = partial(st.toggle, f"This is the NYT's puzzle {day.puzzle:,}")
        is_nyt = chosen("nyt", {False: "false", True: "true"}, True, toggle)
        st.caption(
            "Used words seldom come again, so knowing them sharpens the advice. "
            "The games that you save fill in unknown days, and so does a list."
        )
        if player:
            _ask_for_list(player)
            st.button("Forget my list", type="tertiary", on_click=_forget, args=(player,))
    return day if is_nyt else None


def _ask_for_list(player: Player) -> None:
    @safe_callback
    def take() -> None:
        file, text = st.session_state[f"past-file-{uploads}"], st.session_state["past-text"]
        try:
            found, unused = read_past(file.getvalue() if file else text.encode())
            _add(player, found)
        except InputError as error:
            st.session_state["past-problem"] = str(error)
        else:
            first = ", ".join(word.upper() for word, _ in found[:5])
            st.session_state["past-read"] = [f"Read {len(found):,}: {first}…", *described(unused)]
            st.session_state["past-text"] = ""
            st.session_state["past-uploads"] = uploads + 1

    uploads = st.session_state.get("past-uploads", 0)
    with st.form("past", border=False):
        st.text_area("Paste them, with their dates or numbers, or oldest first", key="past-text")
        st.file_uploader(
            "Or upload them", key=f"past-file-{uploads}", max_upload_size=MAX_BYTES // MB
        )
        st.form_submit_button("Add these answers", on_click=take)
    if problem := st.session_state.pop("past-problem", None):
        st.error(plain(problem))
    for line in st.session_state.pop("past-read", []):
        st.caption(plain(line))


def _add(player: Player, entries: PastAnswers) -> None:
    shipped = set(enumerate(shipped_answers()))
    with player.changing() as history:
        together = dict.fromkeys([*history.past_answers(), *entries])
        history.set_past_answers(
            [(word, day) for word, day in together if (day, word) not in shipped][-MAX_ANSWERS:]
        )


@safe_callback
def _forget(player: Player) -> None:
    with player.changing() as history:
        history.set_past_answers(())
