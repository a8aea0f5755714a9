"""Playing from Python."""

from wordle_core.errors import InputError
from wordle_core.frontends.local_session import local_play
from wordle_core.frontends.python.arguments import chosen_list
from wordle_core.frontends.python.tiles import tiles_html
from wordle_core.playing import Play, View
from wordle_core.rules.game import RefusedError, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, WordList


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

    def _repr_html_(self) -> str:
        """Show the game as tiles in a notebook."""
        view = self._view
        caption = f"Guess {len(view.guesses) + 1} of {view.rules.max_guesses} is next."
        if view.answers:
            answer = view.rules.words.capitals(view.answers[0])
            caption = f"You {self.status}. The answer was {answer}."
        return tiles_html(view.boards[0], view.rules.words, caption)


def play(
    answer: str | None = None,
    *,
    daily: bool = False,
    words: str | WordList = DEFAULT_LIST,
    hard: bool = False,
) -> Game:
    """A new game on a random or given answer; or with `daily`, today's puzzle as it stands."""
    rules = Rules(chosen_list(words), Difficulty.of(hard=hard))
    if daily and answer is not None:
        raise InputError("The daily puzzle has its own answer.")
    table = local_play(rules)
    if not daily:
        return Game(table, table.new_game(rules, answer))
    view = table.daily(rules)
    return Game(table, table.apply_difficulty(view, rules.difficulty) if hard else view)
