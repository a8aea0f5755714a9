"""A made-up history, so that My stats has something to show a newcomer."""

import random
from datetime import date, timedelta

from wordle_core.rules.clues import fitting
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.records import Mode, Record
from wordle_core.rules.words import DEFAULT_LIST, load_list

_DAYS = 70


def example_history(today: date) -> list[Record]:
    """A player who misses some days, and always tries the commonest word that fits."""
    words, chance, records = load_list(DEFAULT_LIST), random.Random(1), []
    answers = words.commonest_first(words.answers)
    for day in (today - timedelta(days=ago) for ago in range(_DAYS, 0, -1)):
        if chance.random() < 0.8:
            game, left = Game(Rules(words), (chance.choice(answers),)), answers
            game = game.guess(chance.choice(["adieu", "adieu", "crane", "stare"]))
            while not game.over:
                left = fitting(left, game.boards[0][-1:])
                game = game.guess(left[0])
            records.append(Record(f"example-{day}", Mode.DAILY, puzzle_number(day), day, game))
    return records
