"""Telling the host of a setting that would lose players' games."""

import difflib
import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import streamlit as st

from pages.shared.text import plain
from wordle_core import settings
from wordle_core.paths import APP_ROOT

_CLOUD_CHECKOUTS = "/mount/src"
_NO_SECRET = (
    "WORDLE_SECRET is not set, so a secret is generated in the data folder. If that folder is "
    "ever wiped, the daily words change and players' unfinished games and links stop working."
)
_log = logging.getLogger(__name__)


def warn_host() -> None:
    for problem in _problems(tuple(map(os.environ.get, settings.NAMES))):
        st.warning(plain(problem), title="For the host of this app", icon=":material/key:")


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
    secrets = st.secrets.to_dict() if st.secrets.load_if_toml_exists() else {}
    problems = list(misspelt([*os.environ, *_names_in(secrets)]))
    unset = [] if os.environ.get("WORDLE_SECRET") else [_NO_SECRET]
    for problem in problems + unset:
        _log.warning(problem)
    # On one's own machine the data folder lasts, and a generated secret is as good as any.
    hosted = APP_ROOT.is_relative_to(_CLOUD_CHECKOUTS) or settings.database_url()
    return problems + unset if hosted else problems


def _names_in(secrets: Mapping[str, object]) -> Iterator[str]:
    for name, value in secrets.items():
        if isinstance(value, Mapping):
            yield from (f"{name}.{inner}" for inner in _names_in(value))
        else:
            yield name
