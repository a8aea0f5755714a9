"""Joining a file's branches into one tree, and playing every answer through it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from io import StringIO

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import as_word, number
from wordle_core.readers.literals import has_literals
from wordle_core.readers.sheets import is_container, sheets, text_lines, unknown_kind
from wordle_core.readers.strategies.branches import MOST_GUESSES, Step, TreeBranch, check_turns
from wordle_core.readers.strategies.lines import branches_in_lines
from wordle_core.readers.strategies.nested import branches_in_json
from wordle_core.readers.tables import Table, tables
from wordle_core.readers.text import MB, check_size, decode
from wordle_core.rules.feedback import Row, parse_pattern, rows_for, score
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


@dataclass(slots=True)
class _Node:
    guess: str
    place: str  # where the file first plays it
    after: dict[str, "_Node"] = field(default_factory=dict)  # by pattern


def read_strategy(data: bytes, words: WordList, *, hard: bool = False) -> StrategyFile:
    """Reads a tree that finds every answer on its clues alone, and in hard mode if asked."""
    check_size(data, MAX_BYTES)
    if not (branches := _branches(data, words)):
        raise unknown_kind(
            data, f"It has no line of {words.length}-letter guesses from the opener on."
        )
    tree = _Tree(words)
    try:
        for branch in branches:
            tree.add(branch)
        games = tree.games()
    except InputError as error:
        if other := _other_list(branches, words):
            raise InputError(f"This strategy is for the {other} list: choose that one.") from error
        raise
    if hard and tree.breach:
        raise InputError(tree.breach)
    return StrategyFile(games, keeps_hard_mode=tree.breach is None)


def _branches(data: bytes, words: WordList) -> list[TreeBranch]:
    if not is_container(data) and (start := _JSON.match(text := decode(data))):
        return branches_in_json(text[start.end() :], words)
    if is_container(data) or not has_literals(text):
        for table in tables(
            sheets(data, _MOST_TEXT), _ROLES, lambda found: len(found) == len(_ROLES)
        ):
            return _branches_in_table(table, words)
    lines = text_lines(data, _MOST_TEXT) if is_container(data) else enumerate(StringIO(text), 1)
    return branches_in_lines((line for line in lines if line[1].strip()), words)


def _branches_in_table(table: Table, words: WordList) -> list[TreeBranch]:
    """Reads a row for each guess, as the Strategies page downloads it. A note has no guess."""
    games: dict[str, dict[int, Step]] = {}
    for count, (row, cells) in enumerate(table.rows(), 1):
        check_turns(count)
        answer, turn, guess = (as_word(cells[at[0]][:40], words) for at in table.columns.values())
        if guess:
            game, nth = games.setdefault(answer, {}), number(turn) or 0
            if (
                nth not in range(1, MOST_GUESSES + 1)
                or game.setdefault(int(nth), Step(guess)).word != guess
            ):
                raise InputError(f"Row {row:,}: each answer needs turns 1, 2, 3…, a guess each.")
    return [
        TreeBranch(f"the game of {answer}", tuple(game[turn] for turn in sorted(game)))
        for answer, game in games.items()
    ]


class _Tree:
    def __init__(self, words: WordList) -> None:
        self.breach: str | None = None  # the first guess that hard mode would refuse
        self._words, self._answers = words, set(words.answers)
        self._start: dict[str, _Node] = {}
        self._colour_of: dict[str, str] = {}  # by the file's symbol

    def add(self, branch: TreeBranch) -> None:
        place = branch.place[0].upper() + branch.place[1:]
        try:
            guesses = [self._words.checked(step.word) for step in branch.steps]
        except InputError as error:
            raise InputError(f"{place}: {error}") from error
        answer, rows = guesses[-1], rows_for(guesses, guesses[-1])
        if answer not in self._answers:
            raise InputError(f"{place} ends in {quoted(answer)}, which is not an answer.")
        if answer in guesses[:-1]:
            raise InputError(f"{place} plays on after it has found {quoted(answer)}.")
        choices, pattern = self._start, ""
        for turn, (step, row) in enumerate(zip(branch.steps, rows, strict=True)):
            if not self._agrees(step.colours, row):
                raise InputError(
                    f"{place}: {quoted(row.word)} gets {row.pattern} against {quoted(answer)}, "
                    f"not {step.colours.upper()}."
                )
            if (node := choices.get(pattern)) is None:
                node = choices[pattern] = _Node(row.word, branch.place)
                self._note_breach(row.word, rows[:turn], place)
            elif node.guess != row.word:
                raise InputError(
                    f"{place} and {node.place} have the same clues before guess {turn + 1}, "
                    f"but play {quoted(row.word)} and {quoted(node.guess)}: that needs the answer."
                )
            choices, pattern = node.after, row.pattern

    def games(self) -> dict[str, list[str]]:
        games = {answer: self._play(answer) for answer in self._words.answers}
        if missing := [answer for answer, guesses in games.items() if guesses[-1] != answer]:
            raise InputError(
                f"No line ends in {quoted(missing[0])}: {len(missing):,} of the list's "
                f"{len(games):,} answers are never found."
            )
        return games

    def _play(self, answer: str) -> list[str]:
        guesses, node = [], self._start.get("")
        while node:
            guesses.append(node.guess)
            node = node.after.get(score(node.guess, answer))
        return guesses

    def _agrees(self, colours: str, row: Row) -> bool:
        """Checks the file's colours. Authors number them freely, so a digit need only keep one."""
        if len(colours) != len(row.pattern):
            return True  # none, or a code of the author's own
        for symbol, colour in zip(colours, row.pattern, strict=True):
            if symbol not in self._colour_of and not symbol.isdigit():
                with suppress(InputError):
                    self._colour_of[symbol] = parse_pattern(symbol)
            if self._colour_of.setdefault(symbol, colour) != colour:
                return False
        return True

    def _note_breach(self, guess: str, rows: tuple[Row, ...], place: str) -> None:
        if not self.breach and (rule := next(broken_rules(guess, rows, Difficulty.HARD), None)):
            self.breach = f"{place}: {quoted(guess)} breaks hard mode: {rule}."


def _other_list(branches: list[TreeBranch], words: WordList) -> str | None:
    """Names an official list that the tree covers, if that is not the chosen one."""
    ends = {branch.steps[-1].word for branch in branches}
    played = {step.word for branch in branches for step in branch.steps}
    for other in map(load_list, OFFICIAL_LISTS):
        if other != words and ends <= {*other.answers} <= played <= {*other.guesses}:
            return other.label
    return None
