"""What a player's coach knows of the NYT's answers."""

from collections.abc import Iterable
from contextlib import suppress

from pages.shared.lists import is_solvable
from pages.shared.sync.player import Player, today
from wordle_core.coach.past import AnswerRecord, answer_record
from wordle_core.coach.played import Played
from wordle_core.errors import StorageError
from wordle_core.rules.game import Game, Variant
from wordle_core.rules.records import Mode, Record
from wordle_core.storage.history import History


def known_answers(player: Player | None) -> AnswerRecord:
    """Return the NYT's past answers, with those that the player has pasted or played added."""
    if player:
        with suppress(StorageError):
            nyt_games = player.read(History.elsewhere)  # played at the NYT, and saved here
            played = [(saved.game.answers[0], saved.puzzle) for saved in nyt_games]
            pasted = player.read(History.past_answers)
            return answer_record(today(), [*pasted, *played])
    return answer_record(today())


def coached_games(player: Player, records: Iterable[Record]) -> list[Played]:
    """List those of the saved games that the coach can judge: finished, and on one board.

    One that was played at the NYT is judged as that day's puzzle, and any other on its own list.
    """
    answers = known_answers(player)
    games = []
    for record in records:
        if not _can_be_judged(record.game):
            continue
        day = None
        if record.mode is Mode.ELSEWHERE and record.puzzle is not None:
            day = answers.day(record.puzzle)
        games.append(Played.of(record.game, day))
    return games


def _can_be_judged(game: Game) -> bool:
    is_finished = game.over and bool(game.guesses)
    is_classic = game.rules.variant is Variant.CLASSIC
    return is_finished and is_classic and is_solvable(game.rules.words)
