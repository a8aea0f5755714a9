"""What a player's coach knows of the NYT's answers."""

from collections.abc import Mapping
from contextlib import suppress

from pages.shared.sync.player import Player
from wordle_core.coach.past import Day, answer_record
from wordle_core.coach.review import Played
from wordle_core.errors import StorageError
from wordle_core.rules.records import Mode, Record
from wordle_core.storage.history import History


def known_answers(player: Player | None) -> dict[int, str]:
    """Return the record by puzzle, with the player's own list and saved games added."""
    if player:
        with suppress(StorageError):
            saved = [(one.game.answers[0], one.puzzle) for one in player.read(History.elsewhere)]
            return answer_record([*player.read(History.past_answers), *saved])
    return answer_record()


def as_played(record: Record, answers: Mapping[int, str]) -> Played:
    """Take a game of the NYT's as that day's puzzle, and any other on its own list."""
    puzzle = record.puzzle if record.mode is Mode.ELSEWHERE else None
    return Played.of(record.game, None if puzzle is None else Day.of(puzzle, answers))
