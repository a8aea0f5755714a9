"""What one player may see of a room."""

from dataclasses import dataclass
from itertools import groupby

from wordle_core.rules.feedback import Row
from wordle_core.rules.game import LOSS, Status
from wordle_core.storage.rooms import Room, Run, Seat, Terms

# A hidden tab's timers fire once a minute, and a phone freezes its page during a call.
AWAY_SECONDS = 180
PATIENCE_SECONDS = 90  # after finishing, before a guest may end the round


@dataclass(frozen=True)
class Member:
    name: str
    is_you: bool
    is_host: bool
    is_away: bool


@dataclass(frozen=True)
class RoundEntry:
    name: str
    is_you: bool
    rows: tuple[Row, ...]  # with empty words, until the viewer has finished
    status: Status
    seconds: float | None

    @property
    def score(self) -> int:
        return len(self.rows) if self.status is Status.WON else LOSS


@dataclass(frozen=True)
class Round:
    entries: tuple[RoundEntry, ...]  # once it is over: best first
    answer: str | None  # once it is over


@dataclass(frozen=True)
class Total:
    name: str
    guesses: int  # a lost or missed round counts 7
    missed: int  # rounds without a guess
    seconds: float  # in solved rounds, so that giving up early gains nothing
    scores: tuple[int, ...]

    @property
    def merit(self) -> tuple[int, int, float]:
        """The key by which players are ranked, lowest first."""
        return self.guesses, self.missed, self.seconds


@dataclass(frozen=True)
class RoomView:
    code: str
    terms: Terms
    members: tuple[Member, ...]
    rounds: tuple[Round, ...]
    game_id: str | None  # the viewer's, in the latest round
    seconds_left: float | None
    may_end_round: bool

    @property
    def racing(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].answer is None

    @property
    def finished(self) -> bool:
        return len(self.rounds) >= self.terms.rounds and not self.racing

    @property
    def waits_for_you(self) -> bool:
        entries = self.rounds[-1].entries if self.racing else ()
        return any(entry.is_you and entry.status is Status.PLAYING for entry in entries)

    @property
    def you_host(self) -> bool:
        return any(member.is_you and member.is_host for member in self.members)

    def standings(self) -> list[Total]:
        over = [one for one in self.rounds if one.answer]
        played: dict[str, list[RoundEntry]] = {}
        for entry in (entry for one in over for entry in one.entries):
            played.setdefault(entry.name, []).append(entry)
        totals = []
        for name, entries in played.items():
            scores = tuple(entry.score for entry in entries)
            guesses = sum(scores) + LOSS * (len(over) - len(scores))
            missed = len(over) - sum(bool(entry.rows) for entry in entries)
            seconds = sum(entry.seconds or 0 for entry in entries if entry.status is Status.WON)
            totals.append(Total(name, guesses, missed, seconds, scores))
        return sorted(totals, key=lambda total: total.merit)

    def winner(self) -> str | None:
        """Return who leads, unless nobody has solved a round."""
        return next((total.name for total in self.standings() if min(total.scores) < LOSS), None)


def is_away(seat: Seat, now: float) -> bool:
    return now - seat.seen_at > AWAY_SECONDS


def latest_runs(room: Room) -> list[Run]:
    return [run for run in room.runs if run.round == room.runs[-1].round]


def deadline(room: Room) -> float | None:
    """Return when the latest round ends, if it has a clock."""
    if room.runs and room.terms.seconds:
        return room.runs[-1].started_at + room.terms.seconds
    return None


def view_of(code: str, room: Room, viewer: str, now: float) -> RoomView:
    # The first to come among those who are here, so a host who leaves hands over.
    host = min(room.seats, key=lambda seat: is_away(seat, now)).player_id
    members = (
        Member(s.name, s.player_id == viewer, s.player_id == host, is_away(s, now))
        for s in room.seats
    )
    rounds = tuple(
        _round(list(runs), viewer) for _, runs in groupby(room.runs, lambda run: run.round)
    )
    mine = next((run for run in latest_runs(room) if run.player_id == viewer), None)
    racing, left = bool(rounds) and rounds[-1].answer is None, None
    if racing and (end := deadline(room)):
        left = max(end - now, 0)
    done_at = mine.finished_at if mine else None
    may_end = (
        racing and done_at is not None and (viewer == host or now - done_at > PATIENCE_SECONDS)
    )
    return RoomView(
        code, room.terms, tuple(members), rounds, mine.record.id if mine else None, left, may_end
    )


def _round(runs: list[Run], viewer: str) -> Round:
    over = all(run.record.game.over for run in runs)
    revealed = over or any(run.player_id == viewer and run.record.game.over for run in runs)
    entries = [
        RoundEntry(
            run.name,
            run.player_id == viewer,
            tuple(row if revealed else row._replace(word="") for row in run.record.game.boards[0]),
            run.record.game.status,
            None if run.finished_at is None else run.finished_at - run.started_at,
        )
        for run in sorted(runs, key=lambda run: run.name)
    ]
    if over:
        entries.sort(key=lambda entry: (entry.score, -len(entry.rows), entry.seconds or 0))
    return Round(tuple(entries), runs[0].record.game.answers[0] if over else None)
