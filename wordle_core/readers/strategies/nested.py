"""Strategies as JSON. Authors name the keys as they like, so the walk goes by what they hold."""

from collections.abc import Iterator
from typing import Any

from wordle_core.errors import InputError
from wordle_core.readers.cells import as_word
from wordle_core.readers.strategies.branches import (
    MOST_GUESSES,
    MOST_TURNS,
    Step,
    TreeBranch,
    check_turns,
    coloured,
    is_colours,
    is_word,
)
from wordle_core.readers.text import parse_json
from wordle_core.rules.words import WordList

_GUESS_KEYS = ("guess", "word", "best_guess", "bestguess", "next_guess", "move", "play", "name")
_COLOUR_KEYS = ("pattern", "feedback", "result", "response", "clue", "hint", "colours", "colors")
_DEEPEST = 2 * MOST_GUESSES

Steps = tuple[Step, ...]


def branches_in_json(text: str, words: WordList) -> list[TreeBranch]:
    check_turns(text.count("{") + text.count("[") - MOST_TURNS)  # before any of it is built
    branches, turns = [], 0
    for steps in _leaves(parse_json(text), (), words, 0):
        check_turns(turns := turns + len(steps))
        branches.append(
            TreeBranch(f"the branch {' '.join(step.word[:12] for step in steps[:8])}", steps)
        )
    return branches


def _leaves(node: Any, steps: Steps, words: WordList, depth: int) -> Iterator[Steps]:
    if depth > _DEEPEST or len(steps) > MOST_GUESSES:
        raise InputError("The tree is nested too deeply.")
    reached, children = _step_into(node, steps, words)
    is_leaf = len(reached) > len(steps)
    for above, child in children:
        for leaf in _leaves(child, above, words, depth + 1):
            is_leaf = False
            yield leaf
    if is_leaf:
        yield reached


def _step_into(
    node: Any, steps: Steps, words: WordList
) -> tuple[Steps, Iterator[tuple[Steps, Any]]]:
    """Gives the steps through this node's own guesses, and each child with the steps to it."""
    if isinstance(node, dict):
        fields = {key.lower(): value for key, value in node.items() if isinstance(value, str)}
        colours = next((fields[key] for key in _COLOUR_KEYS if key in fields), "")
        guess = next((fields[key] for key in _GUESS_KEYS if is_word(fields.get(key), words)), "")
        if fields.get("guess") and not guess:
            words.checked(fields["guess"])  # says what is wrong with it
        # A node's colours are those that led to it.
        steps = _extended(steps, [colours, guess], words)
        return steps, _members(node, steps, words, has_guess=bool(guess))
    members = node if isinstance(node, list) else [node]
    texts = [member for member in members if isinstance(member, str)]
    if len(texts) > 2 * MOST_GUESSES:
        raise InputError(f"A game has more than {MOST_GUESSES} guesses.")
    steps = _extended(steps, texts, words)
    return steps, ((steps, member) for member in members if isinstance(member, dict | list))


def _members(
    node: dict[str, Any], steps: Steps, words: WordList, *, has_guess: bool
) -> Iterator[tuple[Steps, Any]]:
    keys_are_words = not has_guess and "games" not in node
    keys_are_words = keys_are_words and all(as_word(key, words) in words for key in node)
    for key, value in node.items():
        is_flat = isinstance(value, list) and all(isinstance(member, str) for member in value)
        if keys_are_words and is_flat and value:  # an answer and its game
            yield steps, [*value, key]
        elif keys_are_words:
            yield steps, [key, value]
        elif not key.replace("_", "").isalpha() or is_colours(key.lower(), words):
            yield coloured(steps, key.lower().replace("\ufe0f", "")), value
        elif isinstance(value, dict | list) and not is_flat:  # a flat one lists the words left
            yield steps, value


def _extended(steps: Steps, texts: list[str], words: WordList) -> Steps:
    for text in texts:
        token = as_word(text, words).replace("\ufe0f", "")
        if is_colours(token, words):
            steps = coloured(steps, token)
        elif is_word(token, words) and (not steps or token != steps[-1].word):
            steps += (Step(token),)
    return steps
