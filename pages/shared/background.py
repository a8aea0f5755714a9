"""Long work, shown with its progress and a way to cancel, while the page stays alive."""

import secrets
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, TypeVar

import streamlit as st

from pages.shared.text import plain
from wordle_core import i18n
from wordle_core.errors import WordleError
from wordle_core.i18n import _
from wordle_core.results.jobs import HEAVY, Job, JobQueue, Watcher
from wordle_core.results.warmup import Kernels
from wordle_core.solver.stopping import Stop

Value = TypeVar("Value")


def in_background(
    slot: str,
    key: Hashable,
    work: Callable[[Stop], Value],
    label: str,
    needs: Kernels | None,
    queue: JobQueue = HEAVY,
    patience: float = 0.6,
) -> Value | None:
    """Return a job's result, or show its progress and return None; the page reruns when it ends.

    `key` says what is computed. Asking for another key in the same `slot` drops the earlier one.
    """
    watcher = _watcher(slot)
    watching: dict[str, Hashable] = st.session_state.setdefault("watching", {})
    if (earlier := watching.get(slot, key)) != key:
        queue.leave(earlier, watcher)
    watching[slot] = key

    box = st.container()  # always there, or all that follows would be drawn again as it goes
    if st.session_state.get(f"cancelled-{slot}") == key:
        with box.container(horizontal=True, vertical_alignment="center"):
            st.caption(_("{work}: cancelled.", work=label), width="content")
            st.button(_("Start again"), key=f"restart-{slot}", on_click=_resume, args=(slot,))
        return None
    try:
        job = queue.submit(key, work, watcher, needs)
        if wait([job.future], timeout=patience).done:
            return job.future.result()
    except WordleError as error:
        box.warning(plain(str(error)))
        return None

    def cancel() -> None:
        queue.leave(key, watcher)
        st.session_state[f"cancelled-{slot}"] = key

    with box:
        _watch(queue, job, label, slot, cancel, i18n.speaking.get())
    return None


def if_ready_soon(
    key: Hashable, work: Callable[[Stop], Value], needs: Kernels | None
) -> Value | None:
    """Return an optional result if it is ready soon, or else None: a later visit will have it."""
    with suppress(WordleError, TimeoutError):
        return ask_for(key, work, needs).result(timeout=0.4)
    return None


def ask_for(
    key: Hashable, work: Callable[[Stop], Value], needs: Kernels | None, queue: JobQueue = HEAVY
) -> Future[Value]:
    """Submit a job with no progress bar. It ends unless it is asked for again every few seconds."""
    return queue.submit(key, work, _watcher(""), needs).future


def await_job(key: Hashable, work: Callable[[Stop], Value], label: str, queue: JobQueue) -> Value:
    """Hold this run, under a spinner, until a job that needs no solver has had its turn."""
    job = queue.submit(key, work, _watcher(""), None)
    with st.spinner(label, show_time=True):
        while not wait([job.future], timeout=1).done:
            queue.renew(job, _watcher(""))
    return job.future.result()


def _watcher(slot: str) -> Watcher:
    return st.session_state.setdefault("watcher", secrets.token_hex(8)), slot


def _resume(slot: str) -> None:
    del st.session_state[f"cancelled-{slot}"]


@st.fragment(run_every=0.5)
def _watch(
    queue: JobQueue, job: Job[Any], label: str, slot: str, cancel: Callable[[], None], language: str
) -> None:
    i18n.speaking.set(language)
    stages = {
        "waiting": _("Waiting for another search"),
        "compiling": _("Compiling the solver, which happens only once"),
        "searching": _("Searching"),
    }
    if job.future.done():
        st.rerun()
    queue.renew(job, _watcher(slot))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(min(job.stop.share_done(), 1.0), f"{label}. {stages[job.stage]}…")
        if st.button(_("Cancel"), key=f"cancel-{slot}"):
            cancel()
            st.rerun()
