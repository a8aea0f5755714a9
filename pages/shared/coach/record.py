"""What a player's coach knows of the NYT's answers."""

from collections.abc import Iterable
from contextlib import suppress

from pages.shared.lists import is_solvable
from pages.shared.sync.player import Player, today
from wordle_core.coach.past import AnswerRecord, answer_record
from wordle_core.coach.played import Played
from wordle_core.errors import StorageError
from wordle_core.rules.game import Variant
from wordle_core.rules.records import Mode, Record
from wordle_core.storage.history import History


def known_answers(player: Player | None) -> AnswerRecord:
    """Return the record by puzzle, with the player's own list and saved games added."""
    if player:
        with suppress(StorageError):
            saved = [(one.game.answers[0], one.puzzle) for one in player.read(History.elsewhere)]
            return answer_record(today(), [*player.read(History.past_answers), *saved])
    return answer_record(today())


def coached_games(player: Player, records: Iterable[Record]) -> list[Played]:
    """List the finished classic games: the NYT's as their puzzles, others on their own lists."""
    answers = known_answers(player)
    games = []
    for record in records:
        game, rules = record.game, record.game.rules
        classic = rules.variant is Variant.CLASSIC
        if game.over and game.guesses and classic and is_solvable(rules.words):
            day = answers.day(record.puzzle or 0) if record.mode is Mode.ELSEWHERE else None
            games.append(Played.of(game, day))
    return games
