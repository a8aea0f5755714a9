"""Strategies, written in each shape that the reader takes."""

import json

import pandas as pd

from wordle_core.analysis.turns import turns_of
from wordle_core.rules.clues import groups_by_pattern
from wordle_core.rules.feedback import rows_for
from wordle_core.storage.downloads import to_csv, to_parquet


def some_strategy(answers, choose, played=()):
    """It always plays a word that may be the answer."""
    guess = choose(answers)
    games = {guess: [*played, guess]}
    for left in groups_by_pattern(guess, [word for word in answers if word != guess]).values():
        games |= some_strategy(left, choose, games[guess])
    return games


def _selby_lines(games):
    return sorted(
        [
            f"{word} {pattern.replace('-', 'B')}{turn}"
            for turn, (word, pattern) in enumerate(rows, 1)
        ]
        for rows in (rows_for(guesses, answer) for answer, guesses in games.items())
    )


def coloured_lines(games):
    return "\n".join(map(" ".join, _selby_lines(games))).encode()


def indented(games):
    lines, above = [], []
    for line in _selby_lines(games):
        cells = " ".join(line).split()
        shared = next(n for n, cell in enumerate(cells) if above[n : n + 1] != [cell])
        lines.append(" ".join([" " * len(cell) for cell in cells[:shared]] + cells[shared:]))
        above = cells
    return "\n".join(lines).encode()


def nested(games):
    root = {}
    for answer, guesses in games.items():
        node = root
        for word, pattern in rows_for(guesses, answer):
            node["guess"] = word
            if word != answer:
                digits = pattern.translate(str.maketrans("-YG", "012"))
                node = node.setdefault("map", {}).setdefault(digits, {})
    return json.dumps(root).encode()


SHAPES = {
    "plain": lambda games: "\n".join(map(",".join, games.values())).encode(),
    "lines": coloured_lines,
    "indented": indented,
    "nested": nested,
    "report": lambda games: json.dumps({"list": "mine", "total": 1, "games": games}).encode(),
    "csv": lambda games: to_csv(pd.DataFrame(turns_of(games))),
    "parquet": lambda games: to_parquet(pd.DataFrame(turns_of(games))),
}
