"""Watch: solvers race on one word, and show how they choose."""

import streamlit as st

from pages.sections.watch.about import show_about
from pages.sections.watch.entries import choose_entries, show_problems
from pages.sections.watch.hidden import show_hidden_game
from pages.sections.watch.layout import choices_panel, top_row
from pages.sections.watch.own_game import game_to_race
from pages.sections.watch.stage import show_race
from pages.sections.watch.word import (
    answer_in_address,
    offer_hidden_word,
    offer_random_word,
    offer_words,
)
from pages.shared.conditions import link_parameters
from pages.shared.navigation import link_to, open_page
from pages.shared.page_end import end_page
from pages.shared.sync.player import optional_player
from pages.shared.text import plain
from wordle_core.watch.race import Lane, Race

open_page(None)
top = top_row("Watch")
token = st.query_params.get("game")
hidden = None if token else st.query_params.get("hidden")
if not hidden:  # the board finds its own player
    optional_player()
game = game_to_race(token) if token else None

word_choice = top.container(width="content")
with choices_panel(top, may_open=not hidden):
    entries = choose_entries(game)

with st.container(key="watch-notices"):
    show_problems()
    solvers = entries.simulations()
    if solvers is None:
        end_page()
    words = entries.conditions.words
    answer = game.answers[0] if game else answer_in_address(words, solvers)

if hidden:
    show_hidden_game(entries, solvers, hidden)
    end_page()

with word_choice.popover(plain(f"Word: {words.capitals(answer)}")):
    offer_words(entries, solvers, answer)

lanes = [Lane("You", game.guesses)] if game else []
lanes += [Lane.of(name, simulation, answer) for name, simulation in solvers.items()]
race = Race(entries.conditions, answer, tuple(lanes))
show_race(race, entries)

with st.container(horizontal=True):
    offer_random_word(entries, answer, key="random-word")
    offer_hidden_word(entries, key="hidden-word")
show_about(race)
link_to("strategies", "Next: compare every solver", **link_parameters(entries.conditions))
