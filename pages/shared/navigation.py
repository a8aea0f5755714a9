"""The menu, and what every page does first."""

import threading
from typing import Any, Literal

import streamlit as st

from pages.shared.components import asset
from pages.shared.text import plain
from pages.shared.tiles import page_styles
from wordle_core.errors import WordleError
from wordle_core.paths import APP_ROOT
from wordle_core.solver.warmup import compile_in_background

MENU = {
    "": {"play": ("Play", "grid_view")},
    "You": {"my_stats": ("My stats", "person"), "leaderboard": ("Leaderboard", "trophy")},
    "Coach": {"helper": ("Helper", "lightbulb"), "review": ("Review", "rate_review")},
    "Analysis": {
        "strategies": ("Strategies", "compare_arrows"),
        "openers": ("Openers", "flag"),
        "distributions": ("Distributions", "bar_chart"),
        "letters": ("Letters", "abc"),
    },
}

_menu_is_set = threading.Event()


def script_of(page: str) -> str:
    return str(APP_ROOT / "pages" / f"{page}.py")


def run_chosen_page() -> None:
    try:
        _menu().run()
    except WordleError as error:
        st.error(plain(str(error)), icon=":material/error:")
    compile_in_background()


def open_page(
    title: str | None, lead: str = "", layout: Literal["wide", "centered"] = "wide"
) -> None:
    if not _menu_is_set.is_set():
        # On a cold server, Streamlit runs a deep-linked page without the entry script.
        _menu()
        st.rerun()
    st.set_page_config(
        page_title=f"{title} · Wordle Lab" if title else "Wordle Lab", page_icon="🟩", layout=layout
    )
    st.logo(asset("logo.svg"))
    page_styles()
    if title:
        st.title(title, anchor=False)
        st.caption(lead)


def link_to(page: str, label: str, **query: str) -> None:
    icon = next(pages[page][1] for pages in MENU.values() if page in pages)
    st.page_link(script_of(page), label=label, icon=f":material/{icon}:", query_params=query)


def _menu() -> Any:
    groups = {
        group: [
            st.Page(script_of(page), title=title, icon=f":material/{icon}:", default=page == "play")
            for page, (title, icon) in pages.items()
        ]
        for group, pages in MENU.items()
    }
    chosen = st.navigation(groups, position="top")
    _menu_is_set.set()
    return chosen
