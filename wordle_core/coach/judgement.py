"""A guess beside the best one, and the habit that it shows."""

from dataclasses import dataclass, field
from functools import cached_property

from wordle_core.coach.families import family_among
from wordle_core.coach.outlook import Outlook
from wordle_core.coach.position import Board, Position
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.hard_mode import Clue

SLIGHT_COST = 0.1  # guesses
CLEAR_COST = 0.2  # guesses
NOTABLE_MEMORY = 0.2  # guesses
SLIGHT_RISK = 0.01  # of the chance to win
DRILLED_HABITS = ("ignoring", "trapped", "repeating", "probing", "second")
HABITS = (*DRILLED_HABITS, "opener", "later")
_DIGITS = 10  # sums of chances that agree to here are equal
_FEW_ENOUGH_TO_GO_FOR = 12


@dataclass(frozen=True)
class Comparison:
    """A guess against the advice in one position."""

    position: Position  # before the guess
    played: Outlook
    advised: Outlook

    @cached_property
    def cost(self) -> float:
        """The guesses given away on average. The chance to win comes first, however quick the wins.

        Only a rarer word that beats the advice costs less than 0: others beat only its estimate.
        """
        cost = round(self.played.expected - self.advised.expected, _DIGITS)
        if self.added_risk:
            return max(cost, self.added_risk)
        is_safer = round(self.played.risk - self.advised.risk, _DIGITS) < 0
        if is_safer:
            cost = min(cost, 0)
        position = self.position
        is_rare = position.conditions.everyday and not position.is_everyday(self.played.guess)
        return (cost if is_rare else max(cost, 0)) + 0.0  # adding 0.0 turns -0.0 into 0.0

    @property
    def added_risk(self) -> float:
        """The chance to win that the guess gave up."""
        return max(round(self.played.risk - self.advised.risk, _DIGITS), 0)

    @property
    def is_sound(self) -> bool:
        """Whether the guess was so near the best that Train calls it right."""
        return self.cost <= SLIGHT_COST and self.added_risk < SLIGHT_RISK

    @property
    def certainty(self) -> Certainty:
        return min(self.played.certainty, self.advised.certainty)


@dataclass(frozen=True)
class Judgement:
    """What a guess cost. Nobody is charged for not knowing the NYT's past answers by heart."""

    informed: Comparison  # as the Helper sees it, with any record of past answers
    fair: Comparison  # that one, or the one with no such record if the guess costs less there
    is_provisional: bool = field(default=False, kw_only=True)  # more time may swap the two

    @property
    def position(self) -> Position:
        return self.informed.position

    @property
    def guess(self) -> str:
        return self.informed.played.guess

    @property
    def cost(self) -> float:
        """The guesses given away on average, against `best`."""
        return min(self.informed.cost, max(self.fair.cost, 0.0))

    @property
    def memory(self) -> float:
        """The guesses that remembering past answers would have saved besides."""
        return round(self.informed.cost - self.cost, _DIGITS)

    @property
    def added_risk(self) -> float:
        return self.fair.added_risk

    @property
    def best(self) -> str | None:
        """The advised word, or the guess itself if that was no worse. None if it is offensive."""
        word = self.fair.advised.guess if self.cost > 0 else self.guess
        return None if word in self.position.words.offensive else word

    @property
    def certainty(self) -> Certainty:
        if self.is_provisional:
            return Certainty.PROVISIONAL
        return min(self.informed.certainty, self.fair.certainty)

    @property
    def number(self) -> int:
        """The turn's number, counted from 1."""
        return len(self.position.rows) + 1

    @property
    def before(self) -> tuple[str, ...]:
        """The words that fit, likeliest first."""
        return self.position.candidates

    @cached_property
    def clues_set_aside(self) -> tuple[Clue, ...]:
        """The clues that rule the guess out. No word could keep those of several boards."""
        if not isinstance(self.position, Board):
            return ()
        return tuple(dict.fromkeys(clue for _row, clue in self.position.clues_against(self.guess)))

    @property
    def probe(self) -> bool:
        """Whether the guess set clues aside on purpose: to no harm, or to try more new letters."""
        if not self.clues_set_aside:
            return False
        tried = {letter for row in self.position.rows for letter in row.word}
        most_new = max(len(set(word) - tried) for word in self.before)
        return self.cost < SLIGHT_COST or len(set(self.guess) - tried) > most_new

    @property
    def overlooked(self) -> tuple[Clue, ...]:
        """The clues that the guess ignored, unless it was a probe."""
        return () if self.probe else self.clues_set_aside

    @property
    def is_hopeless(self) -> bool:
        """Whether the game could no longer be won, whatever was played."""
        best = self.informed.advised
        return self.position.is_hopeless or (best.certainty.is_proven and best.risk >= 1)

    @property
    def habit(self) -> str:
        """The first of HABITS that the guess shows. The last two take in all the rest."""
        fits = self.guess in self.before
        few = 1 < len(self.before) <= _FEW_ENOUGH_TO_GO_FOR
        shows = {
            "ignoring": bool(self.overlooked),
            "trapped": fits and family_among(self.before, including=self.guess) is not None,
            "repeating": self.number <= 2 and len(set(self.guess)) < len(self.guess),
            "probing": few and fits != (self.best in self.before),
            "second": self.number == 2,
            "opener": self.number == 1,
            "later": True,
        }
        return next(habit for habit in HABITS if shows[habit])
