"""The options that `wordle play` and `wordle desktop` share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import typer

from wordle_core.errors import InputError
from wordle_core.frontends.cli import options
from wordle_core.rules.game import Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST

_Daily = Annotated[bool, typer.Option("--daily", help="Today's puzzle, in place of a random word.")]
_Ultra = Annotated[bool, typer.Option("--ultra", help="Every guess must fit every clue.")]
_Contrast = Annotated[bool, typer.Option("--high-contrast", help="Orange and blue tiles.")]
_Code = Annotated[
    str | None, typer.Option(envvar="WORDLE_CODE", help="Play as this private code's owner.")
]


@dataclass(frozen=True)
class GameOptions:
    rules: Rules
    daily: bool
    high_contrast: bool
    code: str | None


def game_command(front_end: Callable[[GameOptions], None]) -> Callable[..., None]:
    """A command of the same name and help, which reads the options and hands them over."""

    def command(
        daily: _Daily = False,
        hard: options.Hard = False,
        ultra: _Ultra = False,
        high_contrast: _Contrast = False,
        list_name: options.ListName = None,
        answers: options.Answers = None,
        guesses: options.Guesses = None,
        length: options.Length = None,
        accents: options.Accents = None,
        variant: Annotated[Variant, typer.Option(help="The kind of game.")] = Variant.CLASSIC,
        code: _Code = None,
    ) -> None:
        words = options.chosen_list(list_name, answers, guesses, DEFAULT_LIST, length, accents)
        difficulty = Difficulty.of(hard=hard, ultra=ultra)
        rules = Rules(words, difficulty, variant)
        if rules.difficulty is not difficulty:
            raise InputError(
                f"Several boards are always played in normal mode: drop --{difficulty}."
            )
        front_end(GameOptions(rules, daily, high_contrast, code))

    command.__name__, command.__doc__ = front_end.__name__, front_end.__doc__
    return command
