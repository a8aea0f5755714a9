"""Strategies > Decision tree: one position at a time, and the positions where it loses guesses."""

import re
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from pages.sections.strategies import charts
from pages.sections.strategies.lineup import Lineup
from pages.sections.strategies.scope import Scope
from pages.shared.address import set_parameter
from pages.shared.background import in_background
from pages.shared.board.tiles import show_board
from pages.shared.charts import results
from pages.shared.charts.display import finding, section, table
from pages.shared.charts.export import data_files
from pages.shared.text import counted, spelt_out
from wordle_core.analysis.turns import as_lines, decision_tree
from wordle_core.results.simulations import Simulation, run_losses, stored_losses
from wordle_core.rules.feedback import Row
from wordle_core.rules.share import squares

_BRANCHES_DRAWN = 10


def show_tree(lineup: Lineup) -> None:
    top = st.container(horizontal=True, wrap=False, width=400)
    with top:
        name = lineup.choose("Strategy", "tree", "optimal")
    scope, played = lineup.scope, lineup.runs[name]
    if not played.setup.is_tree:
        st.info("A different simulated person plays each answer, so there is no one tree.")
        return
    detail = (played.setup, played.seconds)
    tree = results.cached("tree", scope.words, detail, partial(decision_tree, played.turns))
    asked = tree[tree["position"] == st.query_params.get("at", "")]
    here = dict((asked if len(asked) else tree).iloc[0])
    children = tree[tree["parent"] == here["position"]]
    if here["position"]:
        back = ("at", here["parent"])
        top.button("Back", icon=":material/undo:", on_click=set_parameter, args=back)
    left, right = st.columns([2.4, 1], gap="medium")
    with left:
        _show_position(scope, played, here, children)
    with right:
        _offer_moves(here, children)
    if lineup.complete:  # one job at a time
        _show_losses(scope, played)


def _show_position(
    scope: Scope, played: Simulation, here: dict[str, Any], children: pd.DataFrame
) -> None:
    key, guess = f"tree-{here['position']}", scope.words.capitals(here["guess"])
    headline = f"With {counted(here['words'], 'word')} left, it plays {guess}"
    after = f"After {_in_squares(here['position'])}. " if here["position"] else ""
    if children.empty:
        section(headline, f"{after}That is the answer, at guess {here['turn']}.")
        return

    def follow_click() -> None:
        for point in st.session_state[key].selection.points[:1]:
            set_parameter("at", children["position"].iloc[point["point_index"]])

    drawn = children.head(_BRANCHES_DRAWN)
    name = re.sub(r"\W+", "-", played.setup.label.lower())
    lines = {"Whole tree (text)": (f"{name}.txt", partial(as_lines, played.turns))}
    finding(
        headline,
        f"{after}These games take {here['mean']:.2f} guesses. Tap the colours that come next.",
        charts.branches(drawn.assign(guess=drawn["guess"].map(scope.words.capitals))),
        children,
        "decision-tree",
        f"{scope.name(played.setup)}: the {len(drawn)} likeliest of {len(children)} colourings. "
        f"{after}{scope.method}",
        files={**data_files(played.turns, name), **lines},
        key=key,
        on_select=follow_click,
        selection_mode="points",
    )


def _offer_moves(here: dict[str, Any], children: pd.DataFrame) -> None:
    if here["position"]:
        show_board(_rows(here["position"]))
    if len(children) > _BRANCHES_DRAWN:
        key = f"next-{here['position']}"
        labels = {
            child["position"]: f"{squares(child['pattern'])}  {counted(child['words'], 'word')}"
            for child in children.to_dict("records")
        }
        st.selectbox(
            "Every colouring",
            list(labels),
            index=None,
            format_func=labels.__getitem__,
            key=key,
            on_change=lambda: set_parameter("at", st.session_state[key]),
        )


def _show_losses(scope: Scope, played: Simulation) -> None:
    words = scope.words
    if (losses := stored_losses(words, played.setup)) is None:
        key, work = ("losses", words, played.setup), partial(run_losses, words, played)
        losses = in_background("losses", key, work, "Solving every position", words.length)
    if losses is None:
        return
    opening = spelt_out(words, played.setup.openers) or "its opener"
    mode = "hard" if played.setup.hard else "normal"
    baseline = f"Against the fewest guesses after {opening}, in {mode} mode, with no guess limit."
    if losses.empty:
        section("It loses no guesses", baseline)
        return
    lost = counted(int(losses["lost"].sum()), "guess", "guesses")
    section(f"It loses {lost}, over {counted(len(losses), 'position')}", baseline)
    columns = {"position": "After", "words_left": "Words left", "guess": "It plays", "best": "Best"}
    shown = losses.assign(position=losses["position"].map(_in_squares))
    table(shown, {**columns, "lost": "Guesses lost"}, "costliest-positions")


def _rows(position: str) -> list[Row]:
    return [Row(*row.split(":")) for row in position.split()]


def _in_squares(position: str) -> str:
    return "  ".join(f"{row.word.upper()} {squares(row.pattern)}" for row in _rows(position))
