"""Compare solvers > Where it loses: a strategy's choices, one position at a time.

A position is named by its rows, as in "salet:--Y-- courd:-Y---". The start has an empty name.
"""

import re
from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.strategies.lineup import Lineup, in_quotes
from pages.shared.address import set_parameter
from pages.shared.background import in_background
from pages.shared.board.tiles import show_board
from pages.shared.charts import results
from pages.shared.charts.display import finding, section, table
from pages.shared.charts.export import Files, data_files
from pages.shared.text import counted, plain
from wordle_core.analysis.turns import (
    as_lines,
    branches_after,
    position_names,
    with_losses,
)
from wordle_core.frontends.charts import loss_tree
from wordle_core.results.simulations import Simulation, run_losses, stored_losses
from wordle_core.results.warmup import Kernels
from wordle_core.rules.feedback import Row
from wordle_core.rules.share import squares
from wordle_core.rules.words import WordList

_COLUMNS = {
    "lost": "Extra",
    "guess": "It plays",
    "best": "Best",
    "words_left": "Words left",
    "position": "After",
}
_METHOD = (
    "A guess's extra guesses are what it adds, over all the words that still fit, compared with "
    "the guess that leads to the fewest. Both are followed by perfect play, under the same rules "
    "and guess limit. A box adds up the extra guesses of every position in its branch. "
    "A figure below zero is a gamble: it saves guesses, but risks running out of them."
)


def show_tree(lineup: Lineup) -> None:
    name = lineup.choose("Strategy", "tree", lineup.subject)
    if lineup.runs[name].setup.is_tree:
        show_losses(lineup, name)
    else:
        st.info(
            "A different simulated person plays each answer, so there is no one set of choices "
            "to examine. Choose another strategy."
        )


def show_losses(lineup: Lineup, name: str) -> None:
    """Draw a strategy's tree at the position in the address, and list its costliest guesses."""
    run = lineup.runs[name]
    losses = _losses(run, may_search=lineup.complete)  # one job at a time
    _show_position(lineup, name, losses)
    if losses is None or losses.empty:
        return
    costly = counted(int((losses["lost"] > 0).sum()), "position")
    detail = f"In {costly}, another guess would have saved these extra guesses."
    if (losses["lost"] < 0).any():
        detail += " A figure below zero is a gamble, which saves guesses but risks losing the game."
    section("The costliest choices", detail)
    shown = _for_display(lineup.conditions.words, losses)
    table(shown, _COLUMNS, "costliest-choices", conditions=results.played_under([run]))


def _losses(run: Simulation, *, may_search: bool) -> pd.DataFrame | None:
    stored = stored_losses(run.setup)
    if stored is not None or not may_search:
        return stored
    return in_background(
        "losses",
        ("losses", run.setup),
        partial(run_losses, run),
        "Finding the best guess in every position",
        Kernels(run.setup.conditions.words.length),
    )


def _show_position(lineup: Lineup, name: str, losses: pd.DataFrame | None) -> None:
    """Draw where the guess in the address's position leads. `losses` are None until found."""
    run, words = lineup.runs[name], lineup.conditions.words
    position, turns_here = _position_in_address(run)
    guess = words.capitals(words.masked(turns_here["guess"].iloc[0]))
    words_left = counted(len(turns_here), "word")
    known = pd.DataFrame(columns=list(_COLUMNS)) if losses is None else losses
    branches = with_losses(branches_after(run.turns, position), known)

    headline = f"{in_quotes(name)} plays {guess} with {words_left} left"
    detail = f"Each box is a set of colours that {guess} can get. Tap one to go on."
    if position:
        _show_way_here(words, position)
        loss_here = _for_display(words, known[known["position"] == position])
        lost_here = int(loss_here["lost"].sum())
        note = f"{guess}, with {words_left} left: {lost_here:,} extra"
        if lost_here > 0:
            headline += f", where {loss_here['best'].item()} would save {_guesses(lost_here)}"
    else:
        note = f"Opening with {results.opening_of(run)}, on {words_left}"
        detail = f"{plain(lineup.how_it_plays(name))} {detail}"
        if losses is not None:
            headline = _whole_loss(name, run, lost=int(losses["lost"].sum()))
    if branches.empty:
        section(plain(headline), "That is the answer.")
        return

    key = f"tree-{position}"
    polite_branches = branches.assign(guess=branches["guess"].map(words.masked))
    way_here = f"After {_in_squares(words, position)}. " if position else ""
    counted_as = f"{way_here}A box's size is its share of the {words_left} left."
    finding(
        headline,
        detail,
        loss_tree(polite_branches, f"{note}<br>", losses_known=losses is not None),
        branches,
        name="decision-tree",
        caption=lineup.caption([name], _METHOD, counted_as=counted_as),
        files=tree_files(run),
        key=key,
        on_select=partial(_follow_tap, key),
        selection_mode="points",
    )
    _offer_branches(branches, f"next-{position}")


