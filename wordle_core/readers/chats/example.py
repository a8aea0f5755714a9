"""A simulated group, in which the weakest player sits out the hard days."""

import random

from wordle_core.readers.chats.posts import Result
from wordle_core.rules.game import MAX_GUESSES

# Each player's true mean, best first, and how often they play.
PLAYERS = {
    "Ada": (3.5, 0.95),
    "Bashir": (3.8, 0.85),
    "Chen": (4.05, 0.9),
    "Dolores": (4.3, 0.95),
    "Emeka": (4.6, 1.0),
}
SKIPPER = "Emeka"
_FIRST_PUZZLE = 1292


def simulated_group(seed: int = 1, days: int = 181) -> list[Result]:
    chance = random.Random(seed)
    results = []
    for puzzle in range(_FIRST_PUZZLE, _FIRST_PUZZLE + days):
        difficulty = chance.gauss(0, 0.7)
        for player, (mean, keenness) in PLAYERS.items():
            if chance.random() > keenness or (player == SKIPPER and difficulty > -0.1):
                continue
            taken = max(2, round(chance.gauss(mean + difficulty, 0.7)))
            results.append(Result(player, "nyt", puzzle, taken if taken <= MAX_GUESSES else None))
    return results
