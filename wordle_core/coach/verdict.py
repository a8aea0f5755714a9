"""A review in brief: skill and luck from 0 to 99, and the one turn that mattered."""

import math
from dataclasses import dataclass
from statistics import NormalDist, fmean

from wordle_core.coach.estimate import calibration, fitted_mode
from wordle_core.coach.judgement import SLIGHT_COST, Judgement
from wordle_core.coach.review import Review, Turn
from wordle_core.i18n import _
from wordle_core.rules.words import OFFICIAL_LISTS

TOP_SCORE = 99
NOTABLE_LUCK = 0.3  # guesses
NOTABLE_RISK = 0.01


@dataclass(frozen=True)
class Verdict:
    review: Review

    @property
    def skill(self) -> int:
        """The score of the costs. Playing the only word left takes no skill, and is left out."""
        costs = [max(t.cost, 0) for t in self.review.turns if len(t.before) > 1 or t.cost > 0]
        return round(TOP_SCORE * fmean(math.exp(-cost) for cost in costs or [0]))

    @property
    def typical_skill(self) -> int | None:
        """The median skill of simulated players in such games, where it has been measured."""
        conditions, by_game = self.review.conditions, calibration()["typical_skill"]
        if conditions.words.name not in OFFICIAL_LISTS or not conditions.is_classic:
            return None
        return int(
            by_game["real" if conditions.day else "listed"][fitted_mode(conditions.difficulty)]
        )

    @property
    def luck(self) -> int:
        """The luck, as a percentile of what the guesses could have met. 50 is even."""
        if (boards := self.review.conditions.boards) > 1:  # they have too many colourings to list
            spread = calibration()["spread_of_boards"][str(boards)]
        else:
            spread = math.sqrt(sum(map(_variance_of_luck, self.review.turns)))
        deviations = self.review.luck / spread if spread > 1e-9 else 0
        return round(TOP_SCORE * NormalDist().cdf(deviations))

    @property
    def mistake(self) -> Turn | None:
        """The turn that risked the game most, or else cost most, if either is notable."""
        riskiest = max(self.review.turns, key=lambda turn: turn.added_risk)
        costliest = max(self.review.turns, key=lambda turn: turn.cost)
        if riskiest.added_risk >= NOTABLE_RISK:
            return riskiest
        return costliest if costliest.cost >= SLIGHT_COST else None

    @property
    def turn(self) -> Turn | None:
        """The turn that mattered: the mistake, or else a notable stroke of luck."""
        swing = max(self.review.turns, key=lambda turn: abs(turn.luck))
        return self.mistake or (swing if abs(swing.luck) >= NOTABLE_LUCK else None)

    @property
    def sentence(self) -> str:
        """The headline, with the better word."""
        if self.mistake is None:
            return self.headline
        return f"{self.headline.removesuffix('.')} and {better_word(self.mistake)} was better."

    @property
    def headline(self) -> str:
        """The result and the turn that mattered. It keeps the better word back."""
        count, turn = len(self.review.turns), self.turn
        result = _("Solved in {count}", count=count) if self.review.won else _("Not solved")
        if turn is None:
            return _("{result}, with sound guesses and ordinary luck.", result=result)
        word = turn.guess.upper()
        facts = {"result": result, "turn": turn.number, "word": word, "cost": turn.cost}
        if not self.mistake and turn.luck > 0:
            return _("{result}, with sound guesses and a lucky {word} at turn {turn}.", **facts)
        if not self.mistake:
            return _("{result}, with sound guesses but an unlucky {word} at turn {turn}.", **facts)
        if turn.added_risk:
            return _("{result}; at turn {turn}, {risk}.", risk=risk_taken(turn), **facts)
        if turn.row.solved and turn.position.conditions.is_classic:
            return _(
                "{result}; the winning {word} was a gamble that costs {cost:.2f} guesses "
                "on average.",
                **facts,
            )
        return _(
            "{result}; turn {turn} mattered most, where {word} cost {cost:.2f} guesses.", **facts
        )


def is_sound(judged: Judgement) -> bool:
    """Say whether a guess was so near the best that Train calls it right."""
    return judged.cost <= SLIGHT_COST and judged.added_risk < NOTABLE_RISK


def risk_taken(judged: Judgement) -> str:
    """Word the chance to win that a guess gave up, as a clause."""
    is_sampled = judged.position.conditions.boards > 1 and not judged.certainty.is_proven
    close = judged.added_risk < NOTABLE_RISK or judged.fair.played.risk < NOTABLE_RISK
    after, before = (
        f"{'≈' if is_sampled else ''}{min(1 - one.risk, 0.9999):.{2 if close else 0}%}"
        for one in (judged.fair.played, judged.fair.advised)
    )
    fields = {"word": judged.guess.upper(), "after": after, "before": before}
    if judged.fair.advised.risk or is_sampled:
        return _("{word} cut the chance to win from {before} to {after}", **fields)
    return _("{word} gave up a sure win for a chance of {after}", **fields)


def better_word(judged: Judgement) -> str:
    if judged.best is None:
        return _("another word")
    if judged.position.is_everyday(judged.best):
        return judged.best.upper()
    return _("the obscure {word}", word=judged.best.upper())


def _variance_of_luck(turn: Turn) -> float:
    mean = turn.informed.played.expected - 1
    return sum(one.chance * (one.still_needed - mean) ** 2 for one in turn.informed.played.outcomes)
