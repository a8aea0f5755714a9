"""The best next guesses in a position, and the tempting ones that walk into a trap."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordle_core.coach.position import Position
from wordle_core.results.openers import stored_openers
from wordle_core.rules.clues import buckets
from wordle_core.solver.stopping import Stop

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.ranking import Ranking

SUGGESTIONS = 5
_TEMPTING_GUESSES = 60


@dataclass(frozen=True)
class Suggestion:
    word: str
    total: int  # guesses still needed, this one included, summed over the candidates
    expected: float
    worst_bucket: int  # the most words that could be left
    most_guesses: int | None  # in the unluckiest game, this one included
    win_chance: float


@dataclass(frozen=True)
class Advice:
    suggestions: list[Suggestion]  # best first
    exact: bool
    limit_kept: bool  # if not, no way was found to be sure of finishing, and totals ignore it


@dataclass(frozen=True)
class Trap:
    """Colours that a guess could get, after which no play is sure to finish in time."""

    guess: str
    pattern: str
    words: list[str]


def opening_advice(position: Position, keep: int = SUGGESTIONS) -> Advice | None:
    """Advice with no search: for a solved game, or an empty board whose openers are stored."""
    if position.solved:
        return Advice([], exact=True, limit_kept=True)
    if position.rows:
        return None
    openers = stored_openers(position.words, hard=position.hard, or_survey=True)
    if openers is None:
        return None
    best = openers[openers["total"].notna() & ~openers["word"].isin(position.words.offensive)].head(
        keep
    )
    totals = dict(zip(best["word"], best["total"].astype(int).tolist(), strict=True))
    suggestions = [
        _suggestion(position, word, totals[word], None) for word in in_order(position, totals)
    ]
    return Advice(
        suggestions, bool(best["proven"].all()), bool(best["finishes"].fillna(False).all())
    )


def advise(
    position: Position, stop: Stop, *, seconds: float | None = None, keep: int = SUGGESTIONS
) -> Advice:
    if known := opening_advice(position, keep):
        return known
    engine = engine_for(position)
    ranking, totals = best_guesses(position, engine, position.guesses_left, keep, stop, seconds)
    suggestions = [
        _suggestion(position, word, totals[word], ranking.longest_game(engine, word))
        for word in in_order(position, totals)[:keep]
    ]
    return Advice(suggestions, ranking.exact, ranking.branch.left == position.guesses_left)


def engine_for(position: Position) -> "Engine":
    """An engine for which this position is the start."""
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.matrix import PatternMatrix

    return Engine(PatternMatrix(position.candidates, position.legal_guesses()), hard=position.hard)


def best_guesses(
    position: Position, engine: "Engine", left: int, keep: int, stop: Stop, seconds: float | None
) -> tuple["Ranking", dict[str, int]]:
    """The ranking, and its totals by word without the offensive ones."""
    from wordle_core.solver.exact.ranking import rank_guesses

    spare = 0
    while True:
        ranking = rank_guesses(engine, engine.root(left), keep + spare, stop, seconds)
        totals = {engine.matrix.words[guess]: total for guess, total in ranking.totals.items()}
        polite = {
            word: total for word, total in totals.items() if word not in position.words.offensive
        }
        if polite or len(totals) < keep + spare or stop.stopped:
            return ranking, polite
        spare = len(totals)


def in_order(position: Position, totals: dict[str, int]) -> list[str]:
    """Among equal totals: words that could win now, and then commoner words."""
    could_win = set(position.candidates)
    return sorted(
        position.words.commonest_first(totals),
        key=lambda word: (totals[word], word not in could_win),
    )


def tempting_guesses(position: Position) -> list[str]:
    """The words that a hard-mode player is likeliest to try next."""
    if not position.hard or not position.rows or position.solved:
        return []
    return position.words.inoffensive(position.candidates)[:_TEMPTING_GUESSES]


def find_traps(position: Position, guesses: Iterable[str], stop: Stop) -> list[Trap]:
    """Those of the legal guesses that are proved, before any stop, to risk the game."""
    from wordle_core.solver.exact.search import trapped_line

    engine, traps = engine_for(position), []
    legal = set(engine.matrix.words)
    for guess in guesses:
        if guess in legal and (answers := trapped_line(engine, guess, position.guesses_left, stop)):
            words = [engine.matrix.words[answer] for answer in answers]
            (pattern,) = buckets(guess, words)
            traps.append(Trap(guess, pattern, position.words.commonest_first(words)))
    return traps


def _suggestion(position: Position, word: str, total: int, most_guesses: int | None) -> Suggestion:
    candidates: Sequence[str] = position.candidates
    others = (candidate for candidate in candidates if candidate != word)
    worst = max(map(len, buckets(word, others).values()), default=0)
    chance = (word in candidates) / len(candidates)
    return Suggestion(word, total, total / len(candidates), worst, most_guesses, chance)
