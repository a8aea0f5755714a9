"""How often `wordle decode` has the true word, and how far its chances can be trusted.

    python -m tests.benchmarks.decoding GAMES.csv

Only games that the decoder was not fitted to count: the file's later ones, and fresh simulations.
"""

import sys
import time
from pathlib import Path

import pandas as pd

from data.fit_decoder import FIRST_HELD_OUT, read_games, simulated_games
from wordle_core.errors import InputError
from wordle_core.human_model.decoding.favourites import Opening, personal_openers
from wordle_core.human_model.decoding.grids import DecodedRow, decode
from wordle_core.rules.feedback import score


def decoded(games, *, with_earlier_grids=False):
    """Return a row for each guess before the win, with our words, and each grid's CPU time."""
    rows, seconds, openings = [], [], []
    for game in games:
        patterns = [score(guess, game.answer) for guess in game.guesses]
        started = time.process_time()
        openers = personal_openers(openings, game.difficulty) if with_earlier_grids else None
        try:
            found = decode(game.answer, patterns, game.difficulty, openers=openers)
        except InputError:  # a slip in the file: its rows count as missed
            found = [DecodedRow(pattern, []) for pattern in patterns]
        seconds.append(time.process_time() - started)
        openings.append(Opening(game.answer, patterns[0]))
        for turn, (guess, row) in enumerate(zip(game.guesses, found, strict=True), 1):
            if guess != game.answer:
                rows.append((turn, guess, dict(row.words)))
    return pd.DataFrame(rows, columns=["turn", "guess", "ours"]), pd.Series(seconds)


def in_top_three(rows):
    return sum(row.guess in row.ours for row in rows.itertuples()) / len(rows)


def calibration(rows):
    """Set the stated chances, in bands, beside how often those words were right."""
    named = [(p, word == row.guess) for row in rows.itertuples() for word, p in row.ours.items()]
    named = pd.DataFrame(named, columns=["stated", "right"])
    bands = named.groupby(pd.cut(named["stated"], [0, 0.1, 0.25, 0.5, 0.75, 1.001]))
    return bands.mean().assign(words=bands.size())


def report(title, games, **options):
    rows, seconds = decoded(games, **options)
    first, later = rows[rows["turn"] == 1], rows[rows["turn"] > 1]
    print(f"\n{title}: {len(games):,} games")
    print(f"In the top three: {in_top_three(later):.1%} of {len(later):,} rows after the first")
    print(f"                  {in_top_three(first):.1%} of first rows")
    print(f"CPU for a grid: median {seconds.median():.3f} s, most {seconds.max():.3f} s")
    print(calibration(later).round(3))


if __name__ == "__main__":
    held_out = [game for game in read_games(Path(sys.argv[1])) if game.puzzle >= FIRST_HELD_OUT]
    report("The player, each grid alone", held_out)
    report("The player, with their earlier grids", held_out, with_earlier_grids=True)
    report("Simulated people, normal mode", simulated_games(300, seed=2))
