"""Devices and tabs play, choose, claim, race, join and delete, while the server is wiped."""

import time
from dataclasses import dataclass, field

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.accounts.devices import Device, everything_in, scratch_database, wipe
from tests.making import RULES, SECRET, game, play_as
from wordle_core.accounts.retiring import Keys
from wordle_core.playing import UnknownGameError
from wordle_core.rooms.hosting import Rooms
from wordle_core.rules.records import Claim
from wordle_core.storage.profile import Profile
from wordle_core.storage.rooms import Terms

DEVICES = st.integers(0, 2)
TABS = st.tuples(DEVICES, st.integers(0, 1))
# A name and its puzzles, in two chats. Each has a Sam, and the second a Sam Jones too.
POSTERS = [("Sam", (10, 11, 12)), ("Sam", (12, 13)), ("Sam Jones", (11, 14))]


@dataclass(eq=False)
class Expected:
    """What one history should hold. Each choice comes with the step at which it was made."""

    games: dict = field(default_factory=dict)
    choices: dict = field(default_factory=dict)
    claims: set = field(default_factory=set)
    rooms: set = field(default_factory=set)
    opted_out: bool = False

    def newest(self, kind):
        pairs = self.choices.items()
        return {name: value for (of, name), (_, value) in pairs if of == kind and value is not None}


