"""One player's dealings with rooms. Their guesses go through `Play`, like any others."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
    play: Play
    clock: Callable[[], float] = time.time

    def create(self, name: str, terms: Terms) -> str:
        if terms.rounds not in ROUNDS:
            raise RoomError(_("A match has 1 to {most} rounds.", most=ROUNDS[-1]))
        code, now = codes.new_code(), self.clock()
        with self.play.database.transaction(write=True) as connection:
            expire_rooms(connection, now - IDLE_SECONDS)
            rows = RoomRows(connection, code)
            rows.create(terms, now)
            rows.seat(self.play.player_id, _checked_name(name), now)
        return code

    def join(self, typed: str, name: str) -> str:
        """Take a seat. Someone who comes during a round watches it, and plays from the next."""
        code, name = codes.tidy_code(typed), _checked_name(name)
        now, me = self.clock(), self.play.player_id
        limits = {me: codes.BY_ONE_PLAYER, "everyone": codes.BY_EVERYONE}
        since = now - codes.WINDOW_SECONDS
        with self.play.database.transaction(write=True) as connection:
            if any(wrong_codes_by(connection, who, since) >= limits[who] for who in limits):
                raise RoomError(_("Too many wrong codes have been tried. Wait ten minutes."))
            rows = RoomRows(connection, code)
            if room := rows.locked(now - IDLE_SECONDS):
                if not any(seat.player_id == me for seat in room.seats):
                    _check_entry(room, me, name)
                    # Back under the name that their earlier rounds are filed by.
                    rows.seat(me, next((r.name for r in room.runs if r.player_id == me), name), now)
                rows.touch(now)
                return code
            count_wrong_code(connection, limits, now, since)
        raise RoomError(_("No room has that code. It may be mistyped, or the room has expired."))

    def view(self, code: str) -> RoomView:
        """Return the room as we may see it. This marks us present, and ends overdue games."""
        now, me = self.clock(), self.play.player_id
        with self.play.database.transaction() as connection:
            room = self._mine(RoomRows(connection, code).load(now - IDLE_SECONDS))
        seat = next(seat for seat in room.seats if seat.player_id == me)
        untimed = any(run.record.game.over and run.finished_at is None for run in room.runs)
        if is_away(seat, now) or untimed or _overdue(room, now):
            with self._changing(code) as (_rows, room):
                pass
        elif now - seat.seen_at > _HEARTBEAT_SECONDS:
            with self.play.database.transaction(write=True) as connection:
                RoomRows(connection, code).mark_seen([me], now)
        return view_of(code, room, me, now)

    def start_round(self, code: str, after: int) -> None:
        """Deal a round. `after` is how many the host has seen, so a double click deals one."""
        with self._changing(code) as (rows, room):
            seen = view_of(code, room, self.play.player_id, now := self.clock())
            if not seen.you_host:
                raise RoomError(_("Only the host can start a round."))
            if len(seen.rounds) != after or seen.racing:
                return
            here = [seat for seat in room.seats if not is_away(seat, now)]
            if len(here) < SEATS[0]:
                raise RoomError(_("A round needs at least two players."))
            number = room.runs[-1].round + 1 if room.runs else 1
            if seen.finished:  # a rematch
                rows.clear_runs()
            rows.touch(now)
            just_played = room.runs[-1].record.game.answers if room.runs else ()
            game = Game(room.terms.rules, random_answers(room.terms.rules, just_played))
            for seat in sorted(here, key=lambda seat: seat.player_id):
                self._deal(rows, seat, game, number, now)

    def end_round(self, code: str) -> None:
        """Stop waiting for those who have not finished."""
        with self._changing(code) as (rows, room):
            if view_of(code, room, self.play.player_id, self.clock()).may_end_round:
                _finish(rows, latest_runs(room), self.clock())

    def leave(self, code: str) -> None:
        me = self.play.player_id
        with self._changing(code) as (rows, room):
            _finish(rows, [run for run in latest_runs(room) if run.player_id == me], self.clock())
            rows.unseat(me)

    @contextmanager
    def _changing(self, code: str) -> Iterator[tuple[RoomRows, Room]]:
        """Hold the room, and bring it up to date first."""
        with self.play.database.transaction(write=True) as connection:
            rows, now = RoomRows(connection, code), self.clock()
            room = self._mine(rows.locked(now - IDLE_SECONDS))
            # If everyone has been silent, it was the server that was away.
            outage = all(is_away(seat, now) for seat in room.seats)
            present = [s.player_id for s in room.seats] if outage else [self.play.player_id]
            rows.mark_seen(present, now)
            room = self._mine(rows.load())
            ended = [run for run in latest_runs(room) if run.record.game.over]
            overdue = _overdue(room, now)
            _finish(rows, ended + overdue, min(now, deadline(room) or now))
            if not overdue:
                self._deal_back_in(rows, room)
            yield rows, self._mine(rows.load())

    def _deal_back_in(self, rows: RoomRows, room: Room) -> None:
        """Deal this round to a player who was away when it began."""
        runs, me = latest_runs(room), self.play.player_id
        if any(run.player_id == me for run in runs) or all(run.record.game.over for run in runs):
            return
        seat, first = next(seat for seat in room.seats if seat.player_id == me), runs[0]
        if seat.joined_at < first.started_at:
            game = Game(room.terms.rules, first.record.game.answers)
            self._deal(rows, seat, game, first.round, first.started_at)

    def _deal(self, rows: RoomRows, seat: Seat, game: Game, number: int, start: float) -> None:
        record = Record(new_game_id(), Mode.ROOM, None, self.play.today, game)
        locked_history(rows.connection, seat.player_id).save([record])
        rows.add_run(number, seat, record.id, start)

    def _mine(self, room: Room | None) -> Room:
        if room is None or all(seat.player_id != self.play.player_id for seat in room.seats):
            raise NotSeatedError
        return room


def _checked_name(name: str) -> str:
    if not (tidy := Profile.checked(name, on_leaderboard=False).name):
        raise RoomError(_("Choose a name, so that your friends know who you are."))
    return tidy


def _check_entry(room: Room, player_id: str, name: str) -> None:
    others = {one.name.casefold() for one in room.seats}
    others |= {run.name.casefold() for run in room.runs if run.player_id != player_id}
    if len(room.seats) >= SEATS[-1]:
        raise RoomError(_("This room is full: it has {most} players.", most=SEATS[-1]))
    if name.casefold() in others:
        raise RoomError(_("Someone in this room already has that name."))


def _overdue(room: Room, now: float) -> list[Run]:
    """Return the open games that the clock has ended, or with no clock, whose players have gone."""
    still_open = [run for run in latest_runs(room) if not run.record.game.over]
    if end := deadline(room):
        return still_open if now >= end else []
    here = {seat.player_id for seat in room.seats if not is_away(seat, now)}
    return [] if any(run.player_id in here for run in still_open) else still_open


def _finish(rows: RoomRows, runs: list[Run], now: float) -> None:
    """Stop these games' clocks. Any that is still open is lost."""
    for run in sorted(runs, key=lambda run: run.player_id):
        if not run.record.game.over:
            history = locked_history(rows.connection, run.player_id)
            if (record := history.record(run.record.id)) and not record.game.over:
                history.save([replace(record, game=record.game.give_up())])
    rows.mark_finished([run.player_id for run in runs], now)
