"""The boards of tiles."""

import tkinter as tk
from itertools import product

from wordle_core.frontends.desktop.theme import BACKGROUND, LINE, STRONG_LINE, TEXT, Theme
from wordle_core.playing import View
from wordle_core.rules.game import Rules, Status

_HEIGHT, _GUTTER = 372, 16


class Grid(tk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme, rules: Rules) -> None:
        super().__init__(parent, name="grid", bg=BACKGROUND)
        self._theme, self._tiles = theme, dict[tuple[int, int, int], tk.Label]()
        self.length = rules.words.length
        self._looks: dict[tk.Label, tuple[str, str]] = {}
        rows, places = range(rules.max_guesses), range(rules.words.length)
        room = self.winfo_screenwidth() / theme.zoom - _GUTTER * (rules.boards + 3)
        cell = min(_HEIGHT / len(rows), room / rules.boards / len(places))
        gap = theme.px(cell / 28)
        for board in range(rules.boards):
            frame = tk.Frame(self, name=f"board{board}", bg=BACKGROUND)
            frame.config(width=theme.px(cell) * len(places), height=theme.px(cell) * len(rows))
            frame.pack(side="left", padx=theme.px(_GUTTER / 2))
            side = theme.px(cell) - 2 * gap
            for row, place in product(rows, places):
                tile = tk.Label(frame, name=f"{row}-{place}", font=theme.font(cell / 2))
                tile.config(highlightthickness=theme.px(2), bd=0, padx=0, pady=0)
                x, y = place * theme.px(cell) + gap, row * theme.px(cell) + gap
                tile.place(x=x, y=y, width=side, height=side)
                self._tiles[board, row, place] = tile

    def show(self, view: View, typed: str) -> None:
        for (board, row, place), tile in self._tiles.items():
            played = view.boards[board]
            is_open = view.status is Status.PLAYING and not (played and played[-1].solved)
            letter, paper, ink, edge = "", BACKGROUND, TEXT, LINE
            if row < len(played):
                letter = played[row].word[place]
                paper, ink = self._theme.colours(played[row].pattern[place])
                edge = paper
            elif is_open and row == len(played) and place < len(typed):
                letter, edge = typed[place], STRONG_LINE
            if self._looks.get(tile) != (letter, paper):  # to redraw them all would lag
                self._looks[tile] = (letter, paper)
                capital = view.rules.words.capitals(letter)
                tile.config(text=capital, bg=paper, fg=ink, highlightbackground=edge)
