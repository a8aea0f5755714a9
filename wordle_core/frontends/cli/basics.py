"""`wordle app`, `wordle score` and `wordle --version`."""

import os
import runpy
import sys
from typing import Annotated

import typer

from wordle_core.errors import InputError
from wordle_core.frontends.cli.options import Json, print_json
from wordle_core.paths import APP_ROOT
from wordle_core.rules import feedback
from wordle_core.settings import APP_NAME


def run_app(context: typer.Context) -> None:
    """Start the app. Further options go to Streamlit."""
    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "127.0.0.1")
    sys.argv = ["streamlit", "run", str(APP_ROOT / "streamlit_app.py"), *context.args]
    sys.path.insert(0, str(APP_ROOT))  # as Streamlit will, for the pages
    runpy.run_module("pages.shared.server.launch", run_name="__main__")


def main_options(
    *,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print(f"{APP_NAME} {metadata.version(APP_NAME)}")
        raise typer.Exit


def score(guess: str, answer: str, *, as_json: Json = False) -> None:
    """Print the colours that GUESS gets against ANSWER."""
    if not (pattern := feedback.score_typed(guess, answer)):
        raise InputError("The guess and the answer are empty.")
    if as_json:
        guess = feedback.normalise(guess)
        answer = feedback.normalise(answer)
        print_json({"guess": guess, "answer": answer, "pattern": pattern})
    else:
        print(pattern)
