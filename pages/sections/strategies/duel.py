"""Strategies > Head to head: whether two strategies really differ, and where they part."""

import math
from functools import partial

import streamlit as st

from pages.sections.strategies import charts
from pages.sections.strategies.lineup import Lineup, in_quotes
from pages.shared.address import typed
from pages.shared.board.tiles import show_boards
from pages.shared.charts import results
from pages.shared.charts.basic import ranked_bars
from pages.shared.charts.display import finding, section, table
from pages.shared.coach.why import show_why
from pages.shared.text import counted, masked, plain
from wordle_core.analysis import comparison
from wordle_core.analysis.turns import rows_of
from wordle_core.coach.position import position_after
from wordle_core.errors import quoted
from wordle_core.results.simulations import Simulation
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.words import WordList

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
    taken = lineup.taken[[first, second]]
    lead = taken[first] - taken[second]
    _show_gap(lineup, first, second)
    widest_first = taken.loc[lead.abs().sort_values(ascending=False, kind="stable").index]
    polite = lineup.conditions.words.inoffensive(widest_first.index) or list(widest_first.index)
    _show_parting(lineup, first, second, polite[0])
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
        figure = ranked_bars(values, f"{goal.axis}<br>(gap: {goal.amount(gap)})", goal.number)
    else:
        figure = charts.leads(taken[first] - taken[second], first, second)
    headline, detail = _verdict(lineup, first, second)
    method = " ".join([lineup.how_it_plays(first), lineup.how_it_plays(second), _METHOD])
    caption = lineup.caption([first, second], method)
    finding(headline, detail, figure, summary, name="head-to-head-gap", caption=caption)


def _verdict(lineup: Lineup, first: str, second: str) -> tuple[str, str]:
    """Return a headline that says which strategy is better, and a line on how much that means."""
    goal = lineup.goal
    gap = comparison.gap(lineup.taken[first], lineup.taken[second], goal.measure)
    if gap.days is None:
        value = comparison.measures(lineup.taken[first])[goal.measure]
        return f"{in_quotes(first)} and {in_quotes(second)} tie: each {goal.says(value)}", ""
    winner, loser = (second, first) if goal.beats(gap.size, 0) else (first, second)
    noise = _noise(lineup, [first, second])
    by_luck = f"Luck alone can make a gap of {goal.amount(noise)}."
    if abs(gap.size) < noise:
        headline = f"{in_quotes(winner)} leads {in_quotes(loser)}, but that may be luck"
        return headline, f"The lead is **{goal.amount(gap.size)}**. {by_luck}"
    headline = f"{in_quotes(winner)} beats {in_quotes(loser)} by {goal.amount(gap.size)}"
    sureness = by_luck if noise else "Both played every answer, so the gap is exact."
    return headline, (
        f"{sureness} At one puzzle a day, you would need about **{_duration(gap.days)}** to see "
        "it for yourself."
    )


def _show_parting(lineup: Lineup, first: str, second: str, usual: str) -> None:
    words = lineup.conditions.words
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
                show_why(position_after(lineup.conditions, games[quicker][:turn]), *pair)
    with st.expander(f"Every strategy on {words.capitals(answer)}"):
        _boards(words, games, list(games))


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


def _boards(words: WordList, games: dict[str, tuple[Row, ...]], names: list[str]) -> None:
    shown = {name: [Row(masked(words, w), marks) for w, marks in games[name]] for name in names}
    boards = [(name, counted(len(rows), "guess", "guesses"), rows) for name, rows in shown.items()]
    show_boards(boards, words=words)
