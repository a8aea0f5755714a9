"""Advice and reviews from Python."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

import pandas as pd

from wordle_core.coach.advice import SUGGESTIONS
from wordle_core.coach.past import day_named
from wordle_core.coach.past_weights import checked_past
from wordle_core.coach.position import Position
from wordle_core.coach.report import advice_report, review_report
from wordle_core.coach.review import Played
from wordle_core.errors import InputError
from wordle_core.frontends.local_session import today
from wordle_core.frontends.python.arguments import chosen_list, several_words
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, WordList
from wordle_core.solver.stopping import Stop

_SUGGESTION_COLUMNS = ["word", "total", "expected", "worst_bucket", "most_guesses", "win_chance"]


def suggest(
    rows: Iterable[str | tuple[str, str]] = (),
    *,
    words: str | WordList = HELPER_LIST,
    hard: bool = False,
    top: int = SUGGESTIONS,
    seconds: float | None = 3,
    past: str | Iterable[str] = (),
    within: int | None = None,
    limit: int | None = None,
    weights: Mapping[str, float] | None = None,
    ultra: bool = False,
    everyday: bool = False,
    day: int | str | date | None = None,
) -> pd.DataFrame:
    """The best next guesses after rows such as "crane:-Y--G" or ("crane", "-Y--G").

    `past` holds earlier days' answers, oldest first. `day` is one of the NYT's puzzles, by its
    number, its date or as "today": the advice is then the Helper's for that puzzle.
    """
    if top < 1:
        raise InputError("Ask for at least one suggestion.")
    chosen, texts = chosen_list(words), several_words(rows) if isinstance(rows, str) else rows
    everyday = everyday or day is not None
    aim = _aim(chosen, weights, within=within, limit=limit, ultra=ultra, everyday=everyday)
    played = [parse_row(r if isinstance(r, str) else ":".join(r), chosen.spell) for r in texts]
    earlier = checked_past(chosen, several_words(past))
    known = day_named(chosen, day, today(), ((word, None) for word in earlier))
    position = Position.after(chosen, played, hard=hard, aim=aim, past=earlier, day=known)
    report = advice_report(position, Stop(), seconds, top)
    suggestions = report.pop("suggestions")
    frame = pd.DataFrame(suggestions, columns=None if suggestions else _SUGGESTION_COLUMNS)
    frame.attrs.update(report.items())
    return frame


def review(
    answer: str,
    guesses: str | Sequence[str],
    *,
    words: str | WordList = DEFAULT_LIST,
    hard: bool = False,
    seconds: float | None = 20,
    ultra: bool = False,
    day: int | str | date | None = None,
) -> pd.DataFrame:
    """What each guess of a finished game cost, and how lucky it was. `day` is as in `suggest`."""
    chosen = chosen_list(words)
    known = day_named(chosen, day, today())
    game = Played.checked(chosen, answer, several_words(guesses), hard=hard, ultra=ultra, day=known)
    _, report = review_report(game, Stop(), seconds)
    turns = report.pop("turns")
    frame = pd.DataFrame(turns, index=pd.RangeIndex(1, len(turns) + 1, name="turn"))
    frame.attrs.update(report.items())
    return frame
