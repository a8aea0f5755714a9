"""Opening a league: all that one member may see of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from wordle_core.leagues.joining import Invitation, other_names, own_seat
from wordle_core.leagues.ledger import Ledger, Person
from wordle_core.leagues.returning import is_confirmed, needs_tidying
from wordle_core.leagues.scoreboard import (
    Scoreboard,
    distinct_names,
    finished_here,
    puzzles_with_grids,
)
from wordle_core.rules.game import Rules
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.storage.league_items import Entry
from wordle_core.storage.leagues import claimed_results, daily_results, saved_results


class Wait(Enum):
    """Why, after a wipe, a member sees only their own results for now."""

    FOR_ORGANISER = auto()
    FOR_OWN_DEVICE = auto()


@dataclass(frozen=True)
class League:
    id: str
    title: str
    scoreboard: Scoreboard
    people: dict[str, Person]  # by the names on the scoreboard
    wait: Wait | None
    is_organiser: bool
    invitation: Invitation | None  # None while it is private
    absent: list[Person]  # members not heard from since a wipe; only the organiser gets them
    absent_count: int
    other_names: list[str]  # that the viewer has said are theirs
    has_merges: bool
    removable: dict[str, list[Entry]]  # by name, the results that the viewer may take out
    needs_tidying: bool

    @property
    def guests(self) -> list[str]:
        return sorted(
            (name for name, one in self.people.items() if not one.seats), key=str.casefold
        )


def open_league(ledger: Ledger, puzzle: int) -> League | None:
    """Read a league for the viewer, on one puzzle's day. Someone with no seat in it gets None."""
    if not ledger.seats_of(ledger.viewer):
        return None
    _seat_id, seat = own_seat(ledger)
    wait = _reason_to_wait(ledger)
    me = ledger.me or Person(seat.name, marks=(), seats=("",), players=(ledger.viewer,))
    everyone = [me] if wait else ledger.members + ledger.guests
    people = dict(zip(distinct_names(one.name for one in everyone), everyone, strict=True))
    viewer = next(name for name, person in people.items() if person == me)
    charter = None if wait else ledger.charter
    series = (charter or seat).series

    rules = Rules(load_list(DEFAULT_LIST))
    players = [player for person in everyone for player in person.players]
    claimed = claimed_results(ledger.connection, players, series, puzzles_with_grids(puzzle))
    if series == "nyt":
        played = saved_results(ledger.connection, players)
    else:
        played = daily_results(ledger.connection, rules, of=players)
    results, removable = {}, {}
    for name, person in people.items():
        entered = ledger.entered_for(person.marks)
        pasted = _first_of_each(claimed[player] for player in person.players)
        whole = _first_of_each(played[player] for player in person.players)
        results[name] = entered | _with_grids(pasted, entered) | whole
        own = whole.keys() if person == me else whole.keys() | pasted.keys()
        removable[name] = [entry for entry in results[name].values() if entry.puzzle not in own]

    if series == "nyt":
        own_result = results[viewer].get(puzzle)
    else:
        own_result = finished_here(ledger.history, rules, puzzle)
    is_organiser = ledger.viewer in ledger.organisers
    shared = charter and charter.invitation
    return League(
        ledger.league,
        (charter or seat).title,
        Scoreboard(series, rules, puzzle, results, viewer, own_result),
        people,
        wait,
        is_organiser,
        invitation=Invitation(ledger.league, shared) if shared else None,
        absent=ledger.absent if is_organiser else [],
        absent_count=0 if wait else len(ledger.absent),
        other_names=[] if wait else other_names(ledger),
        has_merges=bool(charter and set(charter.merged.values()) - ledger.departures.keys()),
        removable=removable,
        needs_tidying=not wait and needs_tidying(ledger),
    )


def _reason_to_wait(ledger: Ledger) -> Wait | None:
    if not is_confirmed(ledger):
        return Wait.FOR_OWN_DEVICE
    return None if ledger.is_open else Wait.FOR_ORGANISER


def _first_of_each(histories: Iterable[dict[int, Entry]]) -> dict[int, Entry]:
    merged: dict[int, Entry] = {}
    for entries in histories:
        merged = entries | merged
    return merged


def _with_grids(pasted: dict[int, Entry], entered: dict[int, Entry]) -> dict[int, Entry]:
    """Let a bare score give way to the same score with its grid, as after "This is me"."""
    return pasted | {
        puzzle: entered[puzzle]
        for puzzle in pasted.keys() & entered.keys()
        if not pasted[puzzle].patterns and pasted[puzzle].guesses == entered[puzzle].guesses
    }
