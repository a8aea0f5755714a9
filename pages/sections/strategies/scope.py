"""What drives the whole of Strategies: the list, the mode, the aim and the words allowed."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import pandas as pd
import streamlit as st

from pages.shared.address import chosen
from pages.shared.charts.display import choose_everyday, choose_hard
from pages.shared.text import about_list, spelt_out
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.words import WordList
from wordle_core.solver.aims import Aim
from wordle_core.solver.catalogue import BLENDED, LOADED, Setup

NAMES = {
    "random": "Any word that fits",
    "unique-letters": "No repeated letters",
    "letter-frequency": "Commonest letters",
    "minimax": "Safest guess",
    "expected-size": "Fewest words left",
    "most-parts": "Most groups",
    "entropy": "Most information",
    "lookahead": "Looking ahead",
    "optimal": "Perfect play",
    "human": "Simulated people",
    BLENDED: "Your blend",
    LOADED: "Your solver",
}


@dataclass(frozen=True)
class Goal:
    """An aim of the solver, with the measure that shows it and the words for both."""

    label: str
    aim: Aim
    measure: str  # one of comparison.MEASURES
    axis: str
    number: str  # a format of both Python's and d3's
    claim: str  # what a strategy does, around a value
    higher_is_better: bool = False

    def says(self, value: float) -> str:
        return self.claim.format(self.rough(value))

    def rough(self, value: float) -> str:
        if self.measure == "mean":
            return f"{value:.2f}"
        return f"{value:.2%}" if 0 < value < 0.01 else f"{value:.0%}"

    def amount(self, gap: float) -> str:
        """Format a difference between two values, with as many digits as the charts give."""
        if self.measure == "mean":
            return f"{abs(gap):.3f} guesses a game"
        return f"{abs(gap):{self.number}}".replace("%", " points")

    def beats(self, value: float, other: float) -> bool:
        return value > other if self.higher_is_better else value < other

    def best_first(self, frame: pd.DataFrame) -> pd.DataFrame:
        """Sort by the measure. Ties go to the lower mean, and then to the later row."""
        by_mean = frame[::-1].sort_values("mean", kind="stable")
        return by_mean.sort_values(self.measure, ascending=not self.higher_is_better, kind="stable")


GOALS = {
    "fewest": Goal(
        "Fewest guesses", Aim(), "mean", "Guesses a game", ".3f", "needs {} guesses a game"
    ),
    "three": Goal(
        "Win in three",
        Aim(within=3),
        "in_three",
        "Games won in three",
        ".1%",
        "wins {} of games in three",
        higher_is_better=True,
    ),
    "five": Goal(
        "Never need six",
        Aim(within=5),
        "over_five",
        "Games of six or more",
        ".2%",
        "takes six or more in {} of games",
    ),
}


@dataclass(frozen=True)
class Scope:
    words: WordList
    hard: bool
    goal: Goal
    everyday: bool

    @cached_property
    def opener(self) -> str:
        return usual_opener(self.words, everyday=self.everyday)

    def applied(self, setup: Setup) -> Setup:
        """Put the setup under these rules. Only perfect play changes with the aim."""
        aim = self.goal.aim if setup.strategy == "optimal" else Aim()
        everyday = self.everyday and setup.is_tree
        return replace(setup, hard=self.hard or setup.hard, aim=replace(aim, everyday=everyday))

    def name(self, setup: Setup) -> str:
        """Name a strategy plainly, with only what sets it apart from the others."""
        opening = spelt_out(self.words, setup.openers)
        if setup.strategy == "optimal" and opening:
            parts = [f"Best after {opening}"]  # which another opener may beat
        elif setup.openers == (self.opener,):
            parts = [NAMES[setup.strategy]]
        else:
            parts = [NAMES[setup.strategy], opening or "own opener"]
        if setup.hard != self.hard:
            parts.append("hard" if setup.hard else "normal")
        return " · ".join(parts)

    def usual_name(self, strategy: str) -> str:
        return self.name(Setup(strategy, (self.opener,), self.hard))

    def method(self, opening: str = "", *, both_modes: bool = False) -> str:
        """Say what a figure depends on. `opening` takes the place of the page's opener."""
        played = about_list(self.words, None if both_modes else self.hard)
        everyday = " Guesses are everyday words." if self.everyday else ""
        opening, aim = opening or self.words.capitals(self.opener), self.goal.label.lower()
        return f"Played on all {played}. Opener: {opening}. Aim: {aim}.{everyday}"


def choose_scope(words: WordList) -> Scope:
    labels = {name: goal.label for name, goal in GOALS.items()}
    widget = partial(
        st.selectbox, "Aim", list(GOALS), 0, labels.get, width=160, label_visibility="collapsed"
    )
    goal = GOALS[chosen("aim", {name: name for name in GOALS}, "fewest", widget)]
    with st.container(horizontal=True, key="switches"):
        return Scope(words, choose_hard(), goal, choose_everyday())
