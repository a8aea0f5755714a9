"""What each guess of a finished game cost, and how lucky it was: see docs/methods.md."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from wordle_core.coach.advice import best_guesses, engine_for, in_order
from wordle_core.coach.position import MAX_ROWS, Position
from wordle_core.errors import InputError, quoted
from wordle_core.results.openers import stored_openers
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.catalogue import Playbook
from wordle_core.solver.stopping import Stop

# Exact openings, shared by all reviews: most people start with one of a few words.
_MOST_OPENINGS_KEPT = 24


@dataclass(frozen=True)
class Outcome:
    """One way that a guess could have been coloured."""

    pattern: str
    words: int
    still_needed: float  # V once these colours show


@dataclass(frozen=True)
class Turn:
    row: Row
    before: tuple[str, ...]  # the words that fit, commonest first
    after: int
    cost: float
    luck: float
    exact: bool
    best: str | None  # the player's own word if none was better
    outcomes: tuple[Outcome, ...]
    ignored_clues: tuple[str, ...]

    def figures(self) -> dict[str, object]:
        plain = {name: getattr(self, name) for name in ("after", "cost", "luck", "exact", "best")}
        guess, pattern = self.row
        return {"guess": guess, "pattern": pattern, "before": len(self.before), **plain}


@dataclass(frozen=True)
class Review:
    words: WordList
    widened: bool
    hard: bool
    answer: str
    par: float
    turns: tuple[Turn, ...]
    solver_rows: tuple[Row, ...]

    @property
    def won(self) -> bool:
        return self.turns[-1].row.solved

    @property
    def exact(self) -> bool:
        return all(turn.exact for turn in self.turns)

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)


@dataclass(frozen=True)
class Played:
    """A finished game that is fit to review."""

    words: WordList
    answer: str
    guesses: tuple[str, ...]
    hard: bool

    @classmethod
    def checked(
        cls, words: WordList, answer: str, guesses: Sequence[str], *, hard: bool
    ) -> "Played":
        if not 1 <= len(guesses) <= MAX_ROWS:
            raise InputError(f"Give 1 to {MAX_ROWS} guesses, not {len(guesses)}.")
        answer, played = words.checked(answer), tuple(map(words.checked, guesses))
        if answer in played[:-1]:
            raise InputError(f"The game ended at {quoted(answer)}, but more guesses follow it.")
        rows = rows_for(played, answer)
        for turn, guess in enumerate(played if hard else ()):
            if broken := next(broken_rules(guess, rows[:turn], Difficulty.HARD), None):
                raise InputError(f"{quoted(guess)} breaks hard mode: {broken}.")
        return cls(words, answer, played, hard)


@dataclass(frozen=True)
class _Study:
    """One turn on its own: the best that could be done, and best play after the real guess."""

    position: Position
    least: int
    best: str | None
    exact: bool
    playbook: Playbook


def review(game: Played, stop: Stop, seconds: float | None = None) -> Review:
    """Figures that are not proved within `seconds` are the best found, marked as inexact."""
    words, rows = _list_with(game.words, game.answer), rows_for(game.guesses, game.answer)
    deadline = None if seconds is None else time.monotonic() + seconds

    def time_left(share: float) -> float | None:
        return None if deadline is None else share * (deadline - time.monotonic())

    # Last turn first: the later the turn, the quicker its proof, so time runs out on the opener.
    studies: list[_Study] = []
    for turn in reversed(range(len(rows))):
        position = Position.after(words, rows[:turn], hard=game.hard)
        least, best, exact = _least_total(position, stop, time_left(0.9 if turn else 0.5))
        playbook = _best_play_after(position, rows[turn].word, stop, time_left(1))
        studies.insert(0, _Study(position, min(least, playbook.total), best, exact, playbook))
        stop.progress = len(studies) / len(rows)

    turns, par = _turns(rows, studies)
    opening = _best_play_after(
        studies[0].position, studies[0].best or rows[0].word, stop, time_left(1)
    )
    solver_rows = rows_for(opening.games[game.answer], game.answer)
    return Review(words, words is not game.words, game.hard, game.answer, par, turns, solver_rows)


def _turns(rows: Sequence[Row], studies: list[_Study]) -> tuple[tuple[Turn, ...], float]:
    """Each V is used by the turns on both sides of it, so the sums agree even for estimates."""
    turns: list[Turn] = []
    least_after: int | None = None
    for index in reversed(range(len(rows))):
        row, study = rows[index], studies[index]
        candidates, games = study.position.candidates, study.playbook.games
        split = buckets(row.word, candidates)
        totals = {p: sum(len(games[word]) - 1 for word in members) for p, members in split.items()}
        if least_after is not None:
            totals[row.pattern] = least_after
        size, after = len(candidates), len(split[row.pattern])
        later = sum(totals.values())
        least_after = min(study.least, size + later)
        outcomes = (Outcome(p, len(split[p]), total / len(split[p])) for p, total in totals.items())
        ignored = broken_rules(row.word, rows[:index], Difficulty.ULTRA)
        as_good = least_after == size + later and row.word not in study.position.words.offensive
        turn = Turn(
            row=row,
            before=candidates,
            after=after,
            cost=(size + later - least_after) / size,
            luck=later / size - totals[row.pattern] / after,
            exact=study.exact and study.playbook.exact and all(t.exact for t in turns[:1]),
            best=row.word if as_good else study.best,
            outcomes=tuple(sorted(outcomes, key=lambda outcome: outcome.words)),
            ignored_clues=tuple(dict.fromkeys(ignored)),
        )
        turns.insert(0, turn)
    return tuple(turns), (least_after or 0) / len(studies[0].position.candidates)


def _least_total(
    position: Position, stop: Stop, seconds: float | None
) -> tuple[int, str | None, bool]:
    """The least total with no guess limit, a guess for it, and whether that is proved."""
    from wordle_core.solver.exact.engine import NO_LIMIT

    if not position.rows and (known := _best_opener(position.words, position.hard)):
        return *known, True
    ranking, totals = best_guesses(position, engine_for(position), NO_LIMIT, 1, stop, seconds)
    return ranking.best, next(iter(in_order(position, totals)), None), ranking.exact


@lru_cache(maxsize=8)
def _best_opener(words: WordList, hard: bool) -> tuple[int, str] | None:
    openers = stored_openers(words, hard=hard)
    if openers is None:
        return None
    best = openers.sort_values(["total_no_limit", "word"]).iloc[0]
    return int(best["total_no_limit"]), best["word"]


_openings: dict[tuple[WordList, bool, str], Playbook] = {}


def _best_play_after(position: Position, guess: str, stop: Stop, seconds: float | None) -> Playbook:
    from wordle_core.solver.exact.engine import NO_LIMIT
    from wordle_core.solver.exact.search import best_playbook

    key = (position.words, position.hard, guess)
    playbook = None if position.rows else _openings.pop(key, None)
    playbook = playbook or best_playbook(
        engine_for(position), [guess], NO_LIMIT, seconds=seconds, stop=stop
    )
    if playbook.exact and not position.rows:
        _openings[key] = playbook
        for oldest in list(_openings)[:-_MOST_OPENINGS_KEPT]:
            _openings.pop(oldest, None)
    return playbook


def _list_with(words: WordList, answer: str) -> WordList:
    """The list itself if it has the answer; or else the likely words, with the answer added."""
    if answer in words.answers:
        return words
    if words.name in OFFICIAL_LISTS:
        words = load_list(HELPER_LIST)
    if answer in words.answers:
        return words
    return replace(
        words, name=f"{words.name} + answer", answers=tuple(sorted((*words.answers, answer)))
    )
