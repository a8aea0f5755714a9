"""What simulated players make of a reviewed game's word. Importing this loads pandas."""

from dataclasses import replace
from statistics import median_low

from wordle_core.coach.played import Played
from wordle_core.coach.word_sets import fitting_answers
from wordle_core.human_model.percentiles import Estimate, estimates
from wordle_core.human_model.predictions import sample_games, stored_rows
from wordle_core.rules.feedback import rows_for
from wordle_core.solver.stopping import Stop

SAMPLED_PLAYERS = 41


def stored_estimate(game: Played) -> Estimate | None:
    """Return how people do on a classic game's word, if a table already has it."""
    if not game.conditions.is_classic:
        return None
    rows = stored_rows(game.conditions)
    return estimates(rows[rows["word"] == game.answers[0]], answers=None).get(game.answers[0])


def typical_words_left(game: Played, stop: Stop) -> list[int]:
    """Give the median words left before each guess that most simulated players still need."""
    (answer,) = game.answers
    games = sample_games(replace(game.conditions, day=None), answer, SAMPLED_PLAYERS)
    typical_length = median_low(map(len, games))
    medians = []
    for played in range(typical_length):
        stop.check()
        counts = [
            len(fitting_answers(game.judged_under, rows_for(guesses[:played], answer)))
            for guesses in games
        ]
        medians.append(max(median_low(counts), 1))
    return medians
