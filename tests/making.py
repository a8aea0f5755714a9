"""Games and histories for tests."""

from wordle_core.playing import Play
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode, Record, new_game_id
from wordle_core.rules.words import load_list
from wordle_core.storage.history import reading, writing

SECRET = b"a secret for tests"
TODAY = 1500
RULES = Rules(load_list("nyt"))
SIX_MISSES = "fuzzy vivid mamma jiffy civic kayak"


def game(answer, guesses="", difficulty=Difficulty.NORMAL, gave_up=False):
    return Game(Rules(RULES.words, difficulty), (answer,), tuple(guesses.split()), gave_up)


def daily(puzzle, guesses="stare crane", answer="crane", **options):
    played = game(answer, guesses, **options)
    return Record(new_game_id(), Mode.DAILY, puzzle, puzzle_day(puzzle), played)


def play_as(database, player="ada", today=TODAY, secret=SECRET):
    return Play(database, secret, player, puzzle_day(today))


def save(database, *records, player="ada"):
    with writing(database, player) as history:
        history.save(records)


def records_of(database, player="ada"):
    with reading(database, player) as history:
        return history.records()
