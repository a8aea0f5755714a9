"""The main window: keys go to the session, and its view comes back to the grid."""

import signal
import sys
import tkinter as tk

from wordle_core.errors import WordleError
from wordle_core.frontends import wording
from wordle_core.frontends.desktop.ending import Ending
from wordle_core.frontends.desktop.grid import Grid
from wordle_core.frontends.desktop.keyboard import BACKSPACE, ENTER, Keyboard
from wordle_core.frontends.desktop.theme import BACKGROUND, FAINT_TEXT, TEXT, Theme
from wordle_core.frontends.local_session import LocalSession
from wordle_core.i18n import _

_NAMED_KEYS = {"Return": ENTER, "KP_Enter": ENTER, "Linefeed": ENTER, "BackSpace": BACKSPACE}
_SHORTCUT_MASK = 0 if sys.platform == "win32" else 0x8  # Alt or Command; Num Lock on Windows
_ENDING_DELAY_MS = 500  # time to see the last row, and for a doubled Enter to do no harm
_SIGNAL_CHECK_MS = 200


def open_display() -> tk.Tk:
    try:
        return tk.Tk(className="wordle-lab")
    except tk.TclError as error:
        if "display" in str(error):
            raise WordleError("There is no display for a window: try wordle play.") from error
        raise WordleError(f"Tk cannot start ({str(error).splitlines()[0].strip()}).") from error


class Window:
    def __init__(self, root: tk.Tk, session: LocalSession, *, high_contrast: bool) -> None:
        theme = Theme.install(root, high_contrast=high_contrast)
        self._root = root
        self._session = session
        self._theme = theme
        self._typed = ""
        self._ending: Ending | None = None
        self._ending_is_due = False
        root.title("Wordle Lab")
        root.config(bg=BACKGROUND, padx=theme.px(14), pady=theme.px(12))
        root.resizable(width=False, height=False)
        tk.Label(root, text="Wordle Lab", font=theme.font(24), fg=TEXT, bg=BACKGROUND).pack()
        self._caption = tk.Label(root, font=theme.font(13, "normal"), fg=FAINT_TEXT, bg=BACKGROUND)
        self._caption.pack(pady=(0, theme.px(8)))
        self._grid = Grid(root, theme, session.view.rules)
        self._grid.pack()
        # Two lines high whatever it says, so that nothing jumps.
        self._message = tk.Label(root, name="message", font=theme.font(14), height=2)
        self._message.config(fg=TEXT, bg=BACKGROUND, wraplength=theme.px(420))
        self._message.pack(pady=theme.px(2))
        self._keyboard = Keyboard(root, theme, session.rules.words, self._press)
        self._keyboard.pack()
        root.bind("<Key>", self._key_down)
        self._show(session.notice)

    def run(self) -> None:
        signal.signal(signal.SIGINT, lambda *_details: self._root.quit())
        self._let_signals_in()
        self._root.focus_force()
        self._root.mainloop()

    def _let_signals_in(self) -> None:
        """Wake Python now and then: it hears Ctrl-C only when Tk hands it control."""
        self._root.after(_SIGNAL_CHECK_MS, self._let_signals_in)

    def _key_down(self, event: "tk.Event[tk.Misc]") -> None:
        words = self._session.rules.words
        if event.keysym in _NAMED_KEYS:
            self._press(_NAMED_KEYS[event.keysym])
        elif not int(event.state) & _SHORTCUT_MASK:
            for letter in words.spell(event.char):
                if letter in "".join(words.keyboard):
                    self._press(letter)
                elif letter.isalpha():
                    self._show(_("{letter} is not on this keyboard", letter=words.capitals(letter)))

    def _press(self, key: str) -> None:
        refusal = None
        if self._session.over:
            if key != ENTER:  # which brings the ending back
                return
        elif key == ENTER:
            refusal = self._session.submit(self._typed)
            if refusal is None:
                self._typed = ""
        elif key == BACKSPACE:
            self._typed = self._typed[:-1]
        elif len(self._typed) < self._grid.length:
            self._typed += key
        self._show(refusal)

    def _show(self, message: str | None) -> None:
        """Draw the game as it stands with this message, and open the ending if it is over."""
        session = self._session
        self._caption.config(text=" · ".join(wording.caption(session.view)))
        if self._grid.length != session.view.rules.words.length:  # a list of mixed lengths
            self._grid.destroy()
            self._grid = Grid(self._root, self._theme, session.view.rules)
            self._grid.pack(after=self._caption)
        self._grid.show(session.view, self._typed)
        self._keyboard.show(session.keys)
        self._message.config(text=message or "")
        if session.over and not self._ending_is_due:
            self._ending_is_due = True
            self._root.after(_ENDING_DELAY_MS, self._open_ending)

    def _open_ending(self) -> None:
        self._ending_is_due = False
        if self._session.over and not (self._ending and self._ending.winfo_exists()):
            self._ending = Ending(self._keyboard, self._theme, self._session, self._again)
            self._ending.bind("<Destroy>", self._offer_result)

    def _offer_result(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self._ending and self._message.winfo_exists():
            self._message.config(text=f"Enter: {_('See result')}")

    def _again(self) -> None:
        if self._ending:
            self._ending.close()
        self._typed = ""
        self._show(self._session.again())
