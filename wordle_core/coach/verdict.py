"""A review in brief: skill and luck from 0 to 99, and the one turn that mattered."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Literal

from wordle_core.coach.choice import SLIGHT_COST
from wordle_core.coach.review import Review, Turn
from wordle_core.i18n import _
from wordle_core.rules.usage import everyday_words

TOP_SCORE = 99
NOTABLE_LUCK = 0.3  # guesses


@dataclass(frozen=True)
class Verdict:
    skill: int  # 99 is perfect play
    luck: int  # 50 is even, and more is kinder
    guesses: int | None  # None for a loss
    turn: Turn | None  # the one that mattered, if any stood out
    cause: Literal["cost", "luck"] | None  # what made it matter
    exact: bool

    @property
    def number(self) -> int | None:
        """Of the turn that mattered, counted from 1."""
        return self.turn.number if self.turn else None

    @property
    def sentence(self) -> str:
        result = _("Solved in {count}", count=self.guesses) if self.guesses else _("Not solved")
        if self.turn is None:
            return _("{result}, with sound guesses and ordinary luck.", result=result)
        turn = self.turn
        fields: dict[str, object] = {
            "result": result,
            "turn": self.number,
            "word": turn.row.word.upper(),
        }
        if self.cause == "cost":
            fields |= {"cost": turn.cost, "best": _better_word(turn)}
            if turn.row.solved:
                return _(
                    "{result}; the winning {word} was a gamble that costs {cost:.2f} guesses "
                    "on average, and {best} was better.",
                    **fields,
                )
            return _(
                "{result}; turn {turn} mattered most, where {word} cost {cost:.2f} guesses "
                "and {best} was better.",
                **fields,
            )
        if turn.luck > 0:
            return _("{result}, with sound guesses and a lucky {word} at turn {turn}.", **fields)
        return _("{result}, with sound guesses but an unlucky {word} at turn {turn}.", **fields)

    def figures(self) -> dict[str, object]:
        return {
            "skill": self.skill,
            "luck": self.luck,
            "turn": self.number,
            "sentence": self.sentence,
        }


def verdict(review: Review) -> Verdict:
    """A mistake matters more than any luck, since it is what the player can change."""
    costliest = max(review.turns, key=lambda turn: turn.cost)
    swing = max(review.turns, key=lambda turn: abs(turn.luck))
    scores = skill_score(review.turns), luck_score(review.turns)
    guesses = len(review.turns) if review.won else None
    if costliest.cost >= SLIGHT_COST:
        return Verdict(*scores, guesses, costliest, "cost", review.exact)
    if abs(swing.luck) >= NOTABLE_LUCK:
        return Verdict(*scores, guesses, swing, "luck", review.exact)
    return Verdict(*scores, guesses, None, None, review.exact)


def skill_score(turns: Sequence[Turn]) -> int:
    """Playing the only word left takes no skill, so it does not count."""
    costs = [turn.cost for turn in turns if len(turn.before) > 1 or turn.cost > 0]
    return round(TOP_SCORE * fmean(math.exp(-cost) for cost in costs or [0]))


def luck_score(turns: Sequence[Turn]) -> int:
    """The turns' luck as a percentile of what their guesses could have met."""
    spread = math.sqrt(sum(map(_variance_of_luck, turns)))
    luck = sum(turn.luck for turn in turns)
    return round(TOP_SCORE * NormalDist().cdf(luck / spread if spread > 1e-9 else 0))


def _better_word(turn: Turn) -> str:
    if turn.advised is None:
        return _("another word")
    if turn.advised in turn.before or turn.advised in everyday_words(turn.position.words):
        return turn.advised.upper()
    return _("the obscure {word}", word=turn.advised.upper())


def _variance_of_luck(turn: Turn) -> float:
    needed, words = zip(*((one.still_needed, one.words) for one in turn.outcomes), strict=True)
    mean = fmean(needed, words)
    return fmean([(value - mean) ** 2 for value in needed], words)
