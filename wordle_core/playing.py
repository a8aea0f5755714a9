"""The one way to play: load a game, apply a move, save it, return what the player may see."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from datetime import date

from wordle_core.challenge import read_challenge
from wordle_core.errors import InputError
from wordle_core.i18n import _, spoken_in
from wordle_core.rules.daily import daily_answers, puzzle_number
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import Game, RefusedError, Rules, Status, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode, Record, new_game_id
from wordle_core.rules.share import share_text
from wordle_core.storage.database import Database
from wordle_core.storage.guests import GuestGames
from wordle_core.storage.history import History, reading, writing
from wordle_core.storage.lists import UnknownListError

Games = History | GuestGames


class UnknownGameError(InputError):
    def __init__(self) -> None:
        super().__init__("There is no such game.")


@dataclass(frozen=True)
class View:
    """A game as its player may see it: with no answer until it is over."""

    id: str
    mode: Mode
    puzzle: int | None
    rules: Rules
    guesses: tuple[str, ...]
    boards: tuple[tuple[Row, ...], ...]
    status: Status
    answers: tuple[str, ...] | None
    refusal: str | None = None  # why the move just tried changed nothing

    @classmethod
    def of(cls, record: Record, refusal: str | None = None) -> "View":
        game = _required(record).game
        return cls(
            id=record.id,
            mode=record.mode,
            puzzle=record.puzzle,
            rules=game.rules,
            guesses=game.guesses,
            boards=game.boards,
            status=game.status,
            answers=game.answers if game.over else None,
            refusal=refusal,
        )

    def as_of(self, rows: int) -> "View":
        """Return the view as it was when the game had this many rows."""
        if rows >= len(self.guesses):
            return self
        guesses = self.guesses[:rows]
        boards = tuple(board[:rows] for board in self.boards)
        return replace(self, guesses=guesses, boards=boards, status=Status.PLAYING, answers=None)

    def share(self, *, high_contrast: bool = False) -> str | None:
        """Return the squares to paste into a chat, or None until the game is over."""
        if self.answers is None:
            return None
        label = str(self.mode) if self.puzzle is None else f"{self.puzzle:,}"
        if self.mode is Mode.ARCHIVE:
            label = f"archive {label}"
        game = Game(self.rules, self.answers, self.guesses)
        return share_text(game, label, high_contrast=high_contrast)


@dataclass(frozen=True)
class Play:
    """One player's games. Each change is committed before its view is returned."""

    database: Database
    secret: bytes
    player_id: str
    today: date  # on the player's calendar

    def daily(self, rules: Rules, *, resume_yesterday: bool = True) -> View:
        """Open today's puzzle, unless last night's is half played."""
        puzzle = puzzle_number(self.today)
        with self._games(write=True) as history:
            record = history.latest(rules, Mode.DAILY, puzzle)
            if record is None and resume_yesterday:
                yesterdays = history.latest(rules, Mode.DAILY, puzzle - 1)
                if yesterdays and yesterdays.game.guesses and not yesterdays.game.over:
                    record = yesterdays
            return View.of(record or self._start(history, rules, Mode.DAILY, puzzle))

    def archive(self, rules: Rules, puzzle: int | None) -> View:
        """Open a past puzzle. If the player began it on its own day, that game is the one."""
        last = puzzle_number(self.today) - 1
        if puzzle is None or not 0 <= puzzle <= last:
            raise InputError(_("The archive has puzzles 0 to {last:,}.", last=last))
        with self._games(write=True) as history:
            record = history.latest(rules, Mode.DAILY, puzzle)
            if record is None or not record.game.started:
                record = history.latest(rules, Mode.ARCHIVE, puzzle)
            return View.of(record or self._start(history, rules, Mode.ARCHIVE, puzzle))

    def practice(self, rules: Rules, *, again: bool = False) -> View:
        """Open the latest practice game. With `again`, start a new one if that is over."""
        with self._games(write=True) as history:
            record = history.latest(rules, Mode.PRACTICE)
            if record is None or (again and record.game.over):
                record = self._start(history, rules, Mode.PRACTICE, puzzle=None)
            return View.of(record)

    def new_game(self, rules: Rules, answer: str | None = None) -> View:
        """Start a practice game whatever else is open, or a challenge if the answer is chosen."""
        answers = random_answers(rules) if answer is None else (rules.words.checked(answer),)
        mode = Mode.PRACTICE if answer is None else Mode.CHALLENGE
        with self._games(write=True) as history:
            return View.of(self._add(history, Game(rules, answers), mode))

    def challenge(self, token: str, difficulty: Difficulty) -> View:
        """Open the game behind a challenge link, or resume it."""
        list_name, variant, answers = read_challenge(self.secret, token)
        with self._games(write=True) as history:
            rules = Rules(history.find_list(list_name), difficulty, variant)
            record = history.latest(rules, Mode.CHALLENGE, answers=answers)
            return View.of(record or self._add(history, Game(rules, answers), Mode.CHALLENGE))

    def view(self, game_id: str) -> View:
        with self._games(write=False) as history:
            return View.of(_required(history.record(game_id)))

    def submit(self, game_id: str, word: str, turn: int | None = None) -> View:
        """Play a word. `turn` is how many rows the sender has seen, so a resend counts once."""

        def move(game: Game) -> Game:
            if turn is None or turn == len(game.guesses):
                return game.guess(word)
            is_past_turn = 0 <= turn < len(game.guesses)
            if is_past_turn and game.guesses[turn] == game.rules.words.spell(word):
                return game
            raise RefusedError(_("This game has moved on in another window"))

        return self._apply(game_id, move)

    def give_up(self, game_id: str) -> View:
        return self._apply(game_id, lambda game: game if game.gave_up else game.give_up())

    def apply_difficulty(self, view: View, wanted: Difficulty, *, even_begun: bool = False) -> View:
        """Set the game's difficulty. One that has begun keeps its own, unless `even_begun`."""
        keeps_its_own = view.answers or (view.guesses and not even_begun)
        if keeps_its_own or replace(view.rules, difficulty=wanted) == view.rules:
            return view
        return self._apply(view.id, lambda game: game.with_difficulty(wanted))

    def _games(self, *, write: bool, lock: bool = True) -> AbstractContextManager[Games]:
        if write:
            return writing(self.database, self.player_id, lock=lock)
        return reading(self.database, self.player_id)

    def _apply(self, game_id: str, move: Callable[[Game], Game]) -> View:
        """Make a move on the stored game and save it. A refusal comes back in the view."""
        with self._games(write=True, lock=False) as history:
            while True:  # again only if another window's move came in between
                record = _required(history.record(game_id))
                try:
                    moved = replace(record, game=move(record.game))
                except RefusedError as refusal:
                    return View.of(record, str(refusal))
                if moved == record:
                    return View.of(record)
                # A game may run past midnight, but not for days and still mend a streak.
                if record.mode is Mode.DAILY and (self.today - record.day).days > 1:
                    moved = replace(moved, mode=Mode.ARCHIVE)
                if history.advance(record, moved):
                    return View.of(moved)

    def _start(self, history: Games, rules: Rules, mode: Mode, puzzle: int | None) -> Record:
        """Store a new game, with the answers of this puzzle, or random ones if it is None."""
        rules.require_enough_answers()
        if puzzle is None:
            answers = random_answers(rules, avoiding=self._just_played(history, rules))
        elif rules.variant is Variant.ADVERSARY:
            raise InputError(_("The adversary has no word of the day."))
        else:
            answers = daily_answers(rules, puzzle, self.secret)
        return self._add(history, Game(rules, answers), mode, puzzle)

    def _add(self, history: Games, game: Game, mode: Mode, puzzle: int | None = None) -> Record:
        return history.add(Record(new_game_id(), mode, puzzle, self.today, game))

    def _just_played(self, history: Games, rules: Rules) -> tuple[str, ...]:
        """Return the answers of the latest practice game or today's daily, whichever began last."""
        daily = history.latest(rules, Mode.DAILY, puzzle_number(self.today))
        practice = history.latest(rules, Mode.PRACTICE)
        finished = [record for record in (daily, practice) if record and record.game.over]
        return max(finished, key=lambda record: record.id).game.answers if finished else ()


