"""The coach's one set of defaults, which the pages, the commands, Python and HTTP all apply."""

from dataclasses import replace

from wordle_core.rules.conditions import Conditions
from wordle_core.rules.real_game import Day
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, load_list


def with_defaults(
    asked: Conditions,
    *,
    textbook: bool = False,
    everyday: bool | None = None,
    usual_day: Day | None = None,
) -> Conditions:
    """Fill in what a question to the coach left unsaid.

    The game is taken for the NYT's puzzle of `usual_day` where it could be one, and advice keeps
    to everyday words. A program that names its list asks a `textbook` question, and gets neither.
    A day in `asked`, and an `everyday` that is not None, are the caller's own choices and stand.
    """
    day = asked.day
    if day is None and not textbook and _could_be_real_game(asked):
        day = usual_day
    if everyday is None:
        everyday = day is not None or not textbook
    if day is None:
        return replace(asked, everyday=everyday)
    return replace(asked, words=load_list(HELPER_LIST), everyday=everyday, day=day, past=())


def _could_be_real_game(asked: Conditions) -> bool:
    """A caller who gives past answers or weights has said for themselves what is likely."""
    has_own_chances = bool(asked.past or asked.aim.weights)
    return asked.words.name in OFFICIAL_LISTS and asked.is_classic and not has_own_chances
