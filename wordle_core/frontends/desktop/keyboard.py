"""The keyboard on the screen."""

import tkinter as tk
from collections.abc import Callable, Mapping

from wordle_core.frontends.desktop.theme import BACKGROUND, FAINT_TEXT, KEY, TEXT, Theme
from wordle_core.rules.feedback import GREY
from wordle_core.rules.words import WordList

ENTER = "enter"
BACKSPACE = "backspace"
_CAPS = {ENTER: "Enter", BACKSPACE: "⌫"}

# In pixels, at a zoom of 1.
_KEY_WIDTH = 40
_WIDE_KEY_WIDTH = 62
_KEY_HEIGHT = 50
_HEIGHT = 200


class Keyboard(tk.Frame):
    """The on-screen keyboard. Its keys are labels, because macOS does not colour buttons."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, words: WordList, press: Callable[[str], None]
    ) -> None:
        super().__init__(parent, name="keyboard", bg=BACKGROUND)
        self._theme = theme
        self._press = press
        self._keys: dict[str, tk.Label] = {}
        rows = [list(letters) for letters in words.keyboard]
        rows[-1] = [ENTER, *rows[-1], BACKSPACE]
        for keys in rows:
            line = tk.Frame(self, bg=BACKGROUND)
            line.pack(pady=theme.px(3))
            for key in keys:
                cap = _CAPS.get(key) or words.capitals(key)
                self._add_key(line, key, cap, height=min(_KEY_HEIGHT, _HEIGHT / len(rows)))

    def show(self, marks: Mapping[str, str]) -> None:
        """Colour the keys by each letter's mark."""
        for key, label in self._keys.items():
            if key in marks:
                paper, ink = self._theme.colours(marks[key])
            else:
                paper, ink = KEY, TEXT
            label.config(bg=paper, fg=FAINT_TEXT if marks.get(key) == GREY else ink)

    def _add_key(self, line: tk.Frame, key: str, cap: str, height: float) -> None:
        px = self._theme.px
        width = _WIDE_KEY_WIDTH if key in _CAPS else _KEY_WIDTH
        holder = tk.Frame(line, width=px(width), height=px(height))
        holder.pack(side="left", padx=px(2))
        font = self._theme.font(14 if key == ENTER else 18)
        label = tk.Label(holder, text=cap, font=font, cursor="hand2")
        label.place(relwidth=1, relheight=1)
        label.bind("<Button-1>", lambda _event: self._press(key))
        self._keys[key] = label
