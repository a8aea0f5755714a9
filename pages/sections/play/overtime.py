"""After the last guess is used: the answer stays hidden, and the player may keep trying."""

from dataclasses import dataclass, replace
from typing import Any

from pages.shared.board.game import played_rows
from pages.shared.components import Message
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.rules.game import Game, RefusedError, Status


def ran_out(view: View) -> bool:
    return view.status is Status.LOST and len(view.guesses) >= view.rules.max_guesses


@dataclass
class Overtime:
    """A lost game with its further guesses. They earn no credit, so they are never stored."""

    game: Game
    trying: bool = False
    revealed: bool = False

    def handle(self, message: Message) -> str | None:
        """Act on a message from the board, and return why a guess was refused, if it was."""
        kind, game = message.get("type"), self.game
        if kind == "keep_trying":
            self.trying = not self.revealed
        elif kind == "reveal":
            self.trying, self.revealed = False, True
        elif kind == "guess" and self.trying and message.get("turn") == len(game.guesses):
            try:
                word = game.valid_word(str(message.get("word")))
            except RefusedError as refusal:
                return str(refusal)
            self.game = game = replace(game, guesses=(*game.guesses, word))
            if game.status is Status.WON or len(game.guesses) >= 2 * game.rules.max_guesses:
                self.trying, self.revealed = False, True
        return None

    def change(self, board: dict[str, Any]) -> None:
        """Add the further rows to the board's data, and take out what would tell the answer."""
        shown, taken = board["game"], len(self.game.guesses)
        board["turns"] = taken + self.trying
        shown |= played_rows(self.game.guesses, self.game.boards)
        if self.trying:
            shown |= {"ending": None, "overtime": True, "caption": _("For no credit")}
        elif not self.revealed:
            shown["ending"] |= {"concealed": True, "outcome": "", "answers": [], "meaning": None}
        elif self.game.status is Status.WON:
            shown["ending"]["title"] = _("Found in {count}, for no credit", count=taken)
        if not self.revealed and "details" in board:
            board["details"] = {name: board["details"][name] for name in ("game", "record")}
