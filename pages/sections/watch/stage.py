"""The race on the page: its reasoning, its component, and the component's two messages."""

from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from pages.sections.watch.entries import Entries
from pages.sections.watch.script import attempt_script, race_script
from pages.sections.watch.word import race_word
from pages.shared.background import ask_for, in_background
from pages.shared.components import Component, Message
from pages.shared.links import app_link
from pages.shared.sync.preferences import preferences
from wordle_core.errors import WordleError
from wordle_core.results.jobs import QUICK
from wordle_core.results.warmup import Kernels, search_and_heuristics
from wordle_core.rules.words import checksum
from wordle_core.watch.opening import stored_reasons
from wordle_core.watch.race import Race, Reasons
from wordle_core.watch.reasoning import reason_out
from wordle_core.watch.trying import checked_guess, try_word

_HERE = Path(__file__).parent
_SCRIPTS = ("race_layouts.js", "race_field.js", "race_lane.js", "race_sheets.js", "race.js")
_RACE = Component(
    "race",
    scripts=tuple(str(_HERE / name) for name in _SCRIPTS),
    html=str(_HERE / "race.html"),
    css=str(_HERE / "race.css"),
)
_SECONDS_TO_PROVE = 1.0  # for each figure, which is otherwise marked as an estimate
_TRY_SECONDS = 1.0  # after which the browser is told to ask again


def show_race(race: Race, entries: Entries) -> None:
    """Draw the race, or the progress of the job that works out its reasoning."""
    with st.container(key="watch-progress"):
        reasons = stored_reasons(race) or _reason_in_background(race)
    if reasons is None:
        return
    game = st.query_params.get("game")
    subject = {"game": game} if game else {"word": race.answer}
    link = app_link("watch", **entries.link_parameters(), **subject)
    race_id = checksum([link])
    data = {
        "id": race_id,
        "race": race_script(race, reasons),
        "step": _linked_step(race_id),
        "link": link,
        "highContrast": preferences().high_contrast,
    }
    _show_component(race, entries, data)


def _linked_step(race_id: str) -> str | None:
    """Return the step that the address names, unless it is left over from the race before.

    Only the browser writes the step, since each write from here is an entry in its history.
    """
    earlier = st.session_state.get("race_id", race_id)
    st.session_state["race_id"] = race_id
    is_new_race = earlier != race_id and not st.session_state["arriving"]
    return None if is_new_race else st.query_params.get("step")


def _reason_in_background(race: Race) -> Reasons | None:
    work = partial(reason_out, race, seconds=_SECONDS_TO_PROVE)
    label = "Working out each choice"
    return in_background("watch", ("race", race), work, label, _kernels(race), QUICK, patience=1.0)


def _kernels(race: Race) -> Kernels:
    return search_and_heuristics(race.conditions.words.length)


@st.fragment
def _show_component(race: Race, entries: Entries, data: dict[str, Any]) -> None:
    def handle(message: Message) -> None:
        if message.get("race") != data["id"]:
            return
        if message.get("type") == "try":
            st.session_state["attempt"] = _reply_to_try(race, message)
        elif message.get("type") == "word":
            _race_dot(entries, message.get("dot"))

    _RACE.receive(handle)
    _RACE.show(data | {"attempt": st.session_state.get("attempt")})


def _race_dot(entries: Entries, dot: object) -> None:
    answers = entries.conditions.words.answers
    if isinstance(dot, int) and 0 <= dot < len(answers):
        before = st.query_params.to_dict()
        race_word(entries, answers[dot])
        if st.query_params.to_dict() != before:
            st.rerun()


def _reply_to_try(race: Race, message: Message) -> dict[str, Any] | None:
    asked = (message.get("lane"), message.get("turn"))
    place = next((one for one in race.places() if (one.lane, one.turn) == asked), None)
    if place is None:
        return None
    reply = {"id": message.get("id"), **place._asdict()}
    try:
        word = checked_guess(race.conditions, race.at(place), str(message.get("word"))[:100])
        work = partial(try_word, race, place, word, seconds=_SECONDS_TO_PROVE)
        job = ask_for(("try", race, place, word), work, _kernels(race), QUICK)
        return reply | attempt_script(race, job.result(timeout=_TRY_SECONDS))
    except TimeoutError:
        return reply | {"pending": True}
    except WordleError as error:
        return reply | {"problem": str(error)}
