"""The spoiler-free text that a player pastes into a chat."""

from wordle_core.difficulty import Difficulty
from wordle_core.feedback import GREEN, GREY, YELLOW
from wordle_core.game import Game, Status
from wordle_core.words import DEFAULT_LIST

_SQUARES = {GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"}
_HIGH_CONTRAST_SQUARES = {GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"}
_STARS = {Difficulty.NORMAL: "", Difficulty.HARD: "*", Difficulty.ULTRA: "**"}


def squares(pattern: str, *, high_contrast: bool = False) -> str:
    palette = _HIGH_CONTRAST_SQUARES if high_contrast else _SQUARES
    return "".join(palette[mark] for mark in pattern)


def share_text(game: Game, label: str, *, high_contrast: bool = False) -> str:
    """`label` names the puzzle, as in "1,306" or "practice"."""
    rules = game.rules
    taken = len(game.guesses) if game.status is Status.WON else "X"
    header = f"Wordle Lab {label} {taken}/{rules.max_guesses}{_STARS[rules.difficulty]}"
    if rules.words.name != DEFAULT_LIST:
        header += f" ({rules.words.name})"
    grid = [squares(row.pattern, high_contrast=high_contrast) for row in game.rows]
    return "\n".join([header, "", *grid]).strip()
