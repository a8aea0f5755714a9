"""Sentences that several tabs of Openers share."""

from pages.sections.openers.charts import Flag
from pages.shared.text import counted

PERFECT_PLAY = (
    "Perfect play chooses every guess after the opener so as to take the fewest guesses on "
    "average, while always finishing within six."
)


def cost_against(mean: float, best: Flag) -> str:
    """Say in Markdown how much worse a mean is than the best opener's, or nothing if it is not."""
    cost = mean - best.mean
    if cost <= 0:
        return ""
    rival = f"{best.name}, the {best.note}"
    if cost >= 2 / 3:
        return f"That is **{cost:.1f}** guesses a game more than {rival}."
    games = counted(round(1 / cost), "game")
    return f"That is one extra guess every **{games}** compared with {rival}."
