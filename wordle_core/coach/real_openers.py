"""Openers ranked for the real game, where a word that has been an answer seldom comes again.

A ranking is made for one day, from the answers before it. One ships, and a server whose record of
answers has moved on makes a newer one.
"""

import time
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_core.coach.past_weights import day_weights
from wordle_core.errors import StorageError
from wordle_core.memory import working_memory
from wordle_core.paths import TABLES_DIR
from wordle_core.results.openers import stored_openers, table_key
from wordle_core.results.shipped import POPULAR_OPENERS
from wordle_core.rules.aims import Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.real_game import UNKNOWN, Day
from wordle_core.rules.words import DEFAULT_LIST, WordList, checksum, load_list
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import (
    Table,
    TableKey,
    computed_dir,
    read_table,
    write_table,
)

if TYPE_CHECKING:
    import pandas as pd

SCREENED_OPENERS = 900  # the best on the fixed list, which a narrow search tries in the real game
STRONG_OPENERS = 300  # the best of those, which are then solved exactly
_DAYS_BETWEEN_RANKINGS = 7
_MEMO_BITS = 22  # 64 MB, since a server ranks them beside its visitors' work
_SECONDS_TO_STAND_ASIDE = 1


@dataclass(frozen=True)
class RealRanking:
    day: Day
    table: Table  # each `word` with its proven `mean` guesses, the best first

    @property
    def openers(self) -> "pd.DataFrame":
        return self.table.frame

    @property
    def conditions(self) -> Conditions:
        return Conditions(load_list(DEFAULT_LIST), day=self.day)

    @property
    def answers_until(self) -> date:
        """The date of the last answer that the ranking allows for."""
        return puzzle_day(_last_known_puzzle(self.day))


def real_game_ranking() -> RealRanking:
    """Return the newest ranking: the server's own, or else the shipped one."""
    shipped = shipped_ranking()
    own = _read_ranking(computed_dir())
    return own if own and own.day.puzzle > shipped.day.puzzle else shipped


@cache
def shipped_ranking() -> RealRanking:
    ranking = _read_ranking(TABLES_DIR)
    if ranking is None:
        raise StorageError("The ranking for the real game is missing from this installation.")
    return ranking


def is_behind(day: Day) -> bool:
    """Whether the answers known before this day run a week or more past the newest ranking's."""
    ranked_until = _last_known_puzzle(real_game_ranking().day)
    return _last_known_puzzle(day) - ranked_until >= _DAYS_BETWEEN_RANKINGS


def refresh_real_ranking(day: Day, stop: Stop, folder: Path | None = None) -> None:
    """Rank the openers for a day, unless `folder`, by default the server's, has that ranking.

    It takes minutes. If it is stopped, it raises CancelledError and stores nothing.
    """
    folder = folder or computed_dir()
    stored = _read_ranking(folder)
    if stored and stored.day == day:
        return
    write_table(_ranking_key(), Table(_rank_openers(day, stop), _notes(day)), folder)


@lru_cache(maxsize=2)
def weighted_problem(day: Day) -> Conditions:
    """Restate a day's puzzle for the solver: each word that could be the answer, and its chance."""
    weights = day_weights(day)
    words = WordList.of("real game", weights, load_list(DEFAULT_LIST).guesses, "en")
    return Conditions(words, aim=Aim(weights=tuple(sorted(weights.items()))))


def _rank_openers(day: Day, stop: Stop) -> "pd.DataFrame":
    """Screen the fixed list's best with a narrow search. Solve their best, and the popular."""
    import pandas as pd

    from wordle_core.solver.exact.engine import EVERY_GUESS
    from wordle_core.solver.exact.rating import BREADTH

    problem = weighted_problem(day)
    on_fixed_list = stored_openers(Conditions(load_list(DEFAULT_LIST)))
    assert on_fixed_list is not None, "the fixed list's ranking is built first"
    screened = problem.words.inoffensive(on_fixed_list["word"].head(SCREENED_OPENERS))
    estimates = dict(zip(screened, _mean_guesses(problem, screened, BREADTH, stop), strict=True))
    screened.sort(key=estimates.__getitem__)
    solved = list(dict.fromkeys([*screened[:STRONG_OPENERS], *POPULAR_OPENERS.split()]))
    means = _mean_guesses(problem, solved, EVERY_GUESS, stop)
    rated = pd.DataFrame({"word": solved, "mean": means})
    return rated.sort_values(["mean", "word"], ignore_index=True)


def _mean_guesses(problem: Conditions, openers: list[str], breadth: int, stop: Stop) -> list[float]:
    """Rate each opener. This takes minutes, so it gives its memory up when a visitor needs it."""
    means: list[float] = []
    while len(means) < len(openers):
        if working_memory.is_wanted:
            time.sleep(_SECONDS_TO_STAND_ASIDE)
            continue
        with working_memory.counting(check=stop.check):
            means += _rate_until_wanted(problem, openers[len(means) :], breadth, stop)
    return means


def _rate_until_wanted(
    problem: Conditions, openers: list[str], breadth: int, stop: Stop
) -> list[float]:
    """Rate the openers in order with one engine, until other work is waiting for memory."""
    from wordle_core.solver.exact.engine import Engine

    engine = Engine.under(problem, memo_bits=_MEMO_BITS)
    root = engine.root(problem.max_guesses)
    means = []
    for opener in openers:
        total = engine.cost_after(root, engine.matrix.number(opener), breadth, stop)
        stop.check()
        means.append(total / engine.weight_of(root.answers))
        if working_memory.is_wanted:
            break
    return means


def _read_ranking(folder: Path) -> RealRanking | None:
    """Read a folder's ranking, unless the chances that it was made from have since changed."""
    table = read_table(_ranking_key(), folder)
    if table is None:
        return None
    day = Day(table.notes["puzzle"], tuple(table.notes["later_answers"]))
    return RealRanking(day, table) if table.notes == _notes(day) else None


def _ranking_key() -> TableKey:
    return table_key(
        Conditions(load_list(DEFAULT_LIST)), "openers-real", "for the day in its notes"
    )


@lru_cache(maxsize=2)
def _notes(day: Day) -> dict[str, object]:
    weights = weighted_problem(day).aim.weights
    return {
        "puzzle": day.puzzle,
        "later_answers": list(day.later_answers),
        "weights": checksum(f"{word} {weight}" for word, weight in weights),
    }


def _last_known_puzzle(day: Day) -> int:
    return max(puzzle for puzzle, answer in enumerate(day.past) if answer != UNKNOWN)
