"""Strategies as text: a line for each answer, or a tree that indents what its lines share."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.cells import as_word
from wordle_core.readers.strategies.branches import (
    MOST_GUESSES,
    Step,
    TreeBranch,
    check_turns,
    coloured,
    is_colours,
    is_word,
)
from wordle_core.rules.words import WordList

_TOKEN = re.compile(r"""(?:(?!->)[^\s,;|"':=>()\[\]→│├└─])+""")
_COMMENT = re.compile(r"""["'\s]*(?:#|sep=)""")
_NUMBERED_HEADING = re.compile(r"(\w{1,20}) ?1\W+\1 ?2")  # guess 1, guess 2
_HEADING_LINES = 5


class _Line(NamedTuple):
    """What is written on one line, without the guesses that it shares with those above."""

    indent: int
    colours: str  # of an earlier line's guess, where the line starts with them
    depth: int | None  # which guess that is, where the file says
    steps: tuple[Step, ...]
    columns: list[int]  # where each of the steps starts


def branches_in_lines(lines: Iterable[tuple[int, str]], words: WordList) -> list[TreeBranch]:
    branches: list[TreeBranch] = []
    columns: list[int] = []  # where each guess of the latest branch is written
    turns = 0
    for number, written in lines:
        if _COMMENT.match(written):
            continue
        line = _line(written, number, words)
        is_game = bool(line.steps) and all(is_word(step.word, words) for step in line.steps)
        is_heading = not is_game or _NUMBERED_HEADING.search(written[:200])
        if not branches and is_heading and (turns := turns + 1) <= _HEADING_LINES:
            continue
        check_turns(turns := turns + 1)
        if line.colours and not branches:
            return []  # colours of a guess that no line has played: some other layout
        if not line.steps and not line.colours:
            continue
        shared = _shared(line, branches[-1].steps, columns) if branches else ()
        if branches and len(shared) == len(branches[-1].steps) and line.steps:
            branches.pop()  # the line above only led here
        columns = columns[: len(shared)] + line.columns
        if len(columns) > MOST_GUESSES:
            raise InputError(f"Line {number:,} has more than {MOST_GUESSES} guesses.")
        check_turns(turns := turns + len(columns[1:]))
        if steps := coloured(shared, line.colours) + line.steps:
            branches.append(TreeBranch(f"line {number:,}", steps))
    return _without_answer_column(branches)


def _line(written: str, number: int, words: WordList) -> _Line:
    tokens = list(islice(_TOKEN.finditer(written.replace("\ufe0f", "")), 4 * MOST_GUESSES + 1))
    if len(tokens) > 4 * MOST_GUESSES:
        raise InputError(f"Line {number:,} has more than {MOST_GUESSES} guesses.")
    leading, depth, columns = "", None, []
    steps: tuple[Step, ...] = ()
    for token in tokens:
        text = as_word(token[0], words)
        if is_colours(text, words):
            colours, digits = text[: words.length], text[words.length :]
            if steps:
                steps = coloured(steps, colours)
            else:
                leading, depth = colours, int(digits) if digits else None
        elif any(map(str.isalpha, text)):  # counts and averages are the file's own business
            columns.append((token if steps else tokens[0]).start())
            steps += (Step(text),)
    return _Line(tokens[0].start() if tokens else 0, leading, depth, steps, columns)


def _shared(line: _Line, above: tuple[Step, ...], columns: list[int]) -> tuple[Step, ...]:
    """Gives the guesses that this line leaves to those above it."""
    if line.depth:
        return above[: line.depth]
    if above[0].word in (step.word for step in line.steps[:2]):
        return ()  # a whole game, however it is indented
    return above[: sum(column < line.indent for column in columns)]


def _without_answer_column(branches: list[TreeBranch]) -> list[TreeBranch]:
    """Removes the answer that some files name apart from its guesses, before them or after."""
    games = [[step.word for step in branch.steps] for branch in branches]
    if len(games) < 2 or min(map(len, games)) < 2:
        return branches
    if all(game[-1] == game[-2] for game in games):
        return [TreeBranch(place, steps[:-1]) for place, steps in branches]
    if len({game[0] for game in games}) < len(games) or len({game[1] for game in games}) > 1:
        return branches
    return [
        TreeBranch(
            place, (*steps,) if steps[-1].word == answer.word else (*steps, Step(answer.word))
        )
        for place, (answer, *steps) in branches
    ]
