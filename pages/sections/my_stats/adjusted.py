"""My stats: how the player compares with other people, on the same words."""

from collections.abc import Mapping

import pandas as pd

from pages.sections.my_stats.by_rules import by_rules
from pages.shared import estimates
from pages.shared.charts.display import downloads, metrics, section
from wordle_core.human_model.percentiles import adjusted_games
from wordle_core.human_model.predictions import is_calibrated
from wordle_core.i18n import _
from wordle_core.rules.records import Record


def show_adjusted(games: pd.DataFrame, records: Mapping[str, Record]) -> None:
    """Compare classic games. A list whose predictions are still on their way is left out."""
    parts = [
        (words, hard, adjusted_games(same, predictions))
        for words, hard, same in by_rules(games, records)
        if (predictions := estimates.every_answer(words, hard, quiet=True)) is not None
    ]
    if not any(len(part) for _words, _hard, part in parts):
        return
    adjusted = pd.concat([part for _words, _hard, part in parts])
    section(_("Against other people"), _("On the same words, so a hard draw costs you nothing."))
    beaten = estimates.percent(adjusted["percentile"].mean())
    meaning = _("In an average game: those who took more guesses than you.")
    metrics({_("Players beaten"): (beaten, meaning)})
    words, hard, _part = min(parts, key=lambda part: is_calibrated(part[0]))
    estimates.show_label(words, hard)
    downloads(adjusted, "my-adjusted-games")
