"""Strategies: solvers side by side, between the proven optimum and people."""

import streamlit as st

from pages.sections.strategies.boards import show_board_ranking
from pages.sections.strategies.duel import show_head_to_head
from pages.sections.strategies.lineup import line_up
from pages.sections.strategies.own import blend_setup, show_own
from pages.sections.strategies.ranking import show_ranking
from pages.sections.strategies.scope import choose_scope
from pages.sections.strategies.solver_file import loaded_file
from pages.sections.strategies.tradeoffs import show_tradeoffs
from pages.sections.strategies.tree import show_tree
from pages.shared.address import set_parameter
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.lists import solvable
from pages.shared.navigation import link_to
from wordle_core.results.shipped import usual_opener

VIEWS = {
    "Ranking": show_ranking,
    "Trade-offs": show_tradeoffs,
    "Head to head": show_head_to_head,
    "Where it loses": show_tree,
    "Your solver": show_own,
}
OLD_VIEWS = {
    "Overview": "Ranking",
    "Opener or strategy?": "Ranking",
    "Best at what?": "Trade-offs",
    "Replay": "Head to head",
    "Why?": "Head to head",
    "Gap to the optimum": "Where it loses",
    "Decision tree": "Where it loses",
    "Build your own": "Your solver",
}

if "strategy" in st.query_params:  # an older address of "Gap to the optimum"
    set_parameter("tree", st.query_params.pop("strategy"))

with open_analysis("Strategies") as words:
    scope = choose_scope(solvable(words))

if st.query_params.get("view") == "Decision tree":  # which opened on perfect play
    st.query_params.setdefault("tree", f"optimal · {usual_opener(words).upper()}")

with open_view("view", list(VIEWS), OLD_VIEWS) as view:
    if (lineup := line_up(scope, blend_setup(scope), loaded_file(words, scope.hard))).runs:
        VIEWS[view](lineup)
        if view == "Ranking":
            show_board_ranking(words, scope.opener)

link_to("openers", "Next: how good is your opener?")
