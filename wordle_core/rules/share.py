"""The spoiler-free text that a player pastes into a chat. It is the same in every language."""

import re
from itertools import zip_longest

from wordle_core.rules.feedback import GREEN, GREY, YELLOW
from wordle_core.rules.game import Game, Status, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, WordList

_SQUARES = {GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"}
_HIGH_CONTRAST_SQUARES = {GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"}
_STARS = {Difficulty.NORMAL: "", Difficulty.HARD: "*", Difficulty.ULTRA: "**"}
_VARIANTS = {Variant.TWO: "two boards", Variant.FOUR: "four boards", Variant.ADVERSARY: "adversary"}
_BOARDS_ABREAST = 2


def squares(pattern: str, *, high_contrast: bool = False) -> str:
    palette = _HIGH_CONTRAST_SQUARES if high_contrast else _SQUARES
    return "".join(palette[mark] for mark in pattern)


def share_text(game: Game, label: str, *, high_contrast: bool = False) -> str:
    """Write a header and the squares. `label` names the puzzle, as in "1,306" or "practice"."""
    grids = [
        [squares(row.pattern, high_contrast=high_contrast) for row in rows] for rows in game.boards
    ]
    blocks = [_header(game, label)]
    for first in range(0, len(grids), _BOARDS_ABREAST):
        blocks.append(
            _side_by_side(grids[first : first + _BOARDS_ABREAST], game.rules.words.length)
        )
    return "\n\n".join(blocks).strip()


def _header(game: Game, label: str) -> str:
    """Write a line such as "Wordle Lab 9 7/7 (two boards)", and for several boards their turns."""
    rules = game.rules
    taken = len(game.guesses) if game.status is Status.WON else "X"
    header = f"Wordle Lab {label} {taken}/{rules.max_guesses}{_STARS[rules.difficulty]}"
    details = [
        detail for detail in (_list_name(rules.words), _VARIANTS.get(rules.variant)) if detail
    ]
    if details:
        header += f" ({', '.join(details)})"
    if rules.boards > 1:
        turns = [_turn_found(answer, game.guesses) for answer in game.answers]
        header += f"\nTurns by board: {', '.join(turns)}"
    return header


def _turn_found(answer: str, guesses: tuple[str, ...]) -> str:
    return str(guesses.index(answer) + 1) if answer in guesses else "X"


def _side_by_side(grids: list[list[str]], word_length: int) -> str:
    """Join the grids line by line. One that ends sooner is filled with white squares."""
    lines = zip_longest(*grids, fillvalue="⬜" * word_length)
    return "\n".join(" ".join(line) for line in lines)


def _list_name(words: WordList) -> str | None:
    if words.language:
        return None if words.name == DEFAULT_LIST else words.name
    # A chat's reader knows another list by the brackets around this, so it must hold none.
    return re.sub(r"[()]", "", words.title)[:40].strip() or "own list"
