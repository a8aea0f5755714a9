"""Openers > Cheat sheet: the best next guess for each colouring, to look up or to print."""

import json
from dataclasses import replace
from pathlib import Path

import pandas as pd
import streamlit as st

from pages.sections.openers.question import Question
from pages.shared.charts import results
from pages.shared.charts.caption import name_conditions
from pages.shared.charts.display import downloads, section
from pages.shared.conditions import Choice, choose_conditions
from pages.shared.sync.preferences import preferences
from pages.shared.text import plain
from wordle_core.analysis.openers import replies
from wordle_core.results.simulations import Simulation
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup


def show_cheat_sheet(question: Question) -> None:
    title = f"What to play after {question.name}"
    section(plain(title), "Tap the tiles until their colours match yours.")
    question = replace(question, conditions=choose_conditions(question.conditions, Choice.EVERYDAY))
    if not question.conditions.everyday:
        st.caption("The best guess is often an obscure word. Switch this on for familiar ones.")
    played = _polite_games(question.setup)
    if played is None:
        return
    results.show_caveats(played)
    following = replies(played.turns, question.openers)
    conditions = name_conditions(question.conditions)
    words = question.conditions.words
    sheet = {
        "title": title,
        "method": f"The next guess of perfect play. {conditions}. Source: Wordle Lab.",
        "openers": [words.capitals(opener) for opener in question.openers],
        "lines": _lines(words, following),
        "highContrast": preferences().high_contrast,
    }
    draw = st.components.v2.component("wordle_cheat_sheet", css=_asset(".css"), js=_asset(".js"))
    draw(data={"json": json.dumps(sheet)}, key="cheat-sheet")
    st.caption(plain(f"The next guess of perfect play, for each set of colours. {conditions}."))
    downloads(following, "cheat-sheet", conditions)


def _polite_games(setup: Setup) -> Simulation | None:
    """Play every answer, and do so again without offensive words if the sheet would name one."""
    words = setup.conditions.words
    played = results.simulation(setup, "opener")
    if played is None:
        return None
    if not replies(played.turns, setup.openers)["guess"].isin(words.offensive).any():
        return played
    guesses = [*words.inoffensive(words.guesses), *setup.openers]
    polite = WordList.of("polite", words.answers, guesses, words.language)
    conditions = replace(setup.conditions, words=polite)
    return results.simulation(replace(setup, conditions=conditions), "polite")


def _lines(words: WordList, following: pd.DataFrame) -> list[dict[str, object]]:
    """Give each position's patterns, its next guess and the words left, the commonest first."""
    return [
        {
            "patterns": [row.split(":")[1] for row in line["position"].split()],
            "guess": words.capitals(line["guess"]),
            "words": line["words"],
        }
        for line in following.to_dict("records")
    ]


def _asset(suffix: str) -> str:
    return Path(__file__).with_suffix(suffix).read_text(encoding="utf-8")
