"""The file that brings a history back, and the reminder to save it."""

import streamlit as st

from pages.shared.failures import safe_callback
from pages.shared.sync.player import Player
from wordle_core.accounts.exports import FileFormat, export_history
from wordle_core.i18n import _
from wordle_core.storage.database import open_database
from wordle_core.storage.history import History, reading

_GAMES_WORTH_KEEPING = 5


def export_button(player: Player, label: str, file_format: FileFormat, key: str) -> None:
    def make() -> bytes:
        with reading(open_database(), player.id) as history:
            return export_history(history, file_format)

    @safe_callback
    def note_saved() -> None:
        with player.changing() as history:
            history.set_games_in_files(history.games_played())

    name = f"wordle-lab-games.{file_format}"
    st.download_button(label, make, name, key=key, on_click=note_saved, icon=":material/download:")


def backup_is_due(player: Player) -> bool:
    """Say whether to ask: after a few games, and whenever the last file lacks a fifth."""
    games = player.read(History.games_played)
    saved = player.read(History.games_in_files)
    return games - saved >= max(_GAMES_WORTH_KEEPING, games / 5)


def remind_to_keep(player: Player) -> None:
    if not backup_is_due(player):
        return
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        st.markdown(
            _(
                "**Keep your history.** A browser may forget it, as Safari can after a week away. "
                "This file brings it back, under My stats > Your data."
            )
        )
        export_button(player, _("Save a backup"), FileFormat.JSON, "backup")
