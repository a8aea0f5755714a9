"""Mine the shipped drills from simulated players' games: python -m data.mine_drills"""

import random
from collections import Counter

from wordle_core.analysis.turns import games_of
from wordle_core.coach.drills import (
    WORDS_LEFT,
    Drill,
    Situation,
    drills_key,
    drills_table,
    prove_drill,
    second_guesses,
)
from wordle_core.coach.judgement import HABITS
from wordle_core.coach.position import Position
from wordle_core.paths import TABLES_DIR
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.usage import Usage, english_usage, everyday_words
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import write_table

MOST_OF_A_HABIT = {False: 180, True: 200}  # hard mode has few traps to escape and few probes
_FAVOURITE_OPENERS = ("adieu", "stare", "slate", "audio", "raise", "crane", "arise", "train")
_LEAST_ZIPF = 3
_LAST_TURN = 4  # later, there is little left to choose


def situations(hard: bool) -> list[Situation]:
    """List the players' own turns, with second guesses after favourite openers among them."""
    words, difficulty = load_list(DEFAULT_LIST), Difficulty.of(hard=hard)
    simulation = stored_simulation(words, Setup("human", hard=hard))
    assert simulation, "Build the tables first."
    familiar = set(words.inoffensive(everyday_words(words)))
    found = [
        Situation(words.name, difficulty, rows_for(guesses[:turn], answer), guesses[turn])
        for answer, guesses in games_of(simulation.turns).items()
        for turn in range(1, min(len(guesses), _LAST_TURN))
        if familiar.issuperset(guesses[: turn + 1])
    ]
    start = Position.after(words, (), hard=hard)
    found += [one for word in _FAVOURITE_OPENERS for one in second_guesses(start, word)]
    random.Random(0).shuffle(found)
    return found


def _is_fair(drill: Drill) -> bool:
    """Say whether a drill teaches a habit, and its best word is one that comes to mind."""
    return bool(drill.habit) and english_usage().get(drill.best, Usage()).zipf >= _LEAST_ZIPF


def mine(hard: bool) -> list[Drill]:
    """Prove drills until each habit has enough. No two have the same words left."""
    drills: dict[tuple[str, ...], Drill] = {}
    counts, most = Counter[str | None](), MOST_OF_A_HABIT[hard]
    for situation in situations(hard):
        position = situation.position()
        if len(position.candidates) not in WORDS_LEFT or position.candidates in drills:
            continue
        drill = prove_drill(situation, Stop())
        if drill and _is_fair(drill) and counts[drill.habit] < most:
            drills[position.candidates] = drill
            counts[drill.habit] += 1
    print("hard" if hard else "normal", {habit: counts[habit] for habit in HABITS}, flush=True)
    return list(drills.values())


if __name__ == "__main__":
    for hard in (False, True):
        write_table(drills_key(hard=hard), drills_table(mine(hard)), TABLES_DIR)
