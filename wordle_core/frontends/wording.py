"""What the front ends say about a view."""

from wordle_core.i18n import _, ngettext
from wordle_core.playing import View
from wordle_core.rules.game import Rules, Status, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST


def caption(view: View) -> list[str]:
    """Which game this is, in parts such as "Daily 1,306" and "Hard"."""
    game = view.mode.label if view.puzzle is None else f"{view.mode.label} {view.puzzle:,}"
    return [game, *unusual_rules(view.rules)]


def unusual_rules(rules: Rules) -> list[str]:
    """The list, variant and difficulty, each only if it is not the default."""
    parts = []
    if rules.words.name != DEFAULT_LIST:
        parts.append(rules.words.label)
    if rules.variant is not Variant.CLASSIC:
        parts.append(rules.variant.label)
    if rules.difficulty is not Difficulty.NORMAL:
        parts.append(rules.difficulty.label)
    return parts


def outcome(view: View) -> str:
    """Say how a finished game ended."""
    if view.status is Status.WON:
        return ngettext("Solved in {count} guess.", "Solved in {count} guesses.", len(view.guesses))
    return _("Not this time") + "."


def revealing(view: View) -> tuple[str, str]:
    """Return the words that introduce a finished game's answers, and the answers."""
    answers = view.answers or ()
    lead_in = ngettext("The word was", "The words were", len(answers))
    return lead_in, ", ".join(map(view.rules.words.capitals, answers))


def standing(view: View) -> str:
    """How the game stands, in a sentence or two."""
    if view.status is Status.PLAYING:
        left = view.rules.max_guesses - len(view.guesses)
        return ngettext("{count} guess left.", "{count} guesses left.", left)
    return f"{outcome(view)} {' '.join(revealing(view))}."
