"""The dialog that names the word and offers another game."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from wordle_core.frontends import wording
from wordle_core.frontends.desktop.theme import FAINT_TEXT, PANEL, TEXT, Font, Theme
from wordle_core.frontends.local_session import LocalSession
from wordle_core.i18n import _


class Ending(tk.Toplevel):
    """Shown over the `covered` part of the main window. Its first button calls `again`."""

    def __init__(
        self, covered: tk.Misc, theme: Theme, session: LocalSession, again: Callable[[], None]
    ) -> None:
        root = covered.winfo_toplevel()
        super().__init__(root, name="ending", bg=PANEL, padx=theme.px(24), pady=theme.px(14))
        self.withdraw()  # until it has its place
        self._root_window = root
        self._theme = theme
        self._share = session.view.share(high_contrast=theme.high_contrast)
        lead_in, answers = wording.revealing(session.view)
        self._add_line(wording.outcome(session.view), theme.font(17), ink=TEXT)
        self._add_line(lead_in, theme.font(13, "normal"), ink=FAINT_TEXT)
        self._add_line(answers, theme.font(26), ink=TEXT)

        self._buttons = tk.Frame(self, bg=PANEL)
        self._buttons.pack(pady=(theme.px(8), 0))
        first = self._add_button(session.again_label, again, style="Primary.TButton")
        self._share_button = self._add_button(_("Share"), self._copy)
        self._add_button(_("Close"), self.close)
        self.bind("<Escape>", lambda _event: self.close())
        self.protocol("WM_DELETE_WINDOW", self.close)
        self._appear(covered)
        first.focus_force()

    def close(self) -> None:
        self.destroy()
        self._root_window.focus_force()

    def _add_line(self, text: str, font: Font, ink: str) -> None:
        width = self._theme.px(640)
        tk.Label(self, text=text, font=font, fg=ink, bg=PANEL, wraplength=width).pack(expand=True)

    def _add_button(
        self, text: str, command: Callable[[], None], style: str = "TButton"
    ) -> ttk.Button:
        button = ttk.Button(self._buttons, text=text, command=command, style=style)
        button.pack(side="left", padx=self._theme.px(4))
        for key in ("<Return>", "<KP_Enter>"):
            button.bind(key, lambda _event: button.invoke())
        return button

    def _copy(self) -> None:
        self.clipboard_clear()
        self.clipboard_append(self._share or "")
        self._share_button.config(text=_("Copied"))

    def _appear(self, covered: tk.Misc) -> None:
        """Show the ending over the keyboard, which leaves the finished board in sight."""
        root = self._root_window
        self.title(root.title())
        self.transient(root)
        self.resizable(width=False, height=False)
        self.update_idletasks()
        width = max(self.winfo_reqwidth(), covered.winfo_width())
        height = max(self.winfo_reqheight(), covered.winfo_height())
        x = covered.winfo_rootx() + (covered.winfo_width() - width) // 2
        y = covered.winfo_rooty() + covered.winfo_height() - height
        self.geometry(f"{width}x{height}+{x}+{y}")
        self.deiconify()
