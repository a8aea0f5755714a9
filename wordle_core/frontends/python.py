"""The public Python API: see docs/python.md."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from wordle_core.analysis.turns import games_of
from wordle_core.coach.advice import SUGGESTIONS
from wordle_core.coach.past import day_named
from wordle_core.coach.past_weights import checked_past
from wordle_core.coach.position import Position
from wordle_core.coach.report import advice_report, review_report
from wordle_core.coach.review import Played
from wordle_core.errors import InputError
from wordle_core.frontends.local_session import local_play, today
from wordle_core.playing import Play, View
from wordle_core.readers.wordlists.reading import list_of
from wordle_core.results import simulations
from wordle_core.results.own_strategy import OwnStrategy, play_every_answer
from wordle_core.rules import feedback
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.game import RefusedError, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, WordList, load_list
from wordle_core.solver.aims import Aim
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop

_SUGGESTION_COLUMNS = ["word", "total", "expected", "worst_bucket", "most_guesses", "win_chance"]
# By name, for `losses`. A result cannot hold its list: pandas copies `attrs` and saves it as JSON.
simulated_lists: dict[str, WordList] = {}


def score(guess: str, answer: str) -> str:
    """The colours of a guess, such as "YY-G-": G is green, Y yellow and - grey."""
    return feedback.score_typed(guess, answer)


def word_list(answers: str | Iterable[str] = DEFAULT_LIST, guesses: Iterable[str] = ()) -> WordList:
    """A shipped list by its name, or your own from its answers and any further valid guesses."""
    if not isinstance(answers, str):
        return list_of(answers, _several(guesses))
    if guesses:
        raise InputError("A shipped list has its own guesses: give the answers as words too.")
    return load_list(answers.strip().lower())


class Game:
    """A game from `play`. Each guess is saved before its colours are returned."""

    def __init__(self, table: Play, view: View) -> None:
        self._table, self._view = table, view

    def guess(self, word: str) -> str:
        """The word's colours. A refused word raises WordleError with the reason, at no cost."""
        self._view = self._table.submit(self._view.id, word, len(self._view.guesses))
        if self._view.refusal:
            raise RefusedError(self._view.refusal)
        return self.rows[-1][1]

    @property
    def rows(self) -> list[tuple[str, str]]:
        """Each guess so far with its colours, as `suggest` takes them."""
        return [(word, pattern) for word, pattern in self._view.boards[0]]

    @property
    def status(self) -> str:
        """One of "playing", "won" and "lost"."""
        return self._view.status.value

    @property
    def answer(self) -> str | None:
        """None until the game is over."""
        return self._view.answers[0] if self._view.answers else None

    @property
    def share(self) -> str | None:
        """The emoji grid, once the game is over."""
        return self._view.share()

    def __repr__(self) -> str:
        return f"<Game {self.status} {self.rows}>"


def play(
    answer: str | None = None,
    *,
    daily: bool = False,
    words: str | WordList = DEFAULT_LIST,
    hard: bool = False,
) -> Game:
    """A new game on a random or given answer; or with `daily`, today's puzzle as it stands."""
    rules = Rules(_chosen(words), Difficulty.of(hard=hard))
    if daily and answer is not None:
        raise InputError("The daily puzzle has its own answer.")
    table = local_play(rules)
    if not daily:
        return Game(table, table.new_game(rules, answer))
    view = table.daily(rules)
    return Game(table, table.apply_difficulty(view, rules.difficulty) if hard else view)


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
    chosen, texts = _chosen(words), _several(rows) if isinstance(rows, str) else rows
    everyday = everyday or day is not None
    aim = _aim(chosen, weights, within=within, limit=limit, ultra=ultra, everyday=everyday)
    played = [parse_row(r if isinstance(r, str) else ":".join(r), chosen.spell) for r in texts]
    earlier = checked_past(chosen, _several(past))
    known = day_named(chosen, day, today(), ((word, None) for word in earlier))
    position = Position.after(chosen, played, hard=hard, aim=aim, past=earlier, day=known)
    report = advice_report(position, Stop(), seconds, top)
    suggestions = report.pop("suggestions")
    frame = pd.DataFrame(suggestions, columns=None if suggestions else _SUGGESTION_COLUMNS)
    frame.attrs.update(report.items())
    return frame


def simulate(
    strategy: str | OwnStrategy,
    opener: str | Sequence[str] = (),
    *,
    words: str | WordList = DEFAULT_LIST,
    hard: bool = False,
    seed: int = 0,
    seconds: float | None = None,
    within: int | None = None,
    limit: int | None = None,
    weights: Mapping[str, float] | None = None,
    ultra: bool = False,
    everyday: bool = False,
) -> pd.DataFrame:
    """Play every answer with one of our strategies, or with your function of a position."""
    chosen, openers = _chosen(words), " ".join(_several(opener))
    name = strategy if isinstance(strategy, str) else "random"  # only to check the openers
    aim = _aim(chosen, weights, within=within, limit=limit, ultra=ultra, everyday=everyday)
    setup = Setup.checked(chosen, name, openers, hard=hard, seed=seed, aim=aim)
    if isinstance(strategy, str):
        setup = simulations.with_proven_opener(chosen, setup)
        run = simulations.stored_simulation(chosen, setup) or simulations.run_simulation(
            chosen, setup, threads=None, seconds=seconds
        )
        games, facts = games_of(run.turns), {"exact": run.exact}
        if limit or ultra:
            facts["limit_kept"] = bool(run.limit_kept)
    elif limit or ultra or everyday:
        raise InputError("Your strategy picks its own guesses: drop limit, ultra and everyday.")
    else:
        games = play_every_answer(chosen, strategy, setup.openers, hard=hard)
        facts = {"exact": False}
    frame = pd.DataFrame(
        {"turns": [*map(len, games.values())], "guesses": [*games.values()]},
        index=pd.Index(list(games), name="answer"),
    )
    frame.attrs.update({**facts, **aim.figures(games)}.items())
    simulated_lists[chosen.name] = chosen
    rules = {"words": chosen.name, "hard": setup.hard, "ultra": ultra, "everyday": everyday}
    ours = setup.strategy if isinstance(strategy, str) else None
    frame.attrs["setup"] = {"strategy": ours, "openers": list(setup.openers), **rules}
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
    chosen = _chosen(words)
    known = day_named(chosen, day, today())
    game = Played.checked(chosen, answer, _several(guesses), hard=hard, ultra=ultra, day=known)
    _, report = review_report(game, Stop(), seconds)
    turns = report.pop("turns")
    frame = pd.DataFrame(turns, index=pd.RangeIndex(1, len(turns) + 1, name="turn"))
    frame.attrs.update(report.items())
    return frame


def _aim(words: WordList, weights: Mapping[str, float] | None, **goals: Any) -> Aim:
    given = {} if weights is None else dict(weights)  # a pandas Series will do too
    plain = {word: v.item() if isinstance(v, np.generic) else v for word, v in given.items()}
    return Aim.checked(words, weights=plain, **goals)


def _chosen(words: str | WordList) -> WordList:
    return words if isinstance(words, WordList) else word_list(words)


def _several(words: str | Iterable[str]) -> list[str]:
    """A string is read as words, not as letters."""
    return words.replace(",", " ").split() if isinstance(words, str) else list(words)
