"""People in a league, each at a browser without a browser."""

from contextlib import contextmanager

from tests.accounts.devices import Device
from wordle_core.accounts.browser_copy import item_entries
from wordle_core.leagues import entering, joining
from wordle_core.leagues.ledger import Ledger
from wordle_core.leagues.opening import open_league
from wordle_core.leagues.returning import tidy
from wordle_core.readers.chats.posts import Result

DAY = 1500
GRID = "⬛⬛🟩🟨🟩\n🟩🟩🟩🟩🟩"  # STARE, then CRANE


class Member(Device):
    """One device, which knows the id of one league."""

    league = ""

    @contextmanager
    def changing_leagues(self):
        with joining.changing_leagues(self.database, self.player) as history:
            yield history
            history.check_in(self.id)
        self._store(item_entries(history.items.written))

    def do(self, action, *details, **options):
        with self.changing_leagues() as history:
            return action(Ledger(history, self.league), *details, **options)

    def start(self, name, series="nyt", chat=None):
        with self.changing_leagues() as history:
            ledger = joining.start_league(history, "Family", series, private=bool(chat))
            entering.add_import(ledger, results(chat or {}))
            joining.take_seat(ledger.afresh(), name)
        self.league = ledger.league
        return self

    def accept(self, invitation, name, **options):
        self.league = invitation.league
        self.do(joining.join, invitation, name, **options)
        return self

    def paste(self, guesses, puzzle=DAY, name=None, grid=""):
        game = "Wordle Lab" if self.open().scoreboard.series == "lab" else "Wordle"
        text = f"{game} {puzzle} {guesses}/6\n\n{grid}"
        entries = entering.shares_in(text, self.open().scoreboard.series)
        if name:
            self.do(entering.add_for, name, entries)
        else:
            self.do(entering.add_own, entries)
        return self

    def open(self, puzzle=DAY):
        with self.reading() as history:
            league = open_league(Ledger(history, self.league), puzzle)
        if league and league.needs_tidying:
            self.do(tidy)
        return league

    def table(self):
        """Visit, and give everyone's scores by puzzle; or None, if nothing may be seen."""
        self.visit()
        if (league := self.open()) is None:
            return None
        results = league.scoreboard.results
        return {name: {n: one.guesses for n, one in results[name].items()} for name in results}

    def names(self):
        return set(self.table() or ())

    def second_device(self):
        """Show the private code here, and enter it on a new device."""
        with self.changing() as history:
            history.expect_a_device()
        other = Member(self.database)
        other.league = self.league
        other.join(self)
        return other


def results(chat):
    """From a character for each day from puzzle 1,001: a score, or a dot for a day missed."""
    return [
        Result(name, "nyt", puzzle, int(mark))
        for name, marks in chat.items()
        for puzzle, mark in enumerate(marks, 1001)
        if mark != "."
    ]


def family(database, series="nyt"):
    """Ada organises. She, Bo and Cyd have each pasted a result."""
    ada = Member(database).start("Ada", series).paste(3)
    invitation = ada.open().invitation
    bo = Member(database).accept(invitation, "Bo").paste(4)
    cyd = Member(database).accept(invitation, "Cyd").paste(5)
    for member in (ada, bo, cyd):
        member.visit()
    return ada, bo, cyd