class GuestPlay(Play):
    """Games that belong to nobody: whoever has an id may play that game, and no other."""

    def __init__(self, database: Database, secret: bytes, today: date) -> None:
        super().__init__(database, secret, player_id="", today=today)

    @contextmanager
    def _games(self, *, write: bool, lock: bool = True) -> Iterator[Games]:
        with self.database.transaction(write=write) as connection:
            yield GuestGames(connection, self.today, write=write)

    def _apply(self, game_id: str, move: Callable[[Game], Game]) -> View:
        def in_its_language(game: Game) -> Game:  # a guest has no preference to follow
            with spoken_in(game.rules.words.language):
                return move(game)

        return super()._apply(game_id, in_its_language)


def random_answers(rules: Rules, avoiding: Collection[str] = ()) -> tuple[str, ...]:
    """Draw an answer for each board, and none of `avoiding` if the list has enough others."""
    answers = rules.words.every_answer if rules.boards == 1 else rules.words.answers
    fresh = [word for word in answers if word not in avoiding] if avoiding else answers
    pool = fresh if len(fresh) >= rules.boards else answers
    return tuple(secrets.SystemRandom().sample(pool, rules.boards))


def _required(record: Record | None) -> Record:
    """Return the record, if it exists and may be shown or played."""
    if record is None:
        raise UnknownGameError
    if record.game.rules.words.is_stand_in and not record.game.over:
        raise UnknownListError  # its keyboard and its refusals would give the answer away
    return record
