"""Which game the address of Play names, as in `?words=es-5&play=four&mode=archive&puzzle=12`."""

from typing import NamedTuple

import streamlit as st

from pages.shared.links import series_query
from pages.shared.sync.preferences import preferences
from wordle_core.rules.game import Variant
from wordle_core.rules.records import Mode
from wordle_core.rules.words import DEFAULT_LIST

_MOST_DIGITS = 9


class Series(NamedTuple):
    """A list and a variant. Each such pair has its own daily puzzles."""

    list_name: str
    variant: Variant


def saved_series() -> Series:
    """Return the series that the player chose in Settings."""
    return Series(preferences().list_name, preferences().variant)


def named_series() -> Series:
    """Return the series that the address names, or else the player's own.

    A link means the same game to everyone, so what it leaves out is the app's default.
    """
    asked = st.query_params
    if "words" not in asked and "play" not in asked and named_mode() is not Mode.ARCHIVE:
        return saved_series()
    variant = next((one for one in Variant if one == asked.get("play")), Variant.CLASSIC)
    return Series(asked.get("words", DEFAULT_LIST), variant)


def named_mode() -> Mode:
    return mode_called(st.query_params.get("mode"))


def mode_called(name: object) -> Mode:
    """Return practice or the archive by its name. Anything else means the daily puzzle."""
    return next((mode for mode in (Mode.PRACTICE, Mode.ARCHIVE) if mode == name), Mode.DAILY)


def named_puzzle() -> int | None:
    digits = st.query_params.get("puzzle", "")[:_MOST_DIGITS]
    return int(digits) if digits.isdecimal() else None


def write_address(series: Series, mode: Mode, puzzle: int | None) -> None:
    """Make the address name this game. The player's own daily puzzle needs no parameters."""
    query: dict[str, str] = {}
    if mode is Mode.ARCHIVE or series != saved_series():
        query |= series_query(series.list_name, series.variant)
    if mode is not Mode.DAILY:
        query["mode"] = mode.value
    if mode is Mode.ARCHIVE and puzzle is not None:
        query["puzzle"] = str(puzzle)
    st.query_params.from_dict(query)
