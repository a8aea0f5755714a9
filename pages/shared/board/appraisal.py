"""A finished game, set against people and against perfect play. Nothing here waits."""

from contextlib import suppress
from functools import partial
from typing import Any

from pages.shared import estimates
from pages.shared.background import ask_for
from pages.shared.coach.jobs import FIRST_REVIEW_SECONDS, estimated_review_of
from pages.shared.lists import is_solvable
from wordle_core.coach.kernels import kernels_for
from wordle_core.coach.played import Played
from wordle_core.coach.review import review
from wordle_core.coach.verdict import Verdict
from wordle_core.errors import WordleError
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.results.jobs import QUICK
from wordle_core.results.warmup import is_compiled
from wordle_core.rules.game import LOSS, Game, Status


def appraise(view: View) -> dict[str, Any]:
    """Return each part that is ready. One that fails is left out: the ending can do without it."""
    game = Played.of(Game(view.rules, view.answers or (), view.guesses))
    parts: dict[str, Any] = {}
    with suppress(WordleError):
        parts |= _against_people(game, won=view.status is Status.WON)
    with suppress(WordleError):
        if game.guesses and is_solvable(game.words):
            parts |= _coached(game)
    return parts


def _against_people(game: Played, *, won: bool) -> dict[str, Any]:
    if not game.conditions.is_classic:
        return {"people": None}  # the model of people plays one board
    estimate = estimates.request_estimate(game.conditions, game.answers[0])
    if not estimate.done():
        return {"pending": True}
    score = len(game.guesses) if won else LOSS
    people = {
        "verdict": estimates.against_people(estimate.result(), score),
        "label": estimates.label(game.words),
        "error": estimates.error(game.conditions),
    }
    return {"people": people}


def _coached(game: Played) -> dict[str, Any]:
    # The same job as the Review page's first, which then opens at once.
    work = partial(review, game, seconds=FIRST_REVIEW_SECONDS)
    reviewed = ask_for(game, work, kernels_for(game.conditions), queue=QUICK)
    if reviewed.done():
        return {"coach": _in_words(Verdict(reviewed.result()))}
    if game.conditions.is_classic and not is_compiled(game.words.length):
        return {"coach": _in_words(Verdict(estimated_review_of(game))), "pending": True}
    return {"pending": True}


def _in_words(judged: Verdict) -> dict[str, str]:
    scores = _("Skill {skill} · Luck {luck}", skill=judged.skill, luck=judged.luck)
    about = "" if judged.review.certainty.is_final else "≈ "
    return {"scores": about + scores, "sentence": judged.story}
