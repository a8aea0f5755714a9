"""The one judge of a position: its best guess, and what any other costs against that.

Every screen that coaches asks here, and only words the answer. See docs/coach-methods.md.
"""

import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from cachetools import LRUCache

from wordle_core.coach.estimate import best_estimated, estimated
from wordle_core.coach.judgement import Comparison, Judgement
from wordle_core.coach.opening import Opener, looked_up, ranked_openers
from wordle_core.coach.outlook import Outlook, engine_for, played_out
from wordle_core.coach.position import Board, Position, board_after
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.clues import groups_by_pattern
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.stopping import Stop

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.ranking import Ranking

_SHARE_FOR_THE_BEST = 0.7  # of the time; the rest is for the guess that was played
_MOST_WORDS_TO_TELL_APART = 12
_MOST_OUTCOMES_KEPT = 100_000  # in the cache below: under 10 MB

_Question = tuple[Conditions, tuple[Row, ...], str | None]  # a board, and a guess or "the best"


def _size_in_outcomes(found: Outlook) -> int:
    """Measure a cached outlook by its outcomes, and by 20 more for all else that it holds."""
    return 20 + len(found.outcomes)


# Many games start alike, and the early turns take longest to prove.
_proven: LRUCache[_Question, Outlook] = LRUCache(_MOST_OUTCOMES_KEPT, _size_in_outcomes)
_proven_lock = threading.Lock()


def judge(position: Position, guess: str, stop: Stop, seconds: float | None = None) -> Judgement:
    """Judge a legal guess. What is not proven within `seconds` is marked as provisional."""
    with stop.within(seconds) as clock:

        def compare(position: Position) -> Comparison:
            engines = _Engines(position)
            with clock.within(seconds and _SHARE_FOR_THE_BEST * seconds) as sooner:
                advised = _outlook(position, None, sooner, engines)
            if guess == advised.guess:
                return Comparison(position, played=advised, advised=advised)
            return Comparison(position, _outlook(position, guess, clock, engines), advised)

        return _judged_by(compare, position)


def estimated_judgement(position: Position, guess: str) -> Judgement:
    """Judge a legal guess on one classic board at once, by the estimate and with no search."""

    def compare(position: Position) -> Comparison:
        played = estimated_outlook(position, guess)
        return Comparison(position, played, advised=estimated_outlook(position, None))

    return _judged_by(compare, position)


def _judged_by(compare: Callable[[Position], Comparison], position: Position) -> Judgement:
    """Compare as the Helper does; and in the real game, again with no record of past answers."""
    informed = compare(position)
    if position.conditions.day is None or informed.cost <= 0:
        return Judgement(informed, fair=informed)
    uninformed = compare(board_after(replace(position.conditions, day=None), position.rows))
    fair = uninformed if uninformed.cost < informed.cost else informed
    return Judgement(informed, fair, is_provisional=not uninformed.certainty.is_final)


def outlook(position: Position, guess: str | None, stop: Stop) -> Outlook:
    """Return the outlook of a guess or, with None, of the guess that the Helper advises."""
    return _outlook(position, guess, stop, _Engines(position))


def _outlook(position: Position, guess: str | None, stop: Stop, engines: "_Engines") -> Outlook:
    if not isinstance(position, Board) or position.conditions.adversary:
        from wordle_core.coach.variants import variant_outlook

        return variant_outlook(position, guess)
    if position.rows:
        return _searched(position, guess, stop, engines)
    return _opening_outlook(position, guess, stop)


def estimated_outlook(position: Position, guess: str | None) -> Outlook:
    """Do as `outlook` for one classic board, with the estimate in place of any search."""
    (board,) = position.boards
    if guess is None and (openers := ranked_openers(board)):
        guess = openers[0].word
    if guess is None:
        return best_estimated(board)[0]
    return looked_up(board, guess) or estimated(board, guess)


