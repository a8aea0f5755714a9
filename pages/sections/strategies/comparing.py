"""The Strategies page's picker, and its views of a single strategy."""

import streamlit as st

from pages.sections.strategies import charts
from pages.shared import results
from pages.shared.display import download, section, table
from pages.shared.text import counted, plain
from pages.shared.tiles import show_board
from wordle_core.analysis.turns import as_lines, largest_branches
from wordle_core.errors import InputError
from wordle_core.results.shipped import SHIPPED_SETUPS, every_strategy, usual_opener
from wordle_core.results.simulations import Simulation
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.share import squares
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.catalogue import STRATEGIES, Setup
from wordle_core.storage.downloads import to_parquet

MOST_COMPARED = 9
_BRANCHES_DRAWN = 12
_NOT_A_TREE = "A different simulated person plays each answer, so there is no one tree of guesses."


def choose_setups(words: WordList) -> list[Setup]:
    official, opener = words.name in OFFICIAL_LISTS, usual_opener(words)
    offered = SHIPPED_SETUPS if official else every_strategy(opener, hard=False)
    usual = ("letter-frequency", "entropy", "optimal" if official else "lookahead")
    labels = st.multiselect(
        "Strategies to compare",
        [setup.label for setup in offered],
        default=[Setup(name, (opener,)).label for name in usual],
        max_selections=MOST_COMPARED,
        accept_new_options=True,
        select_all=False,
        wrap=True,
        key=_key(words),
        bind="query-params",
    )
    setups = []
    for label in labels:
        try:
            setups.append(Setup.from_label(words, label))
        except InputError as error:
            st.warning(plain(str(error)))
    return list(dict.fromkeys(setups))


def _key(words: WordList) -> str:
    """Lists that do not share their openers do not share a selection."""
    return "compare" if words.name in OFFICIAL_LISTS else f"compare-{words.name}"


def offer_own_setup(words: WordList) -> None:
    def add() -> None:
        state = st.session_state
        try:
            label = Setup.checked(
                words, state.new_strategy, state.new_openers, hard=state.new_hard
            ).label
        except InputError as error:
            st.toast(plain(str(error)), icon=":material/error:")
            return
        state[_key(words)] = [*dict.fromkeys([*state[_key(words)], label])][-MOST_COMPARED:]

    with (
        st.popover("Add another", icon=":material/add:", size="medium"),
        st.form("own", border=False),
    ):
        meanings = "\n".join(f"- **{name}**: {meaning}" for name, meaning in STRATEGIES.items())
        st.selectbox("Strategy", list(STRATEGIES), index=6, help=meanings, key="new_strategy")
        hint = "Leave it empty to let the strategy choose."
        st.text_input("Opener, or a pair", placeholder="adieu story", help=hint, key="new_openers")
        st.checkbox("Hard mode", key="new_hard")
        st.form_submit_button("Add", type="primary", on_click=add)


def show_losses(words: WordList, played: Simulation) -> None:
    if not played.setup.is_tree:
        st.info(_NOT_A_TREE)
        return
    if (losses := results.losses(words, played)) is None:
        return
    if losses.empty:
        st.markdown("After its opener, this strategy never plays a guess that another would beat.")
        return
    st.markdown(
        f"After its opener it loses **{counted(int(losses['lost'].sum()), 'guess', 'guesses')}** "
        f"in all, over {counted(len(losses), 'position')}, against best play with no guess limit."
    )
    columns = {"position": "After", "words_left": "Words left", "guess": "It plays", "best": "Best"}
    shown = losses.assign(position=losses["position"].map(_in_squares))
    table(shown, {**columns, "lost": "Guesses lost"}, "costliest-positions")


def show_tree(words: WordList, played: Simulation) -> None:
    if not played.setup.is_tree:
        st.info(_NOT_A_TREE)
        return
    tree = results.tree(words, played)
    position = st.query_params.get("at", "")
    here = next(iter(tree[tree["position"] == position].to_dict("records")), dict(tree.iloc[0]))
    rows = [parse_row(row) for row in here["position"].split()]
    children = tree[tree["parent"] == here["position"]]

    labels = {
        child["position"]: f"{squares(child['pattern'])}  {counted(child['words'], 'word')}"
        for child in children.to_dict("records")
    }

    def go_to(key: str) -> None:
        st.query_params["at"] = st.session_state[key] or ""

    def follow_click() -> None:
        for point in st.session_state[f"tree-{position}"].selection.points[:1]:
            clicked = point.get("id", "/")[1:]
            st.query_params["at"] = (
                clicked if clicked != here["position"] or not rows else here["parent"]
            )

    left, right = st.columns([1, 2.4], gap="medium")
    with left:
        section(
            f"It plays {here['guess'].upper()}",
            f"{counted(here['words'], 'word')} left, which take {here['mean']:.2f} guesses in all.",
        )
        if rows:
            show_board(rows)
            back = {"at": here["parent"]}
            st.button("Back", icon=":material/undo:", on_click=st.query_params.update, args=(back,))
        if len(children):
            st.selectbox(
                "If the colours are",
                list(labels),
                index=None,
                format_func=labels.__getitem__,
                placeholder="Choose, or click the chart",
                key=f"next-{position}",
                on_change=go_to,
                args=(f"next-{position}",),
            )
    with right:
        below = largest_branches(tree, here["position"], _BRANCHES_DRAWN)
        if len(children) > _BRANCHES_DRAWN:
            st.caption(f"The {_BRANCHES_DRAWN} likeliest of {len(children)} colourings.")
        st.plotly_chart(
            charts.branches(below),
            config={"displayModeBar": False},
            alt="The strategy's next guesses, each as tall as the words that lead to it",
            key=f"tree-{position}",
            on_select=follow_click,
            selection_mode="points",
        )
    name = "-".join(played.setup.label.lower().replace("+", "").replace("·", "").split())
    with st.container(horizontal=True):
        download(
            "Tree as Parquet", lambda: to_parquet(played.turns), f"{name}.parquet", quiet=False
        )
        download("One line per answer", lambda: as_lines(played.turns), f"{name}.txt", quiet=False)


def _in_squares(position: str) -> str:
    rows = map(parse_row, position.split())
    return "  ".join(f"{row.word.upper()} {squares(row.pattern)}" for row in rows)
