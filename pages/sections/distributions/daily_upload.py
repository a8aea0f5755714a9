"""Explore statistics > Over time: taking in a table of how people did each day."""

from dataclasses import dataclass

import pandas as pd
import streamlit as st

from pages.shared.charts.display import downloads
from pages.shared.table_preview import confirmed_reading
from pages.shared.text import counted, plain
from wordle_core.analysis import daily_results
from wordle_core.errors import quoted
from wordle_core.memory import MB
from wordle_core.readers.daily_results.reading import RealResults, read_real_results
from wordle_core.readers.sheets import MAX_BYTES, MAX_ROWS
from wordle_core.readers.tables import described
from wordle_core.rules.words import WordList

_FLAGS_LISTED = 100
_HOW = f"""
A row for each day, up to {MAX_ROWS:,}, with these columns:
- **Date** or **Puzzle**
- **1** to **6**, and **X** for failing: counts, percentages or fractions
- if you have them, **Word**, **Players** and **Mode**

If your headings differ, you can say what each column means.
"""


@dataclass(frozen=True)
class UploadedTable:
    """One visitor's table. It lives in their session, and nowhere else."""

    name: str
    results: RealResults


def brought_results() -> UploadedTable | None:
    brought: UploadedTable | None = st.session_state.get("real_results")
    return brought


def ask_for_results() -> None:
    turn = st.session_state.get("results_read", 0)
    upload = st.file_uploader(
        "A table of daily results: CSV, Excel or Parquet. It is kept for this visit only.",
        max_upload_size=MAX_BYTES // MB,
        help=_HOW,
        key=f"results-file-{turn}",
    )
    if upload and (
        results := confirmed_reading(upload, read_real_results, action="Chart these days")
    ):
        st.session_state["real_results"] = UploadedTable(upload.name, results)
        # A new widget makes Streamlit let go of the file.
        st.session_state["results_read"] = turn + 1
        st.rerun()


def describe(brought: UploadedTable, days: pd.DataFrame, words: WordList) -> None:
    """Shows what was read, what was assumed, and which rows are in doubt."""
    first, last = days["date"].iloc[[0, -1]].dt.strftime("%Y-%m-%d")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"From {plain(quoted(brought.name))}: **{counted(days['date'].nunique(), 'day')}** "
            f"in {brought.results.unit}, {first} to {last}."
        )
        st.button("Forget this table", icon=":material/close:", on_click=_forget)
    if notes := brought.results.notes + described(brought.results.unused):
        st.caption(plain(" ".join(notes)))
    written = days[days["word"] != ""]
    if 2 * written["valid"].sum() < len(written):
        st.warning(
            f"Most of its words are not in the {plain(words.full_label)}. Choose their list above."
        )
    flags = daily_results.flagged_rows(brought.results, words)
    if not flags.empty:
        left_out = len(brought.results.entries) - len(days)
        label = f"{counted(flags['row'].nunique(), 'suspect row')}, {left_out or 'none'} left out"
        with st.expander(label, expanded=True, icon=":material/flag:"):
            _list_flags(flags)


def _list_flags(flags: pd.DataFrame) -> None:
    # Lines of text wrap on a phone, where a table would cut the reasons short.
    with st.container(height=260 if len(flags) > 6 else "content", border=False):
        st.markdown(
            "\n".join(
                f"- **Row {row}.** {plain(reason)} :gray[{effect}.]"
                for row, reason, effect in flags.head(_FLAGS_LISTED).to_numpy()
            )
        )
    if len(flags) > _FLAGS_LISTED:
        st.caption(f"These are the first {_FLAGS_LISTED}; the download has all {len(flags):,}.")
    downloads(flags, "suspect-rows")


def _forget() -> None:
    st.session_state.pop("real_results", None)
