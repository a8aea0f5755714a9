"""A league's results: where they come from, who sees the words, and how they outlast a wipe."""

from dataclasses import replace

import pytest

from tests.accounts.devices import wipe
from tests.leagues.members import DAY, GRID, Member, family, results
from tests.making import daily, game, save
from wordle_core.accounts.export_reading import read_export
from wordle_core.accounts.exports import FileFormat, export_history
from wordle_core.accounts.importing import add_to
from wordle_core.accounts.item_checks import checked_item
from wordle_core.errors import InputError
from wordle_core.leagues import entering, joining, leaving, limits
from wordle_core.leagues.opening import Wait
from wordle_core.leagues.returning import confirm
from wordle_core.storage.league_items import name_mark

EVERYONE = {"Ada": {DAY: 3}, "Bo": {DAY: 4}, "Cyd": {DAY: 5}}


def words_seen(member, name):
    board = member.open().scoreboard
    (card,) = (card for card in board.cards(board.answer({})) if card.name == name)
    return card.words


def test_after_a_wipe_it_fills_as_members_visit_and_says_why_it_waits(database):
    ada, bo, cyd = family(database)
    bo.paste(6, name="Gran")
    wipe(database)
    assert (bo.table(), bo.open().wait) == ({"Bo": {DAY: 4}}, Wait.FOR_ORGANISER)
    bo.paste(2, DAY - 1)
    assert (ada.names(), ada.open().absent_count) == ({"Ada", "Bo", "Gran"}, 1)
    assert cyd.table() == EVERYONE | {"Bo": {DAY - 1: 2, DAY: 4}, "Gran": {DAY: 6}}
    assert (bo.open().wait, bo.open().absent_count) == (None, 0)
    bo.do(leaving.leave)
    assert cyd.table()["Gran"] == {DAY: 6}  # it outlasts whoever entered it


def test_membership_follows_a_join_and_two_seats_become_one_person(database):
    ada, bo, cyd = family(database)
    phone = bo.second_device()
    assert phone.table() == EVERYONE
    cyd.paste(2, DAY - 1).join(bo)
    assert ada.table() == {"Ada": {DAY: 3}, "Cyd": {DAY: 5, DAY - 1: 2}}
    phone.do(leaving.leave)
    assert ada.names() == {"Ada"}


@pytest.mark.parametrize("by_a_tap", [True, False])
def test_someone_with_two_devices_is_back_once_both_visit_or_they_say_so(database, by_a_tap):
    ada, bo, _cyd = family(database)
    phone = bo.second_device()
    bo.visit()
    phone.visit()
    wipe(database)
    assert (bo.names(), ada.names(), bo.open().wait) == ({"Bo"}, {"Ada"}, Wait.FOR_OWN_DEVICE)
    bo.do(confirm) if by_a_tap else phone.visit()
    assert ada.names() == {"Ada", "Bo"}


@pytest.mark.parametrize("file_format", FileFormat)
def test_an_export_carries_a_seat_and_a_whole_league(database, file_format):
    ada, bo, _cyd = family(database)
    ada.paste(2, name="=Zoë", grid=GRID)
    bo.paste(2, grid=GRID)
    files = []
    for member in (ada, bo):
        with member.reading() as history:
            files.append(export_history(history, file_format))
    wipe(database)
    for file in files:
        new = Member(database)
        new.league = ada.league
        with new.changing() as history:
            add_to(history, read_export(file))
        new.visit()
    cards = new.open().scoreboard.cards("")
    assert [(card.name, len(card.rows)) for card in cards] == [("=Zoë", 2), ("Bo", 2), ("Ada", 0)]


def test_deleting_a_borrowed_browsers_copy_leaves_the_league_to_the_real_one(database):
    ada, bo, _cyd = family(database)
    borrowed = Member(database)
    with ada.reading() as history:
        export = export_history(history, FileFormat.JSON)
    with borrowed.changing() as history:
        add_to(history, read_export(export))
    borrowed.visit()
    assert bo.table() == EVERYONE
    borrowed.delete()
    assert bo.table() == ada.table() == EVERYONE


def test_own_results_outrank_entered_ones_and_a_second_paste_corrects(database):
    ada, bo, _cyd = family(database)
    ada.paste(6, name="bo").paste(6, DAY - 1, name="bo")
    assert ada.table()["Bo"] == {DAY: 4, DAY - 1: 6}
    assert bo.paste(5).table()["Bo"][DAY] == 5
    with bo.changing() as history:
        history.save_elsewhere({DAY: game("crane", "stare crane")})
    assert ada.table()["Bo"][DAY] == 2
    ada.do(entering.withdraw, "Bo", DAY - 1)
    ada.do(entering.withdraw, "Ada", DAY)
    assert ada.table() == {"Ada": {}, "Bo": {DAY: 2}, "Cyd": {DAY: 5}}


def test_an_import_is_private_and_a_newer_one_adds_but_undoes_no_correction(database):
    ada = Member(database).start("Ada", chat={"Gran": "44", "Granny": "..5", "Bo": "3"})
    assert ada.open().invitation is None
    ada.do(joining.merge_guest, "Granny", "Gran")
    ada.do(entering.withdraw, "Gran", 1001)
    report = ada.do(entering.add_import, results({"Gran": "44", "Granny": "..56", "Bo": "32"}))
    assert (report.added, report.known) == (2, 4)
    expected = {"Ada": {}, "Gran": {1002: 4, 1003: 5, 1004: 6}, "Bo": {1001: 3, 1002: 2}}
    assert ada.table() == expected
    wipe(database)
    assert ada.table() == expected
    ada.do(joining.undo_merges)
    assert ada.table()["Granny"] == {1003: 5, 1004: 6}


