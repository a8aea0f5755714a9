"""The ways out of a league: leaving, being removed, deleting one's data, and the league's end.

Each way leaves a record with both the person and the organiser, so that either one's browser is
enough to tell a wiped server.
"""

from collections.abc import Iterable

from wordle_core.errors import InputError
from wordle_core.leagues.ledger import Ledger, Person, new_id, short_key
from wordle_core.storage.history import History
from wordle_core.storage.items import Kind
from wordle_core.storage.league_items import ID_LENGTH, Charter, Departure, Seat
from wordle_core.storage.leagues import note_holder


def leave(ledger: Ledger) -> None:
    if ledger.viewer in ledger.organisers:
        raise InputError("You organise this league, so you cannot leave it. You can delete it.")
    _end_own_seats(ledger, ledger.seats_of(ledger.viewer))


def remove(ledger: Ledger, person: Person) -> None:
    """Take someone out. A member's going replaces the link too, or they could walk back in."""
    charter = organisers_charter(ledger)
    if ledger.organisers.intersection(person.players):
        raise InputError("The organiser cannot be removed.")
    record = Departure(list(person.marks), invitation="", removed=True)
    for seat in person.seats or [new_id()]:
        _end_seat(ledger, seat, record)
    erase_departed_results(ledger.afresh())
    if person.seats and charter.invitation:
        replace_link(ledger.afresh())


def replace_link(ledger: Ledger) -> None:
    """Make a new invitation. The old one stops working, and the present members stay."""
    charter = organisers_charter(ledger)
    # The roster is written again, so that the organiser's browser gets it with the new link.
    ledger.write(ledger.organisers, Kind.ROSTER, ledger.roster | roster_of(ledger.members))
    ledger.write(ledger.organisers, Kind.LEAGUE, {"": charter._replace(invitation=new_id())})


def delete_league(ledger: Ledger) -> None:
    """End the league for everyone. Members keep their own results."""
    if ledger.viewer not in ledger.organisers:
        raise InputError("Only the league's organiser can do that.")
    ended = Departure(marks=[], invitation="", removed=True)
    seats = {short_key(one.item) for one in ledger.held(Kind.SEAT)}
    for seat in sorted(seats | ledger.roster.keys()):
        _end_seat(ledger, seat, ended)
    for one in ledger.held(Kind.ENTERED):
        ledger.write([one.player], Kind.ENTERED, {short_key(one.item): None})
    ledger.write(ledger.organisers, Kind.LEAGUE, {"": None})


def leave_all(history: History) -> None:
    """Give up the seats of a history that is being deleted, and end the leagues that it runs.

    A seat that an export has also put in another history stays, for that one.
    """
    leagues = {key[:ID_LENGTH] for key in history.items.values(Kind.SEAT)}
    # An old device may only just have brought them back.
    note_holder(history.connection, history.player_id, leagues, confirmed=False)
    for league in sorted(leagues):
        ledger = Ledger(history, league)
        if ledger.organisers == {ledger.viewer}:
            delete_league(ledger)
            continue
        shared = {one.item.key for one in ledger.held(Kind.SEAT) if one.player != ledger.viewer}
        own = ledger.seats_of(ledger.viewer)
        _end_own_seats(
            ledger, {seat: own[seat] for seat in own if f"{league}-{seat}" not in shared}
        )


def organisers_charter(ledger: Ledger) -> Charter:
    """Return the charter, if it is the viewer's to change."""
    if ledger.charter is None or ledger.viewer not in ledger.organisers or not ledger.is_open:
        raise InputError("Only the league's organiser can do that.")
    return ledger.charter


def roster_of(members: Iterable[Person]) -> dict[str, list[object]]:
    return {seat: [member.name, list(member.marks)] for member in members for seat in member.seats}


def erase_departed_results(ledger: Ledger) -> None:
    """Delete everyone's copies of what was put in for people who have gone."""
    for one in ledger.held(Kind.ENTERED):
        if ledger.has_departed(one.item):
            ledger.write([one.player], Kind.ENTERED, {short_key(one.item): None})


def _end_own_seats(ledger: Ledger, seats: dict[str, Seat]) -> None:
    for seat_id, seat in seats.items():
        _end_seat(ledger, seat_id, Departure(seat.marks, seat.invitation, removed=False))
    erase_departed_results(ledger.afresh())


def _end_seat(ledger: Ledger, seat: str, record: Departure) -> None:
    key = f"{ledger.league}-{seat}"
    holders = {one.player for one in ledger.held(Kind.SEAT) if one.item.key == key}
    ledger.write(holders | ledger.organisers, Kind.GONE, {seat: record})
    ledger.write(holders, Kind.SEAT, {seat: None})
    ledger.write(ledger.organisers, Kind.ROSTER, {seat: None})
