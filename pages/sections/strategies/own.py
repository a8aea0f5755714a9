"""Compare solvers > Your solver: strategies from files, or one blended with sliders."""

import streamlit as st

from pages.sections.strategies.lineup import Lineup, opener_for
from pages.sections.strategies.ranking import draw_ranking, standings
from pages.sections.strategies.solver_file import offer_upload, show_notes_on_the_last_file
from pages.sections.strategies.tree import show_losses
from pages.shared.blend import FIRST_BLEND, blend_in_address, blend_sliders
from pages.shared.charts.display import section
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import ordinal
from wordle_core.solver.catalogue import BLENDED, Setup


def blend_setups(conditions: Conditions) -> list[Setup]:
    """Return the blend in the address, or nothing while the sliders have not been moved."""
    blend = blend_in_address()
    if blend == FIRST_BLEND:
        return []
    return [Setup(BLENDED, conditions, (opener_for(conditions),), blend=blend)]


def show_own(lineup: Lineup) -> None:
    show_notes_on_the_last_file()
    with st.container():
        if lineup.yours:
            show_losses(lineup, lineup.yours[0])
    section(
        "Load another solver" if lineup.yours else "Compare your own solver with ours",
        "Load a file of its games, and it joins the ranking. You will also see each guess that "
        "it could have made better. Only you can see it.",
    )
    offer_upload(lineup.conditions.words)
    section(
        "Or blend one, with no code",
        "Say how much each quality of a guess matters. Your blend plays the guess that scores "
        "best, and we rank it.",
    )
    blend_sliders()
    if BLENDED in lineup.names:
        _show_blend(lineup, lineup.names[BLENDED])


def _show_blend(lineup: Lineup, name: str) -> None:
    goal, ranked = lineup.goal, standings(lineup, people=None)
    place = ranked["strategy"].tolist().index(name)
    claim = goal.claim.format(goal.precise(ranked[goal.measure].iloc[place]))
    headline = f"Your blend {claim}, and comes {ordinal(place + 1)} of {len(ranked)}"
    draw_ranking(lineup, ranked, headline, "You can pick it on the other tabs too.")
