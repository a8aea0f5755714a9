"""Following one game of a strategy from Python, turn by turn."""

from collections.abc import Sequence

import pandas as pd

from wordle_core.errors import InputError, quoted
from wordle_core.frontends.python.arguments import chosen_list, several_words
from wordle_core.results.own_strategy import OwnStrategy, play_one_answer
from wordle_core.results.simulations import simulation_of
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import DEFAULT_LIST, WordList
from wordle_core.solver.catalogue import LOADED, Setup, checked_openers
from wordle_core.watch.race import Lane
from wordle_core.watch.turns import turns_of


def trace(
    answer: str,
    strategy: str | OwnStrategy,
    opener: str | Sequence[str] = (),
    *,
    words: str | WordList = DEFAULT_LIST,
    hard: bool = False,
    seed: int = 0,
    ultra: bool = False,
    everyday: bool = False,
) -> pd.DataFrame:
    """Give the game that `simulate` plays on one answer, with a row for each turn.

    A row has the `guess` and its `pattern`, the words left `before` and `after` it, the number of
    `groups` that it made, and the `bits_expected` of it beside the `bits_gained`.
    """
    conditions = Conditions.checked(chosen_list(words), hard=hard, ultra=ultra, everyday=everyday)
    answer = _checked_answer(conditions.words, answer)
    typed_openers = " ".join(several_words(opener))
    guesses: Sequence[str]
    if isinstance(strategy, str):
        setup = Setup.checked(conditions, strategy, typed_openers, seed=seed)
        kind = setup.strategy
        guesses = Lane.of(kind, simulation_of(setup, threads=None), answer).guesses
    elif ultra or everyday:
        raise InputError("Your strategy picks its own guesses: drop ultra and everyday.")
    else:
        kind = LOADED
        openers = checked_openers(conditions.words, typed_openers)
        guesses = play_one_answer(conditions, strategy, openers, answer)
    rows = [
        {
            "guess": turn.guess,
            "pattern": turn.pattern,
            "before": turn.before,
            "after": turn.after,
            "groups": len(turn.split.groups),
            "bits_expected": turn.split.expected_bits,
            "bits_gained": turn.gained_bits,
        }
        for turn in turns_of(guesses, answer, conditions.words.answers)
    ]
    frame = pd.DataFrame(rows, index=pd.RangeIndex(1, len(rows) + 1, name="turn"))
    frame.attrs.update(answer=answer, strategy=kind, conditions=conditions.caption)
    return frame


def _checked_answer(words: WordList, text: str) -> str:
    answer = words.checked(text)
    if answer not in words.answers:
        raise InputError(f"{quoted(answer)} may be guessed, but is not one of the list's answers.")
    return answer
