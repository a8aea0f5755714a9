"""The boards of tiles."""

import tkinter as tk
from itertools import product
from typing import NamedTuple

from wordle_core.frontends.desktop.theme import BACKGROUND, LINE, STRONG_LINE, TEXT, Theme
from wordle_core.playing import View
from wordle_core.rules.game import Rules, Status

# In pixels, at a zoom of 1.
_HEIGHT = 372
_GUTTER = 16


class Look(NamedTuple):
    """How one tile is drawn."""

    letter: str = ""
    paper: str = BACKGROUND
    ink: str = TEXT
    edge: str = LINE


class Grid(tk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme, rules: Rules) -> None:
        super().__init__(parent, name="grid", bg=BACKGROUND)
        self.length = rules.words.length
        self._theme = theme
        self._tiles: dict[tuple[int, int, int], tk.Label] = {}  # by board, row and place
        self._looks: dict[tk.Label, Look] = {}
        screen_width = self.winfo_screenwidth() / theme.zoom
        board_width = (screen_width - _GUTTER * (rules.boards + 3)) / rules.boards
        cell = min(_HEIGHT / rules.max_guesses, board_width / self.length)
        for board in range(rules.boards):
            self._add_board(board, rules.max_guesses, cell)

    def show(self, view: View, typed: str) -> None:
        for (board, row, place), tile in self._tiles.items():
            look = self._look(view, typed, board, row, place)
            if self._looks.get(tile) != look:  # to redraw them all would lag
                self._looks[tile] = look
                capital = view.rules.words.capitals(look.letter)
                tile.config(text=capital, bg=look.paper, fg=look.ink, highlightbackground=look.edge)

    def _add_board(self, board: int, rows: int, cell: float) -> None:
        """Lay out one board, on which each tile with its margin is `cell` wide and high."""
        theme = self._theme
        step = theme.px(cell)
        margin = theme.px(cell / 28)
        side = step - 2 * margin
        frame = tk.Frame(self, name=f"board{board}", bg=BACKGROUND)
        frame.config(width=step * self.length, height=step * rows)
        frame.pack(side="left", padx=theme.px(_GUTTER / 2))
        for row, place in product(range(rows), range(self.length)):
            tile = tk.Label(frame, name=f"{row}-{place}", font=theme.font(cell / 2))
            tile.config(highlightthickness=theme.px(2), bd=0, padx=0, pady=0)
            tile.place(x=place * step + margin, y=row * step + margin, width=side, height=side)
            self._tiles[board, row, place] = tile

    def _look(self, view: View, typed: str, board: int, row: int, place: int) -> Look:
        played = view.boards[board]
        if row < len(played):
            paper, ink = self._theme.colours(played[row].pattern[place])
            return Look(played[row].word[place], paper=paper, ink=ink, edge=paper)
        is_solved = bool(played) and played[-1].solved
        takes_typing = view.status is Status.PLAYING and not is_solved and row == len(played)
        if takes_typing and place < len(typed):
            return Look(typed[place], edge=STRONG_LINE)
        return Look()
