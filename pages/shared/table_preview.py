"""Showing how an uploaded table was read, for its owner to correct before anything is stored."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

import pandas as pd
import streamlit as st

from pages.shared.sync.player import today
from pages.shared.text import plain
from wordle_core.coach.past import record_for_imports
from wordle_core.errors import InputError
from wordle_core.i18n import _, ngettext
from wordle_core.memory import working_memory
from wordle_core.readers.meanings import REPEATABLE, Column, Layout, Meaning, Preview, TableError
from wordle_core.readers.tables import by_reason

_BOX_WIDTH = 138  # pixels, so that two fit side by side on a phone
_MOST_BOXES_UNFOLDED = 6
_REASONS_SHOWN = 8
_LONGEST_EXAMPLES = 40


class Upload(Protocol):
    """What `st.file_uploader` returns."""

    file_id: str

    def getvalue(self) -> bytes: ...


class HasPreview(Protocol):
    @property
    def preview(self) -> Preview | None: ...


Reading = TypeVar("Reading", bound=HasPreview)


@dataclass
class _Draft(Generic[Reading]):
    """One upload, as it is read under the choices that its owner has made so far."""

    file_id: str
    choices: dict[str, Meaning] = field(default_factory=dict)
    is_current: bool = False  # whether it has been read since the last choice
    reading: Reading | None = None
    refusal: str = ""
    layout: Layout | None = None
    was_refused: bool = False


def confirmed_reading(
    upload: Upload, read: Callable[..., Reading], *, action: str, key: str = "table-preview"
) -> Reading | None:
    """Reads an upload and returns it once its owner agrees.

    It calls `read(data, choices=..., record=...)`, with the NYT's answers as far as yesterday.
    A table is shown first, with a button that says `action`. Any other file is returned at once.
    A refusal is shown here. Call this on every run for as long as the upload is there.
    """
    draft: _Draft[Reading] | None = st.session_state.get(key)
    if draft is None or draft.file_id != upload.file_id:
        draft = st.session_state[key] = _Draft(upload.file_id)
    if not draft.is_current:
        _read(draft, upload, read)
    preview = draft.reading.preview if draft.reading else None
    is_confirmed = draft.reading is not None and preview is None
    if not is_confirmed:
        with st.container(key=f"{key}-box"):
            # The outcome has a container of its own, so that the boxes below stay in place.
            with st.container():
                if preview:
                    _show(preview)
                    is_confirmed = st.button(action, type="primary", key=f"{key}-confirm")
                else:
                    st.error(plain(draft.refusal), title=_("This file cannot be used as it is"))
            _offer_columns(draft, key)
    if not is_confirmed:
        return None
    del st.session_state[key]
    return draft.reading


def _read(draft: _Draft[Reading], upload: Upload, read: Callable[..., Reading]) -> None:
    data = upload.getvalue()
    try:
        with st.spinner(_("Reading the file…")), working_memory.reading(data):
            draft.reading = read(data, choices=draft.choices, record=record_for_imports(today()))
    except InputError as error:
        draft.reading = None
        draft.refusal = str(error)
        draft.was_refused = True
        if isinstance(error, TableError):
            draft.layout = error.layout
    else:
        preview = draft.reading.preview
        draft.layout = preview.layout if preview else None
    draft.is_current = True


def _show(preview: Preview) -> None:
    found = ngettext("{count} result was read.", "{count} results were read.", preview.count)
    if preview.count > len(preview.first_rows):
        ask = _("Check the first {count} before you go on.", count=len(preview.first_rows))
    else:
        ask = _("Check what is shown before you go on.")
    st.markdown(f"**{found}** {ask}")
    rows = [
        {_heading(meaning): text for meaning, text in row.items()} for row in preview.first_rows
    ]
    st.dataframe(pd.DataFrame(rows).fillna(""), hide_index=True)
    left_out = [
        _("**Left out ({places}):** {reason}", places=plain(places), reason=plain(reason))
        for reason, places in by_reason(preview.left_out).items()
    ]
    lines = left_out + list(map(plain, preview.notes))
    if lines:
        with st.container(height=220 if len(lines) > _REASONS_SHOWN else "content", border=False):
            st.caption("  \n".join(lines[:100]))


def _offer_columns(draft: _Draft[Any], key: str) -> None:
    if not (draft.layout and draft.layout.columns):
        return
    columns, offered = draft.layout
    is_open = draft.was_refused or len(columns) <= _MOST_BOXES_UNFOLDED
    with st.expander(_("What each column means"), expanded=is_open), st.container(horizontal=True):
        for column in columns:
            box = f"{key}-column-{column.name}"
            st.session_state[box] = draft.choices.get(column.name, column.meaning)
            with st.container(width=_BOX_WIDTH, gap="xxsmall"):
                st.selectbox(
                    plain(column.name),
                    offered,
                    format_func=_labels().__getitem__,
                    key=box,
                    on_change=_choose,
                    args=(draft, column, box),
                )
                st.caption(plain(_examples(column)))


def _choose(draft: _Draft[Any], changed: Column, box: str) -> None:
    """Notes a choice. The columns that nobody has touched are worked out again around it."""
    meaning = Meaning(st.session_state[box])
    for column in draft.layout.columns if draft.layout else ():
        if column.meaning is meaning and meaning not in REPEATABLE:
            draft.choices.pop(column.name, None)
        elif column.meaning is meaning and meaning is not Meaning.IGNORE:
            draft.choices[column.name] = meaning  # a third player does not displace the other two
    draft.choices[changed.name] = meaning
    draft.is_current = False


def _examples(column: Column) -> str:
    text = ", ".join(column.examples)
    return text if len(text) <= _LONGEST_EXAMPLES else f"{text[:_LONGEST_EXAMPLES]}…"


def _heading(meaning: Meaning) -> str:
    return meaning.value if len(meaning) == 1 else _labels()[meaning]


def _labels() -> dict[Meaning, str]:
    return {
        Meaning.IGNORE: _("Not used"),
        Meaning.DATE: _("Date"),
        Meaning.PUZZLE: _("Puzzle"),
        Meaning.ANSWER: _("Answer"),
        Meaning.PLAYER: _("Player"),
        Meaning.SCORE: _("Score"),
        Meaning.PERSON: _("Their score"),
        Meaning.WON: _("Won or not"),
        Meaning.LOST: _("Lost or not"),
        Meaning.GUESS: _("Guessed words"),
        Meaning.COLOURS: _("Colours"),
        **{Meaning(n): _("Solved in {count}", count=n) for n in "123456"},
        Meaning.FAILED: _("Not solved"),
        Meaning.PLAYERS: _("Players"),
        Meaning.HARD_PLAYERS: _("In hard mode"),
        Meaning.MODE: _("Mode"),
    }
