"""A review in brief: the result, the best moment, at most one lesson, and skill and luck."""

import math
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist, fmean
from typing import TYPE_CHECKING

from wordle_core.coach.estimate import calibration
from wordle_core.coach.judgement import NOTABLE_MEMORY
from wordle_core.coach.lesson import LESSON_RISK, is_teachable
from wordle_core.coach.moments import NOTABLE_LUCK, Moment, best_moment
from wordle_core.coach.odds import one_in
from wordle_core.coach.reasons import risk_taken, why_better
from wordle_core.coach.review import Review
from wordle_core.coach.used import in_full, used_dates
from wordle_core.i18n import _
from wordle_core.rules.game import LOSS
from wordle_core.rules.words import OFFICIAL_LISTS

if TYPE_CHECKING:
    from wordle_core.human_model.percentiles import Estimate

TOP_SCORE = 99
_FEWEST_MISSES_TOLD = 0.01  # of people


@dataclass(frozen=True)
class Verdict:
    review: Review
    people: "Estimate | None" = None  # how simulated players do on this word, if that is known

    @property
    def skill(self) -> int:
        """The score of the costs. Playing the only word left takes no skill, and is left out."""
        turns = [turn for turn in self.review.turns if len(turn.before) > 1 or turn.cost > 0]
        scores = [math.exp(-max(turn.cost, 0)) for turn in turns]
        return round(TOP_SCORE * fmean(scores or [1]))

    @property
    def typical_skill(self) -> int | None:
        """The median skill of simulated players in such games, where it has been measured."""
        conditions = self.review.conditions
        if conditions.words.name not in OFFICIAL_LISTS or not conditions.is_classic:
            return None
        by_mode = calibration()["typical_skill"]["real" if conditions.day else "listed"]
        return int(by_mode[conditions.difficulty.base_mode])

    @property
    def luck(self) -> int:
        """The luck, as a percentile of what the guesses could have met. 50 is even."""
        boards = self.review.conditions.boards
        if boards > 1:  # they have too many colourings to list
            spread = calibration()["spread_of_boards"][str(boards)]
        else:
            variances = (turn.informed.played.outcomes.variance for turn in self.review.turns)
            spread = math.sqrt(sum(variances))
        deviations = self.review.luck / spread if spread > 1e-9 else 0
        return round(TOP_SCORE * NormalDist().cdf(deviations))

    @property
    def sentence(self) -> str:
        """All of the verdict in words."""
        return f"{self.headline} {self.story}"

    @property
    def story(self) -> str:
        """What follows the headline: the best moment, and the lesson."""
        parts = [self.moment.sentence] if self.moment else []
        if lesson := self.review.lesson:
            parts.append(_("One to learn, at turn {turn}:", turn=lesson.judged.number))
        return " ".join([*parts, self.lesson])

    @property
    def headline(self) -> str:
        """The result, set against people on the same word."""
        return f"{self.result} {self.against_people}".strip()

    @property
    def result(self) -> str:
        if self.review.won:
            return _("Solved in {count}.", count=len(self.review.turns))
        return _("Not solved.")

    @property
    def against_people(self) -> str:
        """What people make of this word. After a loss, it names the word first."""
        return self._people if self.review.won else f"{self._answers} {self._people}".strip()

    @cached_property
    def moment(self) -> Moment | None:
        return best_moment(self.review)

    @property
    def lesson(self) -> str:
        """The lesson's reason, or else the news that there is none."""
        lesson = self.review.lesson
        if lesson is None:
            return self._nothing_to_fix
        reason = why_better(lesson.judged, lesson.comparison)
        is_last_guess = lesson.judged.position.guesses_left == 1  # whose risk goes without saying
        if lesson.comparison.added_risk >= LESSON_RISK and not is_last_guess:
            return f"{reason} {risk_taken(lesson.comparison)}"
        return reason

    @property
    def tip(self) -> str | None:
        """What remembering past answers would have shown, if that would have saved enough."""
        turn = max(self.review.turns, key=lambda turn: turn.memory)
        used = used_dates(turn.position)
        if turn.memory < NOTABLE_MEMORY or turn.row.solved:
            return None
        if turn.guess in used:
            word = turn.position.words.capitals(turn.guess)
            date = in_full(used[turn.guess])
            return _("{word} was the answer on {date}, and repeats are rare.", word=word, date=date)
        if len(used) < 2:
            return None
        return _(
            "At turn {turn}, {used:,} of the {count:,} words left had been answers already, "
            "and repeats are rare.",
            turn=turn.number,
            used=len(used),
            count=len(turn.before),
        )

    @property
    def _answers(self) -> str:
        game = self.review.game
        answers = ", ".join(map(game.words.capitals, game.answers))
        if len(game.answers) > 1:
            return _("The answers were {answers}.", answers=answers)
        return _("The answer was {answer}.", answer=answers)

    @property
    def _people(self) -> str:
        if self.people is None:
            return ""
        missing = self.people.level_with(LOSS)
        if not self.review.won and missing >= _FEWEST_MISSES_TOLD:
            people = max(one_in(missing), 2)
            return _("An estimated 1 in {people} people miss it too.", people=people)
        return _("People need an estimated {mean:.1f} on this one.", mean=self.people.mean)

    @property
    def _nothing_to_fix(self) -> str:
        review = self.review
        if not review.certainty.is_final:
            return _("So far, we have found nothing to fix.")
        if any(is_teachable(turn, review.game.answers) for turn in review.turns):
            return _("We found no common word that does much better, so there is nothing to fix.")
        if review.won:
            return _("There is nothing to fix.")
        last = review.turns[-1]
        if not last.following.over:
            return _("There is nothing to fix in the guesses that you made.")
        if review.luck <= -NOTABLE_LUCK:
            return _("There is nothing to fix: the colours went against you.")
        return _("No one guess lost it, so there is nothing to fix.")
