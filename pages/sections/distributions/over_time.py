"""Explore statistics > Over time: whether the real game's words, or its players, have changed."""

import pandas as pd

from pages.sections.distributions import daily_charts as charts
from pages.sections.distributions.daily_results import show_real_results
from pages.sections.distributions.people import people_caption, predictions_for
from pages.shared.charts.display import finding, section
from pages.shared.sync.player import today
from pages.shared.text import counted, long_date, plain
from wordle_core.analysis.daily_results import Change, change
from wordle_core.coach.past import answer_record
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.words import DEFAULT_LIST, OFFICIAL_LISTS, load_list

_ERAS = {"NYT takeover": "2022-01-31", "First editor": "2022-11-07", "First repeats": "2026-02-02"}
_END_OF_TIME = "2200"


def show_over_time(conditions: Conditions) -> None:
    if conditions.words.name in OFFICIAL_LISTS:
        _show_nyt_answers(Conditions(load_list(DEFAULT_LIST), conditions.difficulty))
    else:
        section(
            plain(f"There is no record of daily answers for the {conditions.words.full_label}"),
            "Only the NYT's game has one. Choose the NYT list, under English, to see whether its "
            "words have got harder.",
        )
    show_real_results(conditions)


def _show_nyt_answers(conditions: Conditions) -> None:
    answers = _finished_days()
    playable = [word for word in answers["word"] if word in conditions.words]
    predictions = predictions_for(conditions, playable, "over-time")
    days = answers.merge(predictions[["word", "mean"]])
    changes = _era_changes(days)
    *earlier, latest = changes
    since_repeats = changes[latest]

    way = "harder" if since_repeats.size > 0 else "easier"
    headline = (
        "Since the NYT began to repeat answers, its words are an estimated "
        f"{abs(since_repeats.size):.2f} guesses {way} than before"
    )
    detail = f"That is {since_repeats.verdict}. "
    if clear := [era for era in earlier if changes[era].is_clear]:
        detail += f"There was a clear change at: {', '.join(clear)}."
    else:
        detail += "Neither the NYT's takeover nor its first editor made a clear change."
    what = (
        f"Simulated players' guesses for {counted(len(days), 'NYT answer')}, up to "
        f"{long_date(answers['date'].iloc[-1])}."
    )
    method = (
        "The figure at each dotted line compares the days from there to the next line with all "
        f"the days before. The last change is {since_repeats.verdict}, the model's own error aside."
    )
    eras = pd.DataFrame(
        {"era": era, "from": start, "change": changes[era].size} for era, start in _ERAS.items()
    )
    figure = charts.over_time(days, {"mean": "Mean"}, "Guesses (estimated)")
    finding(
        headline,
        detail,
        charts.with_eras(figure, eras),
        days,
        name="answers-over-time",
        caption=people_caption(conditions, what, method),
    )


def _finished_days() -> pd.DataFrame:
    """List the `date` and `word` of each recorded day that is over where the visitor is."""
    record = answer_record(today()).dated
    puzzles = sorted(record)
    dates = pd.to_datetime([puzzle_day(puzzle) for puzzle in puzzles])
    return pd.DataFrame({"date": dates, "word": [record[puzzle] for puzzle in puzzles]})


def _era_changes(days: pd.DataFrame) -> dict[str, Change]:
    """Compare the `mean` of each era's days with that of all the days before it."""
    ends = [*list(_ERAS.values())[1:], _END_OF_TIME]
    changes = {}
    for (era, start), end in zip(_ERAS.items(), ends, strict=True):
        before = days["date"] < start
        during = days["date"].between(start, end, inclusive="left")
        changes[era] = change(days["mean"][before], days["mean"][during])
    return changes
