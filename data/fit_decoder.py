"""Fit the styles by which `wordle decode` weighs a game, by maximum likelihood.

    python -m data.fit_decoder GAMES.csv

The file has one person's games: `puzzle`, `answer`, `hard` and `guesses`. Hard mode is fitted to
their hard-mode games before puzzle 800, so that the later ones can measure the result. Normal mode
is fitted to simulated players, since the file has few such games.
"""

import csv
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordle_core.human_model.crowd import Crowd
from wordle_core.human_model.decoding.choosing import STYLES_FILE, Chooser, Style
from wordle_core.human_model.decoding.lexicon import lexicon
from wordle_core.human_model.parameters import fitted_population
from wordle_core.human_model.vocabulary import Array, english_vocabulary
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, load_list

FIRST_HELD_OUT = 800
_TASTES = ("appeal_scale", "early_scale", "frequency", "unlikely", "repeats", "splitting")
_SLIPS = ("same_start", "yellow_in_place", "grey_again")
_PROBES = ("yellow_dropped", "probe", "probe_greens", "probe_later", "probe_focus", "probe_stale")
_SIMULATED_GAMES = 600
_STEPS, _NUDGE, _DAMPING = 8, 0.02, 0.5


class PlayedGame(NamedTuple):
    puzzle: int
    answer: str
    difficulty: Difficulty
    guesses: list[str]


def read_games(path: Path) -> list[PlayedGame]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            PlayedGame(
                int(row["puzzle"]),
                row["answer"],
                Difficulty.of(hard=row["hard"] == "1"),
                row["guesses"].split(),
            )
            for row in csv.DictReader(file)
        ]


def simulated_games(count: int, seed: int) -> list[PlayedGame]:
    """Let simulated people of normal mode play answers drawn at random."""
    crowd = Crowd(english_vocabulary(), fitted_population(Difficulty.NORMAL))
    answers = np.random.RandomState(seed).choice(load_list(DEFAULT_LIST).answers, count).tolist()
    return [
        PlayedGame(
            0, answer, Difficulty.NORMAL, guesses=[*crowd.game(answer, (), seed)[:MAX_GUESSES]]
        )
        for answer in answers
    ]


def log_chances(style: Style, games: Sequence[PlayedGame]) -> Array:
    """Give the log of the chance of every guess after an opener. The games are of one mode."""
    words, chooser, logs = lexicon(), Chooser(style, games[0].difficulty), []
    for turn in range(2, MAX_GUESSES + 1):
        playing = [game for game in games if len(game.guesses) >= turn]
        guesses = np.array([[words.numbers[w] for w in game.guesses[:turn]] for game in playing])
        answers = words.facts[[words.numbers[game.answer] for game in playing]]
        tested = words.facts[guesses[:, :-1]].any(axis=1)
        logs.append(np.log(chooser.chances(tested, answers, turn, guesses[:, -1]).diagonal()))
    return np.concatenate(logs).astype(float)


def fitted(style: Style, names: Sequence[str], games: Sequence[PlayedGame]) -> Style:
    """Raise the games' likelihood by damped steps of the BHHH method, in the named values."""

    def moved(steps: dict[str, float]) -> Style:
        values = asdict(style)
        return replace(style, **{name: round(values[name] + steps[name], 3) for name in steps})

    for _ in range(_STEPS):
        logs = log_chances(style, games)
        print(f"Mean log chance {logs.mean():.4f}, over {len(logs):,} guesses", file=sys.stderr)
        nudged = np.array([log_chances(moved({name: _NUDGE}), games) for name in names])
        slopes = (nudged - logs) / _NUDGE
        curvature = slopes @ slopes.T + _DAMPING * np.eye(len(names))
        steps = np.linalg.solve(curvature, slopes.sum(axis=1))
        style = moved(dict(zip(names, steps.tolist(), strict=True)))
    return style


def main(path: Path) -> None:
    known = lexicon().numbers.keys()
    early = [game for game in read_games(path) if game.puzzle < FIRST_HELD_OUT]
    usable = [
        game for game in early if game.difficulty.is_hard and known >= {game.answer, *game.guesses}
    ]
    hard = fitted(Style(), [*_TASTES, *_SLIPS, "rare"], usable)
    # Simulated people never play a rare word, so that figure is the real player's.
    simulated = simulated_games(_SIMULATED_GAMES, seed=1)
    normal = fitted(Style(rare=hard.rare), [*_TASTES, *_SLIPS, *_PROBES], simulated)
    styles = {"normal": asdict(normal), "hard": asdict(hard)}
    STYLES_FILE.write_text(json.dumps(styles, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
