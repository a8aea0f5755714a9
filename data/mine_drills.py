"""Mine the shipped drills from simulated players' games: python -m data.mine_drills"""

import random
from collections import Counter

from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.drills import (
    SHIPPED_MODES,
    WORDS_LEFT,
    Drill,
    Situation,
    drills_key,
    drills_table,
    prove_drill,
    second_guesses,
)
from wordle_core.coach.judgement import DRILLED_HABITS
from wordle_core.paths import TABLES_DIR
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.usage import Usage, english_usage, everyday_words
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import write_table

# Hard mode has few traps to escape and few probes, so it takes more of the other habits.
MOST_OF_A_HABIT = {Difficulty.NORMAL: 180, Difficulty.HARD: 200}
_FAVOURITE_OPENERS = ("adieu", "stare", "slate", "audio", "raise", "crane", "arise", "train")
_LEAST_ZIPF = 3
_LAST_TURN = 4  # later, there is little left to choose


def situations(difficulty: Difficulty) -> list[Situation]:
    """List the players' own turns, with second guesses after favourite openers among them."""
    words = load_list(DEFAULT_LIST)
    conditions = with_defaults(Conditions(words, difficulty))
    simulation = stored_simulation(Setup("human", Conditions(words, difficulty)))
    assert simulation, "Build the tables first."
    familiar = set(words.inoffensive(everyday_words(words)))
    found = [
        Situation(conditions, rows_for(guesses[:turn], answer), guesses[turn])
        for answer, guesses in simulation.games().items()
        for turn in range(1, min(len(guesses), _LAST_TURN))
        if familiar.issuperset(guesses[: turn + 1])
    ]
    found += [one for word in _FAVOURITE_OPENERS for one in second_guesses(conditions, word)]
    random.Random(0).shuffle(found)
    return found


def _is_fair(drill: Drill) -> bool:
    """Say whether a drill teaches a habit, and its best word is one that comes to mind."""
    is_common = english_usage().get(drill.best, Usage()).zipf >= _LEAST_ZIPF
    return drill.habit in DRILLED_HABITS and is_common


def mine(difficulty: Difficulty) -> list[Drill]:
    """Prove drills until each habit has enough. No two have the same words left."""
    drills: dict[tuple[str, ...], Drill] = {}
    counts, most = Counter[str](), MOST_OF_A_HABIT[difficulty]
    for situation in situations(difficulty):
        position = situation.position()
        if len(position.candidates) not in WORDS_LEFT or position.candidates in drills:
            continue
        drill = prove_drill(situation, Stop())
        if drill and _is_fair(drill) and counts[drill.habit] < most:
            drills[position.candidates] = drill
            counts[drill.habit] += 1
    print(difficulty, {habit: counts[habit] for habit in DRILLED_HABITS}, flush=True)
    return list(drills.values())


if __name__ == "__main__":
    for mode in SHIPPED_MODES:
        write_table(drills_key(mode), drills_table(mine(mode)), TABLES_DIR)
