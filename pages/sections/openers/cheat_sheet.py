"""Openers > Cheat sheet: the best next guess for each colouring, to look up or to print."""

import json
from dataclasses import replace
from pathlib import Path

import streamlit as st

from pages.shared.charts import results
from pages.shared.charts.display import choose_everyday, downloads, section
from pages.shared.sync.preferences import preferences
from pages.shared.text import about_list, spelt_out
from wordle_core.analysis.openers import replies
from wordle_core.rules.words import WordList
from wordle_core.solver.aims import Aim
from wordle_core.solver.catalogue import Setup


def show_cheat_sheet(words: WordList, setup: Setup) -> None:
    title = f"What to play after {spelt_out(words, setup.openers)}"
    section(title, "Tap the tiles until they match yours.")
    setup = replace(setup, aim=Aim(everyday=choose_everyday()))
    if (played := results.simulation(words, setup, "opener")) is None:
        return
    results.show_caveats(words, played)
    following = replies(played.turns, setup.openers)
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
        "method": f"Perfect play on {about_list(words, setup.hard)}. Source: Wordle Lab.",
        "openers": [words.capitals(opener) for opener in setup.openers],
        "lines": lines,
        "highContrast": preferences().high_contrast,
    }
    css, js = (Path(__file__).with_suffix(kind).read_text("utf-8") for kind in (".css", ".js"))
    sheet = st.components.v2.component("wordle_cheat_sheet", css=css, js=js)
    sheet(data={"json": json.dumps(data)}, key="cheat-sheet")
    downloads(following, "cheat-sheet")
