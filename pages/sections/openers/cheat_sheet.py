"""Openers > Cheat sheet: the best next guess for each colouring, to look up or to print."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import streamlit as st

from pages.sections.openers.standing import Question
from pages.shared.address import chosen
from pages.shared.charts import results
from pages.shared.charts.display import downloads, section
from pages.shared.sync.preferences import preferences
from pages.shared.text import spelt_out
from wordle_core.analysis.openers import replies
from wordle_core.rules.words import WordList


def show_cheat_sheet(question: Question) -> None:
    words, setup = question.game
    title = f"What to play after {spelt_out(words, setup.openers)}"
    section(title, "Tap the tiles until they match yours.")
    switch = partial(st.toggle, "Everyday words")
    everyday = chosen("everyday", {False: "false", True: "true"}, True, switch)
    setup = replace(setup, aim=replace(setup.aim, everyday=everyday))
    played = results.simulation(words, setup, "opener")
    if played and replies(played.turns, setup.openers)["guess"].isin(words.offensive).any():
        guesses = [*words.inoffensive(words.guesses), *setup.openers]
        polite = WordList.of("polite", words.answers, guesses, words.language)
        played = results.simulation(polite, setup, "polite")
    if played is None:
        return
    results.show_caveats(words, played)
    following = replies(played.turns, setup.openers)
    allowed = " Guesses are everyday words." if everyday else ""
    lines = [
        {
            "patterns": [row.split(":")[1] for row in line["position"].split()],
            "guess": words.capitals(line["guess"]),
            "words": line["words"],
        }
        for line in following.to_dict("records")
    ]
    data = {
        "title": title,
        "method": f"{question.method}{allowed} Source: Wordle Lab.",
        "openers": [words.capitals(opener) for opener in setup.openers],
        "lines": lines,
        "highContrast": preferences().high_contrast,
    }
    css, js = (Path(__file__).with_suffix(kind).read_text("utf-8") for kind in (".css", ".js"))
    sheet = st.components.v2.component("wordle_cheat_sheet", css=css, js=js)
    sheet(data={"json": json.dumps(data)}, key="cheat-sheet")
    downloads(following, "cheat-sheet")
