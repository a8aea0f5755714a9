"""What the board says of a finished game: a part at once, and the rest when it asks again."""

from functools import partial
from typing import Any
from urllib.parse import quote

from pages.shared.background import ask_for
from pages.shared.board.text import praise
from pages.shared.links import app_link, series_query
from pages.shared.sync.backup_file import backup_is_due
from pages.shared.sync.player import Player, today
from pages.shared.sync.preferences import preferences
from wordle_core import settings
from wordle_core.analysis.streaks import daily_scores, tally
from wordle_core.challenge import challenge_token
from wordle_core.frontends.wording import outcome, revealing
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.results.jobs import QUICK
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.game import Status, Variant
from wordle_core.rules.records import Mode


def ending(view: View, secret: bytes) -> dict[str, Any]:
    """Return what comes with the last guess. It reads nothing and waits for nothing."""
    answers = view.answers or ()
    if view.status is Status.WON:
        title = praise(spare_guesses=view.rules.max_guesses - len(view.guesses))
        above_answers = outcome(view)
    else:
        title = _("Not this time")
        above_answers, _spelt_out = revealing(view)
    link = _link(view, secret)
    # A shared game without a number leads to the app, since its link would be a challenge.
    address = link if link and view.puzzle is not None else app_link()
    return {
        "won": view.status is Status.WON,
        "title": title,
        "outcome": above_answers,
        "answers": answers,
        "meaning": _dictionary_link(view.rules.words.language, answers),
        "share": f"{view.share(high_contrast=preferences().high_contrast)}\n\n{address}",
        "link": link,
        "reviewable": bool(view.guesses),
        "raceable": bool(view.guesses) and view.rules.variant is Variant.CLASSIC,
    }


def details(view: View, player: Player) -> dict[str, Any]:
    """Return the streak, people's results and the verdict. Ask again while it is `pending`."""
    known = {"game": view.id, "record": _record(view, player) if view.mode is Mode.DAILY else None}
    conditions = Conditions.of(view.rules)
    if not ask_for(("appraisal", conditions), partial(_load, conditions), None, QUICK).done():
        return known | {"pending": True}
    from pages.shared.board.appraisal import appraise

    return known | appraise(view)


def _link(view: View, secret: bytes) -> str | None:
    """Return a link that opens this game for anyone, whatever their settings.

    A numbered puzzle is linked by its series: as a challenge, it would hand out someone's daily.
    """
    rules = view.rules
    if rules.variant is Variant.ADVERSARY or settings.secret_may_be_lost():
        return None
    if view.puzzle is None:
        return app_link(challenge=challenge_token(secret, rules, view.answers or ()))
    series = series_query(rules.words.name, rules.variant)
    if view.mode is Mode.ARCHIVE:
        return app_link(**series, mode=view.mode.value, puzzle=str(view.puzzle))
    return app_link(**series)


def _dictionary_link(language: str | None, answers: tuple[str, ...]) -> str | None:
    if not language or len(answers) != 1:
        return None
    return f"https://{language}.wiktionary.org/w/index.php?search={quote(answers[0])}"


def _record(view: View, player: Player) -> dict[str, Any]:
    """Return the player's figures and bars for the daily puzzles of this list and variant."""
    scores = daily_scores(view.rules, player.records(), player.claims())
    puzzle = view.puzzle or 0
    so_far = tally(scores, puzzle, puzzle_number(today()))
    played = so_far.counts.total()
    lost = so_far.counts[None]
    every_score = (*range(1, view.rules.max_guesses + 1), None)  # None is a loss
    return {
        "figures": [
            (f"{played:,}", _("Played")),
            (f"{1 - lost / max(played, 1):.0%}", _("Won")),
            (f"{so_far.streaks.current:,}", _("Streak")),
            (f"{so_far.streaks.best:,}", _("Best streak")),
        ],
        "ended": so_far.ended and _("That ends your {days:,}-day streak.", days=so_far.ended),
        "backup_due": backup_is_due(player),
        "bars": [
            (score or "X", so_far.counts[score], score == scores.get(puzzle))
            for score in every_score
        ],
    }


def _load(conditions: Conditions, _stop: object) -> None:
    """Load pandas and the model's table, which takes a second in which the board must live."""
    from pages.shared import estimates
    from pages.shared.board import appraisal  # noqa: F401

    estimates.by_word(conditions)
