"""The best next guesses in a position."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from wordle_core.coach.position import Position
from wordle_core.results.openers import stored_openers
from wordle_core.rules.clues import allowed, buckets
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.usage import everyday_words
from wordle_core.solver.aims import PLAIN
from wordle_core.solver.stopping import CancelledError, Stop

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.ranking import Ranking

SUGGESTIONS = 5
_TEMPTING_GUESSES = 60
_WORTH_A_MENTION = 0.005  # in guesses or in chance: less would show as nothing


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
    obscure: Gain | None = None


def opening_advice(
    position: Position, keep: int = SUGGESTIONS, *, roughly: bool = False
) -> Advice | None:
    """Advice with no search: for a game that is over, or an empty board whose openers are stored.

    Stored totals are those of the plain aim. `roughly` offers them for any aim, as estimates.
    """
    if position.over:
        return Advice([], exact=True, limit_kept=position.solved)
    words, is_plain = position.words, position.aim == PLAIN
    if position.rows or not (is_plain or roughly):
        return None
    openers = stored_openers(words, hard=position.hard, or_survey=True)
    if openers is None:
        return None
    offered = words.inoffensive(position.aim.allowed(words))
    best = openers[openers["total"].notna() & openers["word"].isin(offered)].head(keep)
    totals = dict(zip(best["word"], best["total"].astype(int).tolist(), strict=True))
    suggestions = [
        _suggestion(position, word, totals[word], totals[word] / len(words.answers))
        for word in in_order(position, totals)
    ]
    exact = is_plain and bool(best["proven"].all())
    return Advice(suggestions, exact, bool(best["finishes"].fillna(False).all()))


def advise(
    position: Position, stop: Stop, *, seconds: float | None = None, keep: int = SUGGESTIONS
) -> Advice:
    """What is not proved within `seconds` is the best found, marked as inexact."""
    if known := opening_advice(position, keep):
        return known
    with stop.within(seconds) as clock:
        advice = _searched(position, keep, clock)
        if not (position.aim.everyday and advice.exact and advice.suggestions):
            return advice
        any_word = _searched(replace(position, aim=replace(position.aim, everyday=False)), 1, clock)
    gain = _gain(position, advice.suggestions[0], any_word)
    return replace(advice, exact=any_word.exact, obscure=gain)


def _searched(position: Position, keep: int, stop: Stop) -> Advice:
    engine, aim, played = engine_for(position), position.aim, len(position.rows)
    # Once an aim's own deadline has gone by, the game's is left.
    left = position.guesses_left if position.guesses_left > 0 else MAX_GUESSES - played
    within = aim.within - played if aim.within else None
    ranking, words = best_guesses(position, engine, left, keep, stop, within)
    suggestions = []
    for word in words[:keep]:
        guess, lengths = engine.matrix.number(word), ranking.game_lengths(engine, word)
        expected = ranking.totals[guess] / position.weight
        total = sum(lengths.values()) if lengths else round(expected * len(position.candidates))
        longest = max(lengths.values()) if lengths else None
        in_time = ranking.wins[guess] / position.weight if ranking.wins else None
        suggestions.append(_suggestion(position, word, total, expected, longest, in_time))
    return Advice(suggestions, ranking.exact, ranking.limit_kept and position.guesses_left > 0)


def _gain(position: Position, everyday: Suggestion, any_word: Advice) -> Gain | None:
    for best in any_word.suggestions:
        ours, theirs = (1.0 if one.in_time is None else one.in_time for one in (everyday, best))
        gain = Gain(best.word, everyday.expected - best.expected, theirs - ours)
        is_obscure = best.word not in {*everyday_words(position.words), *position.candidates}
        if is_obscure and max(gain.guesses, gain.chance) >= _WORTH_A_MENTION:
            return gain
    return None


def engine_for(position: Position, *also: str) -> "Engine":
    """An engine that starts here, and knows the guesses that the aim allows and `also` these."""
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.matrix import PatternMatrix

    guesses = dict.fromkeys(
        [*position.aim.allowed(position.words, position.legal_guesses()), *also]
    )
    return Engine(PatternMatrix(position.candidates, guesses), hard=position.hard, aim=position.aim)


def best_guesses(
    position: Position,
    engine: "Engine",
    left: int,
    keep: int,
    stop: Stop,
    within: int | None = None,
) -> tuple["Ranking", list[str]]:
    """The ranking, and its words in order, without the offensive ones."""
    from wordle_core.solver.exact.ranking import rank_guesses

    spare = 0
    while True:
        ranking = rank_guesses(engine, engine.root(left), keep + spare, stop, within=within)
        ranks = {
            engine.matrix.words[guess]: (-ranking.wins.get(guess, 0), total)
            for guess, total in ranking.totals.items()
        }
        polite = position.words.inoffensive(in_order(position, ranks))
        if polite or len(ranks) < keep + spare or stop.stopped:
            return ranking, polite
        spare = len(ranks)


def in_order(position: Position, ranks: Mapping[str, float | tuple[float, float]]) -> list[str]:
    """Least first. Among equals: words likelier to win now, and then commoner words."""
    return sorted(
        position.words.commonest_first(ranks),
        key=lambda word: (ranks[word], -position.chances.get(word, -1)),
    )


def _suggestion(
    position: Position,
    word: str,
    total: int,
    expected: float,
    most_guesses: int | None = None,
    in_time: float | None = None,
) -> Suggestion:
    others = (candidate for candidate in position.candidates if candidate != word)
    worst = max(map(len, buckets(word, others).values()), default=0)
    chance = position.chances.get(word, 0.0)
    return Suggestion(word, total, expected, worst, most_guesses, chance, in_time)


@dataclass(frozen=True)
class Trap:
    """Colours that a guess could get, after which no play is sure to finish in time."""

    guess: str
    pattern: str
    words: list[str]


@dataclass(frozen=True)
class TrapSearch:
    traps: list[Trap]
    exact: bool  # if not, time ran out, and there may be others


def tempting_guesses(position: Position) -> list[str]:
    """The words that a hard-mode player is likeliest to try next."""
    if not position.hard or not position.rows or position.over:
        return []
    return position.words.inoffensive(position.candidates)[:_TEMPTING_GUESSES]


def search_traps(position: Position, guesses: Iterable[str], stop: Stop) -> TrapSearch:
    """Those of the legal guesses that are proved, before any stop, to risk the game."""
    from wordle_core.solver.exact.search import trapped_line

    legal = allowed(
        filter(position.words.__contains__, guesses), position.rows, position.difficulty
    )
    engine, traps = engine_for(position, *legal), []
    with suppress(CancelledError):
        for guess in legal:
            if answers := trapped_line(engine, guess, position.guesses_left, stop):
                words = [engine.matrix.words[answer] for answer in answers]
                (pattern,) = buckets(guess, words)
                traps.append(Trap(guess, pattern, position.words.commonest_first(words)))
    return TrapSearch(traps, not stop.stopped)
