"""The best next guesses in a position."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from math import prod

from wordle_core.coach.judge import best_guesses, in_order, outlook
from wordle_core.coach.opening import ranked_openers, real_opening
from wordle_core.coach.outlook import engine_for
from wordle_core.coach.position import Position
from wordle_core.coach.why import split_by
from wordle_core.rules.clues import allowed, buckets
from wordle_core.solver.aims import PLAIN
from wordle_core.solver.stopping import CancelledError, Stop

SUGGESTIONS = 5
_TEMPTING_GUESSES = 60
_NOTABLE_GAIN = 0.005  # in guesses or in chance: less would show as nothing


@dataclass(frozen=True)
class Suggestion:
    word: str
    total: int  # guesses still needed, this one included, summed over the candidates
    expected: float  # their mean, by any weights
    worst_bucket: int  # the most words that could be left
    most_guesses: int | None  # in the unluckiest game, this one included
    win_chance: float
    in_time: float | None = None  # the chance to win in time, where the advice goes by that


@dataclass(frozen=True)
class Gain:
    """What the best guess of all has over the best everyday one."""

    word: str
    guesses: float
    chance: float  # of winning in time


@dataclass(frozen=True)
class Advice:
    suggestions: list[Suggestion]  # best first
    exact: bool
    limit_kept: bool  # if not, no play is sure to finish, and the chance to win comes first
    settled: bool  # more time would not change it, though it may be an estimate
    obscure: Gain | None = None


def opening_advice(
    position: Position, keep: int = SUGGESTIONS, *, roughly: bool = False
) -> Advice | None:
    """Advise with no search, if the game is over or the board is empty and has stored openers.

    Stored totals are those of the plain aim. `roughly` offers them for any aim, as estimates.
    """
    if position.over:
        return Advice([], exact=True, limit_kept=position.solved, settled=True)
    is_plain = position.aim == PLAIN
    best = ranked_openers(position)[:keep] if is_plain or roughly or position.day else []
    if not best:
        return None
    means = {one.word: one.expected for one in best}
    if position.day:
        means = {word: round(real_opening(position, word).expected, 10) for word in means}
    suggestions = [_suggestion(position, word, means[word]) for word in in_order(position, means)]
    exact = is_plain and all(one.proven for one in best)
    return Advice(suggestions, exact, all(one.finishes for one in best), settled=True)


def advise(
    position: Position, stop: Stop, *, seconds: float | None = None, keep: int = SUGGESTIONS
) -> Advice:
    """Rank the guesses. What is not proved within `seconds` is marked as inexact."""
    if known := opening_advice(position, keep):
        return known
    if position.boards:
        best = outlook(position, None, stop)
        polite = position.words.inoffensive([best.guess])
        in_time = 1 - best.risk if best.risk else None
        only = [_suggestion(position, word, best.expected, in_time) for word in polite]
        return Advice(only, best.exact, not best.risk, settled=True)
    with stop.within(seconds) as clock:
        advice = _searched(position, keep, clock)
        if not (position.aim.everyday and advice.exact and advice.suggestions):
            return advice
        any_word = _searched(replace(position, aim=replace(position.aim, everyday=False)), 1, clock)
    gain = _gain(position, advice.suggestions[0], any_word)
    return replace(advice, exact=any_word.exact, settled=any_word.exact, obscure=gain)


def _searched(position: Position, keep: int, stop: Stop) -> Advice:
    engine = engine_for(position)
    ranking, words = best_guesses(position, engine, keep, stop)
    suggestions = []
    for word in words[:keep]:
        guess, lengths = engine.matrix.number(word), ranking.game_lengths(engine, word)
        expected = ranking.totals[guess] / position.weight
        in_time = ranking.wins[guess] / position.weight if ranking.wins else None
        suggestions.append(_suggestion(position, word, expected, in_time, lengths))
    limit_kept = ranking.limit_kept and position.guesses_left > 0
    return Advice(suggestions, ranking.exact, limit_kept, settled=ranking.exact)


def _gain(position: Position, everyday: Suggestion, any_word: Advice) -> Gain | None:
    for best in any_word.suggestions:
        ours, theirs = (1.0 if one.in_time is None else one.in_time for one in (everyday, best))
        gain = Gain(best.word, everyday.expected - best.expected, theirs - ours)
        if not position.is_everyday(gain.word) and max(gain.guesses, gain.chance) >= _NOTABLE_GAIN:
            return gain
    return None


def _suggestion(
    position: Position,
    word: str,
    expected: float,
    in_time: float | None = None,
    lengths: dict[str, int] | None = None,
) -> Suggestion:
    games = prod(len(board.candidates) for board in position.unsolved or [position])
    total = sum(lengths.values()) if lengths else round(expected * games)
    most_guesses = max(lengths.values()) if lengths else None
    split = split_by(position, word)
    return Suggestion(word, total, expected, split.largest, most_guesses, split.win_chance, in_time)


@dataclass(frozen=True)
class Trap:
    """Colours that a guess could get, after which no play is sure to finish in time."""

    guess: str
    pattern: str
    words: list[str]


@dataclass(frozen=True)
class TrapSearch:
    traps: list[Trap]
    settled: bool  # if not, time ran out, and there may be others


def tempting_guesses(position: Position) -> list[str]:
    """List the words that a hard-mode player is likeliest to try next."""
    if not position.hard or not position.rows or position.over:
        return []
    return position.words.inoffensive(position.candidates)[:_TEMPTING_GUESSES]


def search_traps(
    position: Position, guesses: Iterable[str], stop: Stop, seconds: float | None = None
) -> TrapSearch:
    """Find which of the legal guesses are proved, in the time, to risk the game."""
    from wordle_core.solver.exact.search import trapped_line

    legal = allowed(guesses, position.rows, position.difficulty)
    engine, traps = engine_for(position, *legal), []
    with suppress(CancelledError), stop.within(seconds) as clock:
        for guess in legal:
            if answers := trapped_line(engine, guess, position.guesses_left, clock):
                words = [engine.matrix.words[answer] for answer in answers]
                (pattern,) = buckets(guess, words)
                traps.append(Trap(guess, pattern, position.words.commonest_first(words)))
        return TrapSearch(traps, settled=not clock.stopped)
    return TrapSearch(traps, settled=False)
