"""A guess beside the best one, and the habit that it shows."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from wordle_core.coach.outlook import Outlook
from wordle_core.coach.position import Position
from wordle_core.rules.hard_mode import Clue

SLIGHT_COST = 0.1  # guesses
HABITS = ("ignoring", "trapped", "repeating", "probing", "second")
_DIGITS = 10  # sums of chances that agree to here are equal
_SMALLEST_FAMILY, _LARGEST_TRAP = 3, 30
_FEW_ENOUGH_TO_GO_FOR = 12


@dataclass(frozen=True)
class Judgement:
    """A guess against the Helper's advice."""

    position: Position  # before the guess
    played: Outlook
    advised: Outlook

    @property
    def guess(self) -> str:
        return self.played.guess

    @cached_property
    def cost(self) -> float:
        """The guesses given away. The chance to win comes first, however quick the wins.

        Only a rarer word that beats the advice costs less than 0: others beat only its estimate.
        """
        cost = round(self.played.expected - self.advised.expected, _DIGITS)
        if self.added_risk:
            return max(cost, self.added_risk)
        if round(self.played.risk - self.advised.risk, _DIGITS) < 0:
            cost = min(cost, 0)
        is_rare = self.position.aim.everyday and not self.position.is_everyday(self.guess)
        return (cost if is_rare else max(cost, 0)) + 0.0

    @property
    def added_risk(self) -> float:
        """The chance to win that the guess gave up."""
        return max(round(self.played.risk - self.advised.risk, _DIGITS), 0)

    @property
    def best(self) -> str | None:
        """The advised word, or the guess itself if that was no worse. None if it is offensive."""
        word = self.advised.guess if self.cost > 0 else self.guess
        return None if word in self.position.words.offensive else word

    @property
    def exact(self) -> bool:
        return self.played.exact and self.advised.exact

    @property
    def settled(self) -> bool:
        return self.played.settled and self.advised.settled

    @property
    def number(self) -> int:
        """The turn's number, counted from 1."""
        return len(self.position.rows) + 1

    @property
    def before(self) -> tuple[str, ...]:
        """The words that fit, likeliest first."""
        return self.position.candidates

    @property
    def probe(self) -> bool:
        """Whether the guess set clues aside on purpose: to no harm, or to try more new letters."""
        if not any(self.position.clues_against(self.guess)):
            return False
        tried = {letter for row in self.position.rows for letter in row.word}
        most_new = max(len(set(word) - tried) for word in self.before)
        return self.cost < SLIGHT_COST or len(set(self.guess) - tried) > most_new

    @property
    def overlooked(self) -> tuple[Clue, ...]:
        """The clues that the guess ignored, unless it was a probe."""
        clues = (clue for _row, clue in self.position.clues_against(self.guess))
        return () if self.probe else tuple(dict.fromkeys(clues))

    @property
    def trap(self) -> str | None:
        """The family, such as _IGHT, if the guess is in one that holds most of the words left."""
        if len(self.before) > _LARGEST_TRAP or self.guess not in self.before:
            return None
        shapes = Counter(
            f"{word[:place]}_{word[place + 1 :]}"
            for word in self.before
            for place in range(len(word))
            if word[:place] + word[place + 1 :] == self.guess[:place] + self.guess[place + 1 :]
        )
        ((shape, size),) = shapes.most_common(1)
        return shape if size >= _SMALLEST_FAMILY and 2 * size >= len(self.before) else None

    @property
    def habit(self) -> str | None:
        """The first of HABITS that the guess shows."""
        few = 1 < len(self.before) <= _FEW_ENOUGH_TO_GO_FOR
        shows = {
            "ignoring": bool(self.overlooked),
            "trapped": self.trap is not None,
            "repeating": self.number <= 2 and len(set(self.guess)) < len(self.guess),
            "probing": few and (self.guess in self.before) != (self.best in self.before),
            "second": self.number == 2,
        }
        return next((habit for habit in HABITS if shows[habit]), None)
