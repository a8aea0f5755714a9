"""A made-up league, so that a newcomer sees what one is."""

from collections import defaultdict

import streamlit as st

from pages.sections.leagues.day import show_day
from pages.sections.leagues.standings import show_standings
from wordle_core.leagues.entering import entry_of
from wordle_core.leagues.scoreboard import Scoreboard
from wordle_core.readers.chats.example import SKIPPER, simulated_group
from wordle_core.rules.feedback import score
from wordle_core.rules.game import Rules
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.storage.league_items import Entry

_ANSWER = "plant"
_LAST_GAMES = {
    "Ada": "slate plant",
    "Bashir": "adieu roast chant plant",
    "Chen": "crane blank plant",
}


def show_example() -> None:
    st.subheader("An example", anchor=False)
    st.caption(f"These people and their games are made up. {SKIPPER} sits out the hard days.")
    board = _example_board()
    show_day(board, record={})
    show_standings(board, board.scores(last_puzzle=board.puzzle), today=board.puzzle)


def _example_board() -> Scoreboard:
    results: dict[str, dict[int, Entry]] = defaultdict(dict)
    for result in simulated_group(days=178):
        results[result.player][result.puzzle] = entry_of(result)
    today = 1 + max(map(max, results.values()))
    for name, words in _LAST_GAMES.items():
        patterns = [score(word, _ANSWER) for word in words.split()]
        results[name][today] = Entry(today, len(patterns), patterns=" ".join(patterns))
    finished = Entry(today, guesses=None, answer=_ANSWER)  # so that the grids can be tapped
    rules = Rules(load_list(DEFAULT_LIST))
    return Scoreboard("nyt", rules, today, results, viewer=None, own_result=finished)