class Household(RuleBasedStateMachine):
    def __init__(self, database):
        super().__init__()
        wipe(database)
        self.database, self.devices = database, [Device(database) for _ in range(3)]
        self.expected = [Expected() for _ in self.devices]
        self.tabs = {}  # the key that each open tab met, its game, and the profile on its form
        self.unheard, self.deleters, self.step = set(), set(), 0

    def tab(self, tab):
        """An open tab does not meet the server again until its browser's key changes."""
        time.sleep(0.002)  # versions count milliseconds
        self.step += 1
        device = self.devices[tab[0]]
        if self.tabs.get(tab, [None])[0] != device.key:
            self.reload(tab)
        return device, self.expected[tab[0]]

    @rule(tab=TABS)
    def reload(self, tab):
        device = self.devices[tab[0]]
        device.visit()
        with device.reading() as history:
            self.tabs[tab] = [device.key, None, history.profile() or Profile()]
        self.unheard.discard(tab[0])

    @rule(tab=TABS, word=st.sampled_from(["fuzzy", "crane"]))
    def guess(self, tab, word):
        device, expected = self.tab(tab)
        game_id = (
            self.tabs[tab][1] or play_as(self.database, device.player).new_game(RULES, "crane").id
        )
        try:
            view = device.guess(game_id, word)
        except UnknownGameError:  # it was moved or deleted from another device
            self.reload(tab)
        else:
            self.tabs[tab][1] = None if view.answers else game_id
            expected.games[game_id] = view.guesses

    @rule(tab=TABS, name=st.sampled_from(["language", "difficulty"]), value=st.sampled_from("abc"))
    def choose(self, tab, name, value):
        device, expected = self.tab(tab)
        with device.changing() as history:
            history.set_settings({name: value})
        expected.choices["setting", name] = self.step, value

    @rule(tab=TABS, puzzle=st.integers(1, 2), answer=st.sampled_from(["crane", "slate", None]))
    def save_correct_or_delete_an_nyt_game(self, tab, puzzle, answer):
        device, expected = self.tab(tab)
        with device.changing() as history:
            if answer:
                history.save_elsewhere({puzzle: game(answer, answer)})
            else:
                history.delete_elsewhere(puzzle)
        expected.choices["elsewhere", puzzle] = self.step, answer

    def page(self, tab):
        """Unlike the board, a page first checks that its key is still in use."""
        if Keys(self.database, SECRET).is_retired(self.devices[tab[0]].key):
            self.reload(tab)
        return self.tab(tab)

    @precondition(lambda self: not self.unheard)
    @rule(tab=TABS, name=st.sampled_from(["Ada", "Bo"]), ticked=st.booleans())
    def save_a_form_that_may_be_stale(self, tab, name, ticked):
        device, expected = self.page(tab)
        shown = self.tabs[tab][2]
        with device.changing() as history:
            history.edit_profile(shown, Profile(name, ticked))
            self.tabs[tab][2] = stored = history.profile()
        expected.opted_out = not ticked or (shown.on_leaderboard and expected.opted_out)
        assert stored.name == name
        assert not (stored.on_leaderboard and expected.opted_out)
        assert stored.on_leaderboard == ticked or shown.on_leaderboard

    @precondition(lambda self: not self.unheard & self.deleters)
    @rule(tab=TABS, poster=st.sampled_from(POSTERS))
    def claim(self, tab, poster):
        (device, expected), (name, puzzles) = self.page(tab), poster
        with device.changing() as history:
            history.claim([Claim("nyt", puzzle, 3, False, False) for puzzle in puzzles], name)
        expected.claims.update(puzzles)

    @precondition(lambda self: not self.unheard)
    @rule(tab=TABS)
    def win_the_first_round_of_a_match(self, tab):
        device, expected = self.page(tab)
        mine, rival = (Rooms(play_as(self.database, who)) for who in (device.player, "rival"))
        code = rival.join(mine.create("Me", Terms(RULES, 2, None)), "Rival")
        mine.start_round(code, after=0)
        (answer,) = rival.play.give_up(rival.view(code).game_id).answers
        view = device.guess(mine.view(code).game_id, answer)
        expected.games[view.id] = view.guesses
        expected.rooms = {code}  # making a room gives up any earlier seat

    # A wiped server cannot take account of a deletion, or of a join, before it is told of it.
    @precondition(lambda self: not self.unheard & self.deleters)
    @rule(tab=TABS, other=DEVICES)
    def join(self, tab, other):
        device, mine = self.tab(tab)
        device.join(self.devices[other])
        theirs = self.expected[other]
        theirs.games |= mine.games
        theirs.claims |= mine.claims
        theirs.rooms |= mine.rooms
        # An opt-out is owed only if the server had heard of both histories when they joined.
        theirs.opted_out = (theirs.opted_out or mine.opted_out) and not self.unheard
        for name, choice in mine.choices.items():
            if choice[0] > theirs.choices.get(name, [0])[0]:
                theirs.choices[name] = choice
        self.expected = [theirs if one is mine else one for one in self.expected]

    @precondition(lambda self: not any(self.devices[number].notes for number in self.unheard))
    @rule(tab=TABS)
    def delete(self, tab):
        device, expected = self.tab(tab)
        device.delete()
        vars(expected).update(vars(Expected()))
        self.expected[tab[0]] = Expected()
        self.deleters.add(tab[0])

    @rule()
    def wipe_the_server(self):
        wipe(self.database)
        self.tabs, self.unheard = {}, set(range(len(self.devices)))
        for expected in self.expected:
            expected.rooms.clear()  # browsers keep no copy of a room

    def teardown(self):
        for device in self.devices * 2:
            device.visit()
        for device, expected in zip(self.devices, self.expected, strict=True):
            assert device.visit().settings == expected.newest("setting")
            with device.reading() as history:
                assert {r.id: r.game.guesses for r in history.records()} == expected.games
                saved = {r.puzzle: r.game.answers[0] for r in history.elsewhere()}
                assert {claim.puzzle for claim in history.claims()} == expected.claims
                assert not (expected.opted_out and history.profile().on_leaderboard)
            for code in expected.rooms:
                assert Rooms(play_as(self.database, device.player)).view(code).winner() == "Me"
            assert saved == expected.newest("elsewhere")
            assert {name for name in device.entries if ":" not in name} == set(expected.games)
        every_game = [game_id for one in set(self.expected) for game_id in one.games]
        stored = everything_in(self.database)["games"]
        assert sorted(row.id for row in stored if row.player_id != "rival") == sorted(every_game)
        assert len({device.key for device in self.devices}) == len(set(self.expected))


@pytest.mark.slow
def test_nothing_is_lost_or_doubled_the_newest_choice_wins_and_deleted_data_stays_deleted(tmp_path):
    database = scratch_database(tmp_path)
    effort = settings(max_examples=30, stateful_step_count=25)
    run_state_machine_as_test(lambda: Household(database), settings=effort)
