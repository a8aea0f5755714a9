"""A finished game that is fit to review, with the conditions that it is judged under."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wordle_core.coach.defaults import with_defaults
from wordle_core.coach.position import MAX_ROWS, Position, position_after
from wordle_core.errors import InputError, quoted
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row, rows_for, rows_for_boards
from wordle_core.rules.game import Game
from wordle_core.rules.hard_mode import ignored_clues
from wordle_core.rules.real_game import Day
from wordle_core.rules.words import HELPER_LIST, OFFICIAL_LISTS, WordList, load_list


@dataclass(frozen=True)
class Played:
    conditions: Conditions
    answers: tuple[str, ...]  # one for each board
    guesses: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, day: Day | None = None) -> "Played":
        """Take a finished game, under the coach's default conditions for its rules.

        With a `day`, it is judged as that NYT puzzle, knowing the answers that came before.
        """
        asked = replace(Conditions.of(game.rules), boards=len(game.answers))
        return cls(with_defaults(asked, usual_day=day), game.answers, game.guesses)

    @classmethod
    def checked(
        cls, conditions: Conditions, answers: Sequence[str], guesses: Sequence[str]
    ) -> "Played":
        """Make a game from typed words. Raises InputError for a bad word, or as `check` does."""
        as_listed = conditions.words.checked
        game = cls(conditions, tuple(map(as_listed, answers)), tuple(map(as_listed, guesses)))
        return game.check()

    def check(self) -> "Played":
        """Return the game if it can have happened, or else raise the reason why not."""
        if not 1 <= len(self.guesses) <= MAX_ROWS:
            raise InputError(f"Give 1 to {MAX_ROWS} guesses, not {len(self.guesses)}.")
        was_solved_earlier = set(self.answers) <= set(self.guesses[:-1])
        if was_solved_earlier:
            last = quoted(max(self.answers, key=self.guesses.index))
            raise InputError(f"The game ended at {last}, but more guesses follow it.")
        for index, guess in enumerate(self.guesses):
            earlier = rows_for(self.guesses[:index], self.answers[0])
            if clue := next(ignored_clues(guess, earlier, self.conditions.difficulty), None):
                raise InputError(f"{quoted(guess)} breaks hard mode: {clue.as_rule()}.")
        return self

    @property
    def words(self) -> WordList:
        return self.conditions.words

    @property
    def rows(self) -> tuple[Row, ...]:
        return rows_for_boards(self.guesses, self.answers)

    @cached_property
    def judged_under(self) -> Conditions:
        """The conditions, with their list widened if it lacks one of the game's answers.

        An NYT puzzle needs no widening, since any valid word may be its answer.
        """
        if self.conditions.day:
            return self.conditions
        words = self.words
        for answer in self.answers:
            words = _list_with(words, answer)
        return replace(self.conditions, words=words)

    def position_after(self, guesses: Sequence[str]) -> Position:
        return position_after(self.judged_under, rows_for_boards(guesses, self.answers))


def _list_with(words: WordList, answer: str) -> WordList:
    """Return the list if it has the answer, or else the likely words with the answer added."""
    if answer not in words.answers and words.name in OFFICIAL_LISTS:
        words = load_list(HELPER_LIST)
    if answer in words.answers:
        return words
    answers = tuple(sorted((*words.answers, answer)))
    return replace(words, name=f"{words.name} + answer", answers=answers)
