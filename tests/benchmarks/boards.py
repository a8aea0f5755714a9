"""Several boards: `python -m tests.benchmarks.boards BOARDS GAMES [DODDLE_PYTHON DODDLE_GAMES]`.

Our lookahead and our version of Doddle's rule play the same seeded games from SALET. Given a
Python that can import Doddle, Doddle itself plays the first of them.
"""

import json
import subprocess
import sys
import time

import numpy as np

from wordle_core.rules.words import load_list
from wordle_core.solver.boards.games import STRATEGIES, play_games, seeded_answers
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

DODDLE = """
import json, sys, time
from doddle import Doddle
games, doddle = json.load(sys.stdin), Doddle(solver_type="entropy", lazy_eval=False)
doddle(games[0], "salet")
start = time.process_time()
rows = [doddle(answers, "salet").rows for answers in games]
played = [list({row.n: str(row.guess).lower() for row in game}.values()) for game in rows]
print(json.dumps([played, (time.process_time() - start) / len(games)]))
"""


def main(boards, count, doddle=None, doddle_count=200):
    words = load_list("original")
    matrix = PatternMatrix(words.answers, words.guesses)
    games, played, seconds = seeded_answers(words, int(boards), int(count), 0), {}, {}
    for name in STRATEGIES:
        play_games(matrix, games[:1], name, ["salet"], Stop())  # loads the kernels
        start = time.process_time()
        played[name] = play_games(matrix, games, name, ["salet"], Stop())
        seconds[name] = (time.process_time() - start) / len(games)
        mean = np.mean([len(game.guesses) for game in played[name]])
        lost = sum(game.lost for game in played[name])
        print(f"{name}: mean {mean:.4f}, {lost} lost, {seconds[name]:.4f} s a game", flush=True)
    pairs = zip(played["entropy"], played["lookahead"], strict=True)
    leads = [len(theirs.guesses) - len(ours.guesses) for theirs, ours in pairs]
    print(f"Lead {np.mean(leads):.4f}, standard error {np.std(leads) / len(leads) ** 0.5:.4f}")
    if doddle:
        given = json.dumps(games[: int(doddle_count)])
        run = subprocess.check_output([doddle, "-c", DODDLE], input=given, text=True)
        theirs, each = json.loads(run)
        pairs = zip(theirs, played["entropy"], strict=False)
        same = sum(tuple(guesses) == game.guesses for guesses, game in pairs)
        print(f"Doddle played {same} of {len(theirs)} games as our version of its rule did")
        print(f"It took {each:.2f} s a game, {each / seconds['lookahead']:.0f} times our lookahead")


if __name__ == "__main__":
    main(*sys.argv[1:])
