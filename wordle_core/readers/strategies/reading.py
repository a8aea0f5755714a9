"""Joining a file's branches into one tree, and playing every answer through it."""

import re
import traceback
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import StringIO

from wordle_core.errors import InputError, quoted
from wordle_core.memory import MB
from wordle_core.readers.literals import has_literals
from wordle_core.readers.sheets import is_container, sheets, text_lines, unknown_kind
from wordle_core.readers.strategies.in_json import in_json
from wordle_core.readers.strategies.in_text import TABLE_HEADINGS, in_lines, in_table
from wordle_core.readers.strategies.steps import Branch
from wordle_core.readers.tables import Table, Unused, tables
from wordle_core.readers.text import check_size, decode, naming
from wordle_core.rules.feedback import Row, normalise, parse_pattern, rows_for, score
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import LIST_NAMES, OFFICIAL_LISTS, WordList, load_list

MAX_BYTES = 4 * MB
_MOST_TEXT = 32 * MB  # once a table is unpacked
_OFFICIAL_LENGTH = 5
_LETTERS = re.compile(r"[^\W\d_]+")
_JSON_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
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


class OtherListError(InputError):
    """The strategy is for a shipped list that was not chosen. `words` is that list."""

    def __init__(self, words: WordList) -> None:
        super().__init__(f"This strategy is for the {words.full_label}: choose that one.")
        self.words = words


def read_strategy(data: bytes, words: WordList, *, hard: bool = False) -> StrategyFile:
    """Reads a tree that finds every answer on its clues alone, and in hard mode if asked."""
    check_size(data, MAX_BYTES)
    try:
        branches, unused = _branches(data, words)
        if not branches:
            needed = f"It has no line of {words.length}-letter guesses from the opener on."
            raise unknown_kind(data, needed)
        tree = _Tree(words)
        for branch in branches:
            tree.add(branch)
        games = _games(tree.root, words)
    except InputError as error:
        traceback.clear_frames(error.__traceback__)  # they hold all that was read so far
        if other := _other_list(data, words):
            raise OtherListError(other) from error
        raise
    if hard and tree.breach:
        raise InputError(tree.breach)
    return StrategyFile(games, keeps_hard_mode=not tree.breach, unused=unused)


def _branches(data: bytes, words: WordList) -> tuple[list[Branch], list[Unused]]:
    """Reads the file as JSON, or else as a table of guesses, or else as lines."""
    text = "" if is_container(data) else decode(data)
    if start := _JSON.match(text):
        titles = [Unused("the start", "It is above the JSON.")] if start[0].strip() else []
        return in_json(text[start.end() :], words), titles
    found = () if has_literals(text) else sheets(data, _MOST_TEXT)
    if table := next(tables(found, TABLE_HEADINGS, _has_every_heading), None):
        return in_table(table, words), table.unused
    lines = enumerate(StringIO(text), 1) if text else text_lines(data, _MOST_TEXT)
    unused: list[Unused] = []
    return in_lines(((at, line) for at, line in lines if line.strip()), words, unused), unused


def _has_every_heading(table: Table) -> bool:
    return len(table.columns) == len(TABLE_HEADINGS)


class _Tree:
    """The branches of a file, joined where they have the same clues."""

    def __init__(self, words: WordList) -> None:
        self.breach = ""  # names the first guess that hard mode would refuse
        self._words = words
        self._answers = set(words.answers)
        self._start: dict[str, _Node] = {}  # has the opener, under no clue
        self._colour_of: dict[str, str] = {}  # by the file's own symbol

    @property
    def root(self) -> _Node:
        return self._start[""]

    def add(self, branch: Branch) -> None:
        """Raises InputError if the game is illegal, or parts from another on the same clues."""
        place = branch.place.capitalize()
        rows = self._checked_rows(branch)
        choices = self._start
        clue = ""
        for turn, (guess, pattern) in enumerate(rows):
            if clue not in choices:
                choices[clue] = _Node(guess, branch.place)
                if not self.breach:
                    self._note_breach(place, guess, rows[:turn])
            node = choices[clue]
            if node.guess != guess:
                raise InputError(
                    f"{place} and {node.place} have the same clues before guess {turn + 1}, "
                    f"but play {quoted(guess)} and {quoted(node.guess)}: that needs the answer."
                )
            choices = node.after
            clue = pattern

    def _checked_rows(self, branch: Branch) -> tuple[Row, ...]:
        """Colours the branch's guesses against its last one, which must be an answer."""
        place = branch.place.capitalize()
        with naming(place):
            guesses = [self._words.checked(step.word) for step in branch.steps]
        answer = guesses[-1]
        if answer not in self._answers:
            raise InputError(f"{place} ends in {quoted(answer)}, which is not an answer.")
        if answer in guesses[:-1]:
            raise InputError(f"{place} plays on after it has found {quoted(answer)}.")
        rows = rows_for(guesses, answer)
        for step, (guess, pattern) in zip(branch.steps, rows, strict=True):
            colours = step.colours[: self._words.length]
            if not _agrees(colours, pattern, self._colour_of):
                wrong = f"{pattern} against {quoted(answer)}, not {colours.upper()}"
                raise InputError(f"{place}: {quoted(guess)} gets {wrong}.")
        return rows

    def _note_breach(self, place: str, guess: str, earlier: Sequence[Row]) -> None:
        if rule := next(iter(broken_rules(guess, earlier, Difficulty.HARD)), None):
            self.breach = f"{place}: {quoted(guess)} breaks hard mode: {rule}."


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
    """Plays every answer through the tree. Raises InputError if one is never found."""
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


def _other_list(data: bytes, words: WordList) -> WordList | None:
    """Finds a shipped list, other than `words`, whose answers are those that the file ends in."""
    written = _words_in(data)
    usual_lengths = [length for length, _ in Counter(map(len, written)).most_common(2)]
    for name in LIST_NAMES:
        length = _OFFICIAL_LENGTH if name in OFFICIAL_LISTS else int(name.rpartition("-")[2])
        if length not in usual_lengths or name == words.name:
            continue
        other = load_list(name)
        if written >= set(other.answers) and _covers(data, other):
            return other
    return None


def _words_in(data: bytes) -> set[str]:
    try:
        if is_container(data):
            text = " ".join(line for _, line in text_lines(data, _MOST_TEXT))
        else:
            text = _JSON_ESCAPE.sub(lambda code: chr(int(code[1], 16)), decode(data))
    except InputError:
        return set()
    return {word[0] for word in _LETTERS.finditer(normalise(text))}


def _covers(data: bytes, words: WordList) -> bool:
    try:
        branches, _ = _branches(data, words)
    except InputError:
        return False
    ends = {steps[-1].word for _, steps in branches}
    played = {step.word for _, steps in branches for step in steps}
    return ends <= set(words.answers) <= played <= set(words.guesses)
