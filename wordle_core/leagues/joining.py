"""Starting a league, inviting people, and taking a seat in one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.leagues.leaving import organisers_charter
from wordle_core.leagues.ledger import Ledger, Person, new_id
from wordle_core.leagues.limits import MOST_LEAGUES, check_people, checked_name
from wordle_core.leagues.returning import confirm
from wordle_core.storage.database import Database
from wordle_core.storage.history import History, locked_history
from wordle_core.storage.items import Kind
from wordle_core.storage.league_items import (
    ID_LENGTH,
    Charter,
    RosterLine,
    Seat,
    league_id,
)

BAD_LINK = (
    "This link opens no league just now. It may have been replaced or cut short, so ask for it "
    "again. If the server was reset, it works again once the league's organiser has visited."
)


class Invitation(NamedTuple):
    """What a link holds."""

    league: str
    secret: str

    @property
    def token(self) -> str:
        return self.league + self.secret

    @classmethod
    def from_token(cls, token: str) -> "Invitation":
        """Read a link's token. A chat may have put punctuation after it."""
        digits = "".join(char for char in token.lower()[:100] if char in "0123456789abcdef")
        return cls(digits[:ID_LENGTH], digits[ID_LENGTH : 2 * ID_LENGTH])


@contextmanager
def changing_leagues(database: Database, player: str) -> Iterator[History]:
    """Open a history for a change to a league. Such changes take turns, as they touch others."""
    with database.exclusive() as connection:
        yield locked_history(connection, player)


def own_leagues(history: History) -> dict[str, Seat]:
    """Return the player's seat in each of their leagues, by the league's id, oldest first."""
    gone = history.items.values(Kind.GONE)
    seats = history.items.values(Kind.SEAT)
    return {key[:ID_LENGTH]: Seat(*seats[key]) for key in seats if key not in gone}


def start_league(history: History, title: str, series: str, *, private: bool = False) -> Ledger:
    """Make a league that this player organises. They then `take_seat`, as anyone does."""
    secret = new_id()
    invitation = "" if private else new_id()
    charter = Charter(secret, checked_name(title, "The league's name"), series, invitation, {})
    ledger = Ledger(history, league_id(secret))
    ledger.write([ledger.viewer], Kind.LEAGUE, {"": charter})
    confirm(ledger)
    return ledger.afresh()


def invited_to(ledger: Ledger, invitation: Invitation) -> Charter:
    """Return the league's charter, for someone who has its present link."""
    if ledger.charter is None or not ledger.is_open or not ledger.accepts(invitation.secret):
        raise InputError(BAD_LINK)
    return ledger.charter


def join(ledger: Ledger, invitation: Invitation, name: str, *, listed_as: str = "") -> None:
    invited_to(ledger, invitation)
    if not ledger.seats_of(ledger.viewer):
        take_seat(ledger, name, listed_as=listed_as)


def take_seat(ledger: Ledger, name: str, *, listed_as: str = "") -> None:
    """Make the viewer a member. `listed_as` names a guest of the league who is really them."""
    charter = ledger.charter
    if charter is None:
        raise InputError(BAD_LINK)
    if len(own_leagues(ledger.history)) >= MOST_LEAGUES:
        raise InputError(f"You can be in up to {MOST_LEAGUES} leagues. Leave one first.")
    guest = _guest_named(ledger, listed_as) if listed_as else None
    name = checked_name(name.strip() or listed_as, "Your name")
    if (namesake := ledger.person_named(name)) and namesake != guest:
        advice = "" if namesake.seats else " If that is you, pick it from the names in the table."
        raise InputError(
            f"This league already has someone called {name}.{advice} Or else add an initial."
        )
    if guest is None:
        check_people(len(ledger.members + ledger.absent + ledger.guests) + 1)

    marks = list(dict.fromkeys([ledger.mark(name), *(guest.marks if guest else ())]))
    seat = Seat(charter.title, charter.series, name, marks, charter.invitation)
    _write_seat(ledger, new_id(), seat)
    confirm(ledger)
    if guest:
        _add_to_own_stats(ledger, guest, charter.series)


def this_is_me(ledger: Ledger, name: str) -> int:
    """Join a guest's results to the viewer's, and return how many were new to their own stats."""
    guest = _guest_named(ledger, name)
    seat_id, seat = own_seat(ledger)
    _write_seat(ledger, seat_id, seat._replace(marks=[*seat.marks, *guest.marks]))
    return _add_to_own_stats(ledger, guest, seat.series)


def other_names(ledger: Ledger) -> list[str]:
    """Return the names, besides their own, that the viewer has said are theirs."""
    _seat_id, seat = own_seat(ledger)
    return [ledger.guest_name(mark) for mark in seat.marks[1:] if ledger.entered_for([mark])]


def this_is_not_me(ledger: Ledger, name: str) -> None:
    seat_id, seat = own_seat(ledger)
    mark = ledger.mark(name)
    kept = [seat.marks[0], *(other for other in seat.marks[1:] if other != mark)]
    _write_seat(ledger, seat_id, seat._replace(marks=kept))
    claims = [entry.claim(seat.series) for entry in ledger.entered_for([mark]).values()]
    ledger.history.drop_claims(claims, name)


def merge_guest(ledger: Ledger, name: str, into: str) -> None:
    """Count a guest's results as another person's, now and in later imports."""
    charter = organisers_charter(ledger)
    (mark,) = _guest_named(ledger, name).marks
    person = ledger.person_named(into)
    if person is None or mark in person.marks:
        raise InputError("Choose two different people of this league.")
    merged = {old: person.marks[0] if new == mark else new for old, new in charter.merged.items()}
    merged[mark] = person.marks[0]
    ledger.write(ledger.organisers, Kind.LEAGUE, {"": charter._replace(merged=merged)})


def undo_merges(ledger: Ledger) -> None:
    charter = organisers_charter(ledger)
    # A merged name of someone who has gone must stay barred with them.
    kept = {old: new for old, new in charter.merged.items() if new in ledger.departures}
    ledger.write(ledger.organisers, Kind.LEAGUE, {"": charter._replace(merged=kept)})


def own_seat(ledger: Ledger) -> tuple[str, Seat]:
    """Return the viewer's newest seat, with its id."""
    seats = ledger.seats_of(ledger.viewer)
    if not seats:
        raise InputError("You are not in this league.")
    return list(seats.items())[-1]


def _guest_named(ledger: Ledger, name: str) -> Person:
    person = ledger.person_named(name)
    if person is None or person.seats:
        raise InputError(f"{name} is not a name that is free in this league.")
    return person


def _write_seat(ledger: Ledger, seat_id: str, seat: Seat) -> None:
    ledger.write([ledger.viewer], Kind.SEAT, {seat_id: seat})
    ledger.write(ledger.organisers, Kind.ROSTER, {seat_id: RosterLine(seat.name, seat.marks)})


def _add_to_own_stats(ledger: Ledger, guest: Person, series: str) -> int:
    entries = ledger.entered_for(guest.marks).values()
    return ledger.history.claim([entry.claim(series) for entry in entries], guest.name)
