"""Strategies: solvers side by side, between the proven optimum and people."""

import streamlit as st

from pages.sections.strategies.duel import show_head_to_head, show_parting
from pages.sections.strategies.lineup import line_up
from pages.sections.strategies.openings import show_openings
from pages.sections.strategies.own import blend_setup, loaded_strategy, show_own
from pages.sections.strategies.ranking import show_ranking
from pages.sections.strategies.scope import choose_scope
from pages.sections.strategies.tradeoffs import show_tradeoffs
from pages.sections.strategies.tree import show_tree
from pages.shared.address import set_parameter
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.lists import solvable
from pages.shared.navigation import link_to

VIEWS = {
    "Ranking": show_ranking,
    "Opener or strategy?": None,  # has a table of its own
    "Best at what?": show_tradeoffs,
    "Head to head": show_head_to_head,
    "Why?": show_parting,
    "Build your own": show_own,
    "Decision tree": show_tree,
}
OLD_VIEWS = {"Overview": "Ranking", "Replay": "Why?", "Gap to the optimum": "Decision tree"}

if "strategy" in st.query_params:  # an older address of "Gap to the optimum"
    set_parameter("tree", st.query_params.pop("strategy"))

with open_analysis("Strategies") as words:
    scope = choose_scope(solvable(words))

with open_view("view", list(VIEWS), OLD_VIEWS) as view:
    if (show := VIEWS[view]) is None:
        show_openings(scope)
    elif (lineup := line_up(scope, blend_setup(scope), loaded_strategy(words))).runs:
        show(lineup)

link_to("openers", "Next: how good is your opener?")
