"""A summary of each reviewed game, kept so that a long history is reviewed only once.

A summary is filed under a checksum of its game, and holds only figures and the words that the coach
advised. It names no player and lists no guesses, so all players share it, and none need delete it.
"""

import hashlib
import json
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from cachetools import LRUCache

from wordle_core.coach.estimate import CALIBRATION_FILE
from wordle_core.coach.outlook import coach_threads
from wordle_core.coach.past_weights import COEFFICIENTS_FILE
from wordle_core.coach.played import Played
from wordle_core.coach.review import Review, review_turns
from wordle_core.coach.verdict import Verdict
from wordle_core.memory import working_memory
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.words import DEFAULT_LIST, LIST_NAMES, checksum, load_list
from wordle_core.solver.catalogue import ALGORITHM_VERSION
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table
from wordle_core.storage.table_files import cache_dir

_VERSION = 1  # raise it when the judge, or a summary, would come out differently
_SECONDS_A_GAME: float | None = 5
_SECONDS_BETWEEN_SAVES = 10
_MOST_KEPT = 20_000


class Mistake(NamedTuple):
    """A turn that cost anything."""

    habit: str
    turn: int  # counted from 1
    best: str | None
    cost: float


@dataclass(frozen=True, slots=True)
class Summary:
    opener_cost: float
    cost: float
    saved_by_luck: float
    skill: int
    typical_skill: int | None
    luck: int
    certainty: Certainty
    mistakes: tuple[Mistake, ...]

    @classmethod
    def of(cls, reviewed: Review) -> "Summary":
        verdict = Verdict(reviewed)
        costly = (turn for turn in reviewed.turns if turn.cost > 0)
        return cls(
            opener_cost=reviewed.turns[0].cost,
            cost=reviewed.cost,
            saved_by_luck=reviewed.luck,
            skill=verdict.skill,
            typical_skill=verdict.typical_skill,
            luck=verdict.luck,
            certainty=reviewed.certainty,
            mistakes=tuple(Mistake(one.habit, one.number, one.best, one.cost) for one in costly),
        )

    @classmethod
    def from_json(cls, text: str) -> "Summary":
        opener_cost, cost, saved, skill, typical, luck, certainty, mistakes = json.loads(text)
        turns = tuple(Mistake(*mistake) for mistake in mistakes)
        return cls(opener_cost, cost, saved, skill, typical, luck, Certainty(certainty), turns)


Reviewed = list[tuple[Played, Summary]]


def summarise(games: Sequence[Played], stop: Stop) -> Reviewed:
    """Review the games that have no summary yet, in order and until stopped. Return `summaries`."""
    store = _store_in(cache_dir())

    def summarise_one(game: Played) -> None:
        if stop.stopped or store.get(game):
            return
        with working_memory.counting(check=stop.check), stop.within(_SECONDS_A_GAME) as clock:
            reviewed = review_turns(game, clock)
        if not stop.stopped:
            store.add(game, Summary.of(reviewed))

    with ThreadPoolExecutor(coach_threads()) as pool:
        for done, _ in enumerate(pool.map(summarise_one, games), start=1):
            stop.progress = done / len(games)
            store.save(unless_within=_SECONDS_BETWEEN_SAVES)
    store.save()
    return summaries(games)


def summaries(games: Sequence[Played]) -> Reviewed:
    """Pair each game that has been summarised with its summary."""
    store = _store_in(cache_dir())
    return [(game, summary) for game in games if (summary := store.get(game))]


class _Store:
    """The summaries in memory, and a table of those that are final and of a shipped list."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._summaries: LRUCache[str, Summary] = LRUCache(_MOST_KEPT)
        self._unsaved: dict[str, str] = {}
        self._saved_at = time.monotonic()
        for key, text in _saved_summaries().items():
            self._summaries[key] = Summary.from_json(text)

    def get(self, game: Played) -> Summary | None:
        with self._lock:
            return self._summaries.get(_checksum_of(game))

    def add(self, game: Played, summary: Summary) -> None:
        key = _checksum_of(game)
        is_anyones = game.words.name in LIST_NAMES  # the words of an own list are its owner's
        with self._lock:
            self._summaries[key] = summary
            if is_anyones and summary.certainty.is_final:
                self._unsaved[key] = json.dumps(astuple(summary))

    def save(self, unless_within: float = 0) -> None:
        """Add the new summaries to the table, unless that was done in the last so many seconds."""
        with self._lock:
            if not self._unsaved or time.monotonic() - self._saved_at < unless_within:
                return
            newest = list((_saved_summaries() | self._unsaved).items())[-_MOST_KEPT:]
            keep_table(_table_key(), Table(pd.DataFrame(newest, columns=["game", "summary"])))
            self._unsaved = {}
            self._saved_at = time.monotonic()


@cache
def _store_in(_folder: Path) -> _Store:
    return _Store()


def _saved_summaries() -> dict[str, str]:
    """Read the table afresh, since another process may have added to it."""
    table = read_table(_table_key(), cache_dir())
    return dict(zip(table.frame["game"], table.frame["summary"], strict=True)) if table else {}


@cache
def _table_key() -> TableKey:
    fits = checksum(file.read_text("utf-8") for file in (CALIBRATION_FILE, COEFFICIENTS_FILE))
    rules = f"summaries {_VERSION}, fits {fits}"
    return TableKey(load_list(DEFAULT_LIST), "summaries", rules, ALGORITHM_VERSION)


def _checksum_of(game: Played) -> str:
    """Cover all that a review depends on. Games that are summarised have no aim of their own."""
    conditions, day = game.conditions, game.conditions.day
    facts = [
        conditions.words.fingerprint,
        conditions.difficulty,
        conditions.everyday,
        conditions.adversary,
        day and (day.puzzle, day.later_answers),
        game.answers,
        game.guesses,
    ]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:24]
