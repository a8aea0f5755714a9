"""How a game ended, going by all that its row says: score, result, guesses and colours.

Each of those allows some endings. The row's ending is the one that all of them allow.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import at_least_half
from wordle_core.rules.feedback import GREEN, score
from wordle_core.rules.game import LOSS, MAX_GUESSES

UNKNOWN_GUESS = "?"  # stands for a word that the row leaves out
_UNFINISHED = LOSS + 1  # an ending, beside the scores 1 to 6 and LOSS
_WINS = set(range(1, MAX_GUESSES + 1))
_NOT_SHOWN = "It needs a score from 1 to 6 or X, or the answer and every guess."


class ContradictionError(InputError):
    """Two cells of a row cannot both be right."""


class Verdict(Enum):
    """What a column such as Result or Solved says."""

    WON = auto()
    LOST = auto()
    UNFINISHED = auto()
    BLANK = auto()  # in a column that marks the wins


class Evidence(NamedTuple):
    """What a row says about its game. Any of it may be missing."""

    scores: tuple[int, ...] = ()  # 1 to 6, or LOSS
    verdicts: tuple[Verdict, ...] = ()
    guesses: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()  # a pattern for each guess
    answer: str = ""  # as the row has it
    recorded: str = ""  # the day's answer in the record, if the file is about the NYT's game
    guesses_are_all: bool = False  # whether the columns had room for more

    @property
    def known_answer(self) -> str:
        return self.answer or self.recorded


class Habits(NamedTuple):
    """How the file as a whole writes its games."""

    marks_losses: bool  # a loss has a score of its own, such as X, so 6 always means a win
    lists_guesses: bool  # a game has all its guesses, or all but the winning one
    scores_losses: bool  # a loss has a score, whether X or 6


class _Witness(NamedTuple):
    says: str  # as the subject of a sentence
    endings: set[int]


def habits_of(games: Iterable[Evidence]) -> Habits:
    scored = [game for game in set(games) if game.scores]
    listed = [game.scores[0] - len(game.guesses) in (0, 1) for game in scored if game.guesses]
    marks_losses = any(set(game.scores) == {LOSS} for game in scored)
    return Habits(
        marks_losses=marks_losses,
        lists_guesses=at_least_half(listed),
        scores_losses=marks_losses or any(Verdict.LOST in game.verdicts for game in scored),
    )


def checked_score(game: Evidence, habits: Habits) -> int:
    """Gives the guesses that a win took, or LOSS.

    Raises ContradictionError if the row disagrees with itself, and InputError if it shows no end.
    """
    if habits.scores_losses and not (game.scores or game.guesses or game.colours):
        raise InputError(_NOT_SHOWN)  # an unticked box may stand beside a day that was missed
    _check_colours(game)
    witnesses = list(_witnesses(game, habits))
    endings = _WINS | {LOSS, _UNFINISHED}
    for place, witness in enumerate(witnesses):
        endings &= witness.endings
        if not endings:
            raise _contradiction(witness, witnesses[:place])
    rows_shown = max(len(game.guesses), len(game.colours))
    if endings == {LOSS} and not game.scores and 0 < rows_shown < MAX_GUESSES:
        endings = {_UNFINISHED}  # "won: false" is true of a game that was left, too
    if len(endings) == 1 and _UNFINISHED not in endings:
        return endings.pop()
    if endings == {MAX_GUESSES, LOSS} and game.scores:
        if Verdict.BLANK in game.verdicts:
            raise InputError("It took six guesses, and nothing shows whether the last one won.")
        return MAX_GUESSES
    has_rows = game.colours or (game.guesses and game.known_answer)
    if endings == {_UNFINISHED} or (_UNFINISHED in endings and has_rows):
        raise InputError("The game is unfinished: it was neither won nor lost in six guesses.")
    raise InputError(_NOT_SHOWN)


def whole_game(game: Evidence, taken: int) -> tuple[str, tuple[str, ...]] | None:
    """Gives the answer and every guess of a game whose score is `taken`, if the row has them."""
    answer, guesses = game.known_answer, game.guesses
    if UNKNOWN_GUESS in guesses:
        return None
    if taken == LOSS:
        return (answer, guesses) if answer and len(guesses) == MAX_GUESSES else None
    if len(guesses) == taken:
        return guesses[-1], guesses
    if answer and guesses and len(guesses) == taken - 1:  # the winning guess was not written twice
        return answer, (*guesses, answer)
    return None


def _witnesses(game: Evidence, habits: Habits) -> Iterator[_Witness]:
    for taken in game.scores:
        endings = {taken}
        if taken == MAX_GUESSES and not habits.marks_losses:
            endings.add(LOSS)  # it may count the guesses used, whether or not the last one won
        yield _Witness(f"the score {'X' if taken == LOSS else taken}", endings)
    if Verdict.WON in game.verdicts:
        yield _Witness("the result, a win", _WINS)
    if Verdict.LOST in game.verdicts:
        yield _Witness("the result, a loss", {LOSS})
    if Verdict.UNFINISHED in game.verdicts:
        yield _Witness("the result, unfinished", {_UNFINISHED})
    if game.colours:
        solved = [set(pattern) == {GREEN} for pattern in game.colours]
        yield _Witness(f"the colours, {_summary(solved)}", _endings_after(solved))
    if game.guesses:
        yield _guesses_witness(game, habits)


def _guesses_witness(game: Evidence, habits: Habits) -> _Witness:
    count = len(game.guesses)
    if answer := game.known_answer:
        solved = [guess == answer for guess in game.guesses]
        says = f"the guesses for {quoted(answer)}, {_summary(solved)}"
        endings = _endings_after(solved)
    else:
        says = f"the {count} guesses"
        endings = _endings_after([False] * count) | ({count} & _WINS)
    is_whole = habits.lists_guesses and count > 1 and bool(game.scores)
    if is_whole:
        endings &= {count, count + 1, _UNFINISHED}
    if not answer and game.guesses_are_all and not game.scores and not game.colours:
        endings &= {count, _UNFINISHED} if count < MAX_GUESSES else {count, LOSS}
    return _Witness(says, endings)


def _endings_after(solved: Sequence[bool]) -> set[int]:
    """Gives the endings that a game's first rows allow, from whether each found the answer."""
    if len(solved) > MAX_GUESSES or any(solved[:-1]):
        raise ContradictionError("It has a guess after the end of the game.")
    if solved[-1]:
        return {len(solved)}
    if len(solved) == MAX_GUESSES:
        return {LOSS}
    return set(range(len(solved) + 1, _UNFINISHED + 1))


def _summary(solved: Sequence[bool]) -> str:
    return f"{'solved in' if solved[-1] else 'not solved in'} {len(solved)}"


def _check_colours(game: Evidence) -> None:
    answer = game.known_answer
    if answer and len(game.guesses) == len(game.colours):
        for guess, written in zip(game.guesses, game.colours, strict=True):
            if len(guess) == len(answer) and (earned := score(guess, answer)) != written:
                raise ContradictionError(
                    f"{quoted(guess)} gets {earned} against {quoted(answer)}, not {written}."
                )


def _contradiction(witness: _Witness, earlier: Sequence[_Witness]) -> ContradictionError:
    against = [one for one in earlier if one.endings.isdisjoint(witness.endings)] or earlier
    others = " and ".join(one.says for one in against)
    return ContradictionError(f"It contradicts itself: {others}, against {witness.says}.")
