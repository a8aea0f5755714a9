"""Strategies > Head to head: whether two strategies really differ, and where they part."""

import math
from functools import partial

import streamlit as st

from pages.sections.strategies import charts
from pages.sections.strategies.lineup import Lineup
from pages.shared.address import typed
from pages.shared.board.tiles import show_boards
from pages.shared.charts import results
from pages.shared.charts.basic import ranked_bars
from pages.shared.charts.display import finding, section, table
from pages.shared.coach.why import show_why
from pages.shared.text import counted, masked, plain
from wordle_core.analysis import comparison
from wordle_core.analysis.turns import rows_of
from wordle_core.coach.position import Position
from wordle_core.errors import quoted
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup

_DAYS_IN_A_YEAR = 365


def show_head_to_head(lineup: Lineup) -> None:
    first, second = _choose_two(lineup)
    if first == second:
        st.info("Choose two different strategies.")
        return
    taken, goal = lineup.taken[[first, second]], lineup.scope.goal
    gap = comparison.gap(taken[first], taken[second], goal.measure)
    noise = _noise(lineup, first, second)
    winner, loser = (second, first) if goal.beats(gap.size, 0) else (first, second)
    if gap.days is None:
        headline, detail = f"{first} and {second} tie", ""
    elif abs(gap.size) < noise:
        headline = f"{winner} leads {loser}, but only within the noise"
        detail = f"The gap is **{goal.amount(gap.size)}**, and luck can make {goal.amount(noise)}."
    else:
        headline = f"{winner} beats {loser} by {goal.amount(gap.size)}"
        detail = f"Luck explains {goal.amount(noise)}." if noise else "The gap is **exact**."
        detail += f" You would need about **{_duration(gap.days)}** of daily games to notice it."
    data, lead = comparison.summary(taken), taken[first] - taken[second]
    if goal.measure == "mean":
        figure = charts.leads(lead, first, second)
    else:
        axis = f"{goal.axis} (gap: {goal.amount(gap.size)})"
        figure = ranked_bars(data.set_index("strategy")[goal.measure], axis, goal.number)
    method = (
        f"{lineup.method()} To notice is to play each day's word both ways until a test at 5% "
        "finds the gap, four times in five."
    )
    finding(headline, detail, figure, data, "leads", method)
    widest = taken.loc[lead.abs().sort_values(ascending=False, kind="stable").index]
    polite = lineup.scope.words.inoffensive(widest.index) or list(widest.index)
    _show_parting(lineup, first, second, polite[0])
    with st.expander("Answer by answer, the widest gaps first"):
        columns = {"answer": "Answer", first: first, second: second}
        table(widest.reset_index(), columns, "head-to-head")


def _show_parting(lineup: Lineup, first: str, second: str, usual: str) -> None:
    words = lineup.scope.words
    hint = f"Any answer, such as {words.capitals(usual)}"
    box = partial(st.text_input, "Why? See them play one answer", placeholder=hint, width=276)
    if (answer := words.spell(typed("answer", box)) or usual) not in words.answers:
        st.warning(plain(f"{quoted(answer)} is not one of this list's answers."))
        return
    games = {
        name: rows_for(run.turns.loc[run.turns["answer"] == answer, "guess"], answer)
        for name, run in lineup.runs.items()
    }
    quicker, slower = sorted((first, second), key=lambda name: len(games[name]))
    pairs = enumerate(zip(games[quicker], games[slower], strict=False))
    turn = next((turn for turn, (one, other) in pairs if one != other), None)
    if turn is None:
        section(f"They play {words.capitals(answer)} alike", "Try another answer.")
        _boards(words, games, [first])
    else:
        pair = [games[name][turn].word for name in (quicker, slower)]
        better, other = (words.capitals(masked(words, word)) for word in pair)
        choices = f"{plain(quicker)} chooses **{better}**, and {plain(slower)} **{other}**."
        section(f"On {words.capitals(answer)} they part at guess {turn + 1}", choices)
        left, right = st.columns([1, 1.3], gap="medium")
        with left:
            _boards(words, games, [quicker, slower])
        if words.inoffensive(pair) == pair:
            with right:
                show_why(Position.after(words, games[quicker][:turn]), *pair)
    with st.expander(f"Every strategy on {words.capitals(answer)}"):
        _boards(words, games, list(games))


def _choose_two(lineup: Lineup) -> tuple[str, str]:
    scope = lineup.scope
    second = lineup.yours or scope.usual_name("entropy")
    openers = lineup.runs[lineup.yours].setup.openers if lineup.yours else (scope.opener,)
    first = scope.name(Setup("optimal", openers, scope.hard))
    with st.container(horizontal=True, wrap=False, width=560, gap="xsmall"):
        return lineup.choose("One", "first", first), lineup.choose("Another", "second", second)


def _noise(lineup: Lineup, *names: str) -> float:
    """Return two standard deviations of the gap, over other throws of a random strategy's dice."""
    words, measure, variance = lineup.scope.words, lineup.scope.goal.measure, 0.0
    for name in names:
        run = lineup.runs[name]
        if run.setup.strategy == "random":
            spread = partial(
                comparison.random_spread, rows_of(run.turns), run.setup.openers, measure
            )
            variance += results.cached("spread", words, (run.setup, measure), spread) ** 2
        elif not run.setup.is_tree:  # each answer has a person of its own
            variance += comparison.MEASURES[measure](lineup.taken[name]).sem() ** 2
    return 2 * math.sqrt(variance)


def _duration(days: int) -> str:
    years = days // _DAYS_IN_A_YEAR
    return counted(days, "day") if years < 2 else counted(years, "year")


def _boards(words: WordList, games: dict[str, tuple[Row, ...]], names: list[str]) -> None:
    shown = {name: [Row(masked(words, w), marks) for w, marks in games[name]] for name in names}
    boards = [(name, counted(len(rows), "guess", "guesses"), rows) for name, rows in shown.items()]
    show_boards(boards, words=words)
