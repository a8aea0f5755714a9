"""Work out the reasoning behind every guess of a race. Numba is loaded only to do that."""

import threading
from dataclasses import replace
from statistics import fmean
from typing import TYPE_CHECKING

from cachetools import LRUCache

from wordle_core.rules.certainty import Certainty
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop
from wordle_core.watch.measures import PERFECT_PLAY
from wordle_core.watch.race import SHORTLIST, Lane, Place, Price, Race, Reasoning, Reasons
from wordle_core.watch.turns import Turn

if TYPE_CHECKING:
    from wordle_core.watch.analyst import Analyst

# A heuristic's own first guess is its slowest by far, and is the same in every race.
_first_turns: LRUCache[Setup, Reasoning] = LRUCache(256)
_first_turns_lock = threading.Lock()


def reason_out(race: Race, stop: Stop, *, seconds: float | None = None) -> Reasons:
    """Rank the guesses of every turn that has a choice, and price those where lanes part.

    A proof that takes more than `seconds` gives way to an estimate.
    """
    analysts = _analysts(race, stop, seconds)
    places = [place for place in race.places() if race.at(place).before > 1]
    reasons: dict[Place, Reasoning] = {}
    for place in places:
        stop.progress = len(reasons) / len(places)
        analyst = analysts[place.lane]
        lane = race.lanes[place.lane]
        turn = race.at(place)
        reasons[place] = Reasoning({}) if race.was_given(place) else _reasoning(analyst, lane, turn)
        if place in race.parting(place.turn):
            price = _price(analyst, lane, turn)
            reasons[place] = replace(reasons[place], price=price)
    return reasons


def _analysts(race: Race, stop: Stop, seconds: float | None) -> list["Analyst"]:
    """Give each lane an analyst who knows its words, and no word that only another lane may use."""
    from wordle_core.watch.analyst import Analyst

    allowed = set(race.conditions.allowed())
    shared: dict[tuple[str, ...], Analyst] = {}
    analysts = []
    for lane in race.lanes:
        given = lane.setup.openers if lane.setup and lane.has_own_measure else lane.guesses
        also = tuple(word for word in given if word not in allowed)
        analysts.append(shared.setdefault(also, Analyst(race.conditions, also, stop, seconds)))
    return analysts


def _reasoning(analyst: "Analyst", lane: Lane, turn: Turn) -> Reasoning:
    setup = lane.setup
    if setup is None or not lane.has_own_measure:
        return _against_perfect_play(analyst, turn)
    if setup.searches:
        return _by_search(analyst, lane, turn)
    if turn.earlier:
        return _by_heuristic(analyst, setup, turn)
    with _first_turns_lock:
        known = _first_turns.get(setup)
    reasoning = known or _by_heuristic(analyst, setup, turn)
    with _first_turns_lock:
        _first_turns[setup] = reasoning
    return reasoning


def _by_heuristic(analyst: "Analyst", setup: Setup, turn: Turn) -> Reasoning:
    scored = analyst.scored(setup, turn.earlier, turn.split.candidates)
    return Reasoning({word: scored.figures[word] for word in scored.best})


def _by_search(analyst: "Analyst", lane: Lane, turn: Turn) -> Reasoning:
    assert lane.simulation
    ranked = analyst.ranked(
        turn.earlier,
        turn.split.candidates,
        looking_ahead=lane.kind != PERFECT_PLAY,
        keeps_limit=bool(lane.simulation.limit_kept),
    )
    figures = _shortlist(ranked.figures, turn.guess, _guesses_taken_from(lane, turn))
    return Reasoning(figures, min(ranked.certainty, lane.simulation.certainty))


def _against_perfect_play(analyst: "Analyst", turn: Turn) -> Reasoning:
    ranked = analyst.ranked(turn.earlier, turn.split.candidates)
    price = analyst.price(turn.earlier, turn.split.candidates, turn.guess)
    figures = _shortlist(ranked.figures, turn.guess, price.guesses)
    return Reasoning(figures, min(ranked.certainty, price.certainty))


def _shortlist(ranked: dict[str, float], guess: str, figure: float) -> dict[str, float]:
    """Keep the few guesses with the least figures. The `guess` wins ties, and is always kept."""
    figures = ranked | {guess: figure}
    order = sorted(figures, key=lambda word: (round(figures[word], 9), word != guess))
    return {word: figures[word] for word in (*order[:SHORTLIST], guess)}


def _price(analyst: "Analyst", lane: Lane, turn: Turn) -> Price:
    simulation = lane.simulation
    if simulation and simulation.certainty.is_proven and simulation.limit_kept:
        return Price(_guesses_taken_from(lane, turn), Certainty.PROVEN, sure_to_finish=True)
    return analyst.price(turn.earlier, turn.split.candidates, turn.guess)


def _guesses_taken_from(lane: Lane, turn: Turn) -> float:
    """Average the guesses that the lane's own games take from this turn on."""
    return fmean(lane.taken[word] - len(turn.earlier) for word in turn.split.candidates)
