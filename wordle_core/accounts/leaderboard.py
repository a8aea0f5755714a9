"""How everyone did on one daily puzzle."""

from collections import Counter
from dataclasses import dataclass

from wordle_core.rules.feedback import Row
from wordle_core.rules.game import Game, Rules, Status
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.storage.database import Database
from wordle_core.storage.history import daily_entries


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str
    is_viewer: bool
    guesses: int | None  # None for a loss
    difficulty: Difficulty
    boards: list[list[Row]]  # with empty words, until the viewer has finished


@dataclass(frozen=True)
class Leaderboard:
    standings: list[Standing]  # of those who opted in
    distribution: Counter[int | None]  # of everyone, without names


def leaderboard(database: Database, rules: Rules, puzzle: int, viewer: str) -> Leaderboard:
    finished = [entry for entry in daily_entries(database, rules, puzzle) if entry[2].game.over]
    viewer_finished = any(player == viewer for player, _, _ in finished)
    listed = [entry for entry in finished if entry[1].on_leaderboard]
    listed.sort(key=lambda entry: (_taken(entry[2].game) or 99, entry[2].id))

    scores = [_taken(record.game) for _, _, record in listed]
    standings = [
        Standing(
            rank=scores.index(score) + 1,
            name=profile.name,
            is_viewer=player == viewer,
            guesses=score,
            difficulty=record.game.rules.difficulty,
            boards=[
                [row if viewer_finished else row._replace(word="") for row in rows]
                for rows in record.game.boards
            ],
        )
        for (player, profile, record), score in zip(listed, scores, strict=True)
    ]
    return Leaderboard(standings, Counter(_taken(record.game) for _, _, record in finished))


def _taken(game: Game) -> int | None:
    return len(game.guesses) if game.status is Status.WON else None
