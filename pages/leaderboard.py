"""Leaderboard: today's puzzle, across all players."""

from pages.shared.charts.player import score_distribution
from pages.shared.display import chart, choose_list, section
from pages.shared.navigation import link_to, open_page
from pages.shared.own_data import edit_profile
from pages.shared.player import require_player, today, visit
from pages.shared.text import counted
from pages.shared.tiles import show_boards
from wordle_core.analysis.history import LOSS, score_counts
from wordle_core.daily import puzzle_number
from wordle_core.difficulty import Difficulty
from wordle_core.feedback import Row
from wordle_core.players.leaderboard import leaderboard
from wordle_core.storage.database import open_database

_MOST_SHOWN = 60

open_page(
    "Leaderboard", "Today's puzzle. Nobody's letters show until you have finished it yourself."
)
player = require_player()
words = choose_list(default=visit().preferences.list_name)
puzzle = puzzle_number(today())
board = leaderboard(open_database(), words.name, puzzle, player.id)
scores = [guesses or LOSS for guesses in board.distribution.elements()]

if scores:
    section(
        f"Puzzle {puzzle:,}", f"{counted(len(scores), 'player')} finished so far, named or not."
    )
    counts = score_counts({"Everyone": scores})
    chart(score_distribution(counts), "Today's games by guesses taken", counts, "today")
else:
    section(f"Puzzle {puzzle:,}", "Nobody has finished it yet. You could be the first.")

if board.standings:
    section("Standings", "By guesses taken, among those who chose to be named.")
    show_boards(
        [
            (
                f"{one.rank}. {one.name}{' (you)' * one.is_viewer}",
                f"{one.guesses or 'X'}/6"
                + f", {one.difficulty}" * (one.difficulty is not Difficulty.NORMAL),
                map(Row, one.words or [""] * len(one.patterns), one.patterns),
            )
            for place, one in enumerate(board.standings)
            if place < _MOST_SHOWN or one.is_viewer
        ],
        small=True,
    )

section("Your entry", "You are named only if you choose to be.")
edit_profile(player)
link_to("play", "Play today's puzzle")
