"""Distributions > Over time: whether the real game's words, or its players, have changed."""

import pandas as pd

from pages.sections.distributions import daily_charts as charts
from pages.sections.distributions.daily_results import brought_days
from pages.shared import estimates
from pages.shared.charts.display import finding
from pages.shared.charts.results import cached
from wordle_core.analysis.daily_results import against_predictions, change
from wordle_core.coach.past import shipped_answers
from wordle_core.human_model.predictions import stored_rows
from wordle_core.results.openers import mode_name
from wordle_core.rules.daily import FIRST_DAY
from wordle_core.rules.words import HELPER_LIST, WordList, load_list

_ERAS = {"NYT takeover": "2022-01-31", "First editor": "2022-11-07", "First repeats": "2026-02-02"}
_FEWEST_DAYS = 20


def show_over_time(words: WordList, hard: bool) -> None:
    english = load_list(HELPER_LIST)
    predictions = cached("people, every word", english, hard, lambda: stored_rows(english, hard))
    if brought := brought_days(words, hard):
        _show_players(*brought, predictions)
    _show_words(predictions, hard)
    estimates.show_label(english, hard)


def _show_words(predictions: pd.DataFrame, hard: bool) -> None:
    dates = pd.date_range(FIRST_DAY, periods=len(shipped_answers()))
    days = pd.DataFrame({"date": dates, "word": shipped_answers()})
    days = days.merge(predictions[["word", "mean"]])
    rows = []
    for (name, start), end in zip(_ERAS.items(), [*_ERAS.values(), "2200"][1:], strict=True):
        before, era = days["date"] < start, days["date"].between(start, end, "left")
        rows.append((name, start, *change(days["mean"][before], days["mean"][era])))
    eras = pd.DataFrame(rows, columns=["era", "from", "change", "noise"])
    _, _, size, noise = rows[-1]
    way = "harder" if size > 0 else "easier"
    headline = f"Since repeats began, the words are an estimated {abs(size):.2f} guesses {way}"
    clear = [name for name, _, size, noise in rows[:-1] if abs(size) > noise]
    detail = f"That is {_verdict(size, noise)}. " + (
        f"There was a clear change at: {', '.join(clear)}."
        if clear
        else "The NYT's takeover and its first editor made no clear change."
    )
    method = (
        f"Every NYT answer to {dates[-1]:%Y-%m-%d}, for simulated players in {mode_name(hard)} "
        "mode; a loss counts 7. Each era is set against all earlier days. The last one's change "
        f"is {_verdict(size, noise)}, the model's own error aside."
    )
    figure = charts.over_time(days, {"mean": "Mean"}, "Guesses (estimated)")
    finding(headline, detail, charts.with_eras(figure, eras), days, "answers-over-time", method)


def _verdict(size: float, noise: float) -> str:
    return f"{'more than' if abs(size) > noise else 'within the'} noise (±{noise:.2f})"


def _show_players(observed: pd.DataFrame, source: str, predictions: pd.DataFrame) -> None:
    """Split the change between the table's halves into what the words explain, and the rest."""
    days = against_predictions(observed, predictions).sort_values("date")
    if len(days) < _FEWEST_DAYS:
        mean = f"{observed['mean'].mean():.2f}"
        figure = charts.over_time(observed, {"mean": f"Observed: {mean} overall"}, "Guesses")
        headline = f"Real players took {mean} guesses on average"
        detail = f"To tell words from players, the table needs {_FEWEST_DAYS} days with words."
        finding(headline, detail, figure, observed, "daily-results", source)
        return
    early, late = days[: len(days) // 2], days[len(days) // 2 :]
    by_words, _ = change(early["predicted"], late["predicted"])
    by_players, noise = change(early["miss"], late["miss"])
    way = "better" if by_players < 0 else "worse"
    verdict = _verdict(by_players, noise)
    lines = {
        "mean": f"Observed ({by_players:+.2f} beyond the words)",
        "predicted": f"Predicted from the words ({by_words:+.2f})",
    }
    finding(
        f"Players got an estimated {abs(by_players):.2f} guesses {way}, and the words "
        f"{abs(by_words):.2f} {'harder' if by_words > 0 else 'easier'}",
        f"The players' change is {verdict}. They may be other players.",
        charts.over_time(days, lines, "Guesses"),
        days[["date", "word", "mean", "predicted"]],
        "words-or-players",
        f"{source} The last {len(late)} days against the first {len(early)}. The words' part is "
        f"the player model's; the players' is the rest, and is {verdict}.",
    )
