"""The one judge of a position: its best guess, and what any other costs against that.

Every screen that coaches asks here, and only words the answer. See docs/coach-methods.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from wordle_core.coach.choice import Choice
from wordle_core.coach.opening import Opener, estimated, opening_outlook, ranked_openers
from wordle_core.coach.outlook import Outlook, engine_for, played_out
from wordle_core.coach.position import Position
from wordle_core.coach.variants import variant_outlook
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.usage import everyday_words
from wordle_core.solver.stopping import Stop

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.ranking import Ranking

_DIGITS = 10  # sums of chances that agree to here are equal
_SHARE_FOR_THE_BEST = 0.7  # of the time
_HASTY_RIVALS = 20


@dataclass(frozen=True)
class Judgement(Choice):
    """A guess against the Helper's advice. Only a rarer word that beats that has a cost below 0."""

    played: Outlook
    advised: Outlook

    @property
    def exact(self) -> bool:
        return self.played.exact and self.advised.exact

    @property
    def settled(self) -> bool:
        return self.played.settled and self.advised.settled

    @property
    def added_risk(self) -> float:
        """The chance to win that the guess gave up."""
        return max(round(self.played.risk - self.advised.risk, _DIGITS), 0)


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
                advised = best_play(position, sooner)
            played = advised if guess == advised.guess else _outlook(position, guess, clock)
    except NeedsKernelsError:
        if not hasty:
            raise
        rivals = (estimated(position, word) for word in position.candidates[:_HASTY_RIVALS])
        advised = min(rivals, key=lambda one: one.expected)
        played = replace(estimated(position, guess), settled=False)
    cost = _cost_of(played, advised)
    is_familiar = guess in position.chances or guess in everyday_words(position.words)
    if is_familiar or not position.aim.everyday:  # it can beat only an estimate
        cost = max(cost, 0)
    named = position.words.inoffensive([advised.guess] if cost > 0 else [guess])
    return Judgement(position, guess, cost + 0.0, next(iter(named), None), played, advised)


def _cost_of(played: Outlook, advised: Outlook) -> float:
    """Return the guesses given away. The chance to win comes first, however quick the wins."""
    cost = round(played.expected - advised.expected, _DIGITS)
    added_risk = round(played.risk - advised.risk, _DIGITS)
    if added_risk > 0:
        return max(cost, added_risk)
    return min(cost, 0) if added_risk < 0 else cost


def _outlook(position: Position, guess: str, stop: Stop) -> Outlook:
    if not position.is_classic:
        return variant_outlook(position, guess)
    if not position.rows:
        return opening_outlook(position, guess, stop)
    return played_out(position, guess, engine_for(position, guess), stop)


def best_play(position: Position, stop: Stop) -> Outlook:
    """Return the outlook of the guess that the Helper advises."""
    if not position.is_classic:
        return variant_outlook(position)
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
