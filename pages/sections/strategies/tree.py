"""Strategies > Where it loses: the decision tree, a position at a time, and its costly guesses."""

import re
from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.strategies.lineup import Lineup
from pages.shared.address import set_parameter
from pages.shared.background import in_background
from pages.shared.board.tiles import show_board
from pages.shared.charts import results
from pages.shared.charts.display import finding, section, table
from pages.shared.charts.export import data_files
from pages.shared.text import counted, masked, spelt_out
from wordle_core.analysis.turns import as_lines, branches_after, position_names, with_losses
from wordle_core.frontends.charts import loss_tree
from wordle_core.results.simulations import Simulation, run_losses, stored_losses
from wordle_core.rules.feedback import Row
from wordle_core.rules.share import squares
from wordle_core.rules.words import WordList

_COLUMNS = {"lost": "Lost", "position": "After", "guess": "Plays", "best": "Best"}


def show_tree(lineup: Lineup) -> None:
    with st.container(width=320):
        name = lineup.choose("Strategy", "tree", lineup.yours or lineup.scope.usual_name("entropy"))
    if lineup.runs[name].setup.is_tree:
        show_losses(lineup, name)
    else:
        st.info("A different simulated person plays each answer, so there is no one tree.")


def show_losses(lineup: Lineup, name: str) -> None:
    words = lineup.scope.words
    losses = _losses(lineup, lineup.runs[name])
    _show_position(lineup, name, losses)
    if losses is not None and len(losses):
        detail = f"It loses guesses in {counted(len(losses), 'position')}."
        section("The costliest positions", detail)
        columns = {**_COLUMNS, "words_left": "Words left"}
        table(_for_display(words, losses), columns, "costliest-positions")


def _losses(lineup: Lineup, played: Simulation) -> pd.DataFrame | None:
    words = lineup.scope.words
    if (stored := stored_losses(words, played.setup)) is not None or not lineup.complete:
        return stored  # one job at a time
    key, work = ("losses", words, played.setup), partial(run_losses, words, played)
    return in_background("losses", key, work, "Solving every position", words.length)


def _show_position(lineup: Lineup, name: str, losses: pd.DataFrame | None) -> None:
    """Draw the branches of the position in the address, or else of the start."""
    words, played = lineup.scope.words, lineup.runs[name]
    run = (played.setup, played.seconds)  # two unproven searches may differ
    names = results.cached("places", words, run, partial(position_names, played.turns))
    at = st.query_params.get("at", "")
    at = at if at in names.values() else ""
    here = played.turns[[place == at for place in names.values()]]
    guess = words.capitals(masked(words, here["guess"].iloc[0]))
    known = pd.DataFrame(columns=list(_COLUMNS)) if losses is None else losses
    branches = with_losses(branches_after(played.turns, at), known)
    opening = spelt_out(words, played.setup.openers) or guess
    who = "Your solver" if name == lineup.yours else name

    headline = f"{who} plays {guess} with {counted(len(here), 'word')} left"
    if len(loss := _for_display(words, known[known["position"] == at])):
        headline += f"; {loss['best'].item()} would save {_guesses(loss['lost'].item())}"
    note = f"{guess}, for {len(here):,} words, loses {loss['lost'].sum()}<br>" if at else ""
    if at:
        with st.container(horizontal=True, vertical_alignment="center"):
            back = ("at", at.rpartition(" ")[0])
            st.button("Back", icon=":material/undo:", on_click=set_parameter, args=back)
            show_board(_rows(words, at), words)
    elif losses is not None:
        headline = f"{who} loses {_guesses(branches['lost'].sum())}"
    if branches.empty:
        section(headline, "That is the answer.")
        return

    def follow_tap() -> None:
        for point in st.session_state[f"tree-{at}"].selection.points[:1]:
            set_parameter("at", point["id"])

    file = re.sub(r"\W+", "-", played.setup.label.lower())
    lines = {"Whole tree (text)": (f"{file}.txt", partial(as_lines, played.turns))}
    basis = "Losses are against the fewest guesses after the opener, with no guess limit."
    finding(
        headline,
        f"Against perfect play from {opening}. Tap a branch for any better guess there.",
        loss_tree(branches.assign(guess=branches["guess"].map(partial(masked, words))), note),
        branches,
        "decision-tree",
        f"The colourings of {_in_squares(words, at)} {guess}, each sized by its words. "
        f"{'Losses are not known yet.' if losses is None else basis} {lineup.method(opening)}",
        files={**data_files(played.turns, file), **lines},
        key=f"tree-{at}",
        on_select=follow_tap,
        selection_mode="points",
    )
    _offer_branches(branches, f"next-{at}")


def _offer_branches(branches: pd.DataFrame, key: str) -> None:
    """List the branches, for a keyboard and for those too small to tap."""
    labels = {
        row["position"]: f"{squares(row['pattern'])} {row['words']:,} left, loses {row['lost']}"
        for row in branches.sort_values("lost", ascending=False, kind="stable").to_dict("records")
    }
    st.selectbox(
        "Every branch, the costliest first",
        list(labels),
        index=None,
        format_func=labels.__getitem__,
        key=key,
        on_change=lambda: set_parameter("at", st.session_state[key]),
        width=320,
    )


def _for_display(words: WordList, losses: pd.DataFrame) -> pd.DataFrame:
    spelt = losses[["guess", "best"]].map(lambda word: words.capitals(masked(words, word)))
    return losses.assign(**spelt, position=losses["position"].map(partial(_in_squares, words)))


def _guesses(count: int) -> str:
    return counted(count, "guess", "guesses") if count else "no guesses"


def _rows(words: WordList, position: str) -> list[Row]:
    rows = (row.split(":") for row in position.split())
    return [Row(masked(words, word), pattern) for word, pattern in rows]


def _in_squares(words: WordList, position: str) -> str:
    rows = _rows(words, position)
    return " ".join(f"{words.capitals(word)} {squares(pattern)}" for word, pattern in rows)
