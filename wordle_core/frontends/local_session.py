"""One person at the terminal or the window, playing one game after another."""

from collections.abc import Callable
from dataclasses import replace

from wordle_core.accounts.local import local_player
from wordle_core.errors import StorageError
from wordle_core.i18n import _
from wordle_core.playing import Play, View
from wordle_core.rules.daily import puzzle_number, today
from wordle_core.rules.feedback import key_colours
from wordle_core.rules.game import Rules, Status
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode
from wordle_core.storage.database import open_database
from wordle_core.storage.lists import save_list
from wordle_core.storage.secret import server_secret


class LocalSession:
    """A game on this machine. Each move returns the reason why it changed nothing, or None."""

    def __init__(self, rules: Rules, *, daily: bool, code: str | None) -> None:
        self.rules = rules
        self._opened = local_play(rules, code)
        self.view = self._open(daily=daily)

    @property
    def over(self) -> bool:
        return self.view.status is not Status.PLAYING

    @property
    def keys(self) -> dict[str, str]:
        """Each letter's best colour, on the boards that are still unsolved."""
        boards = self.view.boards
        unsolved = [rows for rows in boards if not (rows and rows[-1].solved)]
        return key_colours(row for rows in unsolved or boards for row in rows)

    @property
    def notice(self) -> str | None:
        """Why the game is not as hard as was asked for."""
        if self.over or self.rules.difficulty in (Difficulty.NORMAL, self.view.rules.difficulty):
            return None
        reason = _("This game has begun, so the new difficulty starts with the next one.")
        return f"{self.rules.difficulty.label}: {reason}"

    @property
    def again_label(self) -> str:
        return _("Today's puzzle") if self._daily_is_due() else _("Play again")

    def submit(self, word: str) -> str | None:
        return self._move(lambda: self._play().submit(self.view.id, word, len(self.view.guesses)))

    def give_up(self) -> str | None:
        return self._move(lambda: self._play().give_up(self.view.id))

    def again(self) -> str | None:
        return self._move(lambda: self._open(daily=self._daily_is_due()))

    def _move(self, move: Callable[[], View]) -> str | None:
        try:
            self.view = move()
        except StorageError as error:
            return str(error)
        return self.view.refusal

    def _open(self, *, daily: bool) -> View:
        play = self._play()
        view = play.daily(self.rules) if daily else play.practice(self.rules, again=True)
        return play.apply_difficulty(view, self.rules.difficulty)

    def _daily_is_due(self) -> bool:
        """Say whether the game was a numbered puzzle, and a newer one is waiting."""
        was_daily = self.view.mode in (Mode.DAILY, Mode.ARCHIVE)
        return was_daily and self.view.puzzle != puzzle_number(today())

    def _play(self) -> Play:
        """Return the player's games as of today, which may have changed since they began."""
        return replace(self._opened, today=today())


def local_play(rules: Rules, code: str | None = None) -> Play:
    """Open the games of the code's owner or this machine's player, and store an own list."""
    database = open_database()
    play = Play(database, server_secret(database), local_player(database, code), today())
    if rules.words.source:
        with database.transaction(write=True) as connection:
            save_list(connection, rules.words)
    return play
