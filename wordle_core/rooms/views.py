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
    """One player's game in a round, as the viewer may see it."""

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
    word_length: int  # on a list of mixed lengths, it differs from round to round


@dataclass(frozen=True)
class Total:
    """One player's line in the standings."""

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
        """Whether a round is being played."""
        return bool(self.rounds) and self.rounds[-1].answer is None

    @property
    def finished(self) -> bool:
        """Whether the match is over."""
        return len(self.rounds) >= self.terms.rounds and not self.racing

    @property
    def waits_for_you(self) -> bool:
        entries = self.rounds[-1].entries if self.racing else ()
        return any(entry.is_you and entry.status is Status.PLAYING for entry in entries)

    @property
    def you_host(self) -> bool:
        return any(member.is_you and member.is_host for member in self.members)

    def standings(self) -> list[Total]:
        """Add up the rounds that are over, and return the players from first to last."""
        over = [one for one in self.rounds if one.answer]
        entries_of: dict[str, list[RoundEntry]] = {}
        for one in over:
            for entry in one.entries:
                entries_of.setdefault(entry.name, []).append(entry)
        totals = [_total(name, entries, rounds=len(over)) for name, entries in entries_of.items()]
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
    """Return the room as the player whose id is `viewer` may see it."""
    # The first to come among those who are here, so a host who leaves hands over.
    host = min(room.seats, key=lambda seat: is_away(seat, now)).player_id
    members = tuple(
        Member(
            name=seat.name,
            is_you=seat.player_id == viewer,
            is_host=seat.player_id == host,
            is_away=is_away(seat, now),
        )
        for seat in room.seats
    )
    by_round = groupby(room.runs, key=lambda run: run.round)
    rounds = tuple(_round(list(runs), viewer) for _number, runs in by_round)
    racing = any(not run.over for run in latest_runs(room))
    mine = next((run for run in latest_runs(room) if run.player_id == viewer), None)
    ends_at = deadline(room) if racing else None
    may_end_round = False
    if racing and mine and mine.finished_at is not None:
        may_end_round = viewer == host or now - mine.finished_at > PATIENCE_SECONDS
    return RoomView(
        code=code,
        terms=room.terms,
        members=members,
        rounds=rounds,
        game_id=mine.record.id if mine else None,
        seconds_left=max(ends_at - now, 0) if ends_at else None,
        may_end_round=may_end_round,
    )


def _round(runs: list[Run], viewer: str) -> Round:
    over = all(run.over for run in runs)
    viewer_has_finished = any(run.player_id == viewer and run.over for run in runs)
    entries = [
        _entry(run, viewer, with_letters=over or viewer_has_finished)
        for run in sorted(runs, key=lambda run: run.name)
    ]
    if over:
        # Of two who lost, the one who tried for longer comes first.
        entries.sort(key=lambda entry: (entry.score, -len(entry.rows), entry.seconds or 0))
    (answer,) = runs[0].record.game.answers
    return Round(tuple(entries), answer=answer if over else None, word_length=len(answer))


def _entry(run: Run, viewer: str, *, with_letters: bool) -> RoundEntry:
    (rows,) = run.record.game.boards
    return RoundEntry(
        name=run.name,
        is_you=run.player_id == viewer,
        rows=rows if with_letters else tuple(row._replace(word="") for row in rows),
        status=run.record.game.status,
        seconds=None if run.finished_at is None else run.finished_at - run.started_at,
    )


def _total(name: str, entries: list[RoundEntry], rounds: int) -> Total:
    scores = tuple(entry.score for entry in entries)
    with_a_guess = [entry for entry in entries if entry.rows]
    solved = [entry for entry in entries if entry.status is Status.WON]
    return Total(
        name=name,
        guesses=sum(scores) + LOSS * (rounds - len(scores)),
        missed=rounds - len(with_a_guess),
        seconds=sum(entry.seconds or 0 for entry in solved),
        scores=scores,
    )
