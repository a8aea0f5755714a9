"""Overtime: a player who has used every guess may keep trying, for no credit."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from wordle_core.rules.game import Game, RefusedError, Status


class Stage(StrEnum):
    UNDECIDED = "undecided"  # the player has not yet chosen between trying on and seeing the answer
    TRYING = "trying"
    REVEALED = "revealed"


@dataclass(frozen=True)
class Overtime:
    """A lost game, with the extra guesses added to its own. Its record stays a loss."""

    game: Game
    stage: Stage = Stage.UNDECIDED

    @classmethod
    def resumed(cls, lost: Game, stage: Stage, extra_guesses: Iterable[str]) -> "Overtime":
        """Play stored extra guesses again. They may come from a browser, so each is checked."""
        overtime = cls(lost, Stage.TRYING)
        with suppress(RefusedError):
            for word in extra_guesses:
                overtime = overtime.guess(word)
        if overtime.stage is Stage.REVEALED:
            return overtime
        return replace(overtime, stage=stage)

    @property
    def extra_guesses(self) -> tuple[str, ...]:
        return self.game.guesses[self.game.rules.max_guesses :]

    def keep_trying(self) -> "Overtime":
        return self if self.stage is Stage.REVEALED else replace(self, stage=Stage.TRYING)

    def reveal(self) -> "Overtime":
        return replace(self, stage=Stage.REVEALED)

    def guess(self, text: str) -> "Overtime":
        """Add a guess under the game's own difficulty, or raise RefusedError.

        The answer is revealed once it is found, or after as many guesses again as the game had.
        """
        if self.stage is not Stage.TRYING:
            return self
        word = self.game.allowed_word(text)
        game = replace(self.game, guesses=(*self.game.guesses, word))
        used_up = len(game.guesses) >= 2 * game.rules.max_guesses
        if game.status is Status.WON or used_up:
            return Overtime(game, Stage.REVEALED)
        return Overtime(game, Stage.TRYING)
