"""The window's colours, sizes and fonts."""

import tkinter as tk
from dataclasses import dataclass
from tkinter import font, ttk

from wordle_core.rules.feedback import GREEN, GREY, YELLOW

BACKGROUND, PANEL = "#121213", "#232325"
TEXT, FAINT_TEXT = "#f8f8f8", "#a5a7a9"
LINE, STRONG_LINE = "#3a3a3c", "#878a8c"
KEY = "#6b6d6e"

# Paper and ink, as in the browser.
COLOURS = {GREEN: ("#538d4e", TEXT), YELLOW: ("#ad8a14", TEXT), GREY: (LINE, TEXT)}
_HIGH_CONTRAST = COLOURS | {GREEN: ("#f5793a", "#000000"), YELLOW: ("#85c0f9", "#000000")}
_FULL_HEIGHT = 760  # of the window with its title bar and a task bar, at a zoom of 1


@dataclass(frozen=True)
class Theme:
    family: str
    zoom: float
    high_contrast: bool

    @classmethod
    def install(cls, root: tk.Tk, high_contrast: bool) -> "Theme":
        """Set the fonts and styles for the screen's density, as far as the window still fits."""
        zoom = min(max(root.winfo_fpixels("1i") / 96, 1), root.winfo_screenheight() / _FULL_HEIGHT)
        theme = cls(font.nametofont("TkDefaultFont").actual("family"), zoom, high_contrast)
        style = ttk.Style(root)
        style.theme_use("default")  # the native themes ignore colours
        padding = (theme.px(14), theme.px(8))
        style.configure("TButton", font=theme.font(14), padding=padding, relief="flat", width=0)
        for name, paper, hover, ink in (
            ("TButton", LINE, KEY, TEXT),
            ("Primary.TButton", TEXT, "#d3d6da", BACKGROUND),
        ):
            style.configure(name, background=paper, foreground=ink, focuscolor=ink)
            style.map(name, background=[("active", hover)])
        return theme

    def px(self, size: float) -> int:
        return max(1, round(size * self.zoom))

    def font(self, size: float, weight: str = "bold") -> tuple[str, int, str]:
        return self.family, -self.px(size), weight  # a negative size is in pixels

    def colours(self, mark: str) -> tuple[str, str]:
        return (_HIGH_CONTRAST if self.high_contrast else COLOURS)[mark]
