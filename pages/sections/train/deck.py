"""The drills on offer to this player, and the one that is in front of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import streamlit as st

from pages.shared.background import in_background
from pages.shared.coach.record import as_played, known_answers
from pages.shared.sync.player import Player
from wordle_core.coach.drills import Drill, shipped_drills
from wordle_core.coach.training import due_times, next_drill, own_drills
from wordle_core.results.jobs import COACH
from wordle_core.rules.game import Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import DrillTry, Record
from wordle_core.rules.words import LIST_NAMES

_RECENT_GAMES = 20


@dataclass
class Deal:
    drill: Drill
    settings: tuple[str, bool]  # the habit and mode that it was dealt for
    answered: bool = False
    guess: str | None = None  # None if the player asked to be shown
    recorded: bool = False


def current_deal(
    own: Sequence[Drill],
    tries: Sequence[DrillTry],
    now: datetime,
    seed: str,
    habit: str,
    hard: bool,
) -> Deal | None:
    deal: Deal | None = st.session_state.get("deal")
    if deal is None or deal.settings != (habit, hard):
        own = [one for one in own if not hard or one.situation.difficulty is not Difficulty.NORMAL]
        mine, shipped = (
            [drill for drill in drills if habit in ("", drill.habit)]
            for drills in (own, shipped_drills(hard=hard))
        )
        drill = next_drill(mine, shipped, tries, now, seed)
        deal = st.session_state["deal"] = Deal(drill, (habit, hard)) if drill else None
    return deal


def deal_another() -> None:
    st.session_state["deal"] = None


def players_own(
    player: Player, records: Sequence[Record], tries: Sequence[DrillTry]
) -> list[Drill]:
    """Return the player's own drills once they are proved. Shipped ones never wait for that."""
    classic = (
        one for one in records if one.game.rules.variant is Variant.CLASSIC and one.game.over
    )
    usable = [
        one for one in classic if one.game.guesses and one.game.rules.words.name in LIST_NAMES
    ]
    answers = known_answers(player)
    played = tuple(as_played(record, answers) for record in usable[-_RECENT_GAMES:])
    if not played:
        return []
    if (kept := st.session_state.get("own_drills")) and kept[0] == played:
        return list(kept[1])
    shipped = {drill.key for hard in (False, True) for drill in shipped_drills(hard=hard)}
    due = due_times(tries)
    returning = tuple(sorted(due.keys() - shipped, key=lambda key: (due[key], key)))
    drills = in_background(
        "own-drills",
        ("drills", played, returning),
        lambda stop: own_drills(played, returning, answers, stop),
        "Adding your own mistakes",
        max(game.words.length for game in played),
        COACH,
    )
    if drills is not None:
        st.session_state["own_drills"] = played, drills
    return drills or []
