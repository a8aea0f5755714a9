"""A game as tiles, for a notebook. Styles are inline, since notebook viewers drop style sheets."""

from collections.abc import Iterable
from html import escape

from wordle_core.rules.feedback import GREEN, GREY, TILE_STATES, YELLOW, Row
from wordle_core.rules.words import WordList

_FILLS = {GREEN: "#538d4e", YELLOW: "#ad8a14", GREY: "#787c7e"}
_TILE = (
    "display: inline-block; width: 2em; margin: 2px; border-radius: 3px; color: #fff; "
    "font: 700 1.2em/2 sans-serif; text-align: center"
)


def tiles_html(rows: Iterable[Row], words: WordList, caption: str) -> str:
    direction = "rtl" if words.right_to_left else "ltr"
    lines = "".join(_line(words.capitals(word), pattern) for word, pattern in rows)
    return f'<div dir="{direction}">{lines}</div><p>{escape(caption)}</p>'


def _line(letters: str, pattern: str) -> str:
    tiles = (
        f'<span role="img" aria-label="{escape(letter)} {TILE_STATES[mark]}" '
        f'style="{_TILE}; background: {_FILLS[mark]}">{escape(letter)}</span>'
        for letter, mark in zip(letters, pattern, strict=True)
    )
    return f"<div>{''.join(tiles)}</div>"
