"""Reviews put into words: a sentence for a turn, and the habits that cost most over many games."""

from collections.abc import Sequence

import pandas as pd

from wordle_core.coach.choice import SLIGHT_COST
from wordle_core.coach.review import Played, Review, Turn, review
from wordle_core.coach.verdict import NOTABLE_LUCK
from wordle_core.i18n import _
from wordle_core.solver.stopping import Stop

_COSTLY = 0.35  # guesses
_SECONDS_A_GAME = 2


def remark(turn: Turn) -> str:
    """One friendly sentence."""
    best = turn.advised.upper() if turn.advised else "another word"
    if turn.row.solved and len(turn.before) == 1:
        return "Only one word was left, and you found it."
    if turn.cost == 0:
        skill = "No guess was better" if turn.exact else "We found no better guess"
    elif len(turn.before) == 1:
        return f"Only {best} was left, so this one just put off the win."
    elif family := turn.trap:
        skill = f"A natural try, though {best} would have tested more of the {family.upper()} words"
    elif turn.cost < SLIGHT_COST:
        skill = f"Very nearly as good as {best}"
    elif turn.probe:
        skill = f"A probe for new letters, though {best} would have done better"
    elif turn.cost < _COSTLY:
        skill = f"A fair guess, with {best} a little sharper"
    else:
        skill = f"{best} would have told you much more"
    if turn.row.solved:
        return f"{skill}, and it was the answer out of {len(turn.before):,} words."
    if turn.luck > NOTABLE_LUCK:
        return f"{skill}, and the colours were kind."
    return f"{skill}; the colours were unkind." if turn.luck < -NOTABLE_LUCK else f"{skill}."


def habit_label(habit: str) -> str:
    return {
        "ignoring": _("Ignored clues"),
        "trapped": _("Guessing inside a trap"),
        "repeating": _("Repeated letters too early"),
        "probing": _("Probe, or go for it"),
        "second": _("The second guess"),
    }[habit]


def review_many(games: Sequence[Played], stop: Stop) -> list[Review]:
    """In the games' order. If stopped, it gives the latest ones that it had time for."""
    reviews: list[Review] = []
    for game in reversed(games):
        if reviews and stop.stopped:
            break
        with stop.within(None) as inner:
            reviews.append(review(game, inner, _SECONDS_A_GAME))
        stop.progress = len(reviews) / len(games)
    return reviews[::-1]


def cost_and_luck(reviews: Sequence[Review]) -> pd.DataFrame:
    rows = [
        (
            number,
            one.answer,
            one.turns[0].guess,
            one.turns[0].cost,
            one.cost,
            one.luck,
            one.exact,
        )
        for number, one in enumerate(reviews, 1)
    ]
    columns = ["game", "answer", "opener", "opener_cost", "cost", "luck", "exact"]
    return pd.DataFrame(rows, columns=columns)


def costly_turns(reviews: Sequence[Review]) -> pd.DataFrame:
    """Each turn that shows a habit and lost something by it, costliest first."""
    rows = []
    for game, one in enumerate(reviews):
        for number, turn in enumerate(one.turns, 1):
            if turn.cost > 0 and (habit := turn.habit):
                rows.append(
                    (habit, game, one.answer, number, turn.guess, turn.advised or "–", turn.cost)
                )
    frame = pd.DataFrame(rows, columns=["habit", "game", "answer", "turn", "guess", "best", "cost"])
    return frame.sort_values("cost", ascending=False, ignore_index=True)
