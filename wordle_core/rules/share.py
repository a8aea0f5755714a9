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


def squares(pattern: str, *, high_contrast: bool = False) -> str:
    palette = _HIGH_CONTRAST_SQUARES if high_contrast else _SQUARES
    return "".join(palette[mark] for mark in pattern)


def share_text(game: Game, label: str, *, high_contrast: bool = False) -> str:
    """Write a header and the squares. `label` names the puzzle, as in "1,306" or "practice"."""
    rules = game.rules
    taken = len(game.guesses) if game.status is Status.WON else "X"
    header = f"Wordle Lab {label} {taken}/{rules.max_guesses}{_STARS[rules.difficulty]}"
    details = [_list_name(rules.words), _VARIANTS.get(rules.variant)]
    if any(details):
        header += f" ({', '.join(filter(None, details))})"
    grids = [
        [squares(row.pattern, high_contrast=high_contrast) for row in rows] for rows in game.boards
    ]
    blank, pairs = "⬜" * rules.words.length, (grids[i : i + 2] for i in range(0, len(grids), 2))
    blocks = ["\n".join(map(" ".join, zip_longest(*pair, fillvalue=blank))) for pair in pairs]
    return "\n\n".join([header, *blocks]).strip()


def _list_name(words: WordList) -> str | None:
    if words.language:
        return None if words.name == DEFAULT_LIST else words.name
    # A chat's reader knows another list by the brackets around this, so it must hold none.
    return re.sub(r"[()]", "", words.title)[:40].strip() or "own list"
