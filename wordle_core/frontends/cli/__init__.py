"""The `wordle` command. Only the named command is imported, so that the light ones start fast."""

import atexit
import gc
import io
import sys
from collections.abc import Iterable
from importlib import import_module

import typer

from wordle_core.errors import WordleError
from wordle_core.frontends.cli.basics import main_options
from wordle_core.frontends.cli.environment import use_one_blas_thread

__all__ = ["main"]

# The module and the function of each command, in the order of the help.
COMMANDS = {
    "app": ("basics", "run_app"),
    "play": ("games", "play"),
    "desktop": ("games", "desktop"),
    "api": ("games", "api"),
    "score": ("basics", "score"),
    "simulate": ("solving", "simulate"),
    "sweep": ("sweeping", "sweep"),
    "solve": ("coaching", "solve"),
    "review": ("coaching", "review"),
    "read": ("reading", "read"),
    "decode": ("decoding", "decode"),
    "difficulty": ("difficulty", "difficulty"),
    "stats": ("history", "stats"),
    "export": ("history", "export"),
    "import": ("importing", "import_chat"),
    "code": ("games", "code"),
    "update": ("updating", "update"),
}
_PARSER_SETTINGS = {
    "app": {"ignore_unknown_options": True, "allow_extra_args": True},  # those are Streamlit's
    "decode": {"ignore_unknown_options": True},  # a row of colours may start with a dash
}
# Imports leave some 200,000 objects and hardly any garbage, so most commands need no collection.
_OBJECTS_BETWEEN_COLLECTIONS = 300_000


def command_line(names: Iterable[str] = COMMANDS) -> typer.Typer:
    """Build the parser of these commands, which by default are all."""
    summary = "Play Wordle, learn from every game, and compare solvers."
    app = typer.Typer(help=summary, add_completion=False)
    app.callback(invoke_without_command=True)(main_options)
    for name in names:
        module, function = COMMANDS[name]
        command = getattr(import_module(f"{__name__}.{module}"), function)
        app.command(name, context_settings=_PARSER_SETTINGS.get(name))(command)
    return app


def main() -> None:
    use_one_blas_thread()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # a last collection would only delay the prompt
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy console cannot show every letter
    arguments = sys.argv[1:] or ["--help"]
    app = command_line(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    helps = ["-h", "--help"]
    try:
        sys.exit(app(arguments, prog_name="wordle", standalone_mode=False, help_option_names=helps))
    except WordleError as error:
        sys.exit(str(error))
    except typer.TyperException as error:
        print(" ".join(error.format_message().split()), file=sys.stderr)
        sys.exit(2)
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(130)
