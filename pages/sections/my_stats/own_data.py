"""My stats > Your data: the name, the private code, export, import and deletion."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.shared.display import download, section
from pages.shared.player import Player
from pages.shared.profile_form import edit_profile
from pages.shared.text import plain
from pages.shared.visit import meet_again
from wordle_core.accounts.exports import MAX_BYTES, FileFormat, export_games, read_export
from wordle_core.accounts.identity import key_from_code, private_code
from wordle_core.accounts.merging import merge
from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.readers.text import MB
from wordle_core.rules.records import Record
from wordle_core.storage.database import open_database
from wordle_core.storage.history import writing


def show_own_data(player: Player, records: Sequence[Record]) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        section(
            _("Your name"),
            _("There is no account: this browser holds your key and a copy of your games."),
        )
        edit_profile(player)
        _devices(player)
    with right:
        section(_("Export"), _("Your finished games. Any of these can be imported again."))
        name = player.profile().name
        with st.container(horizontal=True):
            for label in ("CSV", "JSON", "Parquet"):
                file_format = FileFormat(label.lower())
                make = partial(export_games, records, name, file_format)
                download(label, make, f"wordle-lab-games.{file_format}", quiet=False)
        _importing(player)
        _deleting(player)


def _devices(player: Player) -> None:
    section(
        _("Another device"),
        _("Enter this device's code on the other one, and both share one history."),
    )
    if st.toggle(_("Show my private code")):
        st.code(private_code(player.key), language=None, wrap_lines=True)
        st.caption(_("Keep it to yourself: whoever has it can see and delete your games."))
    with st.form("join", border=False, width=420):
        code = st.text_input(_("Code from your other device"), max_chars=80, autocomplete="off")
        if st.form_submit_button(_("Join histories")):
            try:
                key = key_from_code(code)
            except InputError as error:
                st.error(plain(str(error)))
                return
            order = player.keys.join(player.key, key)
            meet_again(order, _("This device now shares that history, its own games included."))
            st.rerun()


def _importing(player: Player) -> None:
    section(_("Import"), _("Games that you already have are not added twice."))
    turn = st.session_state.get("imports", 0)
    upload = st.file_uploader(
        _("An export from Wordle Lab"), max_upload_size=MAX_BYTES // MB, key=f"upload-{turn}"
    )
    if upload is None:
        return
    try:
        records = read_export(upload.getvalue())
    except InputError as error:
        st.error(plain(str(error)), title=_("Nothing was imported"))
        return
    with writing(open_database(), player.id) as history:
        added = merge(history, records)
    st.session_state["imports"] = turn + 1
    meet_again(
        notice=_("Games in the file: {total:,}. New: {added:,}.", total=len(records), added=added)
    )
    st.rerun()


def _deleting(player: Player) -> None:
    section(_("Delete"), _("Removes your name and games from the server and from this browser."))
    with st.popover(_("Delete my data"), icon=":material/delete:"):
        st.markdown(_("This cannot be undone. Any joined device is emptied too."))
        if st.button(_("Delete everything"), type="primary"):
            meet_again(player.keys.delete(player.key), _("Your data is deleted."))
            st.rerun()
