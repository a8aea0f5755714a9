"""One player's dealings with rooms. Their guesses go through `Play`, like any others."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from wordle_core.i18n import _
from wordle_core.playing import Play, random_answers
from wordle_core.rooms import codes
from wordle_core.rooms.codes import RoomError
from wordle_core.rooms.views import RoomView, deadline, is_away, latest_runs, view_of
from wordle_core.rules.game import Game
from wordle_core.rules.records import Mode, Record, new_game_id
from wordle_core.storage.history import locked_history
from wordle_core.storage.profile import Profile
from wordle_core.storage.rooms import (
    Room,
    RoomRows,
    Run,
    Seat,
    Terms,
    count_wrong_code,
    expire_rooms,
    rooms_of,
    wrong_codes_by,
)

SEATS = range(2, 9)
ROUNDS = range(1, 11)
IDLE_SECONDS = 24 * 3600  # until a room expires
_HEARTBEAT_SECONDS = 20


class NotSeatedError(RoomError):
    """Says the same whether or not the room exists, so that it cannot be used to test codes."""

    def __init__(self) -> None:
        super().__init__(_("You are not in this room, or it has expired."))


@dataclass(frozen=True)
class Rooms:
    """The rooms, as the player of `play` may use them. A player sits in one room at most."""

    play: Play
    clock: Callable[[], float] = time.time

    def create(self, name: str, terms: Terms) -> str:
        """Make a room, take its first seat and return its code."""
        if terms.rounds not in ROUNDS:
            raise RoomError(_("A match has 1 to {most} rounds.", most=ROUNDS[-1]))
        code = codes.new_code()
        now = self.clock()
        with self.play.database.transaction(write=True) as connection:
            expire_rooms(connection, touched_before=now - IDLE_SECONDS)
            rows = RoomRows(connection, code)
            rows.create(terms, now)
            rows.seat(self._me, _checked_name(name), now)
        self._leave_all_but(code)
        return code

    def join(self, typed: str, name: str) -> str:
        """Take a seat by a typed code or link, and return the code.

        Someone who comes during a round watches it, and plays from the next.
        """
        code = codes.tidy_code(typed)
        name = _checked_name(name)
        if not code:
            raise RoomError(_("Type the room's code, or paste its link."))
        now = self.clock()
        since = now - codes.WINDOW_SECONDS
        with self.play.database.transaction(write=True) as connection:
            if wrong_codes_by(connection, self._me, since) >= codes.MOST_WRONG_CODES:
                raise RoomError(_("You have tried too many wrong codes. Wait ten minutes."))
            rows = RoomRows(connection, code)
            room = rows.locked(touched_since=now - IDLE_SECONDS)
            if room:
                self._sit_down(rows, room, name, now)
            else:
                count_wrong_code(connection, self._me, now, forget_before=since)
        if room is None:  # raised only now, or the count would be rolled back
            raise RoomError(
                _("No room has that code. It may be mistyped, or the room has expired.")
            )
        self._leave_all_but(code)
        return code

    def seated_in(self) -> str | None:
        """Return the code of the room in which we have a seat, if there is one."""
        return next(iter(self._seated_rooms()), None)

    def view(self, code: str) -> RoomView:
        """Return the room as we may see it. This marks us present, and ends overdue games."""
        now = self.clock()
        with self.play.database.transaction() as connection:
            room = self._mine(RoomRows(connection, code).load(touched_since=now - IDLE_SECONDS))
        seat = self._my_seat(room)
        clock_to_stop = any(run.over and run.finished_at is None for run in room.runs)
        if is_away(seat, now) or clock_to_stop or _overdue(room, now):
            with self._changing(code) as (_rows, up_to_date):
                room = up_to_date
        elif now - seat.seen_at > _HEARTBEAT_SECONDS:
            with self.play.database.transaction(write=True) as connection:
                RoomRows(connection, code).mark_seen([self._me], now)
        return view_of(code, room, self._me, now)

    def start_round(self, code: str, after: int) -> None:
        """Deal a round. `after` is how many the host has seen, so a double click deals one."""
        with self._changing(code) as (rows, room):
            now = self.clock()
            seen = view_of(code, room, self._me, now)
            if not seen.you_host:
                raise RoomError(_("Only the host can start a round."))
            if len(seen.rounds) != after or seen.racing:
                return
            present = [seat for seat in room.seats if not is_away(seat, now)]
            if len(present) < SEATS[0]:
                raise RoomError(_("A round needs at least two players."))
            number = room.runs[-1].round + 1 if room.runs else 1
            if seen.finished:  # a rematch
                rows.clear_runs()
            rows.touch(now)
            just_played = room.runs[-1].record.game.answers if room.runs else ()
            game = Game(room.terms.rules, random_answers(room.terms.rules, avoiding=just_played))
            # Players are always locked in one order, or two transactions could deadlock.
            for seat in sorted(present, key=lambda seat: seat.player_id):
                self._deal(rows, seat, game, number, now)

    def end_round(self, code: str) -> None:
        """Stop waiting for those who have not finished."""
        with self._changing(code) as (rows, room):
            now = self.clock()
            if view_of(code, room, self._me, now).may_end_round:
                _finish(rows, latest_runs(room), now)

    def leave(self, code: str) -> None:
        """Give up our seat, and our game if it is still open."""
        with self._changing(code, deal_us_in=False) as (rows, room):
            mine = [run for run in latest_runs(room) if run.player_id == self._me]
            _finish(rows, mine, self.clock())
            rows.unseat(self._me)

    @property
    def _me(self) -> str:
        return self.play.player_id

    def _seated_rooms(self) -> list[str]:
        with self.play.database.transaction() as connection:
            return rooms_of(connection, self._me, touched_since=self.clock() - IDLE_SECONDS)

    def _leave_all_but(self, code: str) -> None:
        for other in self._seated_rooms():
            if other != code:
                with suppress(NotSeatedError):  # another tab has just left it
                    self.leave(other)

    def _sit_down(self, rows: RoomRows, room: Room, name: str, now: float) -> None:
        if all(seat.player_id != self._me for seat in room.seats):
            _check_entry(room, self._me, name)
            # Someone who returns keeps the name that their earlier rounds are filed by.
            earlier_names = (run.name for run in room.runs if run.player_id == self._me)
            rows.seat(self._me, next(earlier_names, name), now)
        rows.touch(now)

    @contextmanager
    def _changing(self, code: str, *, deal_us_in: bool = True) -> Iterator[tuple[RoomRows, Room]]:
        """Lock the room, mark us present and end overdue games. Yield it as it then stands."""
        with self.play.database.transaction(write=True) as connection:
            rows = RoomRows(connection, code)
            now = self.clock()
            room = self._mine(rows.locked(touched_since=now - IDLE_SECONDS))
            # If everyone has been silent, it was the server that was away.
            outage = all(is_away(seat, now) for seat in room.seats)
            present = [seat.player_id for seat in room.seats] if outage else [self._me]
            rows.mark_seen(present, now)
            room = self._mine(rows.load())
            ended = [run for run in latest_runs(room) if run.over]
            overdue = _overdue(room, now)
            _finish(rows, ended + overdue, min(now, deadline(room) or now))
            if deal_us_in and not overdue:
                self._deal_back_in(rows, room)
            yield rows, self._mine(rows.load())

    def _deal_back_in(self, rows: RoomRows, room: Room) -> None:
        """Deal this round to a player who was away when it began."""
        runs = latest_runs(room)
        if any(run.player_id == self._me for run in runs) or all(run.over for run in runs):
            return
        seat = self._my_seat(room)
        first = runs[0]
        if seat.joined_at < first.started_at:
            game = Game(room.terms.rules, first.record.game.answers)
            self._deal(rows, seat, game, first.round, first.started_at)

    def _deal(self, rows: RoomRows, seat: Seat, game: Game, number: int, start: float) -> None:
        record = Record(new_game_id(), Mode.ROOM, puzzle=None, day=self.play.today, game=game)
        locked_history(rows.connection, seat.player_id).save([record])
        rows.add_run(number, seat, record.id, start)

    def _mine(self, room: Room | None) -> Room:
        """Return the room if we have a seat in it, and raise NotSeatedError if not."""
        if room is None or all(seat.player_id != self._me for seat in room.seats):
            raise NotSeatedError
        return room

    def _my_seat(self, room: Room) -> Seat:
        return next(seat for seat in room.seats if seat.player_id == self._me)


def _checked_name(name: str) -> str:
    tidy = Profile.checked(name, on_leaderboard=False).name
    if not tidy:
        raise RoomError(_("Choose a name, so that your friends know who you are."))
    return tidy


def _check_entry(room: Room, player_id: str, name: str) -> None:
    """Raise RoomError if the room is full, or if another player uses or has used this name."""
    taken = {seat.name.casefold() for seat in room.seats}
    taken |= {run.name.casefold() for run in room.runs if run.player_id != player_id}
    if len(room.seats) >= SEATS[-1]:
        raise RoomError(_("This room is full: it has {most} players.", most=SEATS[-1]))
    if name.casefold() in taken:
        raise RoomError(_("Someone in this room already has that name."))


def _overdue(room: Room, now: float) -> list[Run]:
    """Return the open games that the clock has ended, or with no clock, whose players have gone."""
    still_open = [run for run in latest_runs(room) if not run.over]
    if end := deadline(room):
        return still_open if now >= end else []
    here = {seat.player_id for seat in room.seats if not is_away(seat, now)}
    return [] if any(run.player_id in here for run in still_open) else still_open


def _finish(rows: RoomRows, runs: list[Run], now: float) -> None:
    """Stop these games' clocks. Any that is still open is lost."""
    for run in sorted(runs, key=lambda run: run.player_id):
        if run.over:
            continue
        history = locked_history(rows.connection, run.player_id)
        record = history.record(run.record.id)  # again, since a guess may have come in between
        if record and not record.game.over:
            history.save([replace(record, game=record.game.give_up())])
    rows.mark_finished([run.player_id for run in runs], now)
