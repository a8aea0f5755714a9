"""The best moment of a game, whether it was skill or luck."""

from typing import NamedTuple

from wordle_core.coach.judgement import NOTABLE_MEMORY, SLIGHT_COST
from wordle_core.coach.lesson import LESSON_COST
from wordle_core.coach.review import Review, Turn
from wordle_core.i18n import _

NOTABLE_LUCK = 0.3  # guesses
_GREAT_LUCK = 0.8  # which outshines any skill
_NO_COST = 0.01  # to speak of
_FEWEST_WORDS_FOR_SKILL = 4  # with fewer left, most guesses that fit are the best
_CLEAR_CUT = 3  # times fewer words


class Moment(NamedTuple):
    turn: Turn
    sentence: str


def best_moment(review: Review) -> Moment | None:
    """Pick the turn to be pleased with. It is never the lesson's, nor the one that lost."""
    lesson_turn = review.lesson.judged.number if review.lesson else None
    turns = [
        turn
        for turn in review.turns
        if turn.number != lesson_turn and not turn.is_hopeless and not _ends_in_a_loss(turn)
    ]
    if not turns:
        return None
    luckiest = max(turns, key=lambda turn: turn.luck)
    skilful = max(filter(_took_skill, turns), key=_merit, default=None)
    luck_needed = _GREAT_LUCK if skilful else NOTABLE_LUCK
    if review.won and luckiest.luck >= luck_needed:
        return Moment(luckiest, _lucky(luckiest))
    if skilful:
        return Moment(skilful, _skilful(skilful))
    return _steady(turns)


def _ends_in_a_loss(turn: Turn) -> bool:
    return turn.following.over and not turn.row.solved


def _took_skill(turn: Turn) -> bool:
    """Say whether a later turn had a real choice, made it well, and had something to show."""
    has_choice = turn.number > 1 and len(turn.before) >= _FEWEST_WORDS_FOR_SKILL
    is_in_the_tip = turn.memory >= NOTABLE_MEMORY and not turn.row.solved
    return has_choice and turn.fair.is_sound and _cut(turn) >= _CLEAR_CUT and not is_in_the_tip


def _cut(turn: Turn) -> float:
    """How many times fewer words the turn left."""
    return len(turn.before) / max(turn.after, 1)


def _merit(turn: Turn) -> tuple[bool, float]:
    return turn.cost < _NO_COST, _cut(turn)


def _skilful(turn: Turn) -> str:
    facts = _facts(turn)
    if turn.cost <= -_NO_COST:
        praise = _("{word} was a rare find, better than any everyday word", **facts)
    elif turn.cost < _NO_COST:
        praise = _("{word} was a first-rate guess", **facts)
    else:
        praise = _("{word} was a strong guess", **facts)
    if turn.row.solved:
        return _("{praise}, and won with {before:,} words still open.", praise=praise, **facts)
    return _("{praise}, and cut {before:,} words to {after:,}.", praise=praise, **facts)


def _lucky(turn: Turn) -> str:
    facts = _facts(turn)
    if turn.row.solved and turn.number == 1:
        return _("{word} won at the very first try.", **facts)
    if turn.row.solved and turn.cost >= LESSON_COST:
        return _("{word} was a bold pick from {before:,} words, and it came off.", **facts)
    if turn.row.solved:
        return _("{before:,} words still fitted, and you picked the right one.", **facts)
    if len(turn.following.unsolved) < len(turn.position.unsolved):
        return _("{word} struck lucky, and solved a board.", **facts)
    return _("{word} got kind colours, which cut {before:,} words to {after:,}.", **facts)


def _steady(turns: list[Turn]) -> Moment | None:
    """With no skill or luck that stands out, take the fair guess that narrowed the words most."""
    fair = [turn for turn in turns if turn.cost < LESSON_COST and not turn.row.solved]
    turn = max(fair, key=_cut, default=None)
    if turn is None or _cut(turn) <= 1:
        last = turns[-1]
        return Moment(last, _("You found {word}.", **_facts(last))) if last.row.solved else None
    if turn.number == 1 and turn.cost <= SLIGHT_COST:
        praise = _("{word} is a good opener", **_facts(turn))
    else:
        praise = _("{word} did good work", **_facts(turn))
    sentence = _("{praise}, and cut {before:,} words to {after:,}.", praise=praise, **_facts(turn))
    return Moment(turn, sentence)


def _facts(turn: Turn) -> dict[str, object]:
    word = turn.position.words.capitals(turn.guess)
    return {"word": word, "before": len(turn.before), "after": turn.after}
