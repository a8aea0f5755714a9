"""A race: several games on one answer, side by side."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wordle_core.analysis.turns import guesses_taken
from wordle_core.results.simulations import Simulation
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.catalogue import Setup
from wordle_core.watch.measures import MEASURES
from wordle_core.watch.turns import Turn, turns_of

PLAYER = "player"  # the kind of a lane that holds a person's own game
SHORTLIST = 5  # the guesses that a lane ranks at each turn


@dataclass(frozen=True)
class Lane:
    """One runner's game. A strategy also has its games on every other answer."""

    name: str
    guesses: tuple[str, ...]
    setup: Setup | None = None
    simulation: Simulation | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, name: str, simulation: Simulation, answer: str) -> "Lane":
        turns = simulation.turns
        guesses = tuple(turns.loc[turns["answer"] == answer, "guess"])
        return cls(name, guesses, simulation.setup, simulation)

    @property
    def kind(self) -> str:
        """The strategy's name in the catalogue, or PLAYER."""
        return self.setup.strategy if self.setup else PLAYER

    @property
    def has_own_measure(self) -> bool:
        """Whether we know how it chooses. Of people and loaded solvers, we do not."""
        return self.kind in MEASURES

    @cached_property
    def taken(self) -> dict[str, int]:
        """The guesses that it takes on each answer of the list. A player has none to show."""
        if self.simulation is None:
            return {}
        taken = guesses_taken(self.simulation.turns)
        return dict(zip(taken.index.tolist(), taken.tolist(), strict=True))


class Place(NamedTuple):
    """A turn of a race. Both are counted from 0."""

    lane: int
    turn: int


@dataclass(frozen=True)
class Race:
    conditions: Conditions
    answer: str
    lanes: tuple[Lane, ...]

    @cached_property
    def turns(self) -> tuple[tuple[Turn, ...], ...]:
        """Each lane's turns."""
        answers = self.conditions.words.answers
        return tuple(turns_of(lane.guesses, self.answer, answers) for lane in self.lanes)

    @cached_property
    def given_words(self) -> frozenset[str]:
        """The words that no solver chose: the answer, the openers, and a player's guesses."""
        given = (lane.setup.openers if lane.setup else lane.guesses for lane in self.lanes)
        return frozenset([self.answer]).union(*given)

    @property
    def length(self) -> int:
        """The turns of the longest game."""
        return max(len(lane.guesses) for lane in self.lanes)

    def at(self, place: Place) -> Turn:
        return self.turns[place.lane][place.turn]

    def running(self, turn: int) -> list[Place]:
        """List the lanes whose games reach this turn."""
        return [Place(lane, turn) for lane, turns in enumerate(self.turns) if turn < len(turns)]

    def places(self) -> Iterator[Place]:
        for turn in range(self.length):
            yield from self.running(turn)

    def was_given(self, place: Place) -> bool:
        """Whether the guess is an opener that a strategy of ours was told to play."""
        lane = self.lanes[place.lane]
        openers = lane.setup.openers if lane.setup and lane.has_own_measure else ()
        return self.at(place).guess in openers[place.turn : place.turn + 1]

    def solves(self, lane: int) -> bool:
        """Whether the lane's game ends on the answer. Only a player's may not."""
        return self.lanes[lane].guesses[-1] == self.answer

    @property
    def winners(self) -> list[int]:
        """The lanes that find the answer in the fewest guesses."""
        solving = [lane for lane in range(len(self.lanes)) if self.solves(lane)]
        fewest = min((len(self.turns[lane]) for lane in solving), default=0)
        return [lane for lane in solving if len(self.turns[lane]) == fewest]

    def parting(self, turn: int) -> list[Place]:
        """List the lanes that face the same words at this turn, and do not all guess alike.

        If that happens in two positions at once, it is the one with more words.
        """
        by_position: dict[tuple[str, ...], list[Place]] = {}
        for place in self.running(turn):
            by_position.setdefault(self.at(place).split.candidates, []).append(place)
        for candidates in sorted(by_position, key=len, reverse=True):
            places = by_position[candidates]
            guesses = {self.at(place).guess for place in places}
            if len(guesses) > 1 and len(candidates) > 1:
                return places
        return []


class Price(NamedTuple):
    """What a guess leads to, if perfect play takes over after it."""

    guesses: float  # on average over the words left, this guess included
    certainty: Certainty
    sure_to_finish: bool  # within the game's limit; if not, `guesses` is for a game with none


@dataclass(frozen=True)
class Reasoning:
    """How a lane's guess stood among the others, by its measure. A given opener has no figures."""

    figures: Mapping[str, float]  # the best few guesses in order, then the lane's if it is not one
    certainty: Certainty = Certainty.PROVEN
    price: Price | None = None  # given where lanes part


# There is none for a turn with one word left.
Reasons = Mapping[Place, Reasoning]
