"""A game being played elsewhere, known only by its coloured rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from math import prod

from wordle_core.coach.fixes import ContradictionError, Fix, nearest_fixes
from wordle_core.coach.past import Day
from wordle_core.coach.past_weights import past_weights, possible_answers, rare_words
from wordle_core.errors import InputError, quoted
from wordle_core.rules.clues import allowed, fitting
from wordle_core.rules.feedback import Row, boards_of, checked_row, joined
from wordle_core.rules.game import MAX_GUESSES, Variant, guess_limit
from wordle_core.rules.hard_mode import Clue, Difficulty, ignored_clues
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import HELPER_LIST, WordList, load_list
from wordle_core.solver.aims import PLAIN, Aim

MAX_ROWS = 13


@dataclass(frozen=True)
class Position:
    words: WordList
    rows: tuple[Row, ...]
    hard: bool
    candidates: tuple[str, ...]  # likeliest first, and then commonest
    widened: bool  # none of the list's answers fits, so these are any valid words
    aim: Aim = PLAIN  # any weights are those of the candidates
    day: Day | None = None  # set if the game is the NYT's
    boards: tuple["Position", ...] = ()  # if there are several; the candidates are then all theirs
    adversary: bool = False

    @classmethod
    def after(
        cls,
        words: WordList,
        rows: Sequence[Row],
        *,
        hard: bool = False,
        aim: Aim = PLAIN,
        past: Sequence[str] = (),
        day: Day | None = None,
        boards: int = 1,
        adversary: bool = False,
    ) -> "Position":
        """Find the words left. `past` holds earlier answers; a `day` brings its list and past."""
        if (boards := max(boards, len(boards_of(rows)))) > 1:
            if hard or past or day or aim != Aim(everyday=aim.everyday):
                raise InputError("Several boards take no hard mode, aim, day or past answers.")
            return cls._of_boards(words, rows, boards, replace(aim, limit=guess_limit(boards)))
        if adversary:
            aim = replace(aim, limit=Variant.ADVERSARY.max_guesses)
        if day:
            words, past = load_list(HELPER_LIST), day.past
        if len(rows) > MAX_ROWS:
            raise InputError(f"Give at most {MAX_ROWS} rows, not {len(rows)}.")
        rows = [checked_row(_row_word(words, row.word), row.pattern) for row in rows]
        answers = fitting(possible_answers(words, past) if past else words.answers, rows)
        if past and rare_words().difference(words.answers, past).issuperset(answers):
            answers = []  # then any valid word is about as likely, and so is a mistyped tile
        candidates = words.commonest_first(answers or fitting(words.guesses, rows))
        if not candidates:
            raise ContradictionError(rows, nearest_fixes(words, rows, 0))
        if past or aim.weights:
            aim = replace(aim, weights=_weights(words, candidates, aim, past))
            candidates.sort(key=aim.weight, reverse=True)
        hard, fit = hard or aim.ultra, tuple(candidates)
        return cls(words, tuple(rows), hard, fit, not answers, aim, day, adversary=adversary)

    @classmethod
    def _of_boards(cls, words: WordList, rows: Sequence[Row], count: int, aim: Aim) -> "Position":
        boards, own = [], boards_of(rows) if rows else [()] * count
        for number, (row, due) in enumerate(zip_longest(rows, joined(own)), 1):
            if row != due:
                raise InputError(
                    f"Row {number} needs colours for each of {count} boards, with / between, "
                    "and none for a board that is solved."
                )
        for index, board in enumerate(own):
            try:
                boards.append(cls.after(words, board))
            except ContradictionError:
                raise ContradictionError(rows, nearest_fixes(words, rows, index)) from None
        left = {word for board in boards if not board.solved for word in board.candidates}
        fit, widened = tuple(words.commonest_first(left)), any(one.widened for one in boards)
        return cls(words, tuple(rows), False, fit, widened, aim, boards=tuple(boards))

    @property
    def unsolved(self) -> list["Position"]:
        return [board for board in self.boards if not board.solved]

    @property
    def is_classic(self) -> bool:
        return not self.boards and not self.adversary

    @property
    def solved(self) -> bool:
        return any(row.solved for row in self.rows)

    @property
    def over(self) -> bool:
        return self.solved or len(self.rows) >= max(MAX_GUESSES, self.aim.max_guesses)

    @property
    def guesses_left(self) -> int:
        return self.aim.max_guesses - len(self.rows)

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(hard=self.hard, ultra=self.aim.ultra)

    @cached_property
    def weight(self) -> float:
        """The weight of all the candidates, which with no weights is their number."""
        return sum(map(self.aim.weight, self.candidates))

    @cached_property
    def chances(self) -> dict[str, float]:
        """Each candidate's chance of being the answer."""
        if self.boards:
            each = [board.chances for board in self.unsolved]
            return {w: 1 - prod(1 - one.get(w, 0) for one in each) for w in self.candidates}
        return {word: self.aim.weight(word) / self.weight for word in self.candidates}

    def legal_guesses(self) -> Sequence[str]:
        return allowed(self.words.guesses, self.rows, self.difficulty)

    def is_everyday(self, word: str) -> bool:
        """Say whether a player could be expected to think of the word here."""
        return word in self.chances or word in everyday_words(self.words)

    def checked_guess(self, text: str) -> str:
        """Return the word if the game would take it next, or else say why not."""
        word = self.words.checked(text)
        if self.hard and (clue := next(ignored_clues(word, self.rows, self.difficulty), None)):
            raise InputError(f"{quoted(word)} breaks hard mode: {clue.as_rule()}.")
        return word

    def slips(self) -> list[Fix]:
        """List the tiles that may be mistyped, likeliest first, if only obscure words fit."""
        odd = (n for n, one in enumerate(self.boards or [self]) if one.widened and not one.solved)
        return [fix for n in odd for fix in nearest_fixes(self.words, self.rows, n, slips=True)]

    def clues_against(self, word: str) -> Iterator[tuple[int, Clue]]:
        """Yield each clue that the word breaks, with its row's index. Several boards have none."""
        for index, row in enumerate(() if self.boards else self.rows):
            yield from ((index, clue) for clue in ignored_clues(word, [row], Difficulty.ULTRA))


def _weights(
    words: WordList, candidates: Sequence[str], aim: Aim, past: Sequence[str]
) -> tuple[tuple[str, float], ...]:
    by_past = past_weights(words, past, candidates) if past else {}
    weights = {word: aim.weight(word) * by_past.get(word, 1) for word in sorted(candidates)}
    # If every word that fits weighs 0, one of them is the answer all the same.
    return tuple(weights.items()) if any(weights.values()) else ()


def _row_word(words: WordList, text: str) -> str:
    """A user's own list may lack words that their game accepts, so any letters will do there."""
    word = words.spell(text)
    if words.language is None and len(word) == words.length and word.isalpha():
        return word
    return words.checked(text)
