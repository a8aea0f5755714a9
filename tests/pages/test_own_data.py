"""My stats > Your data, the reminder to keep a history, and settings across tabs."""

import pytest

from tests.making import daily
from tests.pages.sitting import Sitter
from wordle_core.accounts.exports import FileFormat, export_history
from wordle_core.accounts.importing import add_to, read_own_file
from wordle_core.rules.daily import local_day
from wordle_core.storage.profile import Profile

pytestmark = pytest.mark.slow


def type_totals(player, totals):
    for field in player.app.number_input:
        field.set_value(totals.get(field.label, 0))
    return player.click("Save totals")


def test_totals_are_typed_checked_and_removed():
    player = Sitter().open("my_stats", tab="Your data")
    totals = {"Won in 3": 6, "Won in 4": 3, "Lost": 1, "Streak": 5, "Best streak": 4}
    assert "cannot be longer" in type_totals(player, totals).text()
    figures = type_totals(player, totals | {"Best streak": 7}).metrics()
    assert (figures["Played"], figures["Won"], figures["NYT streak"]) == ("10", "90%", "5")
    assert player.click("Remove").metrics()["Played"] == "0"  # and not the example's
    assert "simulated player" in player.open("my_stats", tab="Overview").text()


def save_profile(player, name, listed):
    player.app.text_input[0].set_value(name)
    player.app.checkbox[0].set_value(listed)
    player.click("Save")
    with player.changing() as history:
        return history.profile()


def two_devices():
    first, second = Sitter(), Sitter()
    second.key = first.key
    return [one.open("my_stats", tab="Your data") for one in (first, second)]


def test_a_stale_form_saves_what_it_shows_but_never_undoes_an_opt_out():
    first, second = two_devices()
    assert save_profile(first, "Ada", True) == Profile("Ada", True)
    assert save_profile(second, "Bo", False) == Profile("Bo", False)
    assert save_profile(first, "Adele", True) == Profile("Adele", False)
    assert "tick the box to return" in first.app.warning[0].value
    assert not first.app.checkbox[0].value
    assert save_profile(first, "Adele", True) == Profile("Adele", True)


def test_a_stale_form_saves_the_totals_that_it_shows():
    first, second = two_devices()
    type_totals(first, {"Won in 3": 6})
    assert type_totals(second, {"Won in 3": 9}).metrics()["Played"] == "9"


def test_a_backup_is_asked_for_while_five_games_are_in_no_file():
    player, elsewhere = Sitter(), Sitter()
    for puzzles, asked in ((range(4), False), ([4], True)):
        with player.changing() as history:
            history.save(map(daily, puzzles))
            backup = export_history(history, FileFormat.JSON)
        assert ("Keep your history" in player.open("my_stats", tab="Games").text()) is asked

    with elsewhere.changing() as history:
        add_to(history, read_own_file(backup, local_day(None)))
    assert elsewhere.open("my_stats", tab="Games").metrics()["Played"] == "5"
    assert "Keep your history" not in elsewhere.text()


def test_each_tab_saves_only_the_settings_that_it_changed():
    first, second, reloaded = Sitter(), Sitter(), Sitter()
    second.key = reloaded.key = first.key
    first.open(), second.open()
    first.send(type="prefer", difficulty="hard", high_contrast=True)
    second.guess("fuzzy").send(type="prefer", variant="two")
    chosen = reloaded.open().data()["preferences"]
    assert (chosen["difficulty"], chosen["high_contrast"], chosen["variant"]) == (
        "hard",
        True,
        "two",
    )
