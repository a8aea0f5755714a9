"""A made-up history, so that My stats has something to show a newcomer."""

import random
from datetime import date, timedelta

from wordle_core.rules.clues import fitting
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.records import Mode, Record
from wordle_core.rules.words import DEFAULT_LIST, load_list

_DAYS = 70
_CHANCE_TO_PLAY = 0.8
_OPENERS = ("adieu", "adieu", "crane", "stare")


def example_history(today: date) -> list[Record]:
    """Play the past weeks as someone who misses some days."""
    words = load_list(DEFAULT_LIST)
    answers = words.commonest_first(words.answers)
    chance = random.Random(1)
    records = []
    for days_ago in range(_DAYS, 0, -1):
        if chance.random() < _CHANCE_TO_PLAY:
            day = today - timedelta(days=days_ago)
            game = Game(Rules(words), (chance.choice(answers),))
            game = _played_out(game.guess(chance.choice(_OPENERS)), answers)
            records.append(Record(f"example-{day}", Mode.DAILY, puzzle_number(day), day, game))
    return records


def _played_out(game: Game, commonest_first: list[str]) -> Game:
    """Finish a game by always trying the commonest word that fits."""
    left = commonest_first
    while not game.over:
        left = fitting(left, game.boards[0][-1:])
        game = game.guess(left[0])
    return game
