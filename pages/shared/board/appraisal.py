"""A finished game, set against people and against perfect play. Nothing here waits."""

from contextlib import suppress
from functools import partial
from typing import Any

from pages.shared import estimates
from pages.shared.background import ask_for
from pages.shared.coach.jobs import FIRST_REVIEW_SECONDS
from pages.shared.lists import is_solvable
from wordle_core.coach.review import Played, review
from wordle_core.coach.verdict import Verdict
from wordle_core.errors import WordleError
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.results.jobs import QUICK
from wordle_core.rules.game import LOSS, Game, Status, Variant


def appraise(view: View) -> dict[str, Any]:
    """Return each part that is ready. One that fails is left out: the ending can do without it."""
    game = Played.of(Game(view.rules, view.answers or (), view.guesses))
    parts: dict[str, Any] = {}
    with suppress(WordleError):
        if view.rules.variant is not Variant.CLASSIC:
            parts["people"] = None  # the model of people plays one board
        elif (estimate := estimates.coming(game.words, game.answer, game.hard)).done():
            score = len(game.guesses) if view.status is Status.WON else LOSS
            parts["people"] = {
                "verdict": estimates.against_people(estimate.result(), score),
                "label": estimates.label(game.words),
                "error": estimates.error(game.words, game.hard),
            }
        else:
            parts["pending"] = True
    with suppress(WordleError):
        if game.guesses and is_solvable(game.words):
            # The same job as the Review page's first, which then opens at once.
            work = partial(review, game, seconds=FIRST_REVIEW_SECONDS, hasty=True)
            if (reviewed := ask_for(game, work, game.words.length, QUICK)).done():
                parts["coach"] = _in_words(Verdict(reviewed.result()))
            else:
                parts["pending"] = True
    return parts


def _in_words(judged: Verdict) -> dict[str, str]:
    scores = _("Skill {skill} · Luck {luck}", skill=judged.skill, luck=judged.luck)
    about = "" if judged.review.settled else "≈ "
    return {"scores": about + scores, "sentence": judged.headline}
