"""Everyone's results, as one viewer may see them. Leagues and the leaderboard both end here."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import pandas as pd

from wordle_core.analysis.standings import scores_frame
from wordle_core.analysis.streaks import is_default_series
from wordle_core.human_model.decoding.favourites import MOST_OPENINGS, Opening
from wordle_core.rules.feedback import Row, rows_for_boards, score
from wordle_core.rules.game import Rules
from wordle_core.rules.records import Mode
from wordle_core.storage.history import History
from wordle_core.storage.league_items import Entry
from wordle_core.storage.leagues import daily_results


class Card(NamedTuple):
    """One person's game of the day."""

    name: str
    rank: int  # equal scores share one
    guesses: int | None  # None for a loss
    hard: bool
    rows: tuple[Row, ...]  # none if no grid was given; wordless if they are unknown or withheld
    is_viewer: bool

    @property
    def words(self) -> list[str]:
        return [row.word for row in self.rows if row.word]


@dataclass(frozen=True)
class Scoreboard:
    series: str
    rules: Rules
    puzzle: int  # the one that is being looked at
    results: Mapping[str, Mapping[int, Entry]] = field(repr=False)  # by name, then by puzzle
    viewer: str | None  # their name, if they are on it
    own_result: Entry | None = field(repr=False)  # the viewer's, once they have finished
    unranked: frozenset[str] = frozenset()  # names that appear on the day alone

    @property
    def viewer_has_finished(self) -> bool:
        return self.own_result is not None

    @property
    def is_classic_game(self) -> bool:
        """Whether it is one board on the usual English list, as every share from a chat is."""
        return is_default_series(self.rules)

    def answer(self, record: Mapping[int, str]) -> str:
        """Return the puzzle's answer, if the viewer has finished it and anyone's game tells it."""
        if self.own_result is None:
            return ""
        return _answer_of(self.own_result) or self._known_answer(self.puzzle, record)

    def cards(self, answer: str) -> list[Card]:
        """List the day's games, best first. Only games that ended on `answer` show their words."""
        played = {
            name: own[self.puzzle] for name, own in self.results.items() if self.puzzle in own
        }
        taken = {name: entry.guesses or self.loss for name, entry in played.items()}
        in_order = sorted(played, key=lambda name: (taken[name], name.casefold()))
        first_place: dict[int, int] = {}
        return [
            Card(
                name,
                rank=first_place.setdefault(taken[name], place),
                guesses=played[name].guesses,
                hard=played[name].hard,
                rows=rows_of(played[name], answer if self.viewer_has_finished else ""),
                is_viewer=name == self.viewer,
            )
            for place, name in enumerate(in_order, 1)
        ]

    def yet_to_play(self) -> list[str]:
        waited_for = [name for name, own in self.results.items() if self.puzzle not in own]
        return sorted(waited_for, key=str.casefold)

    @property
    def loss(self) -> int:
        """What a loss counts, in guesses."""
        return self.rules.max_guesses + 1

    def scores(self, last_puzzle: int) -> pd.DataFrame:
        """Tabulate the scores up to a puzzle: a friend to the east may be a day ahead."""
        rows = [
            (name, *entry[:4])
            for name, own in self.results.items()
            if name not in self.unranked
            for entry in own.values()
            if entry.puzzle <= last_puzzle
        ]
        return scores_frame(rows, loss=self.loss)

    def openings(self, name: str, record: Mapping[int, str]) -> list[Opening]:
        """Return the first rows of a person's earlier games whose answers are known."""
        found = []
        for puzzle in puzzles_with_grids(self.puzzle)[:-1]:
            entry = self.results[name].get(puzzle)
            answer = self._known_answer(puzzle, record)
            if entry and answer and (rows := rows_of(entry, answer)):
                found.append(Opening(answer, rows[0].pattern, rows[0].word))
        return found

    def _known_answer(self, puzzle: int, record: Mapping[int, str]) -> str:
        """Go by the record of the NYT's answers, or else by what most games here ended on."""
        if self.series == "nyt" and puzzle in record:
            return record[puzzle]
        # Of our own puzzles, even our guesses must not depend on a word that the viewer lacks.
        names = self.results.keys() if self.series == "nyt" else self.results.keys() & {self.viewer}
        entries = (self.results[name][puzzle] for name in names if puzzle in self.results[name])
        answers = Counter(filter(None, map(_answer_of, entries)))
        return answers.most_common(1)[0][0] if answers else ""


def puzzles_with_grids(puzzle: int) -> range:
    """Return the puzzles whose grids a scoreboard needs: its own, and those that tell openers."""
    return range(max(puzzle - MOST_OPENINGS, 0), puzzle + 1)


def finished_here(history: History, rules: Rules, puzzle: int) -> Entry | None:
    """Return the player's finished game of one of our puzzles, on its day or from the archive.

    A pasted share or an imported game will not do: anyone could make one up, to see the word.
    """
    player = history.player_id
    for mode in (Mode.DAILY, Mode.ARCHIVE):
        found = daily_results(
            history.connection, rules, of=[player], puzzle=puzzle, verified_only=True, mode=mode
        )
        if found[player]:
            return found[player][puzzle]
    return None


def distinct_names(names: Iterable[str]) -> list[str]:
    """Tell namesakes apart, as "Ada" and "Ada (2)"."""
    distinct: dict[str, None] = {}
    for name in names:
        shown, count = name, 1
        while shown in distinct:
            count += 1
            shown = f"{name} ({count})"
        distinct[shown] = None
    return list(distinct)


def rows_of(entry: Entry, answer: str) -> tuple[Row, ...]:
    """Return a game's rows. They have words only if it is a game of this `answer`."""
    words = entry.words.split()
    patterns = entry.patterns.split()
    if entry.answer:
        rows = rows_for_boards(words, entry.answer.split())
        same_game = entry.answer == answer
    else:
        rows = tuple(map(Row, words or [""] * len(patterns), patterns))
        same_game = bool(answer) and [score(word, answer) for word in words] == patterns
    return rows if same_game else tuple(row._replace(word="") for row in rows)


def _answer_of(entry: Entry) -> str:
    """Return the answer that a game was saved with, or else its winning word if that is known."""
    return entry.answer or (entry.words.rpartition(" ")[2] if entry.guesses else "")
