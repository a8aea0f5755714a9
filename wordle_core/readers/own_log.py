"""The log in which a player keeps their own NYT games: a row for each, or a block of words."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import as_word
from wordle_core.readers.days import DAY_ROLES, DayRow, day_columns, plausible_dates, settle_days
from wordle_core.readers.sheets import MAX_ROWS, is_archive, sheets, text_lines
from wordle_core.readers.tables import ANSWER_HEADINGS, Table, Unused, tables, unread
from wordle_core.readers.text import check_count
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.elsewhere import checked_puzzle
from wordle_core.rules.game import LOSS, MAX_GUESSES, Game, Rules
from wordle_core.rules.records import Claim
from wordle_core.rules.words import DEFAULT_LIST, load_list

_GUESS = "(guess|try|attempt|word|row|turn)"
_TURNS = {
    f"guess {n}": f"{_GUESS}({n}|{nth})|({n}(st|nd|rd|th)?|{nth}){_GUESS}|g{n}"
    for n, nth in enumerate(("first", "second", "third", "fourth", "fifth", "sixth"), 1)
}
_TURNS["guess 1"] += " opener|start(er|ing)?word"
_SCORES = {
    "score": "(my)?score",
    "result": "(my)?result",
    "taken": "(total|num)?(guesses|tries|attempts)(taken|used)? boardstate",
}
_PLAYED = {"answer": ANSWER_HEADINGS, **_TURNS, **_SCORES}
_ROLES = {
    **DAY_ROLES,
    **_PLAYED,
    "player": "(player|user|author|sender|person)(name)?|name|who|from",
}
_WORD = re.compile(r"[^\W\d_]{2,}")
_SCORE = re.compile(r"([1-7])(?:[.,]0+)?(?:/6)?\*?|x(?:/6)?\*?|fail(?:ed)?|los[st]|dnf")
_BLANK = re.compile(r"[-–—]*|n/?a|null")


@dataclass
class Log:
    games: dict[int, Game] = field(default_factory=dict)  # by puzzle
    scores: dict[int, Claim] = field(default_factory=dict)  # of rows that lack the words
    unused: list[Unused] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on what was assumed


def is_log(data: bytes) -> bool:
    with suppress(InputError):
        if not is_archive(data):
            return any(tables(sheets(data), _ROLES, _is_heading)) or bool(_blocks(data))
    return False


def read_log(data: bytes) -> Log:
    """Reads every sheet of games. A bad row costs only itself, and is reported."""
    log, rows = Log(), list[DayRow]()
    for sheet in sheets(data):
        if table := next(tables([sheet], _ROLES, _is_heading), None):
            played = {role: places[0] for role, places in table.columns.items() if role in _PLAYED}
            rows += [DayRow(*record) for record in table.records(day_columns(table) | played)]
        log.unused += table.unused if table else unread(sheet)
        if table and sheet.separator:
            break
    rows = rows or _blocks(data)
    log.notes, refused = settle_days(rows), []
    for row in rows:
        try:
            _add(log, row)
            log.notes += [f"Row {row.row}: {flag.reason}" for flag in row.flags]
        except InputError as error:
            refused.append(Unused(f"row {row.row}", str(error)))
    if not (log.games or log.scores):
        where, reason = next(iter(refused + log.unused[::-1]), ("the log", "It has no games."))
        raise InputError(f"No game can be read. {where.capitalize()}: {reason}")
    log.unused += refused
    return log


def _is_heading(table: Table) -> bool:
    roles = table.columns.keys()
    return bool(roles & DAY_ROLES and roles & (_TURNS | _SCORES)) and "player" not in roles


def _blocks(data: bytes) -> list[DayRow]:
    """Reads a log of dates, each with its guesses on the lines below. Other text gives no rows."""
    rows: list[DayRow] = []
    for number, line in islice(text_lines(data), MAX_ROWS * (MAX_GUESSES + 1)):
        if rows and _WORD.fullmatch(text := line.strip()) and len(rows[-1].text("taken")) < 200:
            rows[-1].cells["taken"] += f" {text}"
        elif rows or plausible_dates(line.strip("-#*=: \t\n")):
            rows.append(DayRow(number, {"date": line.strip("-#*=: \t\n")[:60], "taken": ""}))
        elif number > MAX_GUESSES:  # a title may come first
            break
    if 2 * sum(bool(row.text("taken")) for row in rows) <= len(rows):
        return []
    check_count(len(rows), MAX_ROWS, "games")
    return rows


def _add(log: Log, row: DayRow) -> None:
    if row.day is None:
        raise InputError(row.flags[0].reason if row.flags else "It has no date or puzzle.")
    puzzle, outcome = checked_puzzle(puzzle_number(row.day)), _outcome(row)
    if puzzle in log.games or puzzle in log.scores:
        raise InputError(f"An earlier row has a game of puzzle {puzzle:,}.")
    if isinstance(outcome, Game):
        log.games[puzzle] = outcome
    else:
        taken = None if outcome == LOSS else outcome
        log.scores[puzzle] = Claim("nyt", puzzle, taken, hard=False, archive=False)


def _outcome(row: DayRow) -> Game | int:
    """Gives the whole game if the row has it, or else the guesses taken."""
    words = load_list(DEFAULT_LIST)
    answers, turns, results = (
        [text for role in roles if not _BLANK.fullmatch(text := row.text(role).lower().strip())]
        for roles in (["answer"], _TURNS, _SCORES)
    )
    scores = [match for text in results if (match := _SCORE.fullmatch(text))]
    score = int(scores[0][1] or LOSS) if scores else None
    listed = [text for text in results if len(_WORD.findall(text)) > 1 or text in words]
    guesses = [as_word(word, words) for word in _WORD.findall(" ".join(turns or listed))]
    answers = [as_word(word, words) for word in answers]
    if not answers and (len(guesses) == score or (score is None and len(guesses) < MAX_GUESSES)):
        answers = guesses[-1:]
    elif score == len(guesses) + 1 and score <= MAX_GUESSES and not set(answers) & set(guesses):
        guesses += answers  # the winning guess was not written twice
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
