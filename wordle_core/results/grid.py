"""A few strategies, each from a few openers: which of the two matters more?"""

from itertools import product

import pandas as pd

from wordle_core.analysis.comparison import measures
from wordle_core.analysis.turns import guesses_taken
from wordle_core.results.openers import mode_name, table_key
from wordle_core.results.shipped import by_common_letters, usual_opener
from wordle_core.results.simulations import run_simulation, stored_simulation
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.aims import Aim
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table

STRATEGIES = ("lookahead", "most-parts", "entropy", "minimax", "letter-frequency", "random")
_POPULAR = [("stare",), ("adieu",), ("audio",), ("parse", "clint"), ("adieu", "story")]


def grid_key(words: WordList, *, hard: bool, everyday: bool) -> TableKey:
    name = f"grid-{mode_name(hard)}-everyday" if everyday else f"grid-{mode_name(hard)}"
    return table_key(words, name, hard=hard)


def stored_grid(words: WordList, *, hard: bool, everyday: bool) -> pd.DataFrame | None:
    table = read_table(grid_key(words, hard=hard, everyday=everyday))
    return table.frame if table else None


def run_grid(words: WordList, stop: Stop, *, hard: bool, everyday: bool) -> pd.DataFrame:
    """A row of measures for each strategy and opening. A second try resumes from the first."""
    cells = list(product(STRATEGIES, _openings(words, everyday)))
    rows = []
    for strategy, openers in cells:
        setup = Setup(strategy, openers, hard, aim=Aim(everyday=everyday))
        played = stored_simulation(words, setup) or run_simulation(words, setup, stop=stop)
        stop.check()
        figures = measures(guesses_taken(played.turns))
        rows.append({"strategy": strategy, "openers": " ".join(openers), **figures})
        stop.progress = len(rows) / len(cells)
    frame = pd.DataFrame(rows)
    keep_table(grid_key(words, hard=hard, everyday=everyday), Table(frame))
    return frame


def _openings(words: WordList, everyday: bool) -> list[tuple[str, ...]]:
    """Popular ones for the real game. Elsewhere good, fair and middling answers, and a pair."""
    usual = usual_opener(words, everyday=everyday)
    if words.name in OFFICIAL_LISTS:
        return [(usual,), *_POPULAR]
    ranked = by_common_letters(words)
    singles = [usual, ranked[len(ranked) // 10], ranked[len(ranked) // 2]]
    partner = max(ranked, key=lambda word: (len(set(word) - set(usual)), word != usual))
    openings = [*((word,) for word in singles), tuple(dict.fromkeys([usual, partner]))]
    return list(dict.fromkeys(openings))
