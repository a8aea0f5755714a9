"""Charts and tables, shown the same way on every page."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.shared.charts.caption import Caption
from pages.shared.charts.export import Files, data_files, export_menu
from pages.shared.text import plain
from wordle_core.i18n import _

Column = str | tuple[str, str]  # its heading, and perhaps a number format
_ROWS_WITHOUT_SCROLLING = 10
# A double tap would rescale the axes, and cut off the labels that they leave room for.
_PLOTLY_CONFIG = {"displayModeBar": False, "doubleClick": False}


def controls() -> Any:
    """Return a row in which widgets line up, whether or not they have labels."""
    return st.container(horizontal=True, vertical_alignment="bottom")


def tabs(names: Sequence[str], key: str) -> list[Any]:
    """Draw tabs that say which of them is open, so that only its work is done."""
    return list(st.tabs(names, key=key, on_change="rerun", bind="query-params"))


def section(title: str, finding: str) -> None:
    """Draw a heading, with a line of Markdown close under it."""
    with st.container(gap=None):
        st.subheader(title, anchor=False)
        st.markdown(finding)


def metrics(figures: Mapping[str, str | tuple[str, str]]) -> None:
    """Draw figures in a row. Each value may come with a help text."""
    with st.container(horizontal=True, gap="medium"):
        for label, figure in figures.items():
            if isinstance(figure, str):
                st.metric(label, figure, width="content")
                continue
            value, explanation = figure
            st.metric(label, value, help=explanation, width="content")


def chart(
    figure: go.Figure,
    alt: str,
    data: pd.DataFrame | None = None,
    name: str = "",
    *,
    caption: Caption | None = None,
    files: Files | None = None,
    export: bool = True,
    **options: Any,
) -> None:
    """Draw a chart, with its caption and export menu below. `options` go to `st.plotly_chart`.

    The menu offers an image under the title `alt`, the `data` in files called `name`, and any
    other `files`.
    """
    name = name or alt
    key = options.pop("key", f"chart-{name}")
    caption = caption or Caption("")
    offered = {} if data is None else data_files(data, name, caption.conditions)
    with st.container(gap=None):
        st.plotly_chart(figure, config=_PLOTLY_CONFIG, alt=alt, key=key, **options)
        if caption.line:
            st.caption(plain(caption.line))
        with st.container(horizontal=True, horizontal_alignment="right"):
            if caption.method:
                _offer_method(caption.method, name)
            if export:
                notes = f"{caption.line} {caption.method}".strip()
                export_menu(
                    name, {**offered, **(files or {})}, chart_key=key, title=alt, notes=notes
                )


def _offer_method(method: str, name: str) -> None:
    popover = st.popover(
        _("Method"), icon=":material/info:", type="tertiary", size="small", key=f"method-{name}"
    )
    popover.markdown(plain(method))


def finding(
    headline: str,
    detail: str,
    figure: go.Figure,
    data: pd.DataFrame,
    *,
    name: str,
    caption: Caption,
    **options: Any,
) -> None:
    """Draw a chart under a headline that says what it shows. Only `detail` is Markdown."""
    with st.container(gap="xsmall", key=f"finding-{name}"):
        section(plain(headline), detail)
        chart(figure, headline, data, name, caption=caption, **options)


def table(
    frame: pd.DataFrame,
    columns: Mapping[str, Column],
    name: str,
    *,
    conditions: str = "",
    export: bool = True,
    **options: Any,
) -> Any:
    """Draw these columns of a table, and return the selection. `options` go to `st.dataframe`.

    The exported files are called `name`, and have a column that names any `conditions`.
    """
    config = {key: _column_config(column) for key, column in columns.items()}
    shown = frame[list(columns)]
    if "player" in config and len(shown):  # left to itself, a phone cuts a name to the heading
        longest_name = int(shown["player"].str.len().max())
        config["player"]["width"] = min(24 + 8 * longest_name, 200)
    if len(shown) <= _ROWS_WITHOUT_SCROLLING:
        options.pop("height", None)  # or empty rows would fill it
    alt = name.replace("-", " ").capitalize()
    with st.container(gap=None, width=options.get("width", "stretch")):
        selection = st.dataframe(shown, column_config=config, hide_index=True, alt=alt, **options)
        if export:
            downloads(shown, name, conditions)
    return selection


def _column_config(column: Column) -> Any:
    if isinstance(column, str):
        return st.column_config.Column(column)
    heading, number_format = column
    return st.column_config.NumberColumn(heading, format=number_format)


def downloads(frame: pd.DataFrame, name: str, conditions: str = "") -> None:
    """Draw an export menu for a table alone."""
    with st.container(horizontal=True, horizontal_alignment="right"):
        export_menu(name, data_files(frame, name, conditions))
