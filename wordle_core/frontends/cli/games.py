"""`wordle play`, `wordle desktop`, `wordle code` and `wordle api`."""

import gc
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_core.errors import WordleError
from wordle_core.frontends.api import limits
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.game_options import GameOptions, game_command
from wordle_core.i18n import spoken_in

if TYPE_CHECKING:
    from wordle_core.frontends.local_session import LocalSession


@game_command
def play(asked: GameOptions) -> None:
    """Play in the terminal. An unfinished game resumes."""
    with spoken_in(asked.rules.words.language):
        session = _open_session(asked)

        from wordle_core.frontends.terminal.dialogue import play_in_terminal

        play_in_terminal(session, high_contrast=asked.high_contrast)


@game_command
def desktop(asked: GameOptions) -> None:
    """Play in a window. An unfinished game resumes."""
    try:
        import tkinter  # noqa: F401 (it can be found, and yet lack its shared library)
    except ImportError as error:
        missing = "This Python has no Tkinter: install it (python3-tk on Debian)."
        raise WordleError(missing) from error

    from wordle_core.frontends.desktop.window import Window, open_display

    root = open_display()
    with spoken_in(asked.rules.words.language):
        Window(root, _open_session(asked), high_contrast=asked.high_contrast).run()


def code(as_json: options.Json = False) -> None:
    """Print the private code of the terminal's and the window's player."""
    from wordle_core.accounts.local import local_code

    if as_json:
        options.print_json({"code": local_code()})
    else:
        print(local_code())
        options.note("Enter it under My stats > Your data to share one history with a browser.")


def api(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Server processes.")] = 1,
    rate: Annotated[
        int, typer.Option(min=1, help="Requests a second from one address to one worker.")
    ] = limits.DEFAULT_RATE,
) -> None:
    """Serve the HTTP API."""
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise WordleError('The HTTP API needs its extra: pip install ".[api]".')

    from wordle_core.frontends.api.server import serve

    serve(host, port, workers, rate)


def _open_session(asked: GameOptions) -> "LocalSession":
    # Importing SQLAlchemy makes much to scan and little to collect, and the player is waiting.
    gc.disable()
    try:
        from wordle_core.frontends.local_session import LocalSession

        return LocalSession(asked.rules, daily=asked.daily, code=asked.code)
    finally:
        gc.freeze()
        gc.enable()
