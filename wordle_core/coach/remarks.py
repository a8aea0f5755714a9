"""One turn, or one try at a position, put into words."""

from wordle_core.coach.judgement import SLIGHT_COST, Judgement
from wordle_core.coach.lesson import LESSON_COST, Lesson
from wordle_core.coach.moments import NOTABLE_LUCK
from wordle_core.coach.reasons import risk_taken, why_better
from wordle_core.coach.review import Turn


def remark(turn: Turn, lesson: Lesson | None = None) -> str:
    """Word a turn's skill and luck. The turn of the game's `lesson` is set against its word."""
    if turn.is_hopeless:
        return "By now the game could no longer be won."
    if turn.row.solved and len(turn.before) == 1:
        return "Only one word was left, and you found it."
    if turn.row.solved:
        return _winning(turn)
    skill = assessment(turn)
    if lesson and lesson.judged.number == turn.number:
        skill = why_better(turn, lesson.comparison) + _risk(turn)
    if turn.luck > NOTABLE_LUCK:
        return f"{skill} The colours were kind."
    if turn.luck < -NOTABLE_LUCK:
        return f"{skill} The colours were unkind."
    return skill


def assessment(judged: Judgement) -> str:
    """Word what the judge says of a guess, whatever colours it gets."""
    return _against_the_best(judged) + _risk(judged)


def _risk(judged: Judgement) -> str:
    return f" {risk_taken(judged.fair)}" if judged.added_risk else ""


def _against_the_best(judged: Judgement) -> str:
    words = judged.position.words
    best = words.capitals(words.masked(judged.fair.advised.guess))
    if judged.cost < 0:
        return f"A rare find, which beats {best}, the best everyday word."
    if judged.cost == 0:
        rivals = "everyday word" if judged.position.conditions.everyday else "guess"
        if judged.memory >= SLIGHT_COST:
            return f"Past answers aside, no {rivals} was better."
        if judged.certainty.is_proven:
            return f"No {rivals} was better."
        return f"We found no better {rivals}."
    if judged.cost <= SLIGHT_COST:
        return f"Very nearly as good as {best}."
    if judged.cost < LESSON_COST:
        return f"A fair {'probe' if judged.probe else 'guess'}, with {best} a little sharper."
    if judged.best is None:
        return "A word that we do not show would have done better."
    return why_better(judged, judged.fair)


def _winning(turn: Turn) -> str:
    found = f"it was the answer, out of {len(turn.before):,} words"
    if turn.fair.is_sound and not turn.added_risk:
        return f"A sound guess, and {found}."
    kind = "bold" if turn.cost >= LESSON_COST else "fair"
    return f"A {kind} guess, and {found}.{_risk(turn)}"
