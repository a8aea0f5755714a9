"""Fit the coach's first turn, and measure its yardsticks: python -m data.calibrate_coach [--skill]

The fit and the typical skill come from simulated players' games, on puzzles that the weights were
also fitted to. With --skill, only the typical skill is measured again.
"""

import json
import sys
from statistics import median, stdev

import numpy as np

from data.fit_past_answers import LAST_FITTED
from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.drills import SHIPPED_MODES
from wordle_core.coach.estimate import CALIBRATION_FILE, calibration, spread_of
from wordle_core.coach.judge import outlook
from wordle_core.coach.played import Played
from wordle_core.coach.review import review_turns
from wordle_core.coach.verdict import Verdict
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, load_list
from wordle_core.solver.boards.games import play_games, seeded_answers
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

PUZZLES = range(LAST_FITTED - 149, LAST_FITTED + 1)
_SECONDS = 30  # for a position or a game
_GAMES = 200  # of several boards


def simulated_games(difficulty: Difficulty, *, real: bool) -> list[Played]:
    """Return a simulated player's game for each puzzle's answer that the list has."""
    textbook = Conditions(load_list(HELPER_LIST if real else DEFAULT_LIST), difficulty)
    simulation = stored_simulation(Setup("human", textbook))
    assert simulation, "Build the tables first."
    games, played = simulation.games(), []
    for puzzle in PUZZLES:
        if (answer := shipped_answers()[puzzle]) in games:
            conditions = with_defaults(textbook, usual_day=Day(puzzle) if real else None)
            played.append(Played(conditions, (answer,), tuple(games[answer][:MAX_GUESSES])))
    return played


def opening_slopes(difficulty: Difficulty) -> list[float]:
    """Regress the guesses that best play needs at the second turn on the words' spread."""
    spreads, needed = [], []
    for game in simulated_games(difficulty, real=True):
        position = game.position_after(game.guesses[:1])
        with Stop().within(_SECONDS) as clock:
            needed.append(outlook(position, None, clock).expected - 1)
        chances = np.array(list(position.chances.values()))
        _total, (spread,) = spread_of(chances, sizes=np.array([len(chances)]))
        spreads.append(spread)
    slopes = np.linalg.lstsq(np.array(spreads), np.array(needed))[0]
    error = np.std(np.array(spreads) @ slopes - needed)
    print(f"{difficulty}: one position is estimated to within {error:.3f} (s.d.)", flush=True)
    return [round(float(slope), 4) for slope in slopes]


def typical_skill(difficulty: Difficulty, *, real: bool) -> int:
    games = simulated_games(difficulty, real=real)
    return round(median(Verdict(review_turns(game, Stop(), _SECONDS)).skill for game in games))


def spread_of_boards(boards: int) -> float:
    """Return the standard deviation of the guesses in well-played games of several boards."""
    words = load_list(DEFAULT_LIST)
    matrix = PatternMatrix(words.answers, words.guesses)
    answers = seeded_answers(words, boards, _GAMES, 0)
    games = play_games(matrix, answers, "lookahead", ["salet"], Stop())
    return round(stdev(len(game.guesses) for game in games), 2)


def store(name: str, figures: object) -> None:
    """Write one part of the calibration, which what is measured next then goes by."""
    document = calibration() | {name: figures}
    CALIBRATION_FILE.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
    calibration.cache_clear()


def main() -> None:
    if "--skill" not in sys.argv:
        store("opening", {mode: opening_slopes(mode) for mode in SHIPPED_MODES})
        store("spread_of_boards", {boards: spread_of_boards(boards) for boards in (2, 4, 8)})
    skills = {
        game: {mode: typical_skill(mode, real=game == "real") for mode in SHIPPED_MODES}
        for game in ("real", "listed")
    }
    store("typical_skill", skills)


if __name__ == "__main__":
    main()
