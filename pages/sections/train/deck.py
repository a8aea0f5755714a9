"""The drills on offer to this player, and the one that is in front of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

import streamlit as st

from pages.shared.background import in_background
from pages.shared.coach.record import coached_games, known_answers
from pages.shared.sync.player import Player
from wordle_core.coach.drills import SHIPPED_MODES, Drill, shipped_drills
from wordle_core.coach.training import due_times, next_drill, own_drills
from wordle_core.results.jobs import COACH
from wordle_core.results.warmup import Kernels
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import DrillTry, Record

_RECENT_GAMES = 20


@dataclass
class Deal:
    drill: Drill
    settings: tuple[str, bool]  # the habit and mode that it was dealt for
    answered: bool = False
    guess: str | None = None  # None if the player asked to be shown
    recorded: bool = False


def current_deal(
    own: Sequence[Drill], tries: Sequence[DrillTry], seed: str, habit: str, *, hard: bool
) -> Deal | None:
    """Return the drill on show, or deal one for this `habit` ("" for any) and mode."""
    deal: Deal | None = st.session_state.get("deal")
    if deal and deal.settings == (habit, hard):
        return deal

    def is_wanted(drill: Drill) -> bool:
        is_of_mode = not hard or drill.situation.conditions.difficulty.is_hard
        return is_of_mode and habit in ("", drill.habit)

    mine = list(filter(is_wanted, own))
    shipped = list(filter(is_wanted, shipped_drills(Difficulty.of(hard=hard))))
    drill = next_drill(mine, shipped, tries, datetime.now(UTC), seed)
    deal = Deal(drill, settings=(habit, hard)) if drill else None
    st.session_state["deal"] = deal
    return deal


def players_own(
    player: Player, records: Sequence[Record], tries: Sequence[DrillTry]
) -> list[Drill]:
    """Return the player's own drills once they are proved. Shipped ones never wait for that."""
    played = tuple(coached_games(player, records)[-_RECENT_GAMES:])
    if not played:
        return []
    made_from, kept = st.session_state.get("own_drills", ((), []))
    if made_from == played:
        return list(kept)
    shipped = {drill.key for mode in SHIPPED_MODES for drill in shipped_drills(mode)}
    due = due_times(tries)
    returning = tuple(sorted(due.keys() - shipped, key=lambda key: (due[key], key)))
    work = partial(own_drills, played, returning, known_answers(player))
    key = ("drills", played, returning)
    needs = Kernels(max(game.words.length for game in played))
    drills = in_background("own-drills", key, work, "Adding your own mistakes", needs, COACH)
    if drills is not None:
        st.session_state["own_drills"] = played, drills
    return drills or []
