"""The `wordle` command. Each command imports what it needs, so that the light ones start fast."""

import io
import sys

import typer

from wordle_core.errors import WordleError
from wordle_core.frontends.cli import (
    basics,
    coaching,
    decoding,
    difficulty,
    games,
    history,
    importing,
    reading,
    solving,
    sweeping,
    updating,
)

__all__ = ["main"]

app = typer.Typer(
    help="Play Wordle, learn from every game, and compare solvers.", add_completion=False
)
app.callback(invoke_without_command=True)(basics.main_options)
app.command("app", context_settings={"ignore_unknown_options": True, "allow_extra_args": True})(
    basics.run_app
)
for command in (
    games.play,
    games.desktop,
    games.api,
    basics.score,
    solving.simulate,
    sweeping.sweep,
    coaching.solve,
    coaching.review,
    reading.read,
    difficulty.difficulty,
    history.stats,
    history.export,
    games.code,
    updating.update,
):
    app.command()(command)
# A row of colours may start with a dash, and is then no option.
app.command(context_settings={"ignore_unknown_options": True})(decoding.decode)
app.command("import")(importing.import_chat)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy console cannot show every letter
    arguments = sys.argv[1:] or ["--help"]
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
