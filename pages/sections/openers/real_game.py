"""The real game's ranking, as the tabs of Openers show and date it."""

from datetime import timedelta

import pandas as pd

from pages.sections.openers.tables import every_opener
from pages.sections.openers.wording import PERFECT_PLAY
from pages.shared.charts.caption import Caption, name_conditions
from pages.shared.sync.player import today
from pages.shared.text import long_date
from wordle_core.coach.real_openers import SCREENED_OPENERS, STRONG_OPENERS, RealRanking
from wordle_core.rules.conditions import Conditions

WEIGHING = (
    "A model gives each word a chance to be the NYT's answer, from the answers before that day. "
    "A word that has been used is much less likely to come again."
)


def game_name(ranking: RealRanking) -> str:
    """Name the game for a headline, with "today" only if its answers run to yesterday."""
    is_current = ranking.answers_until == today() - timedelta(days=1)
    return "the real game today" if is_current else "the real game"


def with_ranks(ranking: RealRanking) -> pd.DataFrame:
    """Give each opener a `name` and a `rank`, and say where it `was` and how far it `rose`.

    `was` is its rank among the same openers on the fixed list, where no answer counts as used.
    """
    openers = ranking.openers
    on_fixed_list = every_opener(Conditions(ranking.conditions.words))
    assert on_fixed_list is not None, "it ships with the real game's ranking"
    fixed_totals = openers["word"].map(on_fixed_list.set_index("word")["total"])
    rank = openers["mean"].rank(method="min").astype(int)
    was = fixed_totals.rank(method="min").astype(int)
    return openers.assign(name=openers["word"].str.upper(), rank=rank, was=was, rose=was - rank)


def caption(ranking: RealRanking, counted: str) -> Caption:
    """Caption a chart of the ranking, with the date that its answers run to."""
    choice = (
        f"The {SCREENED_OPENERS} openers that are best if no answer is used were tried with a "
        f"quick search. The best {STRONG_OPENERS} of them, and the popular ones, were solved "
        "exactly."
    )
    return Caption(
        f"{counted} Allows for the answers up to {long_date(ranking.answers_until)}.",
        conditions=name_conditions(ranking.conditions),
        method=f"{PERFECT_PLAY} {WEIGHING} {choice}",
    )
