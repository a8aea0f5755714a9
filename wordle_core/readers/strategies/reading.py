"""Joining a file's branches into one tree, and playing every answer through it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from io import StringIO

from wordle_core.errors import InputError, quoted
from wordle_core.readers.literals import has_literals
from wordle_core.readers.sheets import is_container, sheets, text_lines, unknown_kind
from wordle_core.readers.strategies.branches import Branch, in_json, in_lines, in_table
from wordle_core.readers.tables import Unused, tables
from wordle_core.readers.text import MB, check_size, decode, naming
from wordle_core.rules.feedback import parse_pattern, rows_for, score
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import OFFICIAL_LISTS, WordList, load_list

MAX_BYTES = 4 * MB
_MOST_TEXT = 32 * MB  # once a table is unpacked
_ROLES = {"answer": "answer", "turn": "turn", "guess": "guess"}
_JSON = re.compile(  # after a few titles, or comments
    r"""(?:\s*+[^\s\[{].*+){0,5}?(?:\s|//.*+)*+(?=\{|\[\s*+(?:[\[{]|"\w+",\s*\{))"""
)


@dataclass(frozen=True)
class StrategyFile:
    games: dict[str, list[str]]
    keeps_hard_mode: bool
    unused: list[Unused] = field(compare=False)


@dataclass(slots=True)
class _Node:
    guess: str
    place: str  # where the file first plays it
    after: dict[str, "_Node"] = field(default_factory=dict)  # by pattern


def read_strategy(data: bytes, words: WordList, *, hard: bool = False) -> StrategyFile:
    """Reads a tree that finds every answer on its clues alone, and in hard mode if asked."""
    check_size(data, MAX_BYTES)
    branches, unused = _branches(data, words)
    if not branches:
        needed = f"It has no line of {words.length}-letter guesses from the opener on."
        raise unknown_kind(data, needed)
    try:
        root, breach = _tree(branches, words)
        games = _games(root, words)
    except InputError as error:
        if other := _other_list(branches, words):
            raise InputError(f"This strategy is for the {other} list: choose that one.") from error
        raise
    if hard and breach:
        raise InputError(breach)
    return StrategyFile(games, not breach, unused)


def _branches(data: bytes, words: WordList) -> tuple[list[Branch], list[Unused]]:
    text = "" if is_container(data) else decode(data)
    if start := _JSON.match(text):
        titles = [Unused("the start", "It is above the JSON.")] if start[0].strip() else []
        return in_json(text[start.end() :], words), titles
    found = () if has_literals(text) else sheets(data, _MOST_TEXT)
    for table in tables(found, _ROLES, lambda table: len(table.columns) == len(_ROLES)):
        return in_table(table, words), table.unused
    lines = enumerate(StringIO(text), 1) if text else text_lines(data, _MOST_TEXT)
    unused: list[Unused] = []
    return in_lines((line for line in lines if line[1].strip()), words, unused), unused


def _tree(branches: list[Branch], words: WordList) -> tuple[_Node, str]:
    """Gives the opener's node, and says which guess hard mode would refuse first, if any."""
    start: dict[str, _Node] = {}
    breach, answers, colour_of = "", set(words.answers), dict[str, str]()
    for written, steps in branches:
        with naming(place := written.capitalize()):
            guesses = [words.checked(step.word) for step in steps]
        answer, rows = guesses[-1], rows_for(guesses, guesses[-1])
        if answer not in answers:
            raise InputError(f"{place} ends in {quoted(answer)}, which is not an answer.")
        if answer in guesses[:-1]:
            raise InputError(f"{place} plays on after it has found {quoted(answer)}.")
        choices, clue = start, ""
        for turn, (step, (guess, pattern)) in enumerate(zip(steps, rows, strict=True)):
            if not _agrees(colours := step.colours[: words.length], pattern, colour_of):
                wrong = f"{pattern} against {quoted(answer)}, not {colours.upper()}"
                raise InputError(f"{place}: {quoted(guess)} gets {wrong}.")
            if (node := choices.get(clue)) is None:
                node = choices[clue] = _Node(guess, written)
                for rule in () if breach else broken_rules(guess, rows[:turn], Difficulty.HARD):
                    breach = breach or f"{place}: {quoted(guess)} breaks hard mode: {rule}."
            elif node.guess != guess:
                raise InputError(
                    f"{place} and {node.place} have the same clues before guess {turn + 1}, "
                    f"but play {quoted(guess)} and {quoted(node.guess)}: that needs the answer."
                )
            choices, clue = node.after, pattern
    return start[""], breach


def _agrees(colours: str, pattern: str, colour_of: dict[str, str]) -> bool:
    """Checks the file's colours. Authors number them freely, so a digit need only keep one."""
    for symbol, colour in zip(colours, pattern, strict=False):
        if symbol not in colour_of and not symbol.isdigit():
            with suppress(InputError):
                colour_of[symbol] = parse_pattern(symbol)
        if colour_of.setdefault(symbol, colour) != colour:
            return False
    return True


def _games(root: _Node, words: WordList) -> dict[str, list[str]]:
    games: dict[str, list[str]] = {answer: [] for answer in words.answers}
    for answer, guesses in games.items():
        node: _Node | None = root
        while node:
            guesses.append(node.guess)
            node = node.after.get(score(node.guess, answer))
    if missing := [answer for answer, guesses in games.items() if guesses[-1] != answer]:
        raise InputError(
            f"No line ends in {quoted(missing[0])}: {len(missing):,} of the list's "
            f"{len(games):,} answers are never found."
        )
    return games


def _other_list(branches: list[Branch], words: WordList) -> str | None:
    """Names an official list that the tree covers, if that is not the chosen one."""
    ends = {steps[-1].word for _, steps in branches}
    played = {step.word for _, steps in branches for step in steps}
    for other in map(load_list, OFFICIAL_LISTS):
        if other != words and ends <= {*other.answers} <= played <= {*other.guesses}:
            return other.label
    return None
