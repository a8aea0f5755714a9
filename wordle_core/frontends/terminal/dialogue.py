"""Show the board, ask for a word, and go on until the player leaves."""

import io
import os
import shutil
import sys

from wordle_core.frontends import wording
from wordle_core.frontends.local_session import LocalSession
from wordle_core.frontends.terminal.drawing import Pen
from wordle_core.i18n import _
from wordle_core.rules.feedback import GREEN, GREY, YELLOW
from wordle_core.rules.share import squares

# The slash keeps them apart from guesses: QUIT is a word.
_QUIT = "/quit"
_GIVE_UP = "/giveup"
_COMMANDS = f"{_GIVE_UP}, {_QUIT}"
_YES = ("y", "yes", "ya")


def play_in_terminal(session: LocalSession, *, high_contrast: bool) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # stray bytes are just a word that is refused
    pen = Pen(session.rules.words.capitals, colour=_wants_colour(), high_contrast=high_contrast)
    try:
        _say(_("Type a word and press Enter. Also: {commands}", commands=_COMMANDS))
        _say(pen.legend())
        _play_game(session, pen)
        while _ask(f"{session.again_label}? [y/N] ") in _YES:
            if problem := session.again():
                _say(problem)
            else:
                _play_game(session, pen)
    except (EOFError, KeyboardInterrupt):
        _say("" if session.over else "\n" + _("Your game is saved. The same command resumes it."))


def _play_game(session: LocalSession, pen: Pen) -> None:
    _say("", " - ".join(["Wordle Lab", *wording.caption(session.view)]))
    if session.notice:
        _say(session.notice)
    _draw(session, pen)
    while not session.over:
        before = session.view
        typed = _ask(f"{len(before.guesses) + 1}/{before.rules.max_guesses}> ")
        if not typed:
            continue
        refusal = session.give_up() if typed == _GIVE_UP else session.submit(typed)
        if refusal:
            _say(refusal)
        if session.view.guesses != before.guesses:
            _draw(session, pen)
    _say(wording.standing(session.view), "", _share_text(session, pen), "")


def _draw(session: LocalSession, pen: Pen) -> None:
    _say("", *pen.boards(session.view, shutil.get_terminal_size().columns))
    if not session.over:
        _say(*pen.keyboard(session.rules.words.keyboard, session.keys), "")


def _share_text(session: LocalSession, pen: Pen) -> str:
    """Return the text to share, with letters for its squares if the terminal has no emoji."""
    text = session.view.share(high_contrast=pen.high_contrast) or ""
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        marks = GREEN + YELLOW + GREY
        emoji = squares(marks, high_contrast=pen.high_contrast)
        return text.translate(str.maketrans(emoji + "⬜", marks + " "))
    return text


def _ask(prompt: str) -> str:
    """Read a line in lower case. Raise EOFError if the player quits or the input ends."""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    typed = line.lstrip("\ufeff").strip().lower()  # PowerShell starts a pipe with that mark
    if not line or typed == _QUIT:
        raise EOFError
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        _say("")  # no echo has ended the prompt's line
    return typed


def _say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def _wants_colour() -> bool:
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not refused
