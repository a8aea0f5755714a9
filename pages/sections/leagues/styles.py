"""The look that Leagues and the Leaderboard share."""

from functools import cache
from html import escape
from pathlib import Path

import streamlit as st

from pages.shared.components import asset


def league_styles() -> None:
    st.html(f"<style>{_style_sheet()}</style>")


def lead(sentence: str) -> None:
    """Show the sentence that opens a section. It is plain text, since it holds people's names."""
    st.html(f'<p class="wl-lead">{escape(sentence)}</p>')


def copy_button(label: str, text: str) -> None:
    """Draw a button that copies the text, and then shows it."""
    details = f'<details class="wl-share"><summary>{escape(label)}</summary>'
    details += f"<pre>{escape(text)}</pre></details>"
    st.html(asset("share.html") + details, unsafe_allow_javascript=True)


@cache
def _style_sheet() -> str:
    return Path(__file__).with_name("league.css").read_text(encoding="utf-8")
