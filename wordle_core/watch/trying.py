"""A visitor's own word in a position of a race, and its place by each measure."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from wordle_core.errors import InputError
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import broken_rules
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop
from wordle_core.watch.measures import MEASURES, PERFECT_PLAY
from wordle_core.watch.race import Place, Race
from wordle_core.watch.turns import Split, Turn

if TYPE_CHECKING:
    from wordle_core.watch.analyst import Analyst

PLACES_BY_PERFECT_PLAY = 20  # each further place takes a proof of its own
_ALWAYS_MEASURED = ("entropy", "minimax", "most-parts")
_TIE = 1e-7


class Standing(NamedTuple):
    """A word's figure by one strategy's measure, beside the best guess's."""

    strategy: str
    figure: float
    place: int | None  # from 1, shared by ties; None if it is past the guesses that were ranked
    among: int  # the guesses that were ranked
    best: str | None  # None if none were
    best_figure: float | None
    certainty: Certainty = Certainty.PROVEN


@dataclass(frozen=True)
class Attempt:
    split: Split
    standings: tuple[Standing, ...]  # none if the word tells the candidates nothing apart


def checked_guess(conditions: Conditions, turn: Turn, text: str) -> str:
    """Spell a typed word, or raise an error that says why it cannot be played at this turn."""
    if not text.strip():
        raise InputError("Type a word first.")
    word = conditions.words.checked(text)
    broken = next(broken_rules(word, turn.earlier, conditions.difficulty), None)
    if broken:
        raise InputError(f"{conditions.difficulty.label} mode forbids that here. {broken}.")
    return word


def try_word(
    race: Race, place: Place, word: str, stop: Stop, *, seconds: float | None = None
) -> Attempt:
    """Measure a legal word as the usual strategies would, and as those in the race would."""
    from wordle_core.watch.analyst import Analyst

    turn = race.at(place)
    split = Split(word, turn.split.candidates)
    if len(split.groups) == 1:
        return Attempt(split, standings=())
    played = [row.word for row in turn.earlier]
    analyst = Analyst(race.conditions, [*played, word], stop, seconds)
    standings = [_by_heuristic(analyst, setup, turn, word) for setup in _heuristics(race)]
    standings.append(_by_perfect_play(analyst, turn, word))
    return Attempt(split, tuple(filter(None, standings)))


def _heuristics(race: Race) -> list[Setup]:
    setups = {strategy: Setup(strategy, race.conditions) for strategy in _ALWAYS_MEASURED}
    for lane in race.lanes:
        if lane.setup and not lane.setup.searches and lane.kind in MEASURES.keys() - {"random"}:
            setups[lane.kind] = lane.setup
    return list(setups.values())


def _by_heuristic(analyst: "Analyst", setup: Setup, turn: Turn, word: str) -> Standing | None:
    """Return None if the heuristic considers only words that could win, and this is not one."""
    scored = analyst.scored(setup, turn.earlier, turn.split.candidates)
    if word not in scored.figures:
        return None
    figure = scored.figures[word]
    sign = 1 if MEASURES[setup.strategy].more_is_better else -1
    better = sum(sign * (other - figure) > _TIE for other in scored.figures.values())
    best = scored.best[0]
    return Standing(
        setup.strategy,
        figure,
        place=better + 1,
        among=len(scored.figures),
        best=best,
        best_figure=scored.figures[best],
    )


def _by_perfect_play(analyst: "Analyst", turn: Turn, word: str) -> Standing:
    ranked = analyst.ranked(turn.earlier, turn.split.candidates, keep=PLACES_BY_PERFECT_PLAY)
    price = analyst.price(turn.earlier, turn.split.candidates, word)
    better = sum(price.guesses - other > _TIE for other in ranked.figures.values())
    is_ranked = any(price.guesses - other <= _TIE for other in ranked.figures.values())
    best = next(iter(ranked.figures), None)
    return Standing(
        PERFECT_PLAY,
        price.guesses,
        place=better + 1 if is_ranked else None,
        among=len(ranked.figures),
        best=best,
        best_figure=ranked.figures[best] if best else None,
        certainty=min(ranked.certainty, price.certainty),
    )
