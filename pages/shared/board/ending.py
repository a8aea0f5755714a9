"""What the board says of a finished game: a part at once, and the rest when it asks again."""

from functools import partial
from typing import Any
from urllib.parse import quote

from pages.shared.background import ask_for
from pages.shared.board.text import praise
from pages.shared.links import app_link
from pages.shared.sync.backup_file import backup_is_due
from pages.shared.sync.player import Player, today
from pages.shared.sync.preferences import preferences
from wordle_core.analysis.streaks import daily_scores, is_default_series, tally
from wordle_core.challenge import challenge_token
from wordle_core.frontends.wording import outcome, revealing
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.results.jobs import QUICK
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.game import Rules, Status, Variant
from wordle_core.rules.records import Mode


def ending(view: View, secret: bytes) -> dict[str, Any]:
    """Return what comes with the last guess. It reads nothing and waits for nothing."""
    rules, answers, taken = view.rules, view.answers or (), len(view.guesses)
    won, language = view.status is Status.WON, rules.words.language
    wiktionary = f"https://{language}.wiktionary.org/w/index.php?search="
    link = _link(view, secret)
    address = link if view.puzzle is not None else app_link()
    return {
        "won": won,
        "title": praise(rules.max_guesses - taken) if won else _("Not this time"),
        "outcome": outcome(view) if won else revealing(view)[0],
        "answers": answers,
        "meaning": wiktionary + quote(answers[0]) if language and len(answers) == 1 else None,
        "share": f"{view.share(high_contrast=preferences().high_contrast)}\n\n{address}",
        "link": link,
        "reviewable": taken > 0,
    }


def details(view: View, player: Player) -> dict[str, Any]:
    """Return the streak, people's results and the verdict. Ask again while it is `pending`."""
    known = {"game": view.id, "record": _record(view, player) if view.mode is Mode.DAILY else None}
    conditions = Conditions.of(view.rules)
    if not ask_for(("appraisal", conditions), partial(_load, conditions), None, QUICK).done():
        return known | {"pending": True}
    from pages.shared.board.appraisal import appraise

    return known | appraise(view)


def series_query(rules: Rules) -> dict[str, str]:
    """Return the query that opens this list and variant, whatever the player's settings."""
    if rules.variant is Variant.CLASSIC:
        return {"words": rules.words.name}
    return {"words": rules.words.name, "play": rules.variant.value}


def _link(view: View, secret: bytes) -> str | None:
    """A numbered puzzle goes by its number: as a challenge, it would hand out someone's daily."""
    rules, query = view.rules, series_query(view.rules)
    if rules.variant is Variant.ADVERSARY:
        return None
    if view.puzzle is None:
        return app_link(challenge=challenge_token(secret, rules, view.answers or ()))
    if view.mode is Mode.ARCHIVE:
        return app_link(**query, mode=view.mode.value, puzzle=str(view.puzzle))
    return app_link() if is_default_series(rules) else app_link(**query)


def _record(view: View, player: Player) -> dict[str, Any]:
    scores = daily_scores(view.rules, player.records(), player.claims())
    puzzle = view.puzzle or 0
    so_far = tally(scores, puzzle, puzzle_number(today()))
    played, mine = so_far.counts.total(), scores.get(puzzle)
    return {
        "figures": [
            (f"{played:,}", _("Played")),
            (f"{1 - so_far.counts[None] / max(played, 1):.0%}", _("Won")),
            (f"{so_far.streaks.current:,}", _("Streak")),
            (f"{so_far.streaks.best:,}", _("Best streak")),
        ],
        "ended": so_far.ended and _("That ends your {days:,}-day streak.", days=so_far.ended),
        "backup_due": backup_is_due(player),
        "bars": [
            (score or "X", so_far.counts[score], score == mine)
            for score in (*range(1, view.rules.max_guesses + 1), None)
        ],
    }


def _load(conditions: Conditions, _stop: object) -> None:
    """Load pandas and the model's table, which takes a second in which the board must live."""
    from pages.shared import estimates
    from pages.shared.board import appraisal  # noqa: F401

    estimates.by_word(conditions)
