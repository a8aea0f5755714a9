"""Long work, shown with its progress and a way to cancel, while the page stays alive."""

import secrets
from collections.abc import Callable, Hashable
from concurrent.futures import wait
from typing import Any, TypeVar

import streamlit as st

from pages.shared.text import plain
from wordle_core.errors import WordleError
from wordle_core.lab.jobs import HEAVY, Job, JobQueue
from wordle_core.solver.stopping import Stop

Result = TypeVar("Result")


def in_background(
    slot: str,
    key: Hashable,
    work: Callable[[Stop], Result],
    label: str,
    queue: JobQueue = HEAVY,
    patience: float = 0.6,
) -> Result | None:
    """The result, or None while it is on its way; the page reruns when it comes.

    `key` says what is computed. Asking for another key in the same `slot` drops the earlier one.
    """
    watcher = (st.session_state.setdefault("watcher", secrets.token_hex(8)), slot)
    watching: dict[str, Hashable] = st.session_state.setdefault("watching", {})
    if (earlier := watching.get(slot, key)) != key:
        queue.leave(earlier, watcher)
    watching[slot] = key

    if st.session_state.get(f"cancelled-{slot}") == key:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(f"{label}: cancelled.", width="content")
            st.button("Start again", key=f"restart-{slot}", on_click=_resume, args=(slot,))
        return None
    try:
        job = queue.submit(key, work, watcher)
        if wait([job.future], timeout=patience).done:
            return job.future.result()
    except WordleError as error:
        st.warning(plain(str(error)))
        return None

    def cancel() -> None:
        queue.leave(key, watcher)
        st.session_state[f"cancelled-{slot}"] = key

    _watch(job, label, slot, cancel)
    return None


def _resume(slot: str) -> None:
    del st.session_state[f"cancelled-{slot}"]


@st.fragment(run_every=0.5)
def _watch(job: Job[Any], label: str, slot: str, cancel: Callable[[], None]) -> None:
    if job.future.done():
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(min(job.stop.share_done(), 1.0), f"{label}. {job.stage}…")
        if st.button("Cancel", key=f"cancel-{slot}"):
            cancel()
            st.rerun()
