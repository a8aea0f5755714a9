"""Positions where the judge's word is clearly better than a tempting one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

import pandas as pd

from wordle_core.coach.judge import judge
from wordle_core.coach.judgement import SLIGHT_COST
from wordle_core.coach.past import Day
from wordle_core.coach.position import Position
from wordle_core.errors import InputError
from wordle_core.results.openers import mode_name
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row, parse_row
from wordle_core.rules.game import Game
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.solver.aims import Aim
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, read_table

CLEAR_COST = 2 * SLIGHT_COST  # what the tempting guess must cost
WORDS_LEFT = range(3, 61)  # with fewer there is no choice, and more cannot be held in mind
_VERSION = 2  # raise it when what counts as a drill, or as an everyday word, changes


@dataclass(frozen=True)
class Situation:
    """What a drill is made from. Its key is what a player's progress is filed under."""

    list_name: str
    difficulty: Difficulty
    rows: tuple[Row, ...]
    tempting: str
    day: Day | None = None  # set if it comes from one of the NYT's puzzles

    @classmethod
    def of(cls, position: Position, tempting: str) -> "Situation":
        return cls(position.words.name, position.difficulty, position.rows, tempting, position.day)

    @classmethod
    def from_key(cls, key: str, record: Mapping[int, str] | None = None) -> "Situation":
        try:
            game, difficulty, *rows, tempting = key.split()
            list_name, _, puzzle = game.partition("#")
            day = Day.of(int(puzzle[:5]), record) if puzzle else None
            return cls(list_name, Difficulty(difficulty), (*map(parse_row, rows),), tempting, day)
        except ValueError as error:
            raise InputError("That is not the name of a drill.") from error

    @property
    def key(self) -> str:
        game = f"{self.list_name}#{self.day.puzzle}" if self.day else self.list_name
        return " ".join([game, self.difficulty, *map(":".join, self.rows), self.tempting])

    def came_up_in(self, game: Game) -> bool:
        turn = len(self.rows)
        return game.boards[0][:turn] == self.rows and self.tempting in game.guesses[turn : turn + 1]

    def position(self) -> Position:
        aim = Aim(ultra=self.difficulty is Difficulty.ULTRA, everyday=True)
        hard = self.difficulty is not Difficulty.NORMAL
        return Position.after(
            load_list(self.list_name), self.rows, hard=hard, aim=aim, day=self.day
        )


@dataclass(frozen=True)
class Drill:
    situation: Situation
    habit: str | None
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


def second_guesses(start: Position, opener: str) -> Iterator[Situation]:
    """Yield the likeliest word after each colouring of the opener, the largest group first."""
    groups = sorted(buckets(opener, start.candidates).items(), key=lambda group: -len(group[1]))
    for pattern, left in groups:
        if len(left) in WORDS_LEFT and (polite := start.words.inoffensive(left)):
            yield replace(Situation.of(start, polite[0]), rows=(Row(opener, pattern),))


def drills_key(*, hard: bool) -> TableKey:
    rules = f"{mode_name(hard)}, everyday words, cost {CLEAR_COST}"
    return TableKey(load_list(DEFAULT_LIST), f"drills-{mode_name(hard)}", rules, _VERSION)


def drills_table(drills: Iterable[Drill]) -> Table:
    rows = [(one.key, one.habit, one.best, one.tempting_cost) for one in drills]
    return Table(pd.DataFrame(rows, columns=["key", "habit", "best", "tempting_cost"]))


@cache
def shipped_drills(*, hard: bool) -> tuple[Drill, ...]:
    table = read_table(drills_key(hard=hard))
    rows = table.frame.to_numpy() if table else ()
    return tuple(Drill(Situation.from_key(key), *rest) for key, *rest in rows)
