"""Advice and reviews from Python."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

import pandas as pd

from wordle_core.coach.advice import SUGGESTIONS
from wordle_core.coach.past_weights import checked_past
from wordle_core.coach.questions import Question
from wordle_core.coach.report import advice_report, review_report
from wordle_core.errors import InputError
from wordle_core.frontends.python.arguments import chosen_list, plain_weights, several_words
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import HELPER_LIST, WordList
from wordle_core.solver.stopping import Stop

_SUGGESTION_COLUMNS = ["word", "total", "expected", "worst_bucket", "most_guesses", "win_chance"]


def suggest(
    rows: Iterable[str | tuple[str, str]] = (),
    *,
    words: str | WordList | None = None,
    hard: bool = False,
    top: int = SUGGESTIONS,
    seconds: float | None = 3,
    past: str | Iterable[str] = (),
    within: int | None = None,
    limit: int | None = None,
    weights: Mapping[str, float] | None = None,
    ultra: bool = False,
    everyday: bool | None = None,
    day: int | str | date | None = None,
) -> pd.DataFrame:
    """The best next guesses after rows such as "crane:-Y--G" or ("crane", "-Y--G").

    With no `words`, the advice is the Helper's: for today's NYT puzzle, in everyday words. `day`
    chooses another puzzle, by its number or its date. With `words`, each answer of that list is as
    likely, and any valid word may be advised. `past` holds earlier days' answers, oldest first.
    """
    if top < 1:
        raise InputError("Ask for at least one suggestion.")
    chosen = chosen_list(HELPER_LIST if words is None else words)
    conditions = Conditions.checked(
        chosen, hard=hard, ultra=ultra, limit=limit, within=within, weights=plain_weights(weights)
    )
    question = Question(
        conditions=conditions,
        list_named=words is not None,
        everyday=everyday,
        day=day,
        past=checked_past(chosen, several_words(past)),
    )
    report = advice_report(question.position(_as_texts(rows)), Stop(), seconds, keep=top)
    suggestions = report.pop("suggestions")
    frame = pd.DataFrame(suggestions, columns=None if suggestions else _SUGGESTION_COLUMNS)
    frame.attrs.update(report.items())
    return frame


def review(
    answer: str | Sequence[str],
    guesses: str | Sequence[str],
    *,
    words: str | WordList | None = None,
    hard: bool = False,
    seconds: float | None = 20,
    ultra: bool = False,
    everyday: bool | None = None,
    day: int | str | date | None = None,
) -> pd.DataFrame:
    """What each guess of a finished game cost, and how lucky it was.

    Several boards have an answer each. With no `words` and no `day`, a game of one board is taken
    for the NYT puzzle that last had its answer, or else for today's, as on the Review page.
    """
    chosen = chosen_list(HELPER_LIST if words is None else words)
    question = Question(
        conditions=Conditions.checked(chosen, hard=hard, ultra=ultra),
        list_named=words is not None,
        everyday=everyday,
        day=day,
    )
    game = question.game(several_words(answer), several_words(guesses))
    _verdict, report = review_report(game, Stop(), seconds)
    turns = report.pop("turns")
    frame = pd.DataFrame(turns, index=pd.RangeIndex(1, len(turns) + 1, name="turn"))
    frame.attrs.update(report.items())
    return frame


def _as_texts(rows: Iterable[str | tuple[str, str]]) -> list[str]:
    if isinstance(rows, str):
        return several_words(rows)
    return [row if isinstance(row, str) else ":".join(row) for row in rows]
