"""A review in brief: skill and luck from 0 to 99, and the one turn that mattered."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Literal

from wordle_core.coach.choice import SLIGHT_COST
from wordle_core.coach.judge import Judgement
from wordle_core.coach.opening import calibration
from wordle_core.coach.review import Review, Turn
from wordle_core.i18n import _
from wordle_core.results.openers import mode_name
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import OFFICIAL_LISTS

TOP_SCORE = 99
NOTABLE_LUCK = 0.3  # guesses
NOTABLE_RISK = 0.01
_SPREAD_OF_BOARDS = 0.7  # about the standard deviation of a well-played game's guesses


@dataclass(frozen=True)
class Verdict:
    skill: int  # 99 is perfect play
    luck: int  # 50 is even, and more is kinder
    guesses: int | None  # None for a loss
    turn: Turn | None  # the one that mattered, if any stood out
    cause: Literal["cost", "luck"] | None  # what made it matter
    settled: bool

    @property
    def number(self) -> int | None:
        """The number of the turn that mattered, counted from 1."""
        return self.turn.number if self.turn else None

    @property
    def sentence(self) -> str:
        """The headline, with the better word."""
        if self.turn is None or self.cause != "cost":
            return self.headline
        return f"{self.headline.removesuffix('.')} and {better_word(self.turn)} was better."

    @property
    def headline(self) -> str:
        """The result and the turn that mattered. It keeps the better word back."""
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
            fields["cost"] = turn.cost
            if turn.added_risk:
                return _("{result}; at turn {turn}, {risk}.", risk=risk_taken(turn), **fields)
            if turn.row.solved and turn.position.is_classic:
                return _(
                    "{result}; the winning {word} was a gamble that costs {cost:.2f} guesses "
                    "on average.",
                    **fields,
                )
            return _(
                "{result}; turn {turn} mattered most, where {word} cost {cost:.2f} guesses.",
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
    """Pick the turn that mattered: one that risked the game, or else cost most, or else luck."""
    riskiest = max(review.turns, key=lambda turn: turn.added_risk)
    costliest = max(review.turns, key=lambda turn: turn.cost)
    swing = max(review.turns, key=lambda turn: abs(turn.luck))
    scores = skill_score(review.turns), luck_score(review.turns)
    guesses = len(review.turns) if review.won else None
    if riskiest.added_risk >= NOTABLE_RISK:
        return Verdict(*scores, guesses, riskiest, "cost", review.settled)
    if costliest.cost >= SLIGHT_COST:
        return Verdict(*scores, guesses, costliest, "cost", review.settled)
    if abs(swing.luck) >= NOTABLE_LUCK:
        return Verdict(*scores, guesses, swing, "luck", review.settled)
    return Verdict(*scores, guesses, None, None, review.settled)


def is_sound(judged: Judgement) -> bool:
    """Say whether a guess was so near the best that Train calls it right."""
    return judged.cost <= SLIGHT_COST and judged.added_risk < NOTABLE_RISK


def risk_taken(judged: Judgement) -> str:
    """Word the chance to win that a guess gave up, as a clause."""
    close = judged.added_risk < NOTABLE_RISK or judged.played.risk < NOTABLE_RISK
    after, before = (
        f"{min(1 - one.risk, 0.9999):.{2 if close else 0}%}"
        for one in (judged.played, judged.advised)
    )
    fields = {"word": judged.guess.upper(), "after": after, "before": before}
    if judged.advised.risk:
        return _("{word} cut the chance to win from {before} to {after}", **fields)
    return _("{word} gave up a sure win for a chance of {after}", **fields)


def typical_skill(review: Review) -> int | None:
    """Return the median skill of simulated players in such games, where it has been measured."""
    if review.words.name not in OFFICIAL_LISTS or not review.turns[0].position.is_classic:
        return None
    by_mode = calibration()["typical_skill"]["real" if review.game.day else "listed"]
    return int(by_mode[mode_name(review.game.hard)])


def skill_score(turns: Sequence[Turn]) -> int:
    """Score the turns' costs. Playing the only word left takes no skill, so it does not count."""
    costs = [max(turn.cost, 0) for turn in turns if len(turn.before) > 1 or turn.cost > 0]
    return round(TOP_SCORE * fmean(math.exp(-cost) for cost in costs or [0]))


def luck_score(turns: Sequence[Turn]) -> int:
    """Score the turns' luck as a percentile of what their guesses could have met."""
    spread = math.sqrt(sum(map(_variance_of_luck, turns)))
    spread = _SPREAD_OF_BOARDS if turns and turns[0].position.boards else spread
    luck = sum(turn.luck for turn in turns)
    return round(TOP_SCORE * NormalDist().cdf(luck / spread if spread > 1e-9 else 0))


def better_word(judged: Judgement) -> str:
    if judged.best is None:
        return _("another word")
    if judged.best in judged.before or judged.best in everyday_words(judged.position.words):
        return judged.best.upper()
    return _("the obscure {word}", word=judged.best.upper())


def _variance_of_luck(turn: Turn) -> float:
    mean = turn.played.expected - 1
    return sum(one.chance * (one.still_needed - mean) ** 2 for one in turn.played.outcomes)
