"""What each guess of a finished game cost, and how lucky it was: see docs/coach-methods.md."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from wordle_core.coach.judge import estimated_judgement, estimated_outlook, judge, outlook
from wordle_core.coach.judgement import Judgement
from wordle_core.coach.lesson import Lesson, choose_lesson, search_well_known
from wordle_core.coach.outlook import Outlook
from wordle_core.coach.played import Played
from wordle_core.coach.position import MAX_ROWS, Position
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row, rows_for_boards
from wordle_core.solver.stopping import Stop


@dataclass(frozen=True)
class Turn(Judgement):
    """A judged guess with the colours that it got."""

    row: Row
    following: Position  # after those colours
    luck: float  # guesses saved: kind colours are positive

    @property
    def after(self) -> int:
        """The number of words left."""
        return len(self.following.candidates)


@dataclass(frozen=True)
class Review:
    """The guesses taken are `par + cost + memory - luck`."""

    game: Played
    turns: tuple[Turn, ...]
    lesson: Lesson | None = None
    is_provisional: bool = False  # more time might find another lesson

    @property
    def conditions(self) -> Conditions:
        return self.game.judged_under

    @property
    def widened(self) -> bool:
        """Whether the game's list lacked an answer, so that it was judged on a wider one."""
        return self.conditions.words is not self.game.words

    @property
    def won(self) -> bool:
        return self.turns[-1].row.solved and self.turns[-1].position.guesses_left > 0

    @property
    def certainty(self) -> Certainty:
        if self.is_provisional:
            return Certainty.PROVISIONAL
        return min(turn.certainty for turn in self.turns)

    @property
    def par(self) -> float:
        """The guesses that best play needs on average, from the start."""
        return self.turns[0].informed.advised.expected

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def memory(self) -> float:
        return sum(turn.memory for turn in self.turns)

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)


def review(game: Played, stop: Stop, seconds: float | None = None) -> Review:
    """Judge each turn, with `seconds` for them all, and choose the lesson."""
    reviewed = review_turns(game, stop, seconds)
    with stop.within(seconds) as clock:
        lesson = choose_lesson(reviewed.turns, game.answers, partial(search_well_known, stop=clock))
        # A lesson that was looked for in haste might be another with more time.
        return replace(reviewed, lesson=lesson, is_provisional=clock.stopped)


def review_turns(game: Played, stop: Stop, seconds: float | None = None) -> Review:
    """Do as `review`, but look for no lesson."""
    started = time.monotonic()

    def seconds_left() -> float | None:
        return None if seconds is None else seconds - (time.monotonic() - started)

    def judge_turn(position: Position, guess: str) -> Judgement:
        judged = judge(position, guess, stop, seconds_left())
        stop.progress += 1 / len(game.guesses)
        return judged

    def best_play(position: Position) -> Outlook:
        with stop.within(seconds) as clock:
            return outlook(position, None, clock)

    return _reviewed(game, judge_turn, best_play)


def estimated_review(game: Played) -> Review:
    """Review a game of one classic board at once. The estimate is too rough for a lesson."""
    return _reviewed(game, estimated_judgement, partial(estimated_outlook, guess=None))


def _reviewed(
    game: Played,
    judge_turn: Callable[[Position, str], Judgement],
    best_play: Callable[[Position], Outlook],
) -> Review:
    following = game.position_after(game.guesses)
    if following.solved:
        still_needed = 0.0
    elif following.over:
        still_needed = 1.0  # a loss counts one guess more than the limit
    else:  # the game was given up
        still_needed = best_play(following).expected
    turns: list[Turn] = []
    # Last turn first: the later the turn, the quicker its proof, so time runs out on the opener.
    for index in reversed(range(len(game.guesses))):
        position = game.position_after(game.guesses[:index])
        judged = judge_turn(position, game.guesses[index])
        informed = judged.informed
        # Luck is what cost leaves over, so the figures add up even where they are estimates.
        luck = informed.advised.expected + informed.cost - 1 - still_needed
        turn = Turn(
            informed,
            judged.fair,
            is_provisional=judged.is_provisional,
            row=following.rows[-1],
            following=following,
            luck=round(luck, 10) + 0.0,  # adding 0.0 turns -0.0 into 0.0
        )
        turns.insert(0, turn)
        following = position
        still_needed = informed.advised.expected
    return Review(game, tuple(turns))


def solver_rows(reviewed: Review, stop: Stop, seconds: float | None = None) -> tuple[Row, ...]:
    """Play the same answers by the Helper's advice."""
    game = reviewed.game
    guesses = [reviewed.turns[0].informed.advised.guess]
    with stop.within(seconds) as clock:
        while not set(game.answers) <= set(guesses) and len(guesses) < MAX_ROWS:
            guesses.append(outlook(game.position_after(guesses), None, clock).guess)
    return rows_for_boards(guesses, game.answers)
