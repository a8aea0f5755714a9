"""What each guess of a finished game cost, and how lucky it was: see docs/coach-methods.md."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce

from wordle_core.analysis.turns import games_of
from wordle_core.coach.judge import judge, outlook
from wordle_core.coach.judgement import Judgement
from wordle_core.coach.past import Day
from wordle_core.coach.position import MAX_ROWS, Position
from wordle_core.errors import InputError, quoted
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.rules.game import Game, Variant, guess_limit
from wordle_core.rules.hard_mode import Difficulty, ignored_clues
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, WordList, load_list
from wordle_core.solver.aims import PLAIN, Aim
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop


@dataclass(frozen=True)
class Played:
    """A finished game that is fit to review, and how it is to be judged."""

    words: WordList
    answer: str  # those of several boards have commas between
    guesses: tuple[str, ...]
    hard: bool
    aim: Aim = PLAIN
    day: Day | None = None  # set if the game is the NYT's
    adversary: bool = False

    @classmethod
    def of(cls, game: Game, day: Day | None = None) -> "Played":
        """Take a finished game as the pages judge it, against everyday words."""
        rules = game.rules
        aim = Aim(ultra=rules.difficulty is Difficulty.ULTRA, everyday=True)
        answer, adversary = ",".join(game.answers), rules.variant is Variant.ADVERSARY
        return cls(rules.words, answer, game.guesses, rules.hard, aim, day, adversary)

    @classmethod
    def checked(
        cls,
        words: WordList,
        answer: str,
        guesses: Sequence[str],
        *,
        hard: bool,
        ultra: bool = False,
        day: Day | None = None,
    ) -> "Played":
        """Check a program's game. It is judged against every word, unless it has a `day`."""
        answers = answer.replace(",", " ").split() or [answer]
        words = words.of_length(len(words.spell(answers[0])))
        answer = ",".join(map(words.checked, answers))
        aim = Aim(ultra=ultra, everyday=bool(day))
        played = tuple(map(words.checked, guesses))
        return cls(words, answer, played, hard or ultra, aim, day).check()

    def check(self) -> "Played":
        """Return the game if it can have happened, or else say why not."""
        if not 1 <= len(self.guesses) <= MAX_ROWS:
            raise InputError(f"Give 1 to {MAX_ROWS} guesses, not {len(self.guesses)}.")
        guess_limit(len(answers := self.answer.split(",")))
        if set(answers) <= set(self.guesses[:-1]):
            last = quoted(max(answers, key=self.guesses.index))
            raise InputError(f"The game ended at {last}, but more guesses follow it.")
        difficulty = Difficulty.of(hard=self.hard, ultra=self.aim.ultra)
        for index, guess in enumerate(() if answers[1:] else self.guesses):
            earlier = rows_for(self.guesses[:index], answers[0])
            if clue := next(ignored_clues(guess, earlier, difficulty), None):
                raise InputError(f"{quoted(guess)} breaks hard mode: {clue.as_rule()}.")
        return self

    def position_after(self, guesses: Sequence[str]) -> Position:
        answers, rows = self.answer.split(","), rows_for(guesses, self.answer)
        words = self.words if self.day else reduce(_list_with, answers, self.words)
        after = partial(Position.after, hard=self.hard, aim=self.aim, day=self.day)
        return after(words, rows, boards=len(answers), adversary=self.adversary)


@dataclass(frozen=True)
class Turn(Judgement):
    """A judged guess with the colours that it got."""

    row: Row
    after: int  # words left
    luck: float  # guesses saved: kind colours are positive


@dataclass(frozen=True)
class Review:
    game: Played
    turns: tuple[Turn, ...]

    @property
    def start(self) -> Position:
        return self.turns[0].position

    @property
    def words(self) -> WordList:
        """The list that the game was judged on."""
        return self.start.words

    @property
    def widened(self) -> bool:
        return not self.game.day and self.words is not self.game.words

    @property
    def won(self) -> bool:
        return self.turns[-1].row.solved and self.turns[-1].position.guesses_left > 0

    @property
    def exact(self) -> bool:
        return all(turn.exact for turn in self.turns)

    @property
    def settled(self) -> bool:
        return all(turn.settled for turn in self.turns)

    @property
    def par(self) -> float:
        return self.turns[0].advised.expected

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)


def review(game: Played, stop: Stop, seconds: float | None = None, hasty: bool = False) -> Review:
    """Judge each turn, as `judge` does, with `seconds` for them all."""
    deadline = None if seconds is None else time.monotonic() + seconds
    following, turns = game.position_after(game.guesses), list[Turn]()
    needed: float = not following.solved  # a loss counts one guess more
    if not following.over:  # the game was given up
        with stop.within(seconds) as clock:
            needed = outlook(following, None, clock).expected
    # Last turn first: the later the turn, the quicker its proof, so time runs out on the opener.
    for index in reversed(range(len(game.guesses))):
        position, row = game.position_after(game.guesses[:index]), following.rows[-1]
        judged = judge(position, row.word, stop, deadline and deadline - time.monotonic(), hasty)
        # Luck is what cost leaves over, so the figures add up even where they are estimates.
        luck = round(judged.advised.expected + judged.cost - 1 - needed, 10) + 0.0
        after = len(following.candidates)
        turns.insert(0, Turn(position, judged.played, judged.advised, row, after, luck))
        following, needed = position, judged.advised.expected
        stop.progress = len(turns) / len(game.guesses)
    return Review(game, tuple(turns))


def solver_rows(reviewed: Review, stop: Stop, seconds: float | None = None) -> tuple[Row, ...]:
    """Play the same answer by the judge's advice."""
    game, guesses = reviewed.game, [reviewed.turns[0].advised.guess]
    is_stored = game.aim == PLAIN and reviewed.start.is_classic
    if is_stored and (stored := _stored_games(reviewed.words, guesses[0], game.hard)):
        guesses = stored[game.answer]
    with stop.within(seconds) as clock:
        while not set(game.answer.split(",")) <= set(guesses) and len(guesses) < MAX_ROWS:
            guesses = [*guesses, outlook(game.position_after(guesses), None, clock).guess]
    return rows_for(guesses, game.answer)


@lru_cache(maxsize=8)
def _stored_games(words: WordList, opener: str, hard: bool) -> dict[str, list[str]]:
    stored = stored_simulation(words, Setup("optimal", (opener,), hard))
    return {answer: [*game] for answer, game in games_of(stored.turns).items()} if stored else {}


def _list_with(words: WordList, answer: str) -> WordList:
    """Return the list if it has the answer, or else the likely words with the answer added."""
    if answer not in words.answers and words.name in OFFICIAL_LISTS:
        words = load_list(HELPER_LIST)
    if answer in words.answers:
        return words
    return replace(
        words, name=f"{words.name} + answer", answers=tuple(sorted((*words.answers, answer)))
    )
