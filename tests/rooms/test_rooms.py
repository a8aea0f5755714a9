from dataclasses import replace

import pytest
import sqlalchemy as sa

from tests.making import RULES, play_as, records_of
from tests.storage.test_database import release, writer
from wordle_core.accounts.merging import move
from wordle_core.rooms import codes
from wordle_core.rooms.codes import RoomError
from wordle_core.rooms.hosting import IDLE_SECONDS, NotSeatedError, Rooms
from wordle_core.rooms.views import AWAY_SECONDS, PATIENCE_SECONDS
from wordle_core.rules.game import Status
from wordle_core.storage.history import writing
from wordle_core.storage.rooms import Terms
from wordle_core.storage.schema import wrong_codes

TERMS = Terms(RULES, rounds=2, seconds=None)


class Party:
    """Players of one room, under a clock that the test moves."""

    def __init__(self, database, names=("ada", "bob"), terms=TERMS):
        self.database, self.now = database, 1000.0
        self.code = self[names[0]].create(names[0], terms)
        for name in names[1:]:
            self.now += 1
            self[name].join(f"{self.code[:4]}-{self.code[4:]}".lower(), name)

    def __getitem__(self, name):
        return Rooms(play_as(self.database, name), lambda: self.now)

    def view(self, name):
        return self[name].view(self.code)

    def start(self, name="ada"):
        self[name].start_round(self.code, len(self.view(name).rounds))
        return records_of(self.database, name)[-1].game.answers[0]

    def guess(self, name, *words):
        for word in words:
            view = self[name].play.submit(self.view(name).game_id, word)
        self.view(name)
        return view

    def wait(self, seconds, *present):
        for _ in range(0, seconds, 60):  # as seldom as a hidden tab asks
            self.now += 60
            for name in present:
                self.view(name)


def test_letters_show_only_to_those_who_have_finished(database):
    party = Party(database, ("ada", "bob", "cyd"))
    answer = party.start()
    party.guess("bob", "aahed")
    party.guess("cyd", answer)
    party["late"].join(party.code, "late")
    for viewer in ("ada", "late"):
        seen = party.view(viewer)
        assert [len(entry.rows) for entry in seen.rounds[0].entries] == [0, 1, 1]
        assert not any(f"'{word}'" in repr(seen) for word in ("aahed", answer))
    assert "aahed" in repr(party.view("cyd"))


def test_ranking_is_by_guesses_then_time_and_a_rematch_starts_afresh(database):
    party = Party(database, ("ada", "bob", "cyd"))
    for _ in range(2):
        answer = party.start()
        for name, misses in (("ada", 2), ("cyd", 1), ("bob", 1)):
            party.now += 5
            party.guess(name, *["aahed"] * misses, answer)
    seen = party.view("bob")
    assert [(t.name, t.guesses, t.seconds) for t in seen.standings()] == [
        ("cyd", 4, 20),
        ("bob", 4, 30),
        ("ada", 6, 10),
    ]
    assert seen.finished
    party.start()
    assert (len(party.view("bob").rounds), party.view("bob").standings()) == (1, [])


def test_only_the_host_starts_and_a_double_click_starts_once(database):
    party = Party(database)
    with pytest.raises(RoomError, match="Only the host"):
        party.start("bob")
    for _ in range(2):
        party["ada"].start_round(party.code, after=0)
    assert len(records_of(database, "bob")) == 1
    with pytest.raises(RoomError, match="two players"):
        Party(database, ("cyd",)).start("cyd")


def test_a_guess_after_the_clock_is_too_late(database):
    party = Party(database, terms=replace(TERMS, seconds=30))
    answer = party.start()
    party.now += 31
    assert party.guess("ada", answer).status is Status.LOST
    assert party.view("bob").rounds[0].answer == answer


def test_a_host_who_walks_away_hands_over_and_blocks_nothing(database):
    party = Party(database)
    party.guess("bob", party.start())
    assert party.view("bob").racing
    party.wait(AWAY_SECONDS + 15, "bob")
    assert (party.view("bob").racing, party.view("bob").you_host) == (False, True)


