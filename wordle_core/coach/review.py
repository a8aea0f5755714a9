"""What each guess of a finished game cost, and how lucky it was: see docs/coach-methods.md."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordle_core.coach.best_play import (
    Best,
    Sequel,
    best_guess,
    best_play_after,
    everyday_rival,
    solver_guesses,
)
from wordle_core.coach.choice import Choice
from wordle_core.coach.fixes import first_fault
from wordle_core.coach.position import MAX_ROWS, Position
from wordle_core.errors import InputError, quoted
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.game import MAX_GUESSES, Game
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.aims import Aim
from wordle_core.solver.stopping import Stop


@dataclass(frozen=True)
class Outcome:
    """One way that a guess could have been coloured."""

    pattern: str
    words: int
    still_needed: float  # V once these colours show


@dataclass(frozen=True)
class Turn(Choice):
    pattern: str
    least: int  # the total of best play from the position
    after: int
    luck: float  # guesses saved: kind colours are positive
    exact: bool
    outcomes: tuple[Outcome, ...]
    advised: str | None  # `best`, or for a costly turn the best everyday word if that is better too

    @property
    def row(self) -> Row:
        return Row(self.guess, self.pattern)

    def figures(self) -> dict[str, object]:
        plain = {name: getattr(self, name) for name in ("after", "cost", "luck", "exact", "best")}
        return {"guess": self.guess, "pattern": self.pattern, "before": len(self.before), **plain}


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
        return self.turns[-1].row.solved and len(self.turns) <= MAX_GUESSES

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
    ultra: bool = False

    @classmethod
    def of(cls, game: Game) -> "Played":
        """From a finished classic game."""
        rules, ultra = game.rules, game.rules.difficulty is Difficulty.ULTRA
        return cls(rules.words, game.answers[0], game.guesses, rules.hard, ultra)

    @classmethod
    def checked(
        cls,
        words: WordList,
        answer: str,
        guesses: Sequence[str],
        *,
        hard: bool,
        ultra: bool = False,
    ) -> "Played":
        if not 1 <= len(guesses) <= MAX_ROWS:
            raise InputError(f"Give 1 to {MAX_ROWS} guesses, not {len(guesses)}.")
        words = words.of_length(len(words.spell(answer)))
        answer, played = words.checked(answer), tuple(map(words.checked, guesses))
        if answer in played[:-1]:
            raise InputError(f"The game ended at {quoted(answer)}, but more guesses follow it.")
        fault = first_fault(rows_for(played, answer), Difficulty.of(hard=hard, ultra=ultra))
        if fault and fault.clue:
            word = quoted(played[fault.row])
            raise InputError(f"{word} breaks hard mode: {fault.clue.as_rule()}.")
        return cls(words, answer, played, hard or ultra, ultra)


@dataclass(frozen=True)
class Attempt:
    """Another guess, tried at a reviewed turn."""

    word: str
    cost: float
    exact: bool


@dataclass(frozen=True)
class _Study:
    """One turn on its own: the best that could be done, and best play after the real guess."""

    position: Position
    best: Best
    sequel: Sequel
    everyday: str | None  # one that beats the real guess, where the best is obscure


def review(game: Played, stop: Stop, seconds: float | None = None) -> Review:
    """Figures that are not proved within `seconds` are the best found, marked as inexact."""
    words, rows = _list_with(game.words, game.answer), rows_for(game.guesses, game.answer)
    deadline = None if seconds is None else time.monotonic() + seconds

    def time_left(share: float) -> float | None:
        return None if deadline is None else share * (deadline - time.monotonic())

    # Last turn first: the later the turn, the quicker its proof, so time runs out on the opener.
    studies: list[_Study] = []
    for turn in reversed(range(len(rows))):
        position = Position.after(words, rows[:turn], hard=game.hard, aim=Aim(ultra=game.ultra))
        best = best_guess(position, stop, time_left(0.9 if turn else 0.5))
        sequel = best_play_after(position, rows[turn].word, stop, time_left(1))
        with stop.within(time_left(0.3)) as clock:
            everyday = everyday_rival(position, best, sequel, clock)
        studies.insert(0, _Study(position, best, sequel, everyday))
        stop.progress = len(studies) / len(rows)

    turns, par = _turns(rows, studies)
    start, opener = studies[0].position, studies[0].best.guess or rows[0].word
    solved = solver_guesses(start, opener, game.answer, stop, time_left(1))
    solver_rows = rows_for(solved, game.answer)
    return Review(words, words is not game.words, game.hard, game.answer, par, turns, solver_rows)


def try_guess(turn: Turn, text: str, stop: Stop, seconds: float | None = None) -> Attempt:
    """What a word would have cost in place of the turn's own."""
    word = turn.position.checked_guess(text)
    if word == turn.guess:
        return Attempt(word, turn.cost, turn.exact)
    sequel = best_play_after(turn.position, word, stop, seconds)
    cost = max(sequel.total - turn.least, 0) / len(turn.before)
    return Attempt(word, cost, turn.exact and sequel.exact)


def _turns(rows: Sequence[Row], studies: list[_Study]) -> tuple[tuple[Turn, ...], float]:
    """Each V is used by the turns on both sides of it, so the sums agree even for estimates."""
    turns: list[Turn] = []
    least_after: int | None = None
    for index in reversed(range(len(rows))):
        row, study = rows[index], studies[index]
        candidates, totals = study.position.candidates, dict(study.sequel.totals)
        split = buckets(row.word, candidates)
        if least_after is not None:
            totals[row.pattern] = least_after
        size, after = len(candidates), len(split[row.pattern])
        later = sum(totals.values())
        least_after = min(study.best.total, study.sequel.total, size + later)
        outcomes = (Outcome(p, len(split[p]), total / len(split[p])) for p, total in totals.items())
        as_good = least_after == size + later and row.word not in study.position.words.offensive
        best = row.word if as_good else study.best.guess
        turn = Turn(
            position=study.position,
            guess=row.word,
            pattern=row.pattern,
            least=least_after,
            after=after,
            cost=(size + later - least_after) / size,
            luck=later / size - totals[row.pattern] / after,
            exact=study.best.exact and study.sequel.exact and all(t.exact for t in turns[:1]),
            best=best,
            advised=study.everyday or best,
            outcomes=tuple(sorted(outcomes, key=lambda outcome: outcome.words)),
        )
        turns.insert(0, turn)
    return tuple(turns), (least_after or 0) / len(studies[0].position.candidates)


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
