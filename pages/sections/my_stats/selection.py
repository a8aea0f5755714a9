"""My stats: which games to show. It opens on all of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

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
    games = games_table(records, claims)
    lists = {DEFAULT_LIST: list_label(DEFAULT_LIST)} | {
        words.name: words.label for words in {record.game.rules.words for record in records}
    }
    filters = {
        "variant": ("variant", _("Variant"), {one.value: one.label for one in Variant}),
        "list": ("on", _("Word list"), dict(sorted(lists.items()))),
        "mode": ("games", _("Mode"), {mode.value: mode.label for mode in Mode}),
    }
    nyt = {"variant": Variant.CLASSIC, "list": DEFAULT_LIST, "mode": Mode.ELSEWHERE}
    choices = {}
    with controls():
        for column, (key, label, labels) in filters.items():
            played = {*games[column], nyt[column]} if totals else set(games[column])
            choices[column] = _choose(key, label, {v: labels[v] for v in labels if v in played})

    def narrowed(*columns: str) -> pd.DataFrame:
        kept = games
        for column in filter(choices.get, columns):
            kept = kept[kept[column] == choices[column]]
        return kept

    with_totals = all(choice in ("", nyt[column]) for column, choice in choices.items())
    return Selection(
        narrowed(*filters),
        narrowed("variant", "list"),
        totals if with_totals else None,
        {record.id: record for record in records},
        lists,
    )


def _choose(key: str, label: str, labels: Mapping[str, str]) -> str:
    """The chosen value, or "" for all. No box is drawn for fewer than two values."""
    if len(labels) < 2:
        return ""
    labels = {"": _("All"), **labels}
    widget = partial(st.selectbox, label, list(labels), 0, labels.__getitem__, width=155)
    return chosen(key, labels, "", widget)