def test_an_idle_player_can_be_timed_out_but_only_after_a_wait(database):
    party = Party(database)
    party.guess("bob", party.start())
    party["bob"].end_round(party.code)
    assert party.view("bob").racing
    party.wait(PATIENCE_SECONDS + 15, "ada", "bob")
    party["bob"].end_round(party.code)
    assert not party.view("bob").racing


def test_an_outage_forfeits_nobody_and_leaving_or_deleting_frees_the_round(database):
    party = Party(database, ("ada", "bob", "cyd"))
    party.guess("bob", party.start())
    party.now += 4 * AWAY_SECONDS
    assert party.view("bob").racing
    party["ada"].leave(party.code)
    with writing(database, "cyd") as history:
        history.erase()
    seen = party.view("bob")
    assert (seen.racing, seen.you_host, "cyd" in repr(seen)) == (False, True, False)


def test_of_two_who_tie_the_one_who_played_ranks_above_the_one_who_was_absent(database):
    party = Party(database, ("ada", "bob", "cyd"))
    party.wait(AWAY_SECONDS + 15, "ada", "cyd")
    party.guess("ada", party.start())
    party.now += 50
    party.guess("cyd", *["aahed"] * 6)
    party.view("bob")
    answer = party.start()
    for name in ("ada", "bob", "cyd"):
        party.guess(name, answer)
    totals = [(total.name, total.guesses) for total in party.view("ada").standings()]
    assert totals == [("ada", 2), ("cyd", 8), ("bob", 8)]


def test_a_hidden_tab_and_a_page_frozen_for_two_minutes_keep_their_games(database):
    party = Party(database, ("ada", "bob", "cyd"))
    answer = party.start()
    party.guess("ada", answer)
    party.now += 19  # too soon for a heartbeat
    party.wait(120, "ada", "bob")
    assert not any(member.is_away for member in party.view("ada").members)
    assert party.guess("cyd", answer).status is Status.WON
    party.wait(600, "ada", "bob")
    assert party.guess("bob", answer).status is Status.WON


def test_only_the_clock_ends_a_timed_round(database):
    party = Party(database, ("ada", "bob", "cyd"), replace(TERMS, seconds=300))
    answer = party.start()
    party.guess("ada", answer)
    party.wait(240, "ada")
    assert party.guess("bob", answer).status is Status.WON
    party.wait(120, "ada")
    assert [entry.seconds for entry in party.view("ada").rounds[0].entries] == [0, 240, 300]


def test_whoever_was_away_at_the_start_is_dealt_in_on_their_return(database):
    party = Party(database, ("ada", "bob", "cyd"))
    party.wait(AWAY_SECONDS + 15, "ada", "bob")
    answer = party.start()
    assert records_of(database, "cyd") == []
    party.now += 10
    assert party.view("cyd").waits_for_you
    assert party.guess("cyd", answer).status is Status.WON
    assert [entry.seconds for entry in party.view("cyd").rounds[0].entries] == [None, None, 10]


def test_a_guest_who_left_after_the_match_returns_for_a_rematch(database):
    party = Party(database, terms=replace(TERMS, rounds=1))
    answer = party.start()
    for name in ("ada", "bob"):
        party.guess(name, answer)
    party["bob"].leave(party.code)
    party["bob"].join(party.code, "bob")
    party.start()
    assert party.view("bob").waits_for_you


def test_a_match_that_nobody_solves_has_no_winner_however_soon_one_gives_up(database):
    party = Party(database, terms=replace(TERMS, rounds=1))
    party.start()
    for name in ("ada", "bob"):
        party.now += 5
        party[name].play.give_up(party.guess(name, "aahed").id)
        seen = party.view(name)
    assert (seen.finished, seen.winner()) == (True, None)
    assert len({total.merit for total in seen.standings()}) == 1


def test_joining_histories_keeps_the_seat_the_score_and_a_round_just_dealt(database):
    party = Party(database)

    def join(old, new):
        with database.transaction(write=True) as connection:
            move(connection, old, new)

    join("bob", "phone")
    answer = party.start()
    party.guess("phone", answer)
    party.guess("ada", "aahed", answer)
    join("phone", "laptop")
    assert [(one.name, one.guesses) for one in party.view("ada").standings()] == [
        ("bob", 1),
        ("ada", 2),
    ]
    answer = party.start()
    join("laptop", "tablet")
    assert party.guess("tablet", answer).status is Status.WON


