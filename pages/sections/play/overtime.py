"""The board after the last guess is used: the answer stays hidden, and the player may try on."""

from typing import Any

from pages.shared.board.game import played_rows
from pages.shared.components import Message
from pages.shared.sync.player import Player
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.rules.game import Game, RefusedError, Status
from wordle_core.rules.overtime import Overtime, Stage
from wordle_core.storage.history import History

_MOVES = ("keep_trying", "reveal", "guess")


def ran_out(view: View) -> bool:
    """Say whether the game was lost by using every guess, and not by giving up."""
    return view.status is Status.LOST and len(view.guesses) >= view.rules.max_guesses


def play_overtime(player: Player, view: View, message: Message) -> str | None:
    """Act on a message from the board, and store the result. Return why a guess was refused."""
    if message.get("type") not in _MOVES:
        return None
    with player.changing() as history:
        before = history.overtime(view.id, _lost_game(view))
        try:
            after = _after_move(before, message)
        except RefusedError as refusal:
            return str(refusal)
        if after != before:
            history.set_overtime(view.id, after)
    return None


def show_overtime(player: Player, view: View, board: dict[str, Any]) -> None:
    """Add the extra rows to the board's data, and take out whatever would tell the answer."""
    overtime = _stored_overtime(player, view)
    shown = board["game"]
    shown |= played_rows(overtime.game.guesses, overtime.game.boards)
    board["turns"] = taken = len(overtime.game.guesses)
    if overtime.stage is Stage.TRYING:
        board["turns"] = taken + 1
        shown |= {"ending": None, "overtime": True, "caption": _("Extra guesses, for no credit")}
    elif overtime.stage is Stage.UNDECIDED:
        shown["ending"] |= {"concealed": True, "outcome": "", "answers": [], "meaning": None}
    elif overtime.game.status is Status.WON:
        shown["ending"]["title"] = _("Found in {count}, for no credit", count=taken)
    if overtime.stage is not Stage.REVEALED and "details" in board:
        board["details"] = {name: board["details"][name] for name in ("game", "record")}


def _after_move(overtime: Overtime, message: Message) -> Overtime:
    if message["type"] == "keep_trying":
        return overtime.keep_trying()
    if message["type"] == "reveal":
        return overtime.reveal()
    is_resent = message.get("turn") != len(overtime.game.guesses)
    return overtime if is_resent else overtime.guess(str(message.get("word")))


def _stored_overtime(player: Player, view: View) -> Overtime:
    def overtime(history: History) -> Overtime:
        return history.overtime(view.id, _lost_game(view))

    return player.read(overtime)


def _lost_game(view: View) -> Game:
    return Game(view.rules, view.answers or (), view.guesses)
