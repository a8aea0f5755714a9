"""Joining a file's branches into one tree, and playing every answer through it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from wordle_core.errors import InputError, quoted
from wordle_core.readers.strategies.branches import TreeBranch
from wordle_core.readers.strategies.lines import branches_in_lines
from wordle_core.readers.strategies.nested import branches_in_json
from wordle_core.readers.strategies.table import branches_in_csv, branches_in_parquet
from wordle_core.readers.text import MB, check_size, decode
from wordle_core.rules.feedback import Row, parse_pattern, rows_for, score
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import OFFICIAL_LISTS, WordList, load_list

MAX_BYTES = 4 * MB
_JSON = re.compile(r"""(?:\s|//.*+)*+(?=\{|\[\s*+(?:[\[{]|"\w+",\s*\{))""")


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
    """It must find every answer with valid words, on its clues alone, and in hard mode if asked."""
    check_size(data, MAX_BYTES)
    if not (branches := _branches(data, words)):
        raise InputError(f"The file has no line of {words.length}-letter guesses.")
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
    if data.startswith(b"PAR1"):
        return branches_in_parquet(data, words)
    text = decode(data)
    if start := _JSON.match(text):
        return branches_in_json(text[start.end() :], words)
    return branches_in_csv(text, words) or branches_in_lines(text, words)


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
        """Authors number the colours as they like, so a digit need only keep one meaning."""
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
    """The label of an official list that the tree covers, if that is not the chosen one."""
    ends = {branch.steps[-1].word for branch in branches}
    played = {step.word for branch in branches for step in branch.steps}
    for other in map(load_list, OFFICIAL_LISTS):
        if other != words and ends <= {*other.answers} <= played <= {*other.guesses}:
            return other.label
    return None
