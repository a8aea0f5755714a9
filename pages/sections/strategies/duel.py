"""Compare solvers > Head to head: whether two strategies really differ, and where they part."""

import math
from dataclasses import replace
from functools import partial

import streamlit as st

from pages.sections.strategies import charts
from pages.sections.strategies.lineup import Lineup, in_quotes
from pages.shared.charts import results
from pages.shared.charts.basic import ranked_bars
from pages.shared.charts.display import finding, table
from pages.shared.conditions import link_parameters
from pages.shared.navigation import link_to
from pages.shared.text import counted, plain
from wordle_core.analysis import comparison
from wordle_core.analysis.turns import rows_of
from wordle_core.results.simulations import Simulation
from wordle_core.rules.aims import PLAIN
from wordle_core.solver.catalogue import LOADED, Setup

_DAYS_IN_A_YEAR = 365
_METHOD = (
    "The time to see a gap supposes that you play each day's word with both strategies. After "
    "that long, a standard test (at the 5% level) would show the gap four times out of five."
)


def show_head_to_head(lineup: Lineup) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        first = lineup.choose("One strategy", "first", lineup.perfect)
        second = lineup.choose("Another strategy", "second", lineup.subject)
    if first == second:
        st.info("Choose two different strategies.")
        return
    _show_gap(lineup, first, second)
    _introduce(lineup, first, rival=second)
    _introduce(lineup, second, rival=first)
    taken = lineup.taken[[first, second]]
    gaps = (taken[first] - taken[second]).abs()
    widest_first = taken.loc[gaps.sort_values(ascending=False, kind="stable").index]
    with st.expander("The guesses for each answer, the widest gaps first"):
        columns = {"answer": "Answer", first: first, second: second}
        conditions = results.played_under([lineup.runs[first], lineup.runs[second]])
        table(widest_first.reset_index(), columns, "head-to-head", conditions=conditions)


def _show_gap(lineup: Lineup, first: str, second: str) -> None:
    goal, taken = lineup.goal, lineup.taken[[first, second]]
    summary = comparison.summary(taken)
    if goal.is_share:
        values = summary.set_index("strategy")[goal.measure]
        gap = values[first] - values[second]
        axis = f"{goal.axis}<br>(gap: {goal.amount(gap)})"
        figure = ranked_bars(values, axis, goal.number).update_layout(height=190)
    else:
        figure = charts.leads(taken[first] - taken[second], first, second)
    headline, detail = _verdict(lineup, first, second)
    caption = lineup.caption([first, second], _METHOD)
    finding(headline, detail, figure, summary, name="head-to-head-gap", caption=caption)


def _verdict(lineup: Lineup, first: str, second: str) -> tuple[str, str]:
    """Return a headline that says which strategy is better, and a line on how much that means."""
    goal = lineup.goal
    gap = comparison.gap(lineup.taken[first], lineup.taken[second], goal.measure)
    if gap.days is None:
        value = comparison.measures(lineup.taken[first])[goal.measure]
        return f"{in_quotes(first)} and {in_quotes(second)} tie: each {goal.says(value)}", ""
    if goal.beats(gap.size, 0):
        winner, loser = second, first
    else:
        winner, loser = first, second
    noise = _noise(lineup, [first, second])
    by_luck = f"Luck alone can make a gap of {goal.amount(noise)}."
    if abs(gap.size) < noise:
        headline = f"{in_quotes(winner)} leads {in_quotes(loser)}, but that may be luck"
        return headline, f"The lead is **{goal.amount(gap.size)}**. {by_luck}"
    headline = f"{in_quotes(winner)} beats {in_quotes(loser)} by {goal.amount(gap.size)}"
    sureness = by_luck if noise else "Both played every answer, so the gap is exact."
    if goal.is_share:  # the headline does not say which games
        sureness = f"That counts the {goal.axis.lower()}. {sureness}"
    return headline, (
        f"{sureness} At one puzzle a day, you would need about **{_duration(gap.days)}** to see "
        "it for yourself."
    )


def _introduce(lineup: Lineup, name: str, *, rival: str) -> None:
    """Say how a strategy plays, and link to a race on the answer where it leads by most."""
    words = lineup.conditions.words
    taken = lineup.taken.loc[words.inoffensive(lineup.taken.index)]
    saved = taken[rival] - taken[name]
    if not (saved > 0).any():
        st.markdown(plain(lineup.how_it_plays(name)))
        return
    answer = str(saved.idxmax())
    word = words.capitals(answer)
    guesses = counted(saved[answer], "guess", "guesses")
    lead = f"Its biggest lead is on {word}, where it saves {guesses}."
    with st.container(gap="xsmall"):
        st.markdown(plain(f"{lineup.how_it_plays(name)} {lead}"))
        for runners, query in _races(lineup, [name, rival]).items():
            alone = "it" if name in runners else "its rival"
            who = "both" if len(runners) > 1 else alone
            link_to("watch", plain(f"Watch {who} play {word}"), word=answer, **query)


def _races(lineup: Lineup, names: list[str]) -> dict[tuple[str, ...], dict[str, str]]:
    """Return the query of each race that is needed to show these strategies, by who runs in it.

    Our strategies share one opener in a race, so two that open differently get a race each.
    """
    setups = {name: lineup.runs[name].setup for name in names}
    setups = {name: setup for name, setup in setups.items() if _can_race(setup)}
    openings = {setup.openers for setup in setups.values() if setup.strategy != LOADED}
    fields = [tuple(setups)] if len(openings) <= 1 else [(name,) for name in setups]
    return {field: _race_query({name: setups[name] for name in field}) for field in fields if field}


def _can_race(setup: Setup) -> bool:
    """Whether Watch would play this setup's games. It has no people, and no other aims."""
    follows_another_aim = setup.searches and setup.conditions.aim != PLAIN
    return setup.is_tree and not follows_another_aim


def _race_query(setups: dict[str, Setup]) -> dict[str, str]:
    query: dict[str, str] = {}
    solvers = []
    for name, setup in setups.items():
        query |= link_parameters(replace(setup.conditions, aim=PLAIN))
        if setup.strategy == LOADED:
            solvers.append(f"file:{name.replace(',', ' ')}")
            continue
        solvers.append(setup.strategy)
        query |= {"opener": ",".join(setup.openers)} if setup.openers else {"own": "true"}
        if setup.blend:
            query["blend"] = "-".join(map(str, setup.blend))
    return {"solvers": ",".join(solvers), **query}


def _noise(lineup: Lineup, names: list[str]) -> float:
    """Return how large a gap luck can make: two standard deviations, or 0 if neither uses dice."""
    measure = lineup.goal.measure
    variance = 0.0
    for name in names:
        run = lineup.runs[name]
        if run.setup.strategy == "random":
            key = ("spread", run.setup, measure)
            variance += results.cached(key, partial(_random_spread, run, measure)) ** 2
        elif not run.setup.is_tree:  # each answer has a person of its own
            variance += comparison.MEASURES[measure](lineup.taken[name]).sem() ** 2
    return 2 * math.sqrt(variance)


def _random_spread(run: Simulation, measure: str) -> float:
    return comparison.random_spread(rows_of(run.turns), run.setup.openers, measure)


def _duration(days: int) -> str:
    years = days // _DAYS_IN_A_YEAR
    return counted(days, "day") if years < 2 else counted(years, "year")
