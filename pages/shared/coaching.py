"""My stats > Coaching: what a player's recent reviews have in common."""

from collections.abc import Sequence

import streamlit as st

from pages.shared.background import in_background
from pages.shared.charts.player import cost_and_luck as cost_and_luck_chart
from pages.shared.display import chart, metrics, section
from pages.shared.links import open_review
from pages.shared.text import counted
from wordle_core.coach.habits import HABITS, cost_and_luck, costly_turns, review_many
from wordle_core.coach.review import Played
from wordle_core.difficulty import Difficulty
from wordle_core.records import Record

RECENT_GAMES = 40
_EXAMPLES = 3


def show_coaching(records: Sequence[Record]) -> None:
    recent = [record.game for record in records if record.game.guesses][-RECENT_GAMES:]
    played = tuple(
        Played(
            game.rules.words,
            game.answer,
            game.guesses,
            game.rules.difficulty is not Difficulty.NORMAL,
        )
        for game in recent
    )
    if not played:
        st.info("Finish a game, and the coach will have something to say.")
        return
    label = f"Reviewing your last {counted(len(played), 'game')}"
    reviews = in_background("coaching", played, lambda stop: review_many(played, stop), label)
    if not reviews:
        return
    recent = recent[-len(reviews) :]

    games = cost_and_luck(reviews)
    usual = games[games["opener"] == games["opener"].mode().iloc[0]]
    opener = usual["opener"].iloc[0].upper()
    section("Cost and luck", f"Over your last {counted(len(games), 'game')}, in guesses a game.")
    metrics(
        {
            "Cost": (f"{games['cost'].mean():.2f}", "Guesses given away against perfect play."),
            "Luck": (f"{games['luck'].mean():+.2f}", "Guesses saved by kind colours."),
            f"Cost of {opener}": (f"{usual['opener_cost'].mean():.2f}", "Your usual opener."),
        }
    )
    if estimates := int((~games["exact"]).sum()):
        st.caption(f"The figures for {counted(estimates, 'game')} are estimates.")
    chart(cost_and_luck_chart(games), "Cost and luck in each game", games, "cost-and-luck")

    turns = costly_turns(reviews)
    section(
        "Habits",
        "Costliest first."
        if len(turns)
        else f"None of these cost you anything: {', '.join(HABITS).lower()}.",
    )
    for habit, lost in turns.groupby("habit")["cost"].sum().sort_values(ascending=False).items():
        examples = turns[turns["habit"] == habit]
        with st.container(border=True):
            st.markdown(
                f"**{habit}** cost {lost:.2f} guesses over {counted(len(examples), 'turn')}."
            )
            for turn in examples.head(_EXAMPLES).to_dict("records"):
                better = (
                    f", where {turn['best'].upper()} was best"
                    if isinstance(turn["best"], str)
                    else ""
                )
                where = f"{turn['answer'].upper()}, turn {turn['turn']}"
                text = f"{where}: {turn['guess'].upper()} cost {turn['cost']:.2f}{better}"
                key = f"example-{turn['game']}-{turn['turn']}"
                if st.button(
                    text, key=key, type="tertiary", icon=":material/rate_review:", wrap=True
                ):
                    game = recent[turn["game"]]
                    open_review(game.rules, game.answer, game.guesses)