def best_guesses(
    board: Board, engine: "Engine", keep: int, stop: Stop
) -> tuple["Ranking", list[str]]:
    """Rank the guesses by the board's aim, and return the ranking with its words, best first.

    An offensive word is listed only where no other will do, as when it is the only word left.
    """
    from wordle_core.solver.exact.ranking import rank_guesses

    played = len(board.rows)
    # Once a limit of the player's own has gone by, the game's is left.
    left = board.guesses_left if board.guesses_left > 0 else MAX_GUESSES - played
    within = board.aim.within - played if board.aim.within else None
    wanted = keep
    while True:
        ranking = rank_guesses(engine, engine.root(left), wanted, stop, within=within)
        ranks = {
            engine.matrix.words[guess]: (-ranking.wins.get(guess, 0), total)
            for guess, total in ranking.totals.items()
        }
        words = _in_order(board, ranks)
        polite = board.words.inoffensive(words)
        if polite or len(words) < wanted or stop.stopped:
            return ranking, polite or words
        wanted = keep + len(words)


def _in_order(board: Board, ranks: Mapping[str, tuple[float, float]]) -> list[str]:
    """Sort words by rank. Among equals, those likelier to win now come first, then the commoner."""
    return sorted(
        board.words.commonest_first(ranks),
        key=lambda word: (ranks[word], -board.chances.get(word, -1)),
    )


def _searched(board: Board, guess: str | None, stop: Stop, engines: "_Engines") -> Outlook:
    """Search for an outlook, unless it has been proven lately."""
    key = (board.conditions, board.rows, guess)
    with _proven_lock:
        known = _proven.get(key)
    if known:
        return known
    word = guess or _obvious_guess(board)
    if word is None:
        _ranking, (word, *_tied) = best_guesses(board, engines.plain, keep=1, stop=stop)
    found = played_out(board, word, partial(engines.having, word), stop)
    if guess is None and stop.stopped:  # a better word may not have been reached
        return replace(found, certainty=Certainty.PROVISIONAL)
    if found.certainty.is_proven:
        with _proven_lock:
            _proven[key] = found
    return found


def _obvious_guess(board: Board) -> str | None:
    """Return the likeliest word if it tells all the others apart, since nothing can beat that."""
    word = board.candidates[0]
    if len(board.candidates) > _MOST_WORDS_TO_TELL_APART or word in board.words.offensive:
        return None
    return word if len(groups_by_pattern(word, board.candidates)) == len(board.candidates) else None


class _Engines:
    """Makes a board's engine once, and only if it is needed. Its searches share what they prove."""

    def __init__(self, position: Position) -> None:
        self._board = position.boards[0]

    @cached_property
    def plain(self) -> "Engine":
        return engine_for(self._board)

    def having(self, guess: str) -> "Engine":
        board = self._board
        if board.conditions.everyday and not board.is_everyday(guess):
            return engine_for(board, guess)
        return self.plain


def _opening_outlook(start: Board, guess: str | None, stop: Stop) -> Outlook:
    conditions = start.conditions
    if guess is None and (openers := ranked_openers(start)):
        if conditions.everyday or conditions.day:
            guess = openers[0].word
        elif openers[0].is_proven and conditions.difficulty is Difficulty.ULTRA:
            return _best_ultra_opener(start, openers, stop)
        elif openers[0].is_proven:
            guess = openers[0].word
    if guess and (known := looked_up(start, guess)):
        return known
    if conditions.everyday and ranked_openers(start):  # its rivals were rated with every word
        any_word = replace(start, conditions=replace(conditions, everyday=False))
        found = _searched_opening(any_word, guess, stop)
        return replace(found, certainty=min(found.certainty, Certainty.ESTIMATE))
    return _searched_opening(start, guess, stop)


def _searched_opening(start: Board, guess: str | None, stop: Stop) -> Outlook:
    return _searched(start, guess, stop, _Engines(start))


def _best_ultra_opener(start: Board, openers: list[Opener], stop: Stop) -> Outlook:
    """Search only a few: under Ultra an opener needs at least what it does in hard mode."""
    best = _searched_opening(start, openers[0].word, stop)
    for opener in openers[1:]:
        if stop.stopped or (best.risk == 0 and opener.expected >= best.expected):
            break
        rival = _searched_opening(start, opener.word, stop)
        best = min(best, rival, key=lambda one: (one.risk, one.expected))
    return replace(best, certainty=Certainty.PROVISIONAL) if stop.stopped else best
