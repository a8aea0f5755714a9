"""Reading and changing a league for the player at this browser."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st

from pages.shared.failures import safe_callback
from pages.shared.sync.player import Player, fresh_or_last
from pages.shared.sync.visit import visit
from wordle_core.accounts.browser_copy import item_entries
from wordle_core.leagues.joining import changing_leagues
from wordle_core.leagues.ledger import Ledger
from wordle_core.leagues.opening import League, open_league
from wordle_core.leagues.returning import tidy
from wordle_core.storage.database import open_database
from wordle_core.storage.history import History, reading


@contextmanager
def changing(player: Player) -> Iterator[History]:
    """Open the history for a change to a league. What is written goes to the browser's copy."""
    with changing_leagues(open_database(), player.id) as history:
        yield history
        if handshake := visit().handshake:
            history.check_in(handshake.device)
    visit().entries |= item_entries(history.items.written)


@safe_callback
def change(player: Player, league: str, action: Callable[..., object], *details: Any) -> None:
    """Call `action(ledger, *details)`, as a widget's callback."""
    with changing(player) as history:
        action(Ledger(history, league), *details)


def read_league(player: Player, league: str, puzzle: int) -> League | None:
    def read() -> League | None:
        with reading(open_database(), player.id) as history:
            return open_league(Ledger(history, league), puzzle)

    opened = fresh_or_last(f"league {league}", read)
    if opened and opened.needs_tidying:
        change(player, league, tidy)
    return opened


def go_to(league: str) -> None:
    st.query_params.from_dict({"league": league})
