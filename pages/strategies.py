"""Compare solvers: strategies side by side, between perfect play and people."""

import streamlit as st

from pages.sections.strategies.adding import added_setups, offer_more
from pages.sections.strategies.boards import show_board_ranking
from pages.sections.strategies.duel import show_head_to_head
from pages.sections.strategies.lineup import line_up
from pages.sections.strategies.own import blend_setups, show_own
from pages.sections.strategies.ranking import show_details, show_ranking
from pages.sections.strategies.solver_file import warn_of_solvers_left_out
from pages.sections.strategies.tradeoffs import show_tradeoffs
from pages.sections.strategies.tree import show_tree
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.conditions import Choice, choose_conditions
from pages.shared.lists import solvable
from pages.shared.navigation import link_to
from pages.shared.solvers import visitor_solvers
from pages.shared.sync.player import optional_player
from wordle_core.rules.conditions import Conditions

VIEWS = {
    "Ranking": show_ranking,
    "Trade-offs": show_tradeoffs,
    "Head to head": show_head_to_head,
    "Where it loses": show_tree,
    "Your solver": show_own,
}

with open_analysis("Compare solvers") as words:
    conditions = choose_conditions(Conditions(solvable(words)), Choice.AIM)
    with st.container(horizontal=True, key="switches"):
        conditions = choose_conditions(conditions, Choice.HARD, Choice.EVERYDAY)

with open_view("view", list(VIEWS)) as view:
    optional_player()  # whose loaded solvers to show
    warn_of_solvers_left_out(conditions)
    added = added_setups(conditions)
    # The newest goes first, so that it does not wait behind one that was cancelled.
    more = [*blend_setups(conditions), *reversed(added)]
    lineup = line_up(conditions, more, visitor_solvers(conditions))
    if lineup.runs:
        VIEWS[view](lineup)
    if lineup.runs and view == "Ranking":
        offer_more(conditions, added)
        show_details(lineup)
        show_board_ranking(words)

link_to("openers", "Next: how good is your opener?")
