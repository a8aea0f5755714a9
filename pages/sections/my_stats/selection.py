"""My stats: which games to show. It opens on all of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pandas as pd
import streamlit as st

from pages.shared.address import chosen
from pages.shared.charts.display import controls
from wordle_core.analysis.history import games_table
from wordle_core.i18n import _
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import Variant
from wordle_core.rules.records import Claim, Mode, Record
from wordle_core.rules.words import DEFAULT_LIST, list_label

# The games that a player's NYT totals stand for.
_NYT_GAMES = {"variant": Variant.CLASSIC, "list": DEFAULT_LIST, "mode": Mode.ELSEWHERE}


class _Filter(NamedTuple):
    column: str  # of the table of games
    parameter: str  # of the address
    title: str
    labels: Mapping[str, str]  # by the column's value


@dataclass(frozen=True)
class Selection:
    games: pd.DataFrame
    every_mode: pd.DataFrame  # for streaks, which stay when only practice is shown
    totals: Totals | None  # if the choice takes in the NYT's games
    records: Mapping[str, Record]
    list_labels: Mapping[str, str]

    @property
    def with_words(self) -> pd.DataFrame:
        """The games whose words are known, which leaves out results from chats."""
        return self.games[self.games["id"].isin(self.records)]


def choose_games(
    records: Sequence[Record], claims: Sequence[Claim], totals: Totals | None
) -> Selection:
    """Draw a box for each way in which the player's games differ, and return the chosen games."""
    games = games_table(records, claims)
    played_lists = {record.game.rules.words for record in records}
    list_labels = {DEFAULT_LIST: list_label(DEFAULT_LIST)}
    list_labels |= {words.name: words.label for words in played_lists}
    filters = [
        _Filter("variant", "variant", _("Variant"), {one.value: one.label for one in Variant}),
        _Filter("list", "on", _("Word list"), dict(sorted(list_labels.items()))),
        _Filter("mode", "games", _("Mode"), {mode.value: mode.label for mode in Mode}),
    ]
    choices = {}
    with controls():
        for one in filters:
            played = set(games[one.column])
            if totals:
                played.add(_NYT_GAMES[one.column])
            if choice := _choose(one, played):
                choices[one.column] = choice

    any_mode = {column: choice for column, choice in choices.items() if column != "mode"}
    includes_nyt = all(choice == _NYT_GAMES[column] for column, choice in choices.items())
    return Selection(
        games=_narrowed(games, choices),
        every_mode=_narrowed(games, any_mode),
        totals=totals if includes_nyt else None,
        records={record.id: record for record in records},
        list_labels=list_labels,
    )


def _choose(by: _Filter, played: set[str]) -> str:
    """Return the chosen value, or "" for all. No box is drawn unless two or more were played."""
    offered = {value: label for value, label in by.labels.items() if value in played}
    if len(offered) < 2:
        return ""
    labels = {"": _("All"), **offered}
    widget = partial(st.selectbox, by.title, list(labels), format_func=labels.get, width=155)
    return chosen(by.parameter, labels, "", widget)


def _narrowed(games: pd.DataFrame, choices: Mapping[str, str]) -> pd.DataFrame:
    for column, choice in choices.items():
        games = games[games[column] == choice]
    return games
