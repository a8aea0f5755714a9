"""One menu to take a figure away: a link to its view, its image, and its data."""

import re
from collections.abc import Callable, Mapping
from functools import partial

import pandas as pd
import streamlit as st

from pages.shared.components import asset
from wordle_core.i18n import _
from wordle_core.storage.downloads import to_csv, to_parquet

Files = Mapping[str, tuple[str, Callable[[], bytes | str]]]  # by label: a name, and its maker


def data_files(frame: pd.DataFrame, name: str, conditions: str = "") -> Files:
    """Offer a table as CSV and Parquet, with a last column that names any conditions."""
    if conditions:
        frame = frame.assign(conditions=conditions)
    return {
        _("Data (CSV)"): (f"{name}.csv", partial(to_csv, frame)),
        _("Data (Parquet)"): (f"{name}.parquet", partial(to_parquet, frame)),
    }


def export_menu(
    name: str, files: Files, *, chart_key: str = "", title: str = "", notes: str = ""
) -> None:
    """Draw the menu. Given a chart's key, it offers images that carry the title and notes."""
    page = st.context.url or ""
    data = {
        "chart": chart_key,
        "name": re.sub(r"\W+", "-", name).strip("-").lower(),
        "title": title,
        "notes": notes,
        "source": f"{_('Source: Wordle Lab')} · {page}",
        "page": page,
        "labels": {
            "link": _("Copy a link to this view"),
            "copied": _("Copied"),
            "png": _("Image (PNG)"),
            "svg": _("Image (SVG)"),
        },
    }
    # Registered on every run: the registry belongs to a runtime, which this module may outlive.
    entries = st.components.v2.component(
        "wordle_export", js=asset("export.js"), isolate_styles=False
    )
    menu = st.popover(
        _("Export"), icon=":material/download:", type="tertiary", size="small", key=f"export-{name}"
    )
    with menu, st.container(gap=None, width=210, key=f"entries-{name}"):
        entries(data=data, key=f"browser-entries-{name}")
        for label, (file_name, make) in files.items():
            st.download_button(
                label,
                make,
                file_name,
                key=f"download-{file_name}",
                on_click="ignore",
                type="tertiary",
                width="stretch",
            )
