"""Boards and keyboards as lines of text, in colour or with brackets in its place."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import typer

from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.rules.feedback import GREEN, GREY, YELLOW, Row

# Ink and paper among the 256 colours, which themes leave alone.
_COLOURS = {GREEN: (231, 28), YELLOW: (16, 178), GREY: (250, 238)}
_HIGH_CONTRAST = _COLOURS | {GREEN: (16, 208), YELLOW: (16, 117)}
_BRACKETS = {GREEN: "[{}]", YELLOW: "({})", GREY: " {} "}
_TILE_WIDTH = 3
_GUTTER = "   "


@dataclass(frozen=True)
class Pen:
    """Draws tiles and keys for one terminal."""

    capitals: Callable[[str], str]
    colour: bool
    high_contrast: bool = False

    def legend(self) -> str:
        meanings = {GREEN: _("correct"), YELLOW: _("in the word, elsewhere"), GREY: _("absent")}
        samples = [self._tile(letter, mark) for letter, mark in zip("abc", meanings, strict=True)]
        return "  ".join(map(" ".join, zip(samples, meanings.values(), strict=True)))

    def boards(self, view: View, columns: int) -> list[str]:
        """Draw the boards side by side, as many as fit."""
        width = view.rules.words.length * _TILE_WIDTH + len(_GUTTER)
        abreast = next(count for count in (4, 2, 1) if count * width <= max(columns, width))
        grids = [self._grid(view, rows) for rows in view.boards]
        lines = []
        for first in range(0, len(grids), abreast):
            for parts in zip(*grids[first : first + abreast], strict=True):
                lines.append(_GUTTER.join(parts).rstrip())
            lines.append("")
        return lines

    def keyboard(self, layout: Sequence[str], marks: Mapping[str, str]) -> list[str]:
        """Draw the rows of keys, centred, with each letter's mark."""
        widest = max(map(len, layout))
        lines = []
        for letters in layout:
            indent = " " * ((widest - len(letters)) * _TILE_WIDTH // 2)
            keys = "".join(self._key(letter, marks.get(letter)) for letter in letters)
            lines.append(indent + keys.rstrip())
        return lines

    def _grid(self, view: View, rows: Sequence[Row]) -> list[str]:
        """Draw one board: its played rows, and then a line for each guess that is left."""
        with_patterns = not self.colour and len(view.boards) == 1
        lines = []
        for row in rows:
            tiles = "".join(map(self._tile, row.word, row.pattern))
            lines.append(f"{tiles}  {row.pattern}" if with_patterns else tiles)
        empty_tile = "   " if rows and rows[-1].solved else " _ "
        empty_row = empty_tile * view.rules.words.length
        return lines + [empty_row] * (view.rules.max_guesses - len(rows))

    def _tile(self, letter: str, mark: str) -> str:
        if not self.colour:
            return _BRACKETS[mark].format(self.capitals(letter))
        ink, paper = (_HIGH_CONTRAST if self.high_contrast else _COLOURS)[mark]
        return typer.style(f" {self.capitals(letter)} ", fg=ink, bg=paper, bold=mark != GREY)

    def _key(self, letter: str, mark: str | None) -> str:
        if mark is None:
            return f" {self.capitals(letter)} "
        return " . " if mark == GREY and not self.colour else self._tile(letter, mark)
