"""How often a verdict has a lesson, and what games cost: python -m tests.benchmarks.verdicts [STEP]

It reviews every STEP-th game of simulated players in both modes, and of one real player if
../shared has their games.
"""

import csv
import sys
import time
from statistics import fmean, median, stdev

from tests.benchmarks.timing import row
from tests.programs import ROOT
from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.played import Played
from wordle_core.coach.review import review
from wordle_core.coach.verdict import Verdict
from wordle_core.human_model.predictions import sample_games
from wordle_core.results.warmup import warm_up
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.words import load_list
from wordle_core.solver.stopping import Stop

ONE_PLAYER = ROOT.parent / "shared/reference/people/one_player.csv"
PUZZLES = range(1500, 1890)
SECONDS = 60


def real_game(puzzle, answer, guesses, difficulty):
    conditions = with_defaults(Conditions(load_list("nyt"), difficulty, day=Day(puzzle)))
    return Played.checked(conditions, [answer], guesses[:6])


def one_players_games():
    games = []
    for one in csv.DictReader(ONE_PLAYER.read_text(encoding="utf-8").splitlines()):
        difficulty = Difficulty.of(hard=one["hard"] == "1")
        games.append(
            real_game(int(one["puzzle"]), one["answer"], one["guesses"].split(), difficulty)
        )
    return games


def simulated_games(difficulty, step):
    people = Conditions(load_list("likely"), difficulty)
    games = []
    for puzzle in PUZZLES[::step]:
        answer = shipped_answers()[puzzle]
        (guesses,) = sample_games(people, answer, players=1)
        games.append(real_game(puzzle, answer, guesses, difficulty))
    return games


def measure(name, games):
    started = time.process_time()
    reviews = [review(game, Stop(), SECONDS) for game in games]
    seconds = (time.process_time() - started) / len(games)
    wins = [one for one in reviews if one.won]
    lessons = [one.lesson for one in wins if one.lesson]
    luck = [one.luck for one in reviews]
    row(name, f"{len(games)} games", f"{len(wins)} wins", f"{seconds:.2f} CPU s a game")
    row("  wins with a lesson", f"{len(lessons) / len(wins):.1%}")
    row("  lessons on the winning word", str(sum(one.judged.row.solved for one in lessons)))
    row("  cost", f"{fmean(one.cost for one in reviews):.2f}")
    row("  memory", f"{fmean(one.memory for one in reviews):.2f}")
    row("  luck", f"{fmean(luck):+.3f} ± {stdev(luck) / len(luck) ** 0.5:.3f}")
    row("  median skill", f"{median(Verdict(one).skill for one in reviews):.0f}")
    sys.stdout.flush()


def main(step=1):
    warm_up()
    if ONE_PLAYER.exists():
        measure("one real player", one_players_games()[:: int(step)])
    for difficulty in (Difficulty.NORMAL, Difficulty.HARD):
        measure(f"simulated, {difficulty} mode", simulated_games(difficulty, int(step)))


if __name__ == "__main__":
    main(*sys.argv[1:])
