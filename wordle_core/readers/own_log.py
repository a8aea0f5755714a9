"""The spreadsheet in which a player has logged their own NYT games, one to a row."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import eq

from wordle_core.errors import InputError, quoted
from wordle_core.readers import cells
from wordle_core.readers.cells import Row
from wordle_core.readers.sheets import sheets
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.elsewhere import checked_puzzle
from wordle_core.rules.game import LOSS, MAX_GUESSES, Game, Rules
from wordle_core.rules.records import Claim
from wordle_core.rules.words import DEFAULT_LIST, load_list

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_NTH = rf"([1-6](st|nd|rd|th)?|{'|'.join(_ORDINALS)})"
_GUESS = "(guess|try|attempt|word|row|turn)"
_TAKEN = "(guesses|tries|attempts)"
# What a heading means, with only its letters, digits and # left. The first match counts.
_ROLES = {
    "player": r"(player|user|author|sender|person)?(name)?|who|from",
    "date": r"(game|puzzle|wordle)?(date|day)(played)?",
    "puzzle": r"(puzzle|wordle|game|day)?(#|no|num|number|id)?",
    "answer": r"(the|correct|wordle)?(answer|solution|target|word)(word|oftheday)?",
    "guess": rf"{_GUESS}#?{_NTH}|{_NTH}{_GUESS}|g[1-6]|opener|start(er|ing)?word",
    "score": rf"(my)?(score|result)|(#|no|num|number|total)?(of)?{_TAKEN}(taken|used)?",
}
_WORD = re.compile(r"[^\W\d_]{2,}")
_SCORE = re.compile(r"([1-7])(?:[.,]0+)?(?:/6)?\*?|x(?:/6)?\*?|fail(?:ed)?|los[st]|dnf")

Columns = dict[str, list[int]]


@dataclass
class Log:
    games: dict[int, Game] = field(default_factory=dict)  # by puzzle
    scores: dict[int, Claim] = field(default_factory=dict)  # of rows that lack the words


def is_log(data: bytes) -> bool:
    with suppress(InputError):
        return any(_columns(row) for sheet in sheets(data) for _, row in sheet.top)
    return False


def read_log(data: bytes) -> Log:
    """One bad row refuses the whole file. A row with no guess and no score is a day missed."""
    for sheet in sheets(data):
        for place, (_, heading) in enumerate(sheet.top):
            if columns := _columns(heading):
                return _read([r for r in sheet.rows_below(place) if r[1] != heading], columns)
    raise InputError("No heading row was found: a log needs a date, and guesses or a score.")


def _columns(heading: Sequence[str]) -> Columns | None:
    columns: Columns = {}
    for place, cell in enumerate(heading):
        name = re.sub(r"[^a-z0-9#]", "", cell.lower())
        role = next((role for role, shape in _ROLES.items() if re.fullmatch(shape, name)), None)
        if name and role:
            columns.setdefault(role, []).append(place)
    columns.get("guess", []).sort(key=lambda place: _turn(heading[place].lower()))
    dated, played = columns.keys() & {"date", "puzzle"}, columns.keys() & {"guess", "score"}
    return columns if dated and played and "player" not in columns else None


def _turn(heading: str) -> int:
    named = (n for n, word in enumerate(_ORDINALS, 1) if word in heading or str(n) in heading)
    return next(named, 1)  # an opener


def _read(rows: list[Row], columns: Columns) -> Log:
    named = {
        number: {role: _texts(row, columns.get(role, [])) for role in _ROLES}
        for number, row in rows
    }
    played = {
        number: row
        for number, row in named.items()
        if (row["guess"] or row["score"]) and not _is_a_summary(row)
    }
    log, outcomes = Log(), dict[int, Game | int]()
    for (number, row), puzzle in zip(played.items(), _puzzles(played), strict=True):
        try:
            outcome = _outcome(row)
            if outcomes.setdefault(checked_puzzle(puzzle), outcome) != outcome:
                raise InputError(f"An earlier row has another game of puzzle {puzzle:,}.")
        except InputError as error:
            raise InputError(f"Row {number}: {error}") from error
        if isinstance(outcome, Game):
            log.games[puzzle] = outcome
        else:
            taken = None if outcome == LOSS else outcome
            log.scores[puzzle] = Claim("nyt", puzzle, taken, hard=False, archive=False)
    return log


def _texts(row: Sequence[str], places: list[int]) -> list[str]:
    texts = (row[place].lower() for place in places if place < len(row))
    return [text for text in texts if text.strip("-–—") not in ("", "n/a", "na", "null")]


def _is_a_summary(row: dict[str, list[str]]) -> bool:
    """Such as a last row of averages, which has neither a day nor words."""
    return not row["guess"] and not re.search(r"\d", "".join(row["date"] + row["puzzle"]))


def _outcome(row: dict[str, list[str]]) -> Game | int:
    """The whole game if the row has it, or else the guesses taken."""
    words = load_list(DEFAULT_LIST)
    scores = [match for text in row["score"] if (match := _SCORE.fullmatch(text))]
    score = int(scores[0][1] or LOSS) if scores else None
    listed = [text for text in row["score"] if len(_WORD.findall(text)) > 1 or text in words]
    guesses = _WORD.findall(" ".join(row["guess"] or listed))
    guesses = [word if word in words else cells.undo_truth_value(word) for word in guesses]
    answers = [word if word in words else cells.undo_truth_value(word) for word in row["answer"]]
    if not answers and (len(guesses) == score or (score is None and len(guesses) < MAX_GUESSES)):
        answers = guesses[-1:]
    elif score == len(guesses) + 1 and score <= MAX_GUESSES and not set(answers) & set(guesses):
        guesses += answers[:1]  # the winning guess was not written twice
    if answers and guesses:
        game = Game(Rules(words), (words.checked(answers[0]),))
        for guess in guesses:
            if game.over:
                raise InputError(f"The guess {quoted(guess)} comes after the end of the game.")
            game = game.replay(words.checked(guess))
        if game.over:
            if score not in (None, len(guesses) if game.answers[0] in game.guesses else LOSS):
                raise InputError(f"The guesses do not give the score {quoted(scores[0][0])}.")
            return game
    if score is None:
        raise InputError("It needs a score from 1 to 6 or X, or the answer and every guess.")
    return score


def _puzzles(rows: dict[int, dict[str, list[str]]]) -> list[int]:
    """From the dates, unless a column of numbers follows them: it may be the player's own count."""
    numbers = [_number(row["puzzle"]) for row in rows.values()]
    if None not in numbers and not any(row["date"] for row in rows.values()):
        return [number or 0 for number in numbers]
    by_order: dict[cells.DateOrder, list[int]] = {order: [] for order in cells.DateOrder}
    for (place, row), number in zip(rows.items(), numbers, strict=True):
        readings = _readings(row["date"], number)
        by_order = {order: days for order, days in by_order.items() if order in readings}
        if not by_order:
            text = quoted(" ".join(row["date"] or row["puzzle"]))
            raise InputError(f"Row {place}: {text} is not a puzzle's date, written as the others.")
        for order, days in by_order.items():
            days.append(readings[order])
    options = set(map(tuple, by_order.values()))
    followed = [days for days in options if 2 * sum(map(eq, days, numbers)) > len(days)]
    if len(followed or options) > 1:
        raise InputError("The dates could be day or month first: write them like 2025-01-31.")
    if followed:
        return [number or day for number, day in zip(numbers, followed[0], strict=True)]
    return list(options.pop())


def _readings(texts: list[str], number: int | None) -> dict[cells.DateOrder, int]:
    """The puzzle that a row's date names, in each order in which it names one."""
    readings = {}
    for text in texts:
        for order, day in cells.dates_by_order(text.upper()).items():
            with suppress(InputError):
                readings[order] = checked_puzzle(puzzle_number(day))
    if not texts and number is not None:
        return dict.fromkeys(cells.DateOrder, number)
    return readings


def _number(texts: list[str]) -> int | None:
    for text in texts:
        with suppress(InputError):
            return cells.whole_number(text.removeprefix("wordle").strip(" #"), "puzzle")
    return None
