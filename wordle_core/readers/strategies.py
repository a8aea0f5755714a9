"""A strategy from a file with one line of guesses for each answer."""

import re
from dataclasses import dataclass

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import undo_truth_value
from wordle_core.readers.text import check_size, decode
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import OFFICIAL_LISTS, WordList, list_label, load_list

MAX_BYTES = 4 << 20
MOST_GUESSES = 100
_SEPARATORS = re.compile(r"""[\s,;|"']+""")
_HEADING_LINES = 5


@dataclass(frozen=True)
class StrategyFile:
    games: dict[str, list[str]]
    keeps_hard_mode: bool


def read_strategy(data: bytes, words: WordList, *, hard: bool = False) -> StrategyFile:
    """It must find every answer with valid words, and play on its clues alone."""
    check_size(data, MAX_BYTES)
    lines = _lines(decode(data), words)
    _require_same_answers({guesses[-1] for guesses in lines.values()}, words)
    games: dict[str, list[str]] = {}
    choices: dict[tuple[Row, ...], tuple[str, int]] = {}
    keeps_hard_mode = True
    for number, guesses in lines.items():
        answer, rows = guesses[-1], rows_for(guesses, guesses[-1])
        if answer in guesses[:-1]:
            raise InputError(f"Line {number:,} plays on after it has found {quoted(answer)}.")
        for turn, guess in enumerate(guesses):
            earlier, where = choices.setdefault(rows[:turn], (guess, number))
            if earlier != guess:
                raise InputError(
                    f"Lines {where:,} and {number:,} have the same clues before guess {turn + 1}, "
                    f"but play {quoted(earlier)} and {quoted(guess)}: that needs the answer."
                )
            if broken := next(broken_rules(guess, rows[:turn], Difficulty.HARD), None):
                keeps_hard_mode = False
                if hard:
                    raise InputError(
                        f"Line {number:,}: {quoted(guess)} breaks hard mode: {broken}."
                    )
        games[answer] = guesses
    return StrategyFile(dict(sorted(games.items())), keeps_hard_mode)


def _lines(text: str, words: WordList) -> dict[int, list[str]]:
    """Each game by its line number. Titles and headings above the first game are passed over."""
    lines: dict[int, list[str]] = {}
    headings = 0
    for number, line in enumerate(text.split("\n"), 1):
        cells = [words.spell(cell) for cell in _SEPARATORS.split(line) if cell]
        cells = [cell if cell in words else undo_truth_value(cell) for cell in cells]
        if not cells or line.lstrip().startswith(("#", "sep=")):
            continue
        wordlike = all(cell.isalpha() and len(cell) == words.length for cell in cells)
        if not lines and not wordlike and headings < _HEADING_LINES:
            headings += 1
        elif len(cells) > MOST_GUESSES:
            raise InputError(f"Line {number:,} has more than {MOST_GUESSES} guesses.")
        else:
            try:
                lines[number] = [words.checked(cell) for cell in cells]
            except InputError as error:
                raise InputError(f"Line {number:,}: {error}") from error
    if not lines:
        raise InputError(f"The file has no line of {words.length}-letter guesses.")
    return lines


def _require_same_answers(found: set[str], words: WordList) -> None:
    answers = set(words.answers)
    if found == answers:
        return
    if other := next((name for name in OFFICIAL_LISTS if found == {*load_list(name).answers}), ""):
        raise InputError(f"This strategy is for the {list_label(other)} list: choose that one.")
    if missing := sorted(answers - found):
        raise InputError(
            f"No line ends in {quoted(missing[0])}: {len(missing):,} of the list's "
            f"{len(answers):,} answers are never found."
        )
    raise InputError(f"A line ends in {quoted(min(found - answers))}, which is not an answer.")
