"""What the advice aims at, and the past answers that it knows of."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from pages.shared.address import chosen, set_parameter, sticky_choice
from pages.shared.board.row_editor import puzzle_in_address
from pages.shared.coach.helper_game import kept_game
from pages.shared.coach.record import known_answers
from pages.shared.conditions import Choice, choose_conditions
from pages.shared.failures import safe_callback
from pages.shared.sync.player import Player, today
from pages.shared.text import counted, plain
from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.past import likeliest_day
from wordle_core.errors import InputError
from wordle_core.readers.past_answers import MAX_ANSWERS, MAX_BYTES, PastAnswers, read_past
from wordle_core.readers.tables import described
from wordle_core.readers.text import MB
from wordle_core.rules.aims import Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.words import OFFICIAL_LISTS, WordList

# As the address spells each aim: its label, and what it changes in the conditions.
_AIMS: dict[str, tuple[str, dict[str, Any]]] = {
    "fewest": ("Fewest guesses", {}),
    "within-2": ("Best chance to win in 2", {"aim": Aim(within=2)}),
    "within-3": ("Best chance to win in 3", {"aim": Aim(within=3)}),
    "within-4": ("Best chance to win in 4", {"aim": Aim(within=4)}),
    "limit-5": ("Never more than 5 guesses", {"limit": 5}),
    "ultra": ("Only words that fit every clue", {"difficulty": Difficulty.ULTRA}),
}
_SWITCH = {False: "false", True: "true"}


def resume_game() -> None:
    """Put the game that was left in the Helper back in the address, unless that names another."""
    is_back = st.session_state.pop("resuming", False) or st.session_state["arriving"]
    if is_back and "rows" not in st.query_params and (game := kept_game()):
        for name, value in ({"hard": "false"} | game).items():
            set_parameter(name, value)


def choose_conditions_of_game(
    words: WordList, boards: int, player: Player | None, switches: Any, *, started: bool
) -> Conditions:
    """Draw the Helper's choices, with hard mode among the `switches`, and return the conditions."""
    asked = Conditions(words, boards=boards)
    if boards > 1:  # they have no hard mode, aim or day
        return with_defaults(asked)
    with switches:
        asked = choose_conditions(asked, Choice.HARD)
    with st.expander("Aim"):
        asked = _choose_aim(asked)
        switch = partial(st.toggle, "Everyday words only")
        everyday = chosen("everyday", _SWITCH, default=True, widget=switch)
    day = _choose_day(player) if words.name in OFFICIAL_LISTS else None
    if day and started:  # or the rows would become another day's at midnight
        set_parameter("puzzle", str(day.puzzle))
    return with_defaults(asked, everyday=everyday, usual_day=day)


def _choose_aim(conditions: Conditions) -> Conditions:
    radio = partial(
        st.radio,
        "Aim",
        list(_AIMS),
        format_func=lambda name: _AIMS[name][0],
        label_visibility="collapsed",
    )
    name = sticky_choice("aim", {name: name for name in _AIMS}, default="fewest", widget=radio)
    _label, changes = _AIMS[name]
    return replace(conditions, **changes)


def _choose_day(player: Player | None) -> Day | None:
    """Return the NYT's puzzle, by default today's, or None if the game is another."""
    record = known_answers(player)
    named = puzzle_in_address()
    day = likeliest_day(record, today()) if named is None else Day.of(named, record)
    extent = f"{day.puzzle - day.unknown_days:,} known, {counted(day.unknown_days, 'day')} unknown"
    with st.expander(f"Past answers: {extent}", key="past-answers"):
        switch = partial(st.toggle, f"This is the NYT's puzzle {day.puzzle:,}")
        is_nyt = chosen("nyt", _SWITCH, default=True, widget=switch)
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
