"""Who is in a league, worked out from the items that its organiser and members keep.

Browsers bring these items back to a wiped server in any order, and some are out of date. Three
rules keep out whoever should be out:

1. A seat that anyone records as gone is gone for good. Joining again makes a new seat.
2. A league is open only while the organiser's items are here, since they record every removal.
3. A player's items count only once they are confirmed: see `returning.py`.
"""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from wordle_core.storage.history import History
from wordle_core.storage.items import Item, Items, Kind, now
from wordle_core.storage.league_items import (
    ID_LENGTH,
    Batch,
    Charter,
    Departure,
    Entry,
    RosterLine,
    Seat,
    name_mark,
)
from wordle_core.storage.leagues import Holding, holdings


@dataclass(frozen=True)
class Person:
    """A member, who has a seat; or a guest, who has only results that others put in."""

    name: str
    marks: tuple[str, ...]  # of all their names
    seats: tuple[str, ...] = ()  # several, if they joined twice and then joined their histories
    players: tuple[str, ...] = ()  # several, if they took an export to another browser


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def mark_of_batch(item: Item) -> str:
    return item.key.split("-")[1]


class Ledger:
    """One league as it stood when it was read, inside one player's transaction."""

    def __init__(self, history: History, league: str) -> None:
        self.history = history
        self.league = league
        self.holdings = holdings(history.connection, league)

    @property
    def connection(self) -> sa.Connection:
        return self.history.connection

    @property
    def viewer(self) -> str:
        return self.history.player_id

    def held(self, kind: Kind, by: Collection[str] | None = None) -> list[Holding]:
        """Return the items of one kind that are not deleted, oldest first: all, or `by` some."""
        kept = [one for one in self.holdings if one.item.kind is kind and one.item.value]
        return kept if by is None else [one for one in kept if one.player in by]

    @cached_property
    def organisers(self) -> set[str]:
        return {one.player for one in self.held(Kind.LEAGUE)}

    @cached_property
    def charter(self) -> Charter | None:
        charters = self.held(Kind.LEAGUE)
        return Charter(*charters[-1].item.value) if charters else None

    @property
    def is_open(self) -> bool:
        return any(one.confirmed for one in self.held(Kind.LEAGUE))

    @cached_property
    def roster(self) -> dict[str, RosterLine]:
        """The seats that the organiser knows of, and that are not gone."""
        lines = self.held(Kind.ROSTER, by=self.organisers)
        roster = {short_key(one.item): RosterLine(*one.item.value) for one in lines}
        return {seat: line for seat, line in roster.items() if seat not in self.gone}

    @cached_property
    def gone(self) -> set[str]:
        return {short_key(one.item) for one in self.held(Kind.GONE)}

    def seats_of(self, player: str) -> dict[str, Seat]:
        """Return the player's seats, oldest first, but for those that are known to have ended."""
        return {
            short_key(one.item): Seat(*one.item.value)
            for one in self._live_seats
            if one.player == player
        }

    @cached_property
    def _live_seats(self) -> list[Holding]:
        def is_live(holding: Holding) -> bool:
            seat = short_key(holding.item)
            invitation = Seat(*holding.item.value).invitation
            admitted = seat in self.roster or self.accepts(invitation)
            return seat not in self.gone and (admitted or not self.is_open)

        return list(filter(is_live, self.held(Kind.SEAT)))

    def accepts(self, invitation: str) -> bool:
        current = self.charter.invitation if self.charter else ""
        return bool(current) and secrets.compare_digest(current.encode(), invitation.encode())

    @cached_property
    def members(self) -> list[Person]:
        """Those whose results count, in the order that they joined."""
        if not self.is_open:
            return []
        confirmed = [one for one in self._live_seats if one.confirmed]
        first_seat: dict[str, str] = {}
        by_person: dict[str, list[Holding]] = defaultdict(list)
        for one in confirmed:
            by_person[first_seat.setdefault(one.player, short_key(one.item))].append(one)
        return [self._member(seats) for seats in by_person.values()]

    def _member(self, held: list[Holding]) -> Person:
        seats = [Seat(*one.item.value) for one in reversed(held)]
        return Person(
            seats[0].name,
            marks=_distinct(mark for seat in seats for mark in seat.marks),
            seats=_distinct(short_key(one.item) for one in held),
            players=_distinct(one.player for one in held),
        )

    @property
    def me(self) -> Person | None:
        return next((one for one in self.members if self.viewer in one.players), None)

    @cached_property
    def absent(self) -> list[Person]:
        """Members who have not visited since a wipe. They may have left, so nothing is shown."""
        present = {seat for member in self.members for seat in member.seats}
        return [
            Person(line.name, tuple(line.marks), seats=(seat,))
            for seat, line in self.roster.items()
            if seat not in present
        ]

    @cached_property
    def guests(self) -> list[Person]:
        taken = {mark for person in self.members + self.absent for mark in person.marks}
        return [
            Person(self.guest_name(mark), marks=(mark,))
            for mark in self._batches_by_person
            if mark not in taken and self.entered_for([mark])
        ]

    def guest_name(self, mark: str) -> str:
        """Prefer the person's own name to one that was merged into it."""
        names = [Batch(*item.value).name for item in self._batches_by_person[mark]]
        return next((name for name in names if name_mark(self.league, name) == mark), names[0])

    def mark(self, name: str) -> str:
        """Return the mark of the person that this name counts as."""
        return self.counts_as(name_mark(self.league, name))

    def counts_as(self, mark: str) -> str:
        return self.charter.merged.get(mark, mark) if self.charter else mark

    def person_named(self, name: str) -> Person | None:
        everyone = self.members + self.absent + self.guests
        return next((person for person in everyone if self.mark(name) in person.marks), None)

    @cached_property
    def departures(self) -> dict[str, Item]:
        """By a name's mark, the latest record that its person has gone."""
        known_seats = {
            short_key(one.item)
            for one in self.holdings
            if one.item.kind is Kind.ROSTER and one.player in self.organisers
        }
        # An outsider's word counts only for a seat that was real, and never over the organiser's.
        records = {
            short_key(one.item): one.item
            for one in self.held(Kind.GONE)
            if short_key(one.item) in known_seats
            or self.accepts(Departure(*one.item.value).invitation)
        }
        records |= {short_key(one.item): one.item for one in self.held(Kind.GONE, self.organisers)}
        in_order = sorted(records.values(), key=lambda item: item.version)
        return {mark: item for item in in_order for mark in Departure(*item.value).marks}

    @cached_property
    def batches(self) -> list[Item]:
        """The results that members have put in for people who are still here, oldest first."""
        trusted = self.organisers.union(*(member.players for member in self.members))
        newest = {
            one.item.key: one.item
            for one in self.holdings
            if one.item.kind is Kind.ENTERED and one.player in trusted
        }
        kept = [item for item in newest.values() if item.value and not self.has_departed(item)]
        return sorted(kept, key=lambda item: item.version) if self.is_open else []

    def has_departed(self, batch: Item) -> bool:
        """Say whether the batch's person has gone since it was put in."""
        marks = {mark_of_batch(batch), self.counts_as(mark_of_batch(batch))}
        records = [self.departures[mark] for mark in marks if mark in self.departures]
        return any(record.version >= batch.version for record in records)

    @cached_property
    def _batches_by_person(self) -> dict[str, list[Item]]:
        by_person = defaultdict(list)
        for item in self.batches:
            by_person[self.counts_as(mark_of_batch(item))].append(item)
        return dict(by_person)

    def entered_for(self, marks: Iterable[str]) -> dict[int, Entry]:
        """Return the results under these names, by puzzle. A later one corrects an earlier."""
        entries: dict[int, Entry] = {}
        for batch in self.batches_for(marks):
            entries.update((values[0], Entry(*values)) for values in batch.results)
            for puzzle in batch.withdrawn:
                entries.pop(puzzle, None)
        return entries

    def batches_for(self, marks: Iterable[str]) -> Iterator[Batch]:
        found = [item for mark in marks for item in self._batches_by_person.get(mark, [])]
        return (Batch(*item.value) for item in sorted(found, key=lambda item: item.version))

    def write(self, players: Iterable[str], kind: Kind, values: Mapping[str, Any]) -> None:
        """Give each player these items, as of now. The keys lack the league's id; None deletes."""
        keyed = {f"{self.league}-{key}".rstrip("-"): value for key, value in values.items()}
        rivals = [
            one.item.version
            for one in self.holdings
            if one.player in self.organisers or (one.item.kind is kind and one.item.key in keyed)
        ]
        version = max(now(), max(rivals, default=0) + 1)  # even if the clock has gone back
        self.give(players, [Item(kind, key, version, value) for key, value in keyed.items()])

    def give(self, players: Iterable[str], items: list[Item]) -> None:
        """Store items for several players. The others' browsers get them at their next visit."""
        for player in sorted(set(players)):
            theirs = self.history.items if player == self.viewer else Items(self.connection, player)
            theirs.store(items)

    def afresh(self) -> "Ledger":
        """Read the league again, after a write."""
        return Ledger(self.history, self.league)


def short_key(item: Item) -> str:
    """Return an item's key without the league's id. For most kinds, that is a seat's id."""
    return item.key.partition("-")[2]


def _distinct(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))
