"""Telling the host of a setting that is misspelt, or missing where the app needs it."""

import difflib
import logging
import os
import secrets
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import streamlit as st

from pages.shared.text import plain
from wordle_core import settings
from wordle_core.i18n import _

_log = logging.getLogger(__name__)


def warn_host() -> None:
    """Show a warning for each setting whose name is misspelt."""
    for problem in _problems(tuple(map(os.environ.get, settings.NAMES))):
        st.warning(plain(problem), title="For the host of this app", icon=":material/key:")


def ask_host_for_secret() -> None:
    """Show the line to paste, in place of something that `settings.secret_may_be_lost` rules out.

    Each tab is shown a random secret of its own, so the one that the host pastes is private.
    """
    suggested = st.session_state.setdefault("suggested_secret", secrets.token_urlsafe(32))
    with st.container(border=True, key="ask-host"):
        st.markdown(
            _(
                "**Daily puzzles, challenge links and joining devices are not switched on here "
                "yet.** If this app is yours, paste this line under Manage app > Settings > "
                "Secrets, and keep it private."
            )
        )
        st.code(f'WORDLE_SECRET = "{suggested}"', language="toml", wrap_lines=True)


def misspelt(names: Iterable[str]) -> Iterator[str]:
    """Warn of each name that is nearly a setting's. A name in a section is `section.name`."""
    for name in sorted(set(names)):
        bare = name.rpartition(".")[2].upper()
        for meant in difflib.get_close_matches(bare, settings.NAMES, n=1, cutoff=0.85):
            if not os.environ.get(meant) and name != meant:
                yield f"{name} is ignored: name it {meant}, outside any [section]."


@lru_cache(maxsize=1)
def _problems(_values: tuple[str | None, ...]) -> list[str]:
    """Find and log the warnings, once for each set of the settings' values."""
    in_file = st.secrets.to_dict() if st.secrets.load_if_toml_exists() else {}
    problems = list(misspelt([*os.environ, *_names_in(in_file)]))
    for problem in problems:
        _log.warning(problem)
    return problems


def _names_in(table: Mapping[str, object]) -> Iterator[str]:
    for name, value in table.items():
        if isinstance(value, Mapping):
            yield from (f"{name}.{inner}" for inner in _names_in(value))
        else:
            yield name
