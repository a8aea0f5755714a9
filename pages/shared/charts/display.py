"""Charts, tables and choices, shown the same way on every page."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.shared.address import sticky_choice
from pages.shared.charts.export import Files, data_files, export_menu
from pages.shared.text import plain

Column = str | tuple[str, str]  # its heading, and perhaps a number format
_ROWS_WITHOUT_SCROLLING = 10


def choose_hard() -> bool:
    rule = "Every guess must reuse the letters revealed so far."
    return _switch("hard", "Hard mode", rule)


def choose_everyday() -> bool:
    rule = "After the opener, guess only answers and other words that most people know."
    return _switch("everyday", "Everyday words", rule)


def _switch(key: str, label: str, rule: str) -> bool:
    widget = partial(st.toggle, label, help=rule)
    return sticky_choice(key, {False: "false", True: "true"}, False, widget)


def controls() -> Any:
    return st.container(horizontal=True, vertical_alignment="bottom")


def tabs(names: Sequence[str], key: str) -> list[Any]:
    """Draw tabs that say which of them is open, so that only its work is done."""
    return list(st.tabs(names, key=key, on_change="rerun", bind="query-params"))


def section(title: str, finding: str) -> None:
    with st.container(gap=None):
        st.subheader(title, anchor=False)
        st.markdown(finding)


def metrics(figures: Mapping[str, str | tuple[str, str]]) -> None:
    """Draw figures in a row. Each value may come with a help text."""
    with st.container(horizontal=True, gap="medium"):
        for label, figure in figures.items():
            value, explanation = (figure, None) if isinstance(figure, str) else figure
            st.metric(label, value, help=explanation, width="content")


def chart(
    figure: go.Figure,
    alt: str,
    data: pd.DataFrame | None = None,
    name: str = "",
    *,
    method: str = "",
    files: Files | None = None,
    **options: Any,
) -> None:
    """Draw a chart and its export menu. Its image carries `alt` and `method`, as plain text."""
    name = name or alt
    key = options.pop("key", f"chart-{name}")
    files = files or ({} if data is None else data_files(data, name))
    with st.container(gap=None):
        st.plotly_chart(figure, config={"displayModeBar": False}, alt=alt, key=key, **options)
        with st.container(horizontal=True, horizontal_alignment="right", wrap=False):
            if method:
                st.caption(plain(method))
            export_menu(name, files, chart_key=key, title=alt, method=method)


def finding(
    headline: str,
    detail: str,
    figure: go.Figure,
    data: pd.DataFrame,
    name: str,
    method: str,
    **options: Any,
) -> None:
    """Draw a chart whose title says what it shows. Only `detail` is Markdown."""
    with st.container(gap="xsmall", key=f"finding-{name}"):
        section(plain(headline), detail)
        chart(figure, headline, data, name, method=method, **options)


def table(frame: pd.DataFrame, columns: Mapping[str, Column], name: str, **options: Any) -> Any:
    config = {
        key: st.column_config.Column(column)
        if isinstance(column, str)
        else st.column_config.NumberColumn(column[0], format=column[1])
        for key, column in columns.items()
    }
    shown = frame[list(columns)]
    if "player" in config and len(shown):  # left to itself, a phone cuts a name to the heading
        config["player"]["width"] = min(24 + 8 * int(shown["player"].str.len().max()), 200)
    if len(shown) <= _ROWS_WITHOUT_SCROLLING:
        options.pop("height", None)  # or empty rows would fill it
    alt = name.replace("-", " ").capitalize()
    with st.container(gap=None, width=options.get("width", "stretch")):
        selection = st.dataframe(shown, column_config=config, hide_index=True, alt=alt, **options)
        downloads(shown, name)
    return selection


def downloads(frame: pd.DataFrame, name: str) -> None:
    with st.container(horizontal=True, horizontal_alignment="right"):
        export_menu(name, data_files(frame, name))