def _position_in_address(run: Simulation) -> tuple[str, pd.DataFrame]:
    """Return the position to show, and the turns that are played in it: one for each word left."""
    key = ("positions", run.setup, run.fingerprint)  # two unproven searches may differ
    positions = results.cached(key, lambda: list(position_names(run.turns).values()))
    asked = st.query_params.get("at", "")
    position = asked if asked in positions else ""
    return position, run.turns[[one == position for one in positions]]


def _whole_loss(name: str, run: Simulation, *, lost: int) -> str:
    """Compare a strategy's total with that of perfect play from the same opener."""
    who = in_quotes(name)
    opening = results.opening_of(run)
    if lost < 0:
        return f"{who} saves {_guesses(-lost)} on perfect play after {opening}, but risks losing"
    if lost == 0:
        return f"{who} uses no more guesses than it must after {opening}"
    games = counted(len(run.setup.conditions.words.answers), "game")
    extra = counted(lost, "more guess", "more guesses")
    return f"In {games}, {who} uses {extra} than perfect play after {opening}"


def _show_way_here(words: WordList, position: str) -> None:
    earlier = position.rpartition(" ")[0]
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Back", icon=":material/undo:", on_click=set_parameter, args=("at", earlier))
        show_board(_rows(words, position), words)


def _follow_tap(chart_key: str) -> None:
    if points := st.session_state[chart_key].selection.points:
        set_parameter("at", points[0]["id"])


def tree_files(run: Simulation) -> Files:
    """Offer every game of the strategy, in forms that "Your solver" can load again."""
    stem = re.sub(r"\W+", "-", run.setup.label.lower())
    tables = data_files(run.turns, stem, results.played_under([run]))
    return {**tables, "Whole tree (text)": (f"{stem}.txt", lambda: as_lines(run.games()))}


def _offer_branches(branches: pd.DataFrame, key: str) -> None:
    """List the branches, for a keyboard and for those too small to tap."""
    costliest_first = branches.sort_values("lost", ascending=False, kind="stable")
    labels = {
        row["position"]: (
            f"{squares(row['pattern'])} {counted(row['words'], 'word')}, {row['lost']} extra"
        )
        for row in costliest_first.to_dict("records")
    }
    st.selectbox(
        "Or pick a colouring, the costliest first",
        list(labels),
        index=None,
        format_func=labels.__getitem__,
        key=key,
        on_change=lambda: set_parameter("at", st.session_state[key]),
        width=320,
    )


def _for_display(words: WordList, losses: pd.DataFrame) -> pd.DataFrame:
    spelt = losses[["guess", "best"]].map(lambda word: words.capitals(words.masked(word)))
    return losses.assign(**spelt, position=losses["position"].map(partial(_in_squares, words)))


def _guesses(count: int) -> str:
    return counted(count, "guess", "guesses")


def _rows(words: WordList, position: str) -> list[Row]:
    rows = (row.split(":") for row in position.split())
    return [Row(words.masked(word), pattern) for word, pattern in rows]


def _in_squares(words: WordList, position: str) -> str:
    rows = _rows(words, position)
    return " ".join(f"{words.capitals(word)} {squares(pattern)}" for word, pattern in rows)
