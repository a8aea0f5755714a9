"""The window's colours, sizes and fonts."""

import tkinter as tk
from dataclasses import dataclass
from tkinter import font, ttk

from wordle_core.rules.feedback import GREEN, GREY, YELLOW

Font = tuple[str, int, str]  # as Tk takes it: a family, a size and a weight

BACKGROUND = "#121213"
PANEL = "#232325"
TEXT = "#f8f8f8"
FAINT_TEXT = "#a5a7a9"
LINE = "#3a3a3c"
STRONG_LINE = "#878a8c"
KEY = "#6b6d6e"  # a key whose letter has not been tried, and a button under the pointer

# Each mark's paper (the background) and ink (the letter), as in the browser.
COLOURS = {GREEN: ("#538d4e", TEXT), YELLOW: ("#ad8a14", TEXT), GREY: (LINE, TEXT)}
_HIGH_CONTRAST = COLOURS | {GREEN: ("#f5793a", "#000000"), YELLOW: ("#85c0f9", "#000000")}
_USUAL_PIXELS_PER_INCH = 96
_FULL_HEIGHT = 760  # of the window with its title bar and a task bar, at a zoom of 1


@dataclass(frozen=True)
class Theme:
    family: str
    zoom: float
    high_contrast: bool

    @classmethod
    def install(cls, root: tk.Tk, *, high_contrast: bool) -> "Theme":
        """Set the fonts and styles for the screen's density, as far as the window still fits."""
        for_density = max(root.winfo_fpixels("1i") / _USUAL_PIXELS_PER_INCH, 1)
        most_that_fits = root.winfo_screenheight() / _FULL_HEIGHT
        theme = cls(
            family=font.nametofont("TkDefaultFont").actual("family"),
            zoom=min(for_density, most_that_fits),
            high_contrast=high_contrast,
        )
        style = ttk.Style(root)
        style.theme_use("default")  # the native themes ignore colours
        padding = (theme.px(14), theme.px(8))
        # A width of 0 makes each button as wide as its text.
        style.configure("TButton", font=theme.font(14), padding=padding, relief="flat", width=0)
        _colour_buttons(style, "TButton", paper=LINE, hover=KEY, ink=TEXT)
        _colour_buttons(style, "Primary.TButton", paper=TEXT, hover="#d3d6da", ink=BACKGROUND)
        return theme

    def px(self, size: float) -> int:
        """Turn a size at a zoom of 1 into this screen's pixels."""
        return max(1, round(size * self.zoom))

    def font(self, size: float, weight: str = "bold") -> Font:
        return self.family, -self.px(size), weight  # a negative size is in pixels

    def colours(self, mark: str) -> tuple[str, str]:
        """Return the paper and the ink of a tile with this mark."""
        return (_HIGH_CONTRAST if self.high_contrast else COLOURS)[mark]


def _colour_buttons(style: ttk.Style, name: str, *, paper: str, hover: str, ink: str) -> None:
    style.configure(name, background=paper, foreground=ink, focuscolor=ink)
    style.map(name, background=[("active", hover)])
