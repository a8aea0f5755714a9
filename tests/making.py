"""Games and histories for tests."""

from datetime import UTC, datetime

from wordle_core.leagues.leaderboard import leaderboard
from wordle_core.playing import Play
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Claim, DrillTry, Mode, Record, new_game_id
from wordle_core.rules.words import WordList, load_list
from wordle_core.storage.history import reading, writing
from wordle_core.storage.profile import Profile

SECRET = b"a secret for tests"
TODAY = 1500
RULES = Rules(load_list("nyt"))
SIX_MISSES = "fuzzy vivid mamma jiffy civic kayak"
SPELLINGS = WordList.own(["café", "frog", "otter"], title="=Year 3, week “2”")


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


def leaderboard_of(database, puzzle, viewer="ada"):
    with reading(database, viewer) as history:
        return leaderboard(history, RULES, puzzle, today=puzzle)


def give_items(history):
    """One or more of every kind of item."""
    history.set_profile(Profile("Zoë", True))
    history.set_settings({"difficulty": "hard", "high_contrast": True})
    history.save_elsewhere({1306: game("sound", "crane sound"), 1307: game("plant", SIX_MISSES)})
    history.claim([Claim("nyt", 620, 3, True, False), Claim("lab", 621, None, False, True)], "Zoë")
    history.set_totals(Totals(1305, (0, 6, 41, 60, 28, 11), 4, 12, 40))
    history.set_past_answers([("cigar", 0), ("false", None)])
    history.add_drill_try(
        DrillTry("nyt crane:--Y--", datetime(2025, 1, 2, 3, 4, tzinfo=UTC), False)
    )
    history.keep_list(SPELLINGS)


def items_of(history):
    kinds = "settings elsewhere claims totals past_answers drill_tries own_lists"
    return {kind: getattr(history, kind)() for kind in kinds.split()}
