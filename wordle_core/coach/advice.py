"""The best next guesses in a position."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import prod

from wordle_core.coach.estimate import best_estimated
from wordle_core.coach.judge import best_guesses, outlook
from wordle_core.coach.opening import looked_up, ranked_openers
from wordle_core.coach.outlook import Outlook, coach_threads, engine_for
from wordle_core.coach.position import Board, Position
from wordle_core.coach.why import split_by
from wordle_core.rules.certainty import Certainty
from wordle_core.solver.stopping import Stop

SUGGESTIONS = 5
_NOTABLE_GAIN = 0.005  # in guesses or in chance: less would show as nothing
_LARGEST_TOTAL = 2**53  # beyond this, a float no longer has every digit


@dataclass(frozen=True)
class Suggestion:
    word: str
    # The guesses still needed, this one included, summed over every possible answer. None where
    # several boards have too many combinations of answers to count.
    total: int | None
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
    position: Position
    suggestions: list[Suggestion]  # best first; empty only when the game is over
    certainty: Certainty
    # False if no play is sure to finish, so that the chance to win comes first. None if unknown.
    limit_kept: bool | None
    obscure: Gain | None = None


def advise(
    position: Position, stop: Stop, *, seconds: float | None = None, keep: int = SUGGESTIONS
) -> Advice:
    """Rank the guesses. What is not proven within `seconds` is marked as provisional."""
    if known := known_advice(position, keep):
        return known
    if not isinstance(position, Board):
        best = outlook(position, None, stop)
        return Advice(position, [_suggestion_of(position, best)], best.certainty, not best.risk)
    with stop.within(seconds) as clock:
        advice = _searched(position, keep, clock)
        if not (position.conditions.everyday and advice.certainty.is_proven):
            return advice
        any_word = replace(position, conditions=replace(position.conditions, everyday=False))
        rival = _searched(any_word, keep=1, stop=clock)
    gain = _gain(position, advice.suggestions[0], rival.suggestions[0])
    return replace(advice, certainty=rival.certainty, obscure=gain)


def known_advice(position: Position, keep: int = SUGGESTIONS) -> Advice | None:
    """Advise with no search, if the game is over or its first turn can be looked up."""
    if position.over:
        return Advice(position, [], Certainty.PROVEN, limit_kept=position.solved)
    if not isinstance(position, Board):
        return None
    conditions = position.conditions
    openers = ranked_openers(position)[:keep]
    if not openers or not (conditions.is_textbook or conditions.everyday or conditions.day):
        return None
    suggestions = []
    for opener in openers:
        known = looked_up(position, opener.word)
        expected = round(known.expected, 10) if known and conditions.day else opener.expected
        suggestions.append(_suggestion(position, opener.word, expected))
    is_proven = conditions.is_textbook and all(opener.is_proven for opener in openers)
    certainty = Certainty.PROVEN if is_proven else Certainty.ESTIMATE
    limit_kept = all(opener.finishes for opener in openers)
    return Advice(position, suggestions, certainty, limit_kept)


def estimated_advice(board: Board) -> Advice:
    """Advise at once, by the estimate, for a page to show until the search has its answer."""
    outlooks = [one for one in best_estimated(board) if one.risk < 1]
    suggestions = [_suggestion_of(board, one) for one in outlooks[:SUGGESTIONS]]
    return Advice(board, suggestions, Certainty.PROVISIONAL, limit_kept=None)


def _searched(board: Board, keep: int, stop: Stop) -> Advice:
    engine = engine_for(board, threads=coach_threads())
    ranking, words = best_guesses(board, engine, keep, stop)
    suggestions = []
    for word in words[:keep]:
        guess = engine.matrix.number(word)
        expected = ranking.totals[guess] / board.weight
        in_time = ranking.wins[guess] / board.weight if ranking.wins else None
        lengths = ranking.game_lengths(engine, word)
        suggestions.append(_suggestion(board, word, expected, in_time, lengths))
    limit_kept = ranking.limit_kept if board.guesses_left > 0 else False
    return Advice(board, suggestions, ranking.certainty, limit_kept)


def _gain(board: Board, everyday: Suggestion, best: Suggestion) -> Gain | None:
    """Say what the best guess of all would gain, if it is an obscure word and gains enough."""

    def chance_to_win(suggestion: Suggestion) -> float:
        return 1.0 if suggestion.in_time is None else suggestion.in_time

    guesses = everyday.expected - best.expected
    chance = chance_to_win(best) - chance_to_win(everyday)
    if board.is_everyday(best.word) or max(guesses, chance) < _NOTABLE_GAIN:
        return None
    return Gain(best.word, guesses, chance)


def _suggestion_of(position: Position, found: Outlook) -> Suggestion:
    in_time = 1 - found.risk if found.risk else None
    return _suggestion(position, found.guess, found.expected, in_time)


def _suggestion(
    position: Position,
    word: str,
    expected: float,
    in_time: float | None = None,
    lengths: Mapping[str, int] | None = None,
) -> Suggestion:
    """Describe a guess. `lengths` has the guesses that each answer takes, where they are known."""
    games = prod(len(board.candidates) for board in position.unsolved)
    total = sum(lengths.values()) if lengths else round(expected * games)
    split = split_by(position, word)
    return Suggestion(
        word=word,
        total=total if total <= _LARGEST_TOTAL else None,
        expected=expected,
        worst_bucket=split.largest,
        most_guesses=max(lengths.values()) if lengths else None,
        win_chance=split.win_chance,
        in_time=in_time,
    )
