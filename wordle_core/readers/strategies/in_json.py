"""Strategies written as nested JSON. Authors name the keys as they like, so their values tell."""

from collections.abc import Iterator
from typing import Any

from wordle_core.errors import InputError
from wordle_core.readers.cells import as_word
from wordle_core.readers.strategies.steps import (
    MOST_GUESSES,
    MOST_TURNS,
    Branch,
    Steps,
    coloured,
    extended,
    is_colours,
    is_word,
)
from wordle_core.readers.text import check_count, parse_json
from wordle_core.rules.words import WordList

_GUESS_KEYS = ("guess", "word", "best_guess", "bestguess", "next_guess", "move", "play", "name")
_COLOUR_KEYS = ("pattern", "feedback", "result", "response", "clue", "hint", "colours", "colors")


def in_json(text: str, words: WordList) -> list[Branch]:
    """Reads a branch for each leaf. Gives nothing if the guesses are not nested in one another."""
    check_count(text.count("{") + text.count("["), 2 * MOST_TURNS, "brackets")
    branches = []
    turns = 0
    for steps in _leaves(parse_json(text), (), words, depth=0):
        turns += len(steps)
        check_count(turns, MOST_TURNS, "guesses")
        path = " ".join(step.word[:12] for step in steps[:8])
        branches.append(Branch(f"the branch {path}", steps))
    is_flat = len(branches) > 1 and turns == len(branches)  # such as the nodes of a graph
    return [] if is_flat else branches


def _leaves(node: Any, above: Steps, words: WordList, depth: int) -> Iterator[Steps]:
    """Yields the guesses on the way to each leaf below a node, to which those `above` lead."""
    if depth > 2 * MOST_GUESSES:
        raise InputError("The tree is nested too deeply.")
    if not isinstance(node, dict | list):
        node = [node]
    steps = above
    for text in _own_texts(node, words):
        repeats_the_last = bool(steps) and as_word(text, words) == steps[-1].word
        if is_colours(text, words) or (is_word(text, words) and not repeats_the_last):
            steps = extended(steps, text, words)
    has_guess = len(steps) > len(above)
    has_leaves = False
    for reached, child in _children(node, steps, words, has_guess=has_guess):
        for leaf in _leaves(child, reached, words, depth + 1):
            has_leaves = True
            yield leaf
    if has_guess and not has_leaves:
        yield steps


def _own_texts(node: dict[str, Any] | list[Any], words: WordList) -> list[str]:
    """Gives an array's strings, or the colours that led to an object and then its guess."""
    if isinstance(node, list):
        return [member for member in node if isinstance(member, str)]
    fields = {key.lower(): value for key, value in node.items() if isinstance(value, str)}
    if fields.get("guess") and not is_word(fields["guess"], words):
        words.checked(fields["guess"])  # says what is wrong with it
    colours = [fields[key] for key in _COLOUR_KEYS if key in fields]
    guesses = [fields[key] for key in _GUESS_KEYS if is_word(fields.get(key, ""), words)]
    return colours[:1] + guesses[:1]


def _children(
    node: dict[str, Any] | list[Any], steps: Steps, words: WordList, *, has_guess: bool
) -> Iterator[tuple[Steps, Any]]:
    """Yields each node below this one, with the guesses and colours that lead to it."""
    if isinstance(node, list):
        yield from ((steps, member) for member in node if isinstance(member, dict | list))
        return
    keys_are_words = (
        not has_guess and "games" not in node and all(as_word(key, words) in words for key in node)
    )
    for key, value in node.items():
        is_flat = isinstance(value, list) and all(isinstance(member, str) for member in value)
        if keys_are_words:  # an answer and its game, or a guess and what follows
            yield steps, [*value, key] if is_flat else [key, value]
        elif is_colours(key, words):
            yield coloured(steps, key), value
        elif not key.replace("_", "").isalpha():  # a number that stands for a whole pattern
            yield coloured(steps, ""), value
        elif isinstance(value, dict | list) and not is_flat:  # a flat one lists the words left
            yield steps, value
