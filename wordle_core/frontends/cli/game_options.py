"""The options of `wordle play` and `wordle desktop`.

Typer would import Pydantic to read them, which takes a fifth of the time allowed for the board
to show. So these two commands leave their arguments to argparse.
"""

import argparse
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import typer

from wordle_core.errors import InputError
from wordle_core.frontends.cli.options import chosen_list
from wordle_core.rules.game import Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, LIST_NAMES

LEFT_TO_ARGPARSE: dict[str, Any] = {
    "ignore_unknown_options": True,
    "allow_extra_args": True,
    "help_option_names": [],
}
_FLAGS = {
    "--daily": "Today's puzzle, in place of a random word.",
    "--hard": "Hard mode.",
    "--ultra": "Every guess must fit every clue.",
    "--high-contrast": "Orange and blue tiles.",
}


@dataclass(frozen=True)
class GameOptions:
    rules: Rules
    daily: bool
    high_contrast: bool
    code: str | None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise typer.BadParameter(f"{message}.", param_hint=self.prog)


def read_game_options(context: typer.Context) -> GameOptions:
    parser = _Parser(context.command_path, description=context.command.help, allow_abbrev=False)
    for flag, meaning in _FLAGS.items():
        parser.add_argument(flag, action="store_true", help=meaning)
    parser.add_argument("--list", metavar="NAME", help=f"One of {', '.join(LIST_NAMES)}.")
    parser.add_argument("--answers", metavar="FILE", type=Path, help="Your own answers.")
    parser.add_argument("--guesses", metavar="FILE", type=Path, help="More valid guesses.")
    parser.add_argument("--variant", choices=[*map(str, Variant)], default=Variant.CLASSIC)
    parser.add_argument("--code", help="Play as this private code's owner. Or set WORDLE_CODE.")
    asked = parser.parse_args(context.args)

    words = chosen_list(asked.list, asked.answers, asked.guesses, DEFAULT_LIST)
    difficulty = Difficulty("ultra" if asked.ultra else "hard" if asked.hard else "normal")
    rules = Rules(words, difficulty, Variant(asked.variant))
    if rules.difficulty is not difficulty:
        raise InputError(f"Several boards are always played in normal mode: drop --{difficulty}.")
    code = asked.code or os.environ.get("WORDLE_CODE")
    return GameOptions(rules, asked.daily, asked.high_contrast, code)
