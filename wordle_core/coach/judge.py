"""The one judge of a position: its best guess, and what any other costs against that.

Every screen that coaches asks here, and only words the answer. See docs/coach-methods.md.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from wordle_core.coach.judgement import Judgement
from wordle_core.coach.opening import Opener, estimated, opening_outlook, ranked_openers
from wordle_core.coach.outlook import Outlook, engine_for, played_out
from wordle_core.coach.position import Position
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.solver.stopping import Stop

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.ranking import Ranking

_SHARE_FOR_THE_BEST = 0.7  # of the time
_HASTY_RIVALS = 20


def judge(
    position: Position, guess: str, stop: Stop, seconds: float | None = None, hasty: bool = False
) -> Judgement:
    """Judge a legal guess. What is not proved within `seconds` is marked as unsettled.

    So is the estimate that a `hasty` caller gets where a search would wait for the compiler.
    """
    from wordle_core.solver.exact.stand_in import NeedsKernelsError

    try:
        with stop.within(seconds) as clock:
            with clock.within(seconds and _SHARE_FOR_THE_BEST * seconds) as sooner:
                advised = outlook(position, None, sooner)
            played = advised if guess == advised.guess else outlook(position, guess, clock)
    except NeedsKernelsError:
        if not hasty:
            raise
        rivals = (estimated(position, word) for word in position.candidates[:_HASTY_RIVALS])
        advised = min(rivals, key=lambda one: one.expected)
        played = replace(estimated(position, guess), settled=False)
    return Judgement(position, played, advised)


def outlook(position: Position, guess: str | None, stop: Stop) -> Outlook:
    """Return the outlook of a guess, or with none of the one that the Helper advises."""
    if not position.is_classic:
        from wordle_core.coach.variants import variant_outlook

        return variant_outlook(position, guess)
    if guess is None:
        return _best_play(position, stop)
    if not position.rows:
        return opening_outlook(position, guess, stop)
    return played_out(position, guess, engine_for(position, guess), stop)


def _best_play(position: Position, stop: Stop) -> Outlook:
    openers, aim = ranked_openers(position), position.aim
    if openers and (aim.everyday or (openers[0].proven and not aim.ultra)):
        tied = {one.word: 0 for one in openers[:10] if one.expected == openers[0].expected}
        return opening_outlook(position, in_order(position, tied)[0], stop)
    if openers and openers[0].proven:
        return _best_ultra_opener(position, openers, stop)
    engine = engine_for(position)
    ranking, words = best_guesses(position, engine, 1, stop)
    best = words[0] if words else engine.matrix.words[next(iter(ranking.totals))]
    return played_out(position, best, engine, stop)


def best_guesses(
    position: Position, engine: "Engine", keep: int, stop: Stop
) -> tuple["Ranking", list[str]]:
    """Rank the guesses by the position's aim. The words come in order, with no offensive one."""
    from wordle_core.solver.exact.ranking import rank_guesses

    played, spare = len(position.rows), 0
    # Once an aim's own deadline has gone by, the game's is left.
    left = position.guesses_left if position.guesses_left > 0 else MAX_GUESSES - played
    within = position.aim.within - played if position.aim.within else None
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
    """Sort words by rank. Among equals, those likelier to win now come first, then the commoner."""
    return sorted(
        position.words.commonest_first(ranks),
        key=lambda word: (ranks[word], -position.chances.get(word, -1)),
    )


def _best_ultra_opener(start: Position, openers: list[Opener], stop: Stop) -> Outlook:
    """Search only a few: under Ultra an opener needs at least what it does in hard mode."""
    best = opening_outlook(start, openers[0].word, stop)
    for opener in openers[1:]:
        if stop.stopped or (best.risk == 0 and opener.expected >= best.expected):
            break
        rival = opening_outlook(start, opener.word, stop)
        best = min(best, rival, key=lambda one: (one.risk, one.expected))
    return replace(best, exact=False, settled=False) if stop.stopped else best
