"""Strategies written as lines of text, or as a table with a row for each guess."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.cells import as_word, number
from wordle_core.readers.sheets import Line
from wordle_core.readers.strategies.steps import (
    MOST_GUESSES,
    MOST_TURNS,
    Branch,
    Step,
    Steps,
    coloured,
    extended,
    is_word,
)
from wordle_core.readers.tables import SUMMARY, Table, Unused
from wordle_core.readers.text import check_count
from wordle_core.rules.words import WordList

TABLE_HEADINGS = {"answer": "answer", "turn": "turn", "guess": "guess"}

_TOKEN = re.compile(r"""(?:(?!->)[^\s,;|"':=>()\[\]→│├└─])+""")
_COMMENT = re.compile(r"""["'\s]*(?:#|sep=)""")
_NUMBERED_HEADING = re.compile(r"(\w{1,20}) ?1\W+\1 ?2")  # guess 1, guess 2


class _Written(NamedTuple):
    """What a line has. In an indented tree, `  BGGBB1 found GGGGG2` has all three."""

    indent: int
    opening_colours: str  # of a guess that an earlier line played
    own: Steps


def in_lines(lines: Iterable[Line], words: WordList, unused: list[Unused]) -> list[Branch]:
    """Reads a line for each answer, or a tree that indents what its lines share.

    Gives nothing if the layout is neither. Titles and remarks are added to `unused`.
    """
    branches: list[Branch] = []
    turns = 0
    for at, line in lines:
        written = _parsed(line, words)
        above = branches[-1].steps if branches else ()
        if _is_remark(line, written, words, is_at_the_top=not above):
            unused.append(Unused(f"line {at:,}", "It is a title, a heading or a remark."))
        else:
            shared = _shared_with(above, written, words)
            if written.opening_colours and not (shared or (above and written.own)):
                return []  # colours of a guess that no line has played
            if above and written.own and shared == above:
                branches.pop()  # the line above only led here
            steps = coloured(shared, written.opening_colours) + written.own
            branches.append(Branch(f"line {at:,}", steps))
            turns += len(steps)
        check_count(turns + len(unused), MOST_TURNS, "guesses")
    return _without_answer_column(branches)


def in_table(table: Table, words: WordList) -> list[Branch]:
    """Reads a row for each guess, as the Strategies page downloads it."""
    places = [table.columns[heading][0] for heading in TABLE_HEADINGS]
    games: dict[str, dict[float, Step]] = {}  # each answer's guesses, by turn
    for count, (row, cells) in enumerate(table.rows(), 1):
        check_count(count, MOST_TURNS, "guesses")
        answer, written_turn, guess = (as_word(cells[at][:40], words) for at in places)
        if not guess:
            table.leave(row, "It has no guess.")
            continue
        turn = number(written_turn) or 0
        step = games.setdefault(answer, {}).setdefault(turn, Step(guess))
        if turn not in range(1, MOST_GUESSES + 1) or step.word != guess:
            raise InputError(f"Row {row:,}: each answer needs turns 1, 2, 3…, a guess each.")
    return [
        Branch(f"the game of {answer}", tuple(game[turn] for turn in sorted(game)))
        for answer, game in games.items()
    ]


def _parsed(line: str, words: WordList) -> _Written:
    first = _TOKEN.search(line)
    indent = first.start() if first else 0
    steps: Steps = (Step(""),)  # stands for the earlier line's guess
    for count, token in enumerate(_TOKEN.finditer(line), 1):
        check_count(count, 4 * MOST_GUESSES, "words in a line")
        column = token.start() if len(steps) > 1 else indent
        steps = extended(steps, token[0], words, column=column)
    return _Written(indent, opening_colours=steps[0].colours, own=steps[1:])


def _is_remark(line: str, written: _Written, words: WordList, *, is_at_the_top: bool) -> bool:
    if _COMMENT.match(line) or not (written.own or written.opening_colours):
        return True
    has_other_words = not all(is_word(step.word, words) for step in written.own)
    if is_at_the_top:
        return has_other_words or not written.own or bool(_NUMBERED_HEADING.search(line[:200]))
    return has_other_words and bool(SUMMARY.match(line))


def _shared_with(above: Steps, written: _Written, words: WordList) -> Steps:
    """Gives the guesses that a line leaves out, because the line above has them."""
    if turn := written.opening_colours[words.length :]:
        return above[: int(turn)]
    if above and above[0].word in (step.word for step in written.own[:2]):
        return ()  # it has the opener, so it is a whole game, however it is indented
    return tuple(step for step in above if step.column < written.indent)


def _without_answer_column(branches: list[Branch]) -> list[Branch]:
    """Removes the answer that some files name apart from its guesses, before them or after."""
    games = [[step.word for step in steps] for _, steps in branches]
    if len(games) < 2 or min(map(len, games)) < 2:
        return branches
    if all(game[-1] == game[-2] for game in games):
        return [Branch(place, steps[:-1]) for place, steps in branches]
    firsts_all_differ = len({game[0] for game in games}) == len(games)
    opener_is_second = len({game[1] for game in games}) == 1
    if not (firsts_all_differ and opener_is_second):
        return branches
    moved = []
    for place, (answer, *guesses) in branches:
        if guesses[-1].word != answer.word:
            guesses.append(Step(answer.word))
        moved.append(Branch(place, tuple(guesses)))
    return moved
