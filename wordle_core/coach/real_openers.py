"""Openers for the real game, on the first day after the shipped record of answers."""

from functools import cache

import pandas as pd

from wordle_core.coach.past import Day, shipped_answers
from wordle_core.results.openers import stored_openers, table_key
from wordle_core.results.shipped import POPULAR_OPENERS
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import DEFAULT_LIST, WordList, load_list
from wordle_core.solver.aims import Aim
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import TableKey, read_table

_SCREENED, _PROVEN = 900, 300


@cache
def real_game() -> tuple[WordList, Aim]:
    """Return the words that could be the answer, and the aim that weighs them by their chances."""
    weights = Day(len(shipped_answers())).weights()
    words = WordList.of("real game", weights, load_list(DEFAULT_LIST).guesses, "en")
    return words, Aim(weights=tuple(sorted(weights.items())))


def real_openers_key() -> TableKey:
    return table_key(load_list(DEFAULT_LIST), "openers-real", hard=False, detail=real_game()[1].key)


def stored_real_openers() -> pd.DataFrame | None:
    """Return each rated `word` with its proven, weighted `mean`, the best first."""
    table = read_table(real_openers_key())
    return table.frame if table else None


def rate_real_openers() -> pd.DataFrame:
    """Screen the classic list's best with a narrow search. Prove the best, and the popular."""
    from wordle_core.solver.exact.engine import EVERY_GUESS, Engine
    from wordle_core.solver.exact.rating import BREADTH
    from wordle_core.solver.matrix import PatternMatrix

    (words, aim), classic = real_game(), stored_openers(load_list(DEFAULT_LIST), hard=False)
    assert classic is not None, "the classic ranking is built first"
    engine = Engine(PatternMatrix(words.answers, words.guesses), hard=False, aim=aim, memo_bits=24)
    root = engine.root(MAX_GUESSES)

    def mean(word: str, breadth: int = BREADTH) -> float:
        total = engine.cost_after(root, engine.matrix.number(word), breadth, Stop())
        return total / engine.weight_of(root.answers)

    screened = sorted(words.inoffensive(classic["word"].head(_SCREENED)), key=mean)
    proven = dict.fromkeys([*screened[:_PROVEN], *POPULAR_OPENERS.split()])
    rated = pd.DataFrame({"word": word, "mean": mean(word, EVERY_GUESS)} for word in proven)
    return rated.sort_values(["mean", "word"], ignore_index=True)
