"""My stats > Your data: the name, the private code, export, import and deletion."""

from functools import partial

import streamlit as st

from pages.sections.my_stats.starting_totals import edit_totals
from pages.shared.charts.display import section
from pages.shared.failures import plain_failures, safe_callback
from pages.shared.server.host_warnings import ask_host_for_secret
from pages.shared.sync.backup_file import export_button
from pages.shared.sync.player import Player, today
from pages.shared.sync.profile_form import edit_profile
from pages.shared.sync.visit import restart_sync, visit
from pages.shared.table_preview import Upload, confirmed_reading
from pages.shared.text import plain
from wordle_core import settings
from wordle_core.accounts.browser_copy import MOST_GAMES_COPIED
from wordle_core.accounts.export_reading import Contents
from wordle_core.accounts.exports import FileFormat
from wordle_core.accounts.identity import key_from_code, private_code
from wordle_core.accounts.importing import add_to, games_in, read_own_file
from wordle_core.errors import WordleError
from wordle_core.i18n import _
from wordle_core.leagues.joining import own_leagues
from wordle_core.memory import MB, working_memory
from wordle_core.readers.own_files import MAX_BYTES
from wordle_core.rules.daily import puzzle_day
from wordle_core.storage.history import History
from wordle_core.storage.items import Kind


def show_own_data(player: Player) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        section(
            _("Your name"),
            _("There is no account: this browser holds your key and a copy of your games."),
        )
        edit_profile(player)
        _offer_joining(player)
    with right:
        section(_("Export"), _("Your finished games, progress and settings, to import again."))
        with st.container(horizontal=True):
            for label in ("CSV", "JSON", "Parquet"):
                export_button(player, label, FileFormat(label.lower()), f"export-{label}")
        _offer_import(player)
        edit_totals(player)
        _offer_deletion(player)


def _offer_joining(player: Player) -> None:
    section(
        _("Another device"),
        _("Enter this device's code on the other one, and both share one history."),
    )
    if settings.secret_may_be_lost():  # a wipe would then let a joined device undo a deletion
        ask_host_for_secret()
        return
    if st.toggle(
        _("Show my private code"), key="show-code", on_change=_expect_a_device, args=(player,)
    ):
        st.code(private_code(player.key), language=None, wrap_lines=True)
        st.caption(_("Keep it to yourself: whoever has it can see and delete your games."))
    with st.form("join", border=False, width=420):
        st.caption(_("If either device is off the leaderboard, both will be."))
        code = st.text_input(_("Code from your other device"), max_chars=80, autocomplete="off")
        if st.form_submit_button(_("Join histories")):
            with plain_failures():
                switch = player.keys.join(player.key, key_from_code(code))
                restart_sync(
                    switch, _("This device now shares that history, its own games included.")
                )
                st.rerun()


@safe_callback
def _expect_a_device(player: Player) -> None:
    """Note that another device may join, and there leave a league, unknown to this one."""
    if st.session_state["show-code"]:
        with player.changing() as history:
            history.expect_a_device()
            if handshake := visit().handshake:
                history.check_in(handshake.device)


def _offer_import(player: Player) -> None:
    section(_("Import"), _("Games that you already have are not added twice."))
    turn = st.session_state.get("imports", 0)
    upload = st.file_uploader(
        _("An export from here, your own log of games, or the NYT's statistics JSON"),
        max_upload_size=MAX_BYTES // MB,
        key=f"upload-{turn}",
    )
    if upload is None:
        return
    with working_memory.counting():  # the room for reading it is kept until its games are saved
        report = _import(player, upload)
    if report is not None:
        st.session_state["imports"] = turn + 1
        restart_sync(notice=report)
        st.rerun()


def _import(player: Player, upload: Upload) -> str | None:
    """Save a file's games and say what came in, or give None while it is refused or unconfirmed."""
    read = partial(read_own_file, today=today())
    contents = confirmed_reading(upload, read, action=_("Add these to my stats"))
    if contents is None:
        return None
    try:
        with st.spinner(_("Saving the games…")), player.changing() as history:
            added = add_to(history, contents)
    except WordleError as error:
        st.error(plain(str(error)), title=_("Nothing was imported"))
        return None
    return _report(contents, added)


def _report(contents: Contents, added: int) -> str:
    total = games_in(contents)
    totals = [item.value for item in contents.items if item.kind is Kind.TOTALS]
    lines = [_("Your NYT totals are in, up to {day}.", day=puzzle_day(one[0])) for one in totals]
    if total or not totals:
        lines.append(_("Games in the file: {total:,}. New: {added:,}.", total=total, added=added))
    if total > MOST_GAMES_COPIED:
        lines.append(
            _(
                "This browser copies only the newest {most:,}: keep the file.",
                most=MOST_GAMES_COPIED,
            )
        )
    return " ".join(lines)


def _offer_deletion(player: Player) -> None:
    section(
        _("Delete"),
        _("Removes your name, games, word lists and solvers from the server and this browser."),
    )
    with st.popover(_("Delete my data"), icon=":material/delete:"):
        st.markdown(_("This cannot be undone. Any joined device is emptied too."))
        if player.read(History.own_lists):
            st.markdown(_("A word list stays only if another player has saved or played it."))
        if player.read(own_leagues):
            st.markdown(
                _("You also leave your leagues, and any that you organise ends for everyone.")
            )
        if st.button(_("Delete everything"), type="primary"):
            with plain_failures():
                restart_sync(player.keys.delete(player.key), _("Your data is deleted."))
                st.rerun()
