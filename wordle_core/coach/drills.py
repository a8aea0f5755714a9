"""Positions where an everyday guess is clearly better than a tempting one, with their proofs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

import pandas as pd

from wordle_core.coach.best_play import best_play_after, totals_near_best
from wordle_core.coach.choice import SLIGHT_COST, Choice
from wordle_core.coach.position import Position
from wordle_core.errors import InputError
from wordle_core.results.openers import mode_name
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row, parse_row
from wordle_core.rules.game import Game
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import DEFAULT_LIST, WordList, load_list
from wordle_core.solver.aims import Aim
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, read_table

MARGIN = SLIGHT_COST  # a guess that costs no more than this over the best everyday one is right
CLEAR_COST = 2 * MARGIN  # what the tempting guess must cost
WORDS_LEFT = range(3, 61)  # with fewer there is no choice, and more cannot be held in mind
_VERSION = 1  # raise it when what counts as a drill, or as an everyday word, changes


@dataclass(frozen=True)
class Situation:
    """What a drill is made from. Its key is what a player's progress is filed under."""

    list_name: str
    difficulty: Difficulty
    rows: tuple[Row, ...]
    tempting: str

    @classmethod
    def of(cls, position: Position, tempting: str) -> "Situation":
        return cls(position.words.name, position.difficulty, position.rows, tempting)

    @classmethod
    def from_key(cls, key: str) -> "Situation":
        try:
            list_name, difficulty, *rows, tempting = key.split()
            return cls(list_name, Difficulty(difficulty), tuple(map(parse_row, rows)), tempting)
        except ValueError as error:
            raise InputError("That is not the name of a drill.") from error

    @property
    def key(self) -> str:
        return " ".join([self.list_name, self.difficulty, *map(":".join, self.rows), self.tempting])

    def came_up_in(self, game: Game) -> bool:
        turn = len(self.rows)
        return game.boards[0][:turn] == self.rows and self.tempting in game.guesses[turn : turn + 1]

    def position(self) -> Position:
        hard, ultra = self.difficulty is Difficulty.HARD, self.difficulty is Difficulty.ULTRA
        return Position.after(load_list(self.list_name), self.rows, hard=hard, aim=Aim(ultra=ultra))


@dataclass(frozen=True)
class Drill:
    """Costs are in guesses, over the best everyday word: an obscure word's may be negative."""

    situation: Situation
    habit: str | None
    best: str
    tempting_cost: float
    right: Mapping[str, float] = field(hash=False)  # every legal guess within the margin

    @property
    def key(self) -> str:
        return self.situation.key


def prove_drill(situation: Situation, stop: Stop) -> Drill | None:
    """None if the tempting guess is not clearly worse. Raises CancelledError if stopped."""
    position = situation.position()
    size, tempting = len(position.candidates), position.checked_guess(situation.tempting)
    if size not in WORDS_LEFT:
        return None
    tempted = best_play_after(position, tempting, stop).total
    needed = tempted - CLEAR_COST * size + 1e-9
    found = totals_near_best(position, everyday_words(position.words), MARGIN, needed, stop)
    stop.check()
    if found is None:
        return None
    best, totals = found
    right = {word: (total - totals[best]) / size for word, total in totals.items()}
    cost = (tempted - totals[best]) / size
    return Drill(situation, Choice(position, tempting, cost, best).habit, best, cost, right)


def second_guesses(words: WordList, opener: str, difficulty: Difficulty) -> Iterator[Situation]:
    """After each colouring of the opener, likeliest first, the commonest word that fits."""
    groups = sorted(buckets(opener, words.answers).items(), key=lambda group: -len(group[1]))
    for pattern, left in groups:
        if len(left) in WORDS_LEFT and (polite := words.inoffensive(left)):
            rows = (Row(opener, pattern),)
            yield Situation(words.name, difficulty, rows, words.commonest_first(polite)[0])


def drills_key(*, hard: bool) -> TableKey:
    rules = f"{mode_name(hard)}, no guess limit, margin {MARGIN}"
    return TableKey(load_list(DEFAULT_LIST), f"drills-{mode_name(hard)}", rules, _VERSION)


def drills_table(drills: Iterable[Drill]) -> Table:
    rows = [
        (one.key, one.habit, one.best, one.tempting_cost, [*one.right], [*one.right.values()])
        for one in drills
    ]
    columns = ["key", "habit", "best", "tempting_cost", "right_words", "right_costs"]
    return Table(pd.DataFrame(rows, columns=columns))


@cache
def shipped_drills(*, hard: bool) -> tuple[Drill, ...]:
    table = read_table(drills_key(hard=hard))
    return tuple(
        Drill(Situation.from_key(key), habit, best, cost, dict(zip(words, costs, strict=True)))
        for key, habit, best, cost, words, costs in (table.frame.to_numpy() if table else ())
    )
