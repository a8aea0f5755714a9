"""My stats: how the player compares with other people, on the same words."""

from collections.abc import Mapping

import pandas as pd

from pages.sections.my_stats.by_rules import by_conditions
from pages.shared import estimates
from pages.shared.charts.display import metrics, section
from wordle_core.human_model.percentiles import share_of_players_beaten
from wordle_core.human_model.predictions import is_calibrated
from wordle_core.i18n import _
from wordle_core.rules.records import Record


def show_adjusted(games: pd.DataFrame, records: Mapping[str, Record]) -> None:
    """Compare classic games. A list whose predictions are still on their way is left out."""
    beaten = {}
    for conditions, same in by_conditions(games, records).items():
        predictions = estimates.every_answer(conditions, quiet=True)
        if predictions is not None and len(shares := share_of_players_beaten(same, predictions)):
            beaten[conditions] = shares
    if not beaten:
        return
    section(_("Against other people"), _("On the same words, so a hard draw costs you nothing."))
    share = estimates.percent(pd.concat(beaten.values()).mean())
    meaning = _("In an average game of yours, the share of players who need more guesses than you.")
    metrics({_("Players beaten"): (share, meaning)})
    uncalibrated = [conditions for conditions in beaten if not is_calibrated(conditions.words)]
    estimates.show_label(next(iter(uncalibrated or beaten)))
