"""Strategies: solvers side by side, and against the proven optimum."""

import streamlit as st

from pages.sections.strategies import charts
from pages.sections.strategies.comparing import (
    choose_setups,
    offer_own_setup,
    show_losses,
    show_tree,
)
from pages.sections.strategies.upload import loaded_strategy, offer_strategy_file
from pages.shared import estimates, results
from pages.shared.display import Column, chart, controls, metrics, section, table, tabs
from pages.shared.lists import choose_list, solvable
from pages.shared.navigation import link_to, open_page
from pages.shared.page_end import end_page
from pages.shared.text import counted, plain
from pages.shared.tiles import show_boards
from wordle_core.analysis import comparison
from wordle_core.errors import quoted
from wordle_core.rules.feedback import rows_for
from wordle_core.solver.catalogue import Setup

open_page(
    "Strategies", "Each solver plays every answer. See how they differ, and how far from perfect."
)

with controls():
    words = solvable(choose_list())
    offer_own_setup(words)
    offer_strategy_file()
setups = choose_setups(words)
if loaded := loaded_strategy(words):
    # Set beside the best play from the same opener, as well as the optimum overall.
    setups = list(
        dict.fromkeys([*setups, Setup("optimal", loaded.setup.openers, loaded.setup.hard)])
    )
ready = (results.simulation(words, setup, f"compare-{slot}") for slot, setup in enumerate(setups))
runs = {run.setup.label: run for run in (*ready, loaded) if run}
if not setups:
    st.info("Choose a strategy above to see how it plays.")
if not runs:
    end_page()
for run in runs.values():
    results.show_caveats(run)
if simulated := [setup for setup in setups if not setup.is_tree]:
    st.caption("“human” is a different simulated person for each answer, not a solver.")
    estimates.show_label(words, simulated[0].hard)

turns = {label: run.turns for label, run in runs.items()}
taken = comparison.guesses_by_answer(turns)
summary = comparison.summary(taken).assign(seconds=[run.seconds for run in runs.values()])
optima = [results.optimum(words, run.setup.hard) or float("nan") for run in runs.values()]
summary["gap"] = summary["mean"] - optima
overview, duel, replay, gap, tree = tabs(
    ["Overview", "Head to head", "Replay", "Gap to the optimum", "Decision tree"], "view"
)

if overview.open:
    with overview:
        leader = summary.nsmallest(1, "mean").iloc[0]
        spread = comparison.distribution(taken)
        section(
            "Guesses needed",
            f"**{leader['strategy']}** does best here, at **{leader['mean']:.3f}** guesses a game "
            f"over all {len(taken):,} answers.",
        )
        chart(
            charts.guess_distribution(spread), "Guesses needed by each strategy", spread, "guesses"
        )
        columns: dict[str, Column] = {
            "strategy": "Strategy",
            "mean": ("Mean", "%.4f"),
            "gap": ("Above the optimum", "%+.4f"),
            "worst": "Worst case",
            "failures": "Over six",
            "total": ("Total", "localized"),
        }
        if summary["gap"].isna().all():  # this list has not been swept
            del columns["gap"]
        table(summary, columns, "strategy-summary")
        left, right = st.columns(2, gap="medium")
        with left:
            section("Solved by each turn", "The higher the line, the sooner games end.")
            chart(
                charts.solved_by_turn(spread),
                "Share of answers solved by each turn",
                spread,
                "solved",
            )
        with right:
            shrinkage = comparison.shrinkage(turns)
            section("How fast the field shrinks", "Words that fit on average, on a log scale.")
            figure = charts.shrinking_candidates(shrinkage)
            chart(figure, "Words that fit after each turn", shrinkage, "words-left")

if duel.open:
    with duel:
        with controls():
            first = st.selectbox("One strategy", list(runs), key="first", bind="query-params")
            second = st.selectbox(
                "Another", list(runs), len(runs) - 1, key="second", bind="query-params"
            )
        lead = taken[second] - taken[first]
        counts = {
            "The first is quicker": lead > 0,
            "Level": lead == 0,
            "The other is quicker": lead < 0,
        }
        metrics({name: f"{answers.sum():,}" for name, answers in counts.items()})
        st.markdown("Each cell counts answers. Off the diagonal, the two strategies disagree.")
        figure = charts.head_to_head(comparison.head_to_head(taken, first, second), first, second)
        chart(figure, "Answers by the guesses that each strategy takes")
        by_answer = taken.assign(first=taken[first], second=taken[second], lead=lead).reset_index()
        widest = by_answer.sort_values("lead", key=abs, ascending=False, kind="stable")
        table(widest, {"answer": "Answer", "first": first, "second": second}, "head-to-head")

if replay.open:
    with replay:
        divisive = str((taken.max(axis=1) - taken.min(axis=1)).idxmax())
        typed = st.text_input(
            "Answer", placeholder=divisive, width=220, key="answer", bind="query-params"
        )
        if (answer := words.spell(typed) or divisive) not in taken.index:
            st.warning(plain(f"{quoted(answer)} is not one of this list's answers."))
        else:
            why = "" if typed else ", the answer on which they differ most"
            st.markdown(f"How each strategy finds **{answer.upper()}**{why}.")
            games = {
                label: rows.loc[rows["answer"] == answer, "guess"] for label, rows in turns.items()
            }
            show_boards(
                [
                    (label, counted(len(guesses), "guess", "guesses"), rows_for(guesses, answer))
                    for label, guesses in games.items()
                ]
            )

if gap.open:
    with gap:
        section("Where it loses", "Each of a strategy's guesses is set against the proven best.")
        label = st.selectbox("Strategy", list(runs), width=360, key="strategy", bind="query-params")
        show_losses(words, runs[label])
        section(
            "Quality against time", "Lower is better, and further left is quicker (one thread)."
        )
        timed = summary.dropna(subset="seconds")
        chart(charts.quality_against_time(timed), "Mean guesses against time", timed, "timings")

if tree.open:
    with tree:
        label = st.selectbox(
            "Strategy", list(runs), len(runs) - 1, width=360, key="tree", bind="query-params"
        )
        show_tree(words, runs[label])

link_to("openers", "Next: which first guess is best?")
