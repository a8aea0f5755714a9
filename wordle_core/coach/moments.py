"""The best moment of a game, whether it was skill or luck."""

from typing import NamedTuple

from wordle_core.coach.judgement import SLIGHT_COST
from wordle_core.coach.lesson import LESSON_COST
from wordle_core.coach.review import Review, Turn
from wordle_core.i18n import _

NOTABLE_LUCK = 0.3  # guesses
_GREAT_LUCK = 0.8  # which outshines any skill
_FEWEST_WORDS_FOR_SKILL = 4  # with fewer left, most guesses that fit are the best


class Moment(NamedTuple):
    turn: Turn
    sentence: str


def best_moment(review: Review) -> Moment | None:
    """Pick the turn to be pleased with. It is never the lesson's, nor one after hope was gone."""
    lesson_turn = review.lesson.judged.number if review.lesson else None
    turns = [turn for turn in review.turns if turn.number != lesson_turn and not turn.is_hopeless]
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


def _took_skill(turn: Turn) -> bool:
    """An opener is a habit, and is praised only when nothing else can be."""
    has_choice = turn.number > 1 and len(turn.before) >= _FEWEST_WORDS_FOR_SKILL
    return has_choice and turn.fair.is_sound and turn.after < len(turn.before)


def _merit(turn: Turn) -> tuple[bool, int]:
    """The very best word comes first, and then the harder choice."""
    return turn.cost <= 0, len(turn.before)


def _skilful(turn: Turn) -> str:
    facts = _facts(turn)
    if turn.cost < -SLIGHT_COST / 10:
        praise = _("{word} was a rare find, better than any everyday word", **facts)
    elif turn.cost <= 0:
        praise = _("{word} was as good as a guess could be", **facts)
    else:
        praise = _("{word} was very nearly the best guess", **facts)
    if turn.row.solved:
        return _("{praise}, and it won from {before:,} words.", praise=praise, **facts)
    return _("{praise}, and cut {before:,} words to {after:,}.", praise=praise, **facts)


def _lucky(turn: Turn) -> str:
    facts = _facts(turn)
    if turn.row.solved and turn.number == 1:
        return _("{word} won at the very first try.", **facts)
    if turn.row.solved and turn.cost >= LESSON_COST:
        return _("{word} was a bold pick from {before:,} words, and it came off.", **facts)
    if turn.row.solved:
        return _("{before:,} words still fitted, and you picked {word}.", **facts)
    if turn.position.conditions.boards > 1 and len(turn.following.unsolved) < len(
        turn.position.unsolved
    ):
        return _("{word} struck lucky, and solved a board.", **facts)
    return _("{word} got kind colours, which cut {before:,} words to {after:,}.", **facts)


def _steady(turns: list[Turn]) -> Moment | None:
    """With no skill or luck that stands out, take the later turn that narrowed the words most."""
    helpful = [turn for turn in turns if not turn.row.solved and turn.after < len(turn.before)]
    fair = [turn for turn in helpful if turn.cost < LESSON_COST]
    if not fair:
        last = turns[-1]
        if not last.row.solved:
            return None
        return Moment(last, _("You found {word} in the end.", **_facts(last)))
    turn = max(fair, key=lambda turn: len(turn.before) / turn.after)
    if turn.number == 1 and turn.cost <= SLIGHT_COST:
        sentence = _("{word} is a strong opener, and cut {before:,} words to {after:,}.", **_facts(turn))
    else:
        sentence = _("{word} did good work, and cut {before:,} words to {after:,}.", **_facts(turn))
    return Moment(turn, sentence)


def _facts(turn: Turn) -> dict[str, object]:
    word = turn.position.words.capitals(turn.guess)
    return {"word": word, "before": len(turn.before), "after": turn.after}