def test_this_is_me_joins_a_name_to_a_member_and_can_be_undone(database):
    ada = Member(database).start("Ada", chat={"Mum": "34"})
    assert ada.do(joining.this_is_me, "Mum") == 2
    assert (ada.table(), ada.open().other_names) == ({"Ada": {1001: 3, 1002: 4}}, ["Mum"])
    ada.do(joining.this_is_not_me, "Mum")
    assert ada.table() == {"Ada": {}, "Mum": {1001: 3, 1002: 4}}


def test_no_word_shows_until_the_viewer_has_finished_that_puzzle(database):
    ada, bo, _cyd = family(database)
    with bo.changing() as history:
        history.save_elsewhere({DAY: game("crane", "stare crane")})
    ada.paste(2, name="Gran", grid=GRID.replace("\n", " SHARE\n") + " CRANE")
    di = Member(database).accept(ada.open().invitation, "Di").paste(3, DAY - 1)
    board = di.open().scoreboard
    assert board.answer({DAY: "crane"}) == ""
    assert "crane" not in repr(board.cards("crane"))
    di.paste(4)
    assert (words_seen(di, "Bo"), words_seen(di, "Gran")) == (
        ["stare", "crane"],
        ["share", "crane"],
    )


def test_only_a_game_finished_here_shows_the_words_of_our_own_puzzle(database):
    ada, bo, cyd = family(database, "lab")  # each has pasted a share of it
    save(database, daily(DAY), player=ada.player)
    save(database, daily(DAY, "stare"), player=bo.player)
    save(database, replace(daily(DAY, "crane"), verified=False), player=cyd.player)
    assert words_seen(bo, "Ada") == words_seen(cyd, "Ada") == words_seen(ada, "Bo") == []
    assert words_seen(ada, "Cyd") == ["crane"]
    assert ada.table() == {"Ada": {DAY: 2}, "Bo": {DAY: 4}, "Cyd": {DAY: 1}}


def test_a_game_saved_under_the_wrong_day_spoils_nothing(database):
    ada, bo, _cyd = family(database)
    for member, answer in ((ada, "crane"), (bo, "plant")):
        with member.changing() as history:
            history.save_elsewhere({DAY: game(answer, f"stare {answer}")})
    assert words_seen(ada, "Bo") == []


def test_earlier_grids_give_a_persons_openings(database):
    ada, bo, _cyd = family(database)
    for puzzle in (DAY - 2, DAY - 1, DAY + 1):
        bo.paste(2, puzzle, grid=GRID)
    record = dict.fromkeys([DAY - 1, DAY, DAY + 1], "crane")
    assert ada.open().scoreboard.openings("Bo", record) == [("crane", "--GYG", "")]


def test_our_guesses_use_no_word_of_ours_that_the_viewer_has_not_reached(database):
    ada, bo, cyd = family(database, "lab")
    bo.paste(2, DAY - 1, grid=GRID)
    save(database, daily(DAY - 1), player=cyd.player)
    assert ada.open().scoreboard.openings("Bo", {}) == []
    assert cyd.open().scoreboard.openings("Bo", {}) == [("crane", "--GYG", "")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "A share starts like"),
        ("Wordle Lab 1,500 3/6", "another word"),
        ("Wordle 9,999 3/6", "in the future"),
        ("Wordle 1,500 3/6\nWordle 1,500 4/6", "two results for one puzzle"),
        ("x" * 20_001, "up to 20,000 characters"),
    ],
    ids=range(5),
)
def test_a_bad_paste_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        entering.shares_in(text, "nyt")


def test_limits_and_taken_names_are_refused_and_nothing_is_stored(database, monkeypatch):
    ada, _bo, _cyd = family(database)
    invitation = ada.open().invitation
    for name, cause in {
        "bo": "already has someone",
        " \u200d": "is missing",
        "x" * 71: "at most",
    }.items():
        with pytest.raises(InputError, match=cause):
            Member(database).accept(invitation, name)
    with pytest.raises(InputError, match="up to 100 people, and this would make 101"):
        ada.do(entering.add_import, results({str(n): "3" for n in range(98)}))
    monkeypatch.setattr(entering, "MOST_ENTERED", 2)
    with pytest.raises(InputError, match="up to 2 imported or pasted results"):
        ada.do(entering.add_import, results({"Gran": "345"}))
    assert ada.table() == EVERYONE
    for _ in range(limits.MOST_LEAGUES - 1):
        ada.start("Ada")
    with pytest.raises(InputError, match="up to 20 leagues"):
        ada.start("Ada")


@pytest.mark.parametrize(
    "result",
    [
        [DAY],
        [DAY, 7],
        [DAY, True],
        [10**6, 3],
        [str(DAY), 3],
        [DAY, 1, False, False, "GGGG"],
        [DAY, 2, False, False, "GGGGG"],
        [DAY, 1, False, False, "GGGGG", "<b>x</b>"],
        [DAY, 1, False, False, "GGGGG", "crane", "crane"],
    ],
)
def test_a_damaged_result_from_a_browser_is_refused(result):
    league = "a" * 20
    name = f"entered:{league}-{name_mark(league, 'Bo')}-{league}"
    assert checked_item(name, 1, ["Bo", [[DAY, 3]], []])
    with pytest.raises(InputError):
        checked_item(name, 1, ["Bo", [result], []])