def test_a_room_expires_even_if_a_player_keeps_looking_in(database):
    party = Party(database)
    party.now += IDLE_SECONDS - 60
    party.view("ada")
    party.now += 120
    with pytest.raises(NotSeatedError):
        party.view("ada")


def test_a_poll_is_one_statement_and_a_heartbeat_one_more(database):
    party, statements = Party(database), []
    party.start()
    sa.event.listen(database.engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
    for silence in (0, 30):
        party.now += silence
        party.view("ada")
    verbs = [statement.split()[0] for statement in statements]
    assert [verb for verb in verbs if verb != "BEGIN"] == ["SELECT", "SELECT", "UPDATE"]


def test_old_rooms_expire(database):
    party = Party(database)
    party.now += IDLE_SECONDS + 1
    with pytest.raises(NotSeatedError):
        party.view("ada")
    with pytest.raises(RoomError, match="No room"):
        party["cyd"].join(party.code, "cyd")


def test_wrong_codes_lock_out_only_the_player_who_tried_them(database):
    party = Party(database)
    for _ in range(codes.MOST_WRONG_CODES):
        with pytest.raises(RoomError, match="No room"):
            party["eve"].join("AAAA\0AAAA", "eve")
    with pytest.raises(RoomError, match="too many"):
        party["eve"].join(party.code, "eve")
    with database.transaction(write=True) as connection:
        mistakes = [{"who": f"stranger {n}", "tried_at": party.now} for n in range(5000)]
        connection.execute(wrong_codes.insert(), mistakes)
    assert party["cyd"].join(party.code, "cyd") == party.code
    party.now += codes.WINDOW_SECONDS + 1
    assert party["eve"].join(f"http://127.0.0.1/rooms?room={party.code}&a=b", "eve") == party.code
    with pytest.raises(RoomError, match="already has that name"):
        party["eve2"].join(party.code, "EVE")


def test_a_thousand_tries_a_second_at_a_thousand_rooms_find_none_for_decades():
    seconds = len(codes.SYMBOLS) ** len(codes.new_code()) / 1000 / 1000
    assert seconds > 25 * 365 * 24 * 3600


@pytest.mark.parametrize("way_in", ["join", "create"])
def test_entering_a_second_room_leaves_the_first_and_frees_its_round(database, way_in):
    first, second = Party(database), Party(database, ("cyd",))
    first.guess("ada", first.start())
    with pytest.raises(RoomError, match="No room"):
        first["bob"].join("AAAAAAAAAA", "bob")
    assert first["bob"].seated_in() == first.code
    bob = first["bob"]
    code = bob.join(second.code, "bob") if way_in == "join" else bob.create("bob", TERMS)
    assert bob.seated_in() == code
    seen = first.view("ada")
    assert ([member.name for member in seen.members], seen.racing) == (["ada"], False)


def test_whoever_leaves_after_being_away_is_not_dealt_a_round_to_lose(database):
    party = Party(database, ("ada", "bob", "cyd"))
    party.wait(AWAY_SECONDS + 15, "ada", "bob")
    party.start()
    party["cyd"].leave(party.code)
    assert records_of(database, "cyd") == []


@pytest.mark.slow
def test_two_processes_race_for_the_last_seat(database_url, database):
    host = Rooms(play_as(database))
    code = host.create("ada", TERMS)
    for name in "bcdefg":
        Rooms(play_as(database, name)).join(code, name)
    script = """
from wordle_core.rooms.hosting import Rooms, RoomError
try:
    print(Rooms(play_as(play.database, {name!r})).join({code!r}, {name!r}))
except RoomError as error:
    print(error)
"""
    racers = [writer(database_url, script.format(name=name, code=code)) for name in ("x", "y")]
    release(*racers)
    replies = {racer.communicate()[0].strip() for racer in racers}
    assert replies == {code, "This room is full: it has 8 players."}
    assert len(host.view(code).members) == 8
