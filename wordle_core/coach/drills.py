"""Positions where the judge's word is clearly better than a tempting one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import pandas as pd

from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.judge import judge
from wordle_core.coach.judgement import CLEAR_COST
from wordle_core.coach.past import AnswerRecord
from wordle_core.coach.position import Board, board_after
from wordle_core.errors import InputError
from wordle_core.rules.clues import groups_by_pattern
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row, parse_row
from wordle_core.rules.game import Game
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, read_table

WORDS_LEFT = range(3, 61)  # with fewer there is no choice, and more cannot be held in mind
SHIPPED_MODES = (Difficulty.NORMAL, Difficulty.HARD)
_NO_LATER_ANSWERS = AnswerRecord(dated={}, lent={})
_VERSION = 2  # raise it when what counts as a drill, or as an everyday word, changes


@dataclass(frozen=True)
class Situation:
    """What a drill is made from. Its key is what a player's progress is filed under."""

    conditions: Conditions
    rows: tuple[Row, ...]
    tempting: str

    @classmethod
    def from_key(cls, key: str, record: AnswerRecord = _NO_LATER_ANSWERS) -> "Situation":
        """Read a key such as "likely#1850 hard crane:--Y-- salad", given the record of answers."""
        try:
            game, difficulty, *rows, tempting = key.split()
            list_name, _, puzzle = game.partition("#")
            day = record.day(int(puzzle[:5])) if puzzle else None
            asked = Conditions(load_list(list_name), Difficulty(difficulty), day=day)
        except ValueError as error:
            raise InputError("That is not the name of a drill.") from error
        return cls(with_defaults(asked), tuple(map(parse_row, rows)), tempting)

    @property
    def key(self) -> str:
        conditions = self.conditions
        game = conditions.words.name
        if conditions.day:
            game += f"#{conditions.day.puzzle}"
        return " ".join([game, conditions.difficulty, *map(":".join, self.rows), self.tempting])

    def came_up_in(self, game: Game) -> bool:
        turn = len(self.rows)
        return game.boards[0][:turn] == self.rows and self.tempting in game.guesses[turn : turn + 1]

    def position(self) -> Board:
        return board_after(self.conditions, self.rows)


@dataclass(frozen=True)
class Drill:
    situation: Situation
    habit: str
    best: str
    tempting_cost: float

    @property
    def key(self) -> str:
        return self.situation.key


def prove_drill(situation: Situation, stop: Stop) -> Drill | None:
    """Return a drill if the tempting guess is clearly worse. A stop raises CancelledError."""
    position = situation.position()
    if len(position.candidates) not in WORDS_LEFT or position.over:
        return None
    judged = judge(position, position.checked_guess(situation.tempting), stop)
    stop.check()
    if judged.best is None or judged.cost < CLEAR_COST:
        return None
    return Drill(situation, judged.habit, judged.best, judged.cost)


def second_guesses(conditions: Conditions, opener: str) -> Iterator[Situation]:
    """Yield the likeliest word after each colouring of the opener, the largest group first."""
    start = board_after(conditions, rows=())
    groups = sorted(
        groups_by_pattern(opener, start.candidates).items(), key=lambda group: -len(group[1])
    )
    for pattern, left in groups:
        if len(left) in WORDS_LEFT and (polite := start.words.inoffensive(left)):
            yield Situation(conditions, (Row(opener, pattern),), tempting=polite[0])


def drills_key(difficulty: Difficulty) -> TableKey:
    rules = f"{difficulty}, everyday words, cost {CLEAR_COST}"
    return TableKey(load_list(DEFAULT_LIST), f"drills-{difficulty}", rules, _VERSION)


def drills_table(drills: Iterable[Drill]) -> Table:
    rows = [(one.key, one.habit, one.best, one.tempting_cost) for one in drills]
    return Table(pd.DataFrame(rows, columns=["key", "habit", "best", "tempting_cost"]))


@cache
def shipped_drills(difficulty: Difficulty) -> tuple[Drill, ...]:
    table = read_table(drills_key(difficulty))
    rows = table.frame.to_numpy() if table else ()
    return tuple(Drill(Situation.from_key(key), *rest) for key, *rest in rows)
