"""Strategies > Where it loses: the decision tree, a position at a time, and its costly guesses."""

import re
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from pages.sections.strategies.lineup import Lineup
from pages.shared.address import set_parameter
from pages.shared.background import in_background
from pages.shared.board.tiles import show_board
from pages.shared.charts import results
from pages.shared.charts.display import finding, section, table
from pages.shared.charts.export import data_files
from pages.shared.text import counted, spelt_out
from wordle_core.analysis.turns import as_lines, branches_after, decision_tree, with_losses
from wordle_core.frontends.charts import loss_tree
from wordle_core.results.simulations import Simulation, run_losses, stored_losses
from wordle_core.rules.feedback import Row
from wordle_core.rules.share import squares
from wordle_core.rules.words import WordList


def show_tree(lineup: Lineup) -> None:
    with st.container(width=320):
        name = lineup.choose("Strategy", "tree", lineup.yours or lineup.scope.usual_name("entropy"))
    if lineup.runs[name].setup.is_tree:
        show_losses(lineup, name)
    else:
        st.info("A different simulated person plays each answer, so there is no one tree.")


def show_losses(lineup: Lineup, name: str) -> None:
    words, played = lineup.scope.words, lineup.runs[name]
    detail = (played.setup, str(played.seconds))
    tree = results.cached("tree", words, detail, partial(decision_tree, played.turns))
    tree = _masked(tree, "guess", words)
    asked = tree[tree["position"] == st.query_params.get("at", "")]
    here = dict((asked if len(asked) else tree).iloc[0])
    losses = _losses(lineup, played)
    known = (
        pd.DataFrame(columns=["position", "guess", "best", "lost"]) if losses is None else losses
    )
    known = _masked(_masked(known, "guess", words), "best", words)
    branches = with_losses(branches_after(tree, here["position"]), known)
    if here["position"]:
        with st.container(horizontal=True, vertical_alignment="center"):
            back = ("at", here["parent"])
            st.button("Back", icon=":material/undo:", on_click=set_parameter, args=back)
            show_board(_rows(here["position"]), words)
    headline = (
        f"With {counted(here['words'], 'word')} left, it plays {words.capitals(here['guess'])}"
    )
    for loss in known[known["position"] == here["position"]].to_dict("records"):
        headline += f"; {words.capitals(loss['best'])} would save {_guesses(loss['lost'])}"
    if losses is not None and not here["position"]:
        headline = f"{'Your solver' if name == lineup.yours else name} loses "
        headline += _guesses(branches["lost"].sum())
    if branches.empty:
        section(headline, f"That is the answer, at guess {here['turn']}.")
    else:
        _show_branches(lineup, name, here, branches, headline, judged=losses is not None)
    if len(known):
        section(
            "The costliest positions", f"It loses guesses in {counted(len(known), 'position')}."
        )
        columns = {"position": "After", "words_left": "Words left", "guess": "It plays"}
        shown = known.assign(position=known["position"].map(_in_squares))
        table(shown, {**columns, "best": "Best", "lost": "Guesses lost"}, "costliest-positions")


def _losses(lineup: Lineup, played: Simulation) -> pd.DataFrame | None:
    words = lineup.scope.words
    if (stored := stored_losses(words, played.setup)) is not None or not lineup.complete:
        return stored  # one job at a time
    key, work = ("losses", words, played.setup), partial(run_losses, words, played)
    return in_background("losses", key, work, "Solving every position", words.length)


def _show_branches(
    lineup: Lineup,
    name: str,
    here: dict[str, Any],
    branches: pd.DataFrame,
    headline: str,
    *,
    judged: bool,
) -> None:
    played, key = lineup.runs[name], f"tree-{here['position']}"

    def follow_tap() -> None:
        for point in st.session_state[key].selection.points[:1]:
            set_parameter("at", point["id"])

    opening = spelt_out(lineup.scope.words, played.setup.openers) or "its opener"
    after = _in_squares(here["position"]) or opening
    losses = f"Losses are against the fewest guesses after {opening}, with no guess limit."
    file = re.sub(r"\W+", "-", played.setup.label.lower())
    lines = {"Whole tree (text)": (f"{file}.txt", partial(as_lines, played.turns))}
    finding(
        headline,
        "Tap a branch to see its guess there, and any better one.",
        loss_tree(branches),
        branches,
        "decision-tree",
        f"{name}, after {after}. A tile's size is its number of words. "
        f"{losses if judged else 'Its losses are not known yet.'} {lineup.method}",
        files={**data_files(played.turns, file), **lines},
        key=key,
        on_select=follow_tap,
        selection_mode="points",
    )
    labels = {
        row["position"]: f"{squares(row['pattern'])} {row['words']:,} left, loses {row['lost']}"
        for row in branches.sort_values("lost", ascending=False, kind="stable").to_dict("records")
    }
    st.selectbox(
        "Every colouring, the costliest first",
        list(labels),
        index=None,
        format_func=labels.__getitem__,
        key=f"next-{key}",
        on_change=lambda: set_parameter("at", st.session_state[f"next-{key}"]),
        width=320,
    )


def _masked(frame: pd.DataFrame, column: str, words: WordList) -> pd.DataFrame:
    """Show only the first letter of an offensive word."""
    masks = {word: word[0].ljust(len(word), "•") for word in words.offensive}
    return frame.assign(**{column: [masks.get(word, word) for word in frame[column]]})


def _guesses(count: int) -> str:
    return counted(count, "guess", "guesses") if count else "no guesses"


def _rows(position: str) -> list[Row]:
    return [Row(*row.split(":")) for row in position.split()]


def _in_squares(position: str) -> str:
    return "  ".join(f"{row.word.upper()} {squares(row.pattern)}" for row in _rows(position))
