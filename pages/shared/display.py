"""Charts, tables and choices, shown the same way on every page."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.shared.address import carried
from wordle_core.storage.downloads import to_csv, to_parquet

Column = str | tuple[str, str]  # its heading, and perhaps a number format
_ROWS_WITHOUT_SCROLLING = 10


def choose_hard() -> bool:
    rule = "Every guess must reuse the letters revealed so far."
    widget = partial(st.toggle, "Hard mode", help=rule)
    return carried("hard", {False: "false", True: "true"}, False, widget)


def controls() -> Any:
    return st.container(horizontal=True, vertical_alignment="bottom")


def tabs(names: Sequence[str], key: str) -> list[Any]:
    """Tabs that say which of them is open, so that only its work is done."""
    return list(st.tabs(names, key=key, on_change="rerun", bind="query-params"))


def section(title: str, finding: str) -> None:
    with st.container(gap=None):
        st.subheader(title, anchor=False)
        st.markdown(finding)


def metrics(figures: Mapping[str, str | tuple[str, str]]) -> None:
    """Each value may come with a help text."""
    with st.container(horizontal=True, gap="medium"):
        for label, figure in figures.items():
            value, explanation = (figure, None) if isinstance(figure, str) else figure
            st.metric(label, value, help=explanation, width="content")


def chart(figure: go.Figure, alt: str, data: pd.DataFrame | None = None, name: str = "") -> None:
    st.plotly_chart(figure, config={"displayModeBar": False}, alt=alt, key=f"chart-{name or alt}")
    if data is not None:
        downloads(data, name)


def table(frame: pd.DataFrame, columns: Mapping[str, Column], name: str, **options: Any) -> Any:
    config = {
        key: st.column_config.Column(column)
        if isinstance(column, str)
        else st.column_config.NumberColumn(column[0], format=column[1])
        for key, column in columns.items()
    }
    shown = frame[list(columns)]
    if len(shown) <= _ROWS_WITHOUT_SCROLLING:
        options.pop("height", None)  # or empty rows would fill it
    alt = name.replace("-", " ").capitalize()
    selection = st.dataframe(shown, column_config=config, hide_index=True, alt=alt, **options)
    downloads(shown, name)
    return selection


def downloads(frame: pd.DataFrame, name: str) -> None:
    with st.container(horizontal=True):
        download("CSV", partial(to_csv, frame), f"{name}.csv")
        download("Parquet", partial(to_parquet, frame), f"{name}.parquet")


def download(label: str, make: Any, file_name: str, *, quiet: bool = True) -> None:
    """`make` is called only on a click."""
    st.download_button(
        label,
        make,
        file_name,
        key=f"download-{file_name}",
        on_click="ignore",
        type="tertiary" if quiet else "secondary",
        size="small" if quiet else None,
        icon=":material/download:",
    )
