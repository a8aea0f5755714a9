"""What simulated players make of a reviewed game's word. Importing this loads Arrow."""

from dataclasses import replace
from statistics import median_low

from wordle_core.coach.played import Played
from wordle_core.coach.word_sets import fitting_answers
from wordle_core.human_model.percentiles import Estimate
from wordle_core.human_model.predictions import SHARES, predictions_key, sample_games
from wordle_core.rules.feedback import rows_for
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import read_table

SAMPLED_PLAYERS = 41


def stored_estimate(game: Played) -> Estimate | None:
    """Return how people do on a classic game's word, if a table already has it."""
    if not game.conditions.is_classic:
        return None
    table = read_table(predictions_key(game.conditions))
    if table is None:
        return None
    for word, mean, *shares in table.rows("word", "mean", *SHARES):
        if word == game.answers[0]:
            return Estimate(mean, tuple(shares), harder_than=None)
    return None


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
