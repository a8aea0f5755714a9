"""`wordle play`, `wordle desktop`, `wordle code` and `wordle api`."""

import gc
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, Protocol

import typer

from wordle_core.errors import InputError, WordleError
from wordle_core.frontends.api import limits
from wordle_core.frontends.cli import options
from wordle_core.i18n import spoken_in
from wordle_core.rules.game import Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST

if TYPE_CHECKING:
    from wordle_core.frontends.local_session import LocalSession

_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # in the API, whose pauses must be short

_Daily = Annotated[bool, typer.Option("--daily", help="Today's puzzle, in place of a random word.")]
_Contrast = Annotated[bool, typer.Option("--high-contrast", help="Orange and blue tiles.")]


class _FrontEnd(Protocol):
    __name__: str

    def __call__(self, session: "LocalSession", *, high_contrast: bool) -> None: ...


def _game_command(front_end: _FrontEnd) -> Callable[..., None]:
    """Make a command of the same name and help, which opens the game that the options ask for."""

    def command(
        *,
        daily: _Daily = False,
        hard: options.Hard = False,
        ultra: options.Ultra = False,
        high_contrast: _Contrast = False,
        list_name: options.ListName = None,
        answers: options.Answers = None,
        guesses: options.Guesses = None,
        length: options.Length = None,
        accents: options.Accents = None,
        variant: Annotated[Variant, typer.Option(help="The kind of game.")] = Variant.CLASSIC,
        code: options.Code = None,
    ) -> None:
        words = options.chosen_list(
            list_name, answers, guesses, default=DEFAULT_LIST, length=length, accents=accents
        )
        level = Difficulty.of(hard=hard, ultra=ultra)
        rules = Rules(words, level, variant)
        if rules.difficulty is not level:
            raise InputError(f"Several boards are always played in normal mode: drop --{level}.")
        from wordle_core.frontends.local_session import LocalSession

        with spoken_in(words.language):
            front_end(LocalSession(rules, daily=daily, code=code), high_contrast=high_contrast)

    command.__name__ = front_end.__name__
    command.__doc__ = front_end.__doc__
    return command


@_game_command
def play(session: "LocalSession", *, high_contrast: bool) -> None:
    """Play in the terminal. An unfinished game resumes."""
    from wordle_core.frontends.terminal.dialogue import play_in_terminal

    play_in_terminal(session, high_contrast=high_contrast)


@_game_command
def desktop(session: "LocalSession", *, high_contrast: bool) -> None:
    """Play in a window. An unfinished game resumes."""
    try:
        import tkinter  # noqa: F401 (it can be found, and yet lack its shared library)
    except ImportError as error:
        missing = "This Python has no Tkinter: install it (python3-tk on Debian)."
        raise WordleError(missing) from error

    from wordle_core.frontends.desktop.window import Window, open_display

    Window(open_display(), session, high_contrast=high_contrast).run()


def code(*, as_json: options.Json = False) -> None:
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

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    serve(host, port, workers, rate)
