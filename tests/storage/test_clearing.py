from datetime import timedelta

from tests.accounts.devices import everything_in
from tests.making import RULES, play_as, records_of
from wordle_core.rules.daily import local_day, puzzle_number
from wordle_core.storage.clearing import DAYS_KEPT, clear_empty_visitors
from wordle_core.storage.history import writing


def test_only_what_holds_nothing_is_cleared_and_only_after_a_week(database):
    today = local_day(None)
    names = ("looked", "guessed", "gave up", "chose")
    plays = {name: play_as(database, name, puzzle_number(today)) for name in names}
    dailies = {name: play.daily(RULES).id for name, play in plays.items()}
    plays["guessed"].submit(dailies["guessed"], "xylyl")
    plays["guessed"].practice(RULES)
    plays["gave up"].give_up(dailies["gave up"])
    with writing(database, "chose") as history:
        history.set_settings({"high_contrast": True})

    before = everything_in(database)
    assert clear_empty_visitors(database, today + timedelta(DAYS_KEPT)) == 0
    assert everything_in(database) == before

    assert clear_empty_visitors(database, today + timedelta(DAYS_KEPT + 1)) == 1
    left = everything_in(database)
    assert {row.id for row in left["players"]} == {"guessed", "gave up", "chose"}
    assert {row.id for row in left["games"]} == {dailies["guessed"], dailies["gave up"]}

    plays["looked"].submit(plays["looked"].daily(RULES).id, "xylyl")
    assert len(records_of(database, "looked")) == 1
