"""The dialog that names the word and offers another game."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from wordle_core.frontends import wording
from wordle_core.frontends.desktop.theme import FAINT_TEXT, PANEL, TEXT, Theme
from wordle_core.frontends.local_session import LocalSession
from wordle_core.i18n import _


class Ending(tk.Toplevel):
    def __init__(
        self, covered: tk.Misc, theme: Theme, session: LocalSession, again: Callable[[], None]
    ) -> None:
        root = covered.winfo_toplevel()
        super().__init__(root, name="ending", bg=PANEL, padx=theme.px(24), pady=theme.px(14))
        self.withdraw()  # until it has its place
        self._root_window, self._share = root, session.view.share(high_contrast=theme.high_contrast)
        lead_in, answers = wording.revealing(session.view)
        for text, font, ink in (
            (wording.outcome(session.view), theme.font(17), TEXT),
            (lead_in, theme.font(13, "normal"), FAINT_TEXT),
            (answers, theme.font(26), TEXT),
        ):
            label = tk.Label(self, text=text, font=font, fg=ink, bg=PANEL)
            label.config(wraplength=theme.px(640))
            label.pack(expand=True)

        buttons = tk.Frame(self, bg=PANEL)
        buttons.pack(pady=(theme.px(8), 0))
        first = ttk.Button(
            buttons, text=session.again_label, command=again, style="Primary.TButton"
        )
        self._copier = ttk.Button(buttons, text=_("Share"), command=self._copy)
        closer = ttk.Button(buttons, text=_("Close"), command=self.close)
        for button in (first, self._copier, closer):
            button.pack(side="left", padx=theme.px(4))
            for key in ("<Return>", "<KP_Enter>"):
                button.bind(key, lambda event: event.widget.invoke())
        self.bind("<Escape>", lambda _event: self.close())
        self.protocol("WM_DELETE_WINDOW", self.close)
        self._appear(covered)
        first.focus_force()

    def close(self) -> None:
        self.destroy()
        self._root_window.focus_force()

    def _copy(self) -> None:
        self.clipboard_clear()
        self.clipboard_append(self._share or "")
        self._copier.config(text=_("Copied"))

    def _appear(self, covered: tk.Misc) -> None:
        """Show the ending over the keyboard, which leaves the finished board in sight."""
        root = self._root_window
        self.title(root.title())
        self.transient(root)
        self.resizable(False, False)
        self.update_idletasks()
        width = max(self.winfo_reqwidth(), covered.winfo_width())
        height = max(self.winfo_reqheight(), covered.winfo_height())
        x = covered.winfo_rootx() + (covered.winfo_width() - width) // 2
        y = covered.winfo_rooty() + covered.winfo_height() - height
        self.geometry(f"{width}x{height}+{x}+{y}")
        self.deiconify()
