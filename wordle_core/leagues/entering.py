"""Putting results into a league: one's own share, someone else's, or a whole chat."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordle_core.errors import InputError
from wordle_core.leagues.joining import own_seat
from wordle_core.leagues.leaving import organisers_charter
from wordle_core.leagues.ledger import Ledger, Person, new_id
from wordle_core.leagues.limits import GRIDS_IMPORTED, MOST_ENTERED, check_people, checked_name
from wordle_core.readers.chats.posts import SERIES_NAMES, Result
from wordle_core.readers.chats.shares import read_shares
from wordle_core.rules.elsewhere import latest_puzzle
from wordle_core.storage.items import Kind
from wordle_core.storage.league_items import Batch, Departure, Entry, name_mark

LONGEST_PASTE = 20_000  # characters: a month of shares


@dataclass
class ImportReport:
    added: int = 0
    known: int = 0  # the league had a result for that person and puzzle already
    other_game: int = 0  # the NYT's results in a league of our puzzles, or the reverse
    barred: list[str] = field(default_factory=list)  # the names of people who have gone


def pasted_results(text: str) -> list[Result]:
    """Read the shares in a pasted text, or say why there are none."""
    if len(text) > LONGEST_PASTE:
        raise InputError(f"Paste up to {LONGEST_PASTE:,} characters at a time.")
    outcomes = list(read_shares(text, "", latest_puzzle()))
    results = [outcome for outcome in outcomes if isinstance(outcome, Result)]
    if not results:
        reason = outcomes[0] if outcomes else "A share starts like “Wordle 1,234 4/6”."
        raise InputError(f"There is no result in that. {reason}")
    return results


def shares_in(text: str, series: str) -> list[Entry]:
    """Read one person's pasted shares of this series, oldest first."""
    results = pasted_results(text)
    entries = {entry_of(result) for result in results if result.series == series}
    if not entries:
        game = SERIES_NAMES[results[0].series]
        raise InputError(f"That share is from {game}, which has another word than this game.")
    if len({entry.puzzle for entry in entries}) < len(entries):
        raise InputError("That has two results for one puzzle. Paste one person's at a time.")
    return sorted(entries, key=lambda entry: entry.puzzle)


def entry_of(result: Result) -> Entry:
    return Entry(
        result.puzzle,
        result.guesses,
        result.hard,
        result.archive,
        patterns=" ".join(result.patterns),
        words=" ".join(result.words),
    )


def add_own(ledger: Ledger, entries: Iterable[Entry]) -> None:
    """Keep shares as the viewer's own results, in all their leagues and in their stats."""
    _seat_id, seat = own_seat(ledger)
    for entry in entries:
        ledger.history.keep_share(entry.claim(seat.series), entry.patterns, entry.words)


def add_for(ledger: Ledger, name: str, entries: Sequence[Entry]) -> None:
    """Put in shares under someone else's name, which may be new to the league."""
    _require_member(ledger)
    name = _tidy(name)
    person = ledger.person_named(name)
    if person is None and not _may_be_added(ledger, name):
        raise InputError(f"{name} has left this league or was removed, so stays out of it.")
    _check_room(ledger, new_people=0 if person else 1, new_results=len(entries))
    if ledger.viewer not in ledger.organisers:
        # The organiser's browser and exports get a copy, perhaps before they have played.
        entries = [entry._replace(words="") for entry in entries]
    _write_batches(ledger, [Batch(name, list(map(_stored, entries)), withdrawn=[])])


def withdraw(ledger: Ledger, name: str, puzzle: int) -> None:
    """Take out a wrong result that was pasted or imported. No later import brings it back."""
    me = _require_member(ledger)
    person = ledger.person_named(name)
    if person == me:
        ledger.history.drop_share(own_seat(ledger)[1].series, puzzle)
    if person and puzzle in ledger.entered_for(person.marks):
        _write_batches(ledger, [Batch(person.name, results=[], withdrawn=[puzzle])])


def add_import(ledger: Ledger, results: Iterable[Result]) -> ImportReport:
    """Add what the league lacks of a chat's results. Those of the other series are passed over."""
    series = organisers_charter(ledger).series
    report = ImportReport()
    by_name: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.series == series:
            by_name[result.player.casefold()].append(result)
        else:
            report.other_game += 1

    batches = []
    new_people = 0
    for posted in by_name.values():
        name = _tidy(posted[0].player)
        person = ledger.person_named(name)
        if person is None and ledger.mark(name) in ledger.departures:
            report.barred.append(name)
            continue
        fresh = _not_yet_known(ledger, person.marks if person else [ledger.mark(name)], posted)
        report.added += len(fresh)
        report.known += len(posted) - len(fresh)
        if fresh:
            batches.append(Batch(name, _without_old_grids(fresh), withdrawn=[]))
            new_people += 0 if person else 1
    _check_room(ledger, new_people=new_people, new_results=report.added)
    _write_batches(ledger, batches)
    return report


def _not_yet_known(ledger: Ledger, marks: Iterable[str], posted: list[Result]) -> list[Entry]:
    """Return the first result of each puzzle that was never put in or taken out, oldest first."""
    known: set[int] = set()
    for batch in ledger.batches_for(marks):
        known.update(batch.withdrawn, (values[0] for values in batch.results))
    firsts = {result.puzzle: result for result in reversed(posted) if result.puzzle not in known}
    return [entry_of(firsts[puzzle]) for puzzle in sorted(firsts)]


def _without_old_grids(entries: list[Entry]) -> list[Sequence[Any]]:
    older, newest = entries[:-GRIDS_IMPORTED], entries[-GRIDS_IMPORTED:]
    bare = [entry._replace(patterns="", words="") for entry in older]
    return list(map(_stored, bare + newest))


def _stored(entry: Entry) -> Sequence[Any]:
    """Drop the empty fields at an entry's end, since years of them must fit in a browser."""
    values = list(entry)
    while len(values) > 2 and not values[-1]:
        values.pop()
    return values


def _may_be_added(ledger: Ledger, name: str) -> bool:
    """Say whether a name is free. Only the organiser can bring back one that they removed."""
    record = ledger.departures.get(ledger.mark(name))
    if record is None:
        return True
    return Departure(*record.value).removed and ledger.viewer in ledger.organisers


def _check_room(ledger: Ledger, *, new_people: int, new_results: int) -> None:
    if new_people:
        check_people(len(ledger.members + ledger.absent + ledger.guests) + new_people)
    total = new_results + sum(len(Batch(*item.value).results) for item in ledger.batches)
    if total > MOST_ENTERED:
        raise InputError(
            f"A league holds up to {MOST_ENTERED:,} imported or pasted results, "
            f"and this would make {total:,}."
        )


def _tidy(name: str) -> str:
    return checked_name(name, "The person's name")


def _require_member(ledger: Ledger) -> Person:
    if ledger.me is None:
        raise InputError("Only a member can do that, and only while the league is open.")
    return ledger.me


def _write_batches(ledger: Ledger, batches: Iterable[Batch]) -> None:
    """Keep them twice: after a wipe, either the viewer or the organiser brings them back."""
    keyed = {f"{name_mark(ledger.league, batch.name)}-{new_id()}": batch for batch in batches}
    ledger.write([ledger.viewer, *ledger.organisers], Kind.ENTERED, keyed)
