"""Coming back to a league that a wiped server has forgotten.

A browser's copy may be older than what the player did on another device: they may have left there,
or removed someone. So their items are confirmed only when all their devices have visited, or when
they say so themselves.
"""

from wordle_core.leagues.leaving import erase_departed_results, roster_of
from wordle_core.leagues.ledger import Ledger, short_key
from wordle_core.storage.history import History
from wordle_core.storage.items import Item, Kind
from wordle_core.storage.league_items import ID_LENGTH
from wordle_core.storage.leagues import Holding, note_holder

KINDS_THAT_NAME_A_LEAGUE = (Kind.LEAGUE, Kind.SEAT, Kind.GONE)


def announce_leagues(history: History) -> None:
    """Let each of the player's leagues find their items. Call it once a device has checked in."""
    leagues = {item.key[:ID_LENGTH] for item in history.items.read(*KINDS_THAT_NAME_A_LEAGUE)}
    if leagues:
        confirmed = not history.awaits_a_device()
        note_holder(history.connection, history.player_id, leagues, confirmed=confirmed)


def is_confirmed(ledger: Ledger) -> bool:
    return any(one.confirmed for one in ledger.holdings if one.player == ledger.viewer)


def confirm(ledger: Ledger) -> None:
    """Take the player's word that this device is up to date."""
    note_holder(ledger.connection, ledger.viewer, [ledger.league], confirmed=True)


def needs_tidying(ledger: Ledger) -> bool:
    """Say whether browsers have brought back what the organiser lacks, or what has ended."""
    departed = any(ledger.has_departed(one.item) for one in ledger.held(Kind.ENTERED))
    missing = _unlisted(ledger) or _uncopied(ledger) or _untold(ledger)
    return bool(departed or missing or _ended_seats(ledger))


def tidy(ledger: Ledger) -> None:
    """Bring the organiser's items up to date, so that they outlast any member's going."""
    ledger.write(ledger.organisers, Kind.ROSTER, _unlisted(ledger))
    ledger.give(ledger.organisers, _uncopied(ledger) + _untold(ledger))
    ledger.write(ledger.organisers, Kind.ROSTER, _stale_lines(ledger))
    erase_departed_results(ledger)
    records = {one.item.key: one.item for one in ledger.held(Kind.GONE)}
    for player, _confirmed, seat in _ended_seats(ledger):
        ledger.give([player], [records[seat.key]])
        ledger.write([player], Kind.SEAT, {short_key(seat): None})


def _ended_seats(ledger: Ledger) -> list[Holding]:
    """Return the seats that an old copy has brought back after they ended."""
    return [one for one in ledger.held(Kind.SEAT) if short_key(one.item) in ledger.gone]


def _unlisted(ledger: Ledger) -> dict[str, list[object]]:
    """Return the roster's lines that are missing or out of date."""
    lines = roster_of(ledger.members)
    return {seat: line for seat, line in lines.items() if list(ledger.roster.get(seat, [])) != line}


def _stale_lines(ledger: Ledger) -> dict[str, None]:
    """Return deletions for the roster's lines of those who have gone."""
    seats = (short_key(one.item) for one in ledger.held(Kind.ROSTER, ledger.organisers))
    return dict.fromkeys(seat for seat in seats if seat in ledger.gone)


def _uncopied(ledger: Ledger) -> list[Item]:
    copied = {one.item.key for one in ledger.held(Kind.ENTERED, by=ledger.organisers)}
    return [item for item in ledger.batches if item.key not in copied]


def _untold(ledger: Ledger) -> list[Item]:
    """Return the departures that only the leavers know of."""
    told = {one.item.key for one in ledger.held(Kind.GONE, by=ledger.organisers)}
    untold = {item.key: item for item in ledger.departures.values() if item.key not in told}
    return list(untold.values()) if ledger.is_open else []
