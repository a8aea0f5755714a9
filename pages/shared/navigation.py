"""The menu, and what every page does first."""

from contextvars import ContextVar
from typing import Any

import streamlit as st

from pages.shared.address import note_page
from pages.shared.board.room_notice import keep_seat
from pages.shared.board.tiles import page_styles
from pages.shared.components import asset
from pages.shared.page_end import PageEnded
from pages.shared.server.host_warnings import warn_host
from pages.shared.server.process import tune_process
from pages.shared.server.streamlit_patches import apply_patches
from pages.shared.server.turns import in_turn
from pages.shared.sync.player import finish_page
from pages.shared.sync.preferences import appearance, apply_language, preferences
from pages.shared.text import plain
from wordle_core import i18n
from wordle_core.errors import WordleError
from wordle_core.i18n import _
from wordle_core.paths import APP_ROOT
from wordle_core.results.warmup import compile_everything

_entered = ContextVar("entered", default=False)  # whether this run began at the entry script


def menu() -> dict[str, dict[str, tuple[str, str]]]:
    """Return the menu's groups, each with the title and icon of its pages, by their address."""
    return {
        # The top row, which starts with the Lab's three purposes.
        "": {
            "play": (_("Play"), "grid_view"),
            "distributions": (_("Explore statistics"), "bar_chart"),
            "strategies": (_("Compare solvers"), "compare_arrows"),
            "watch": (_("Watch"), "play_circle"),
            "review": (_("Review"), "rate_review"),
            "helper": (_("Helper"), "lightbulb"),
        },
        _("Words"): {
            "openers": (_("Openers"), "flag"),
            "letters": (_("Letters"), "abc"),
        },
        _("You"): {
            "my_stats": (_("My stats"), "person"),
            "train": (_("Train"), "fitness_center"),
            "own_list": (_("Your own list"), "upload_file"),
        },
        _("Friends"): {
            "leaderboard": (_("Leaderboard"), "trophy"),
            "rooms": (_("Rooms"), "groups"),
            "leagues": (_("Leagues"), "forum"),
        },
    }


def script_of(page: str) -> str:
    """Return the path of a page's script, as Streamlit's links take it."""
    return str(APP_ROOT / "pages" / f"{page}.py")


@in_turn()
def run_chosen_page() -> None:
    """Draw the menu and the page in the address. A failure of ours is shown as its message."""
    tune_process()
    apply_patches()
    # A traceback could hold an answer, and Community Cloud overrides config.toml on this.
    st.set_option("client.showErrorDetails", "none")
    token = _entered.set(True)
    try:
        page = _navigation()
        note_page(page.url_path)
        if page.url_path != "rooms":
            keep_seat(script_of("rooms"))
        page.run()
    except PageEnded:
        pass
    except WordleError as error:
        st.error(plain(str(error)), icon=":material/error:")
    finally:
        _entered.reset(token)
        compile_everything()
    finish_page(page for pages in menu().values() for page in pages)


def open_page(title: str | None, lead: str = "", *, translated: bool = False) -> None:
    """Start a page. Only a `translated` one speaks the player's language; others are English."""
    if not _entered.get():
        # On a cold server, Streamlit runs a deep-linked page without the entry script.
        _navigation()
        st.rerun()
    st.set_page_config("Wordle Lab", "🟩", layout="wide")
    st.logo(asset("logo.svg"), size="small")
    page_styles()
    st.html(asset("menu.html"), unsafe_allow_javascript=True)
    warn_host()
    i18n.speaking.set(preferences().language if translated else "en")
    st.session_state["drawn_as"] = appearance()
    if title:
        show_title(title, lead)


def show_title(title: str, lead: str) -> None:
    st.set_page_config(f"{title} · Wordle Lab")
    st.title(title, anchor=False)
    if lead:
        st.caption(lead)


def link_to(page: str, label: str, **query: str) -> None:
    """Draw a link to a page, with its icon from the menu and this query in its address."""
    _title, icon = next(pages[page] for pages in menu().values() if page in pages)
    st.page_link(script_of(page), label=label, icon=f":material/{icon}:", query_params=query)


def _navigation() -> Any:
    """Draw the menu in the player's language, and return the page that the address names."""
    apply_language()
    groups = {
        group: [
            st.Page(
                script_of(page),
                title=title,
                icon=f":material/{icon}:",
                default=page == "play",
                visibility="hidden" if page == "own_list" else "visible",  # list pickers lead there
            )
            for page, (title, icon) in pages.items()
        ]
        for group, pages in menu().items()
    }
    return st.navigation(groups, position="top", expanded=True)
