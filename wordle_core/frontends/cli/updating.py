"""`wordle update`."""

from wordle_core import settings
from wordle_core.errors import InputError
from wordle_core.frontends.cli.options import Json, print_json
from wordle_core.rules.daily import puzzle_number, today
from wordle_core.rules.real_game import Day


def update(*, as_json: Json = False) -> None:
    """Fetch the NYT's newer answers, and print how far the record now runs."""
    from wordle_core.coach.fetched_answers import update_copy
    from wordle_core.coach.past import answer_record

    address = settings.past_answers_address()
    if address is None and settings.past_answers_file() is None:
        raise InputError("WORDLE_PAST_ANSWERS is off, so nothing is fetched: unset it to update.")
    known_before = len(answer_record(today()))
    if address:
        update_copy(address)
    record = answer_record(today())
    todays_puzzle = puzzle_number(today())
    last_day = record.runs_to(before=todays_puzzle)
    added = len(record) - known_before
    unknown = Day.of(todays_puzzle, record).unknown_days
    if as_json:
        extent = {"date": last_day.isoformat(), "puzzle": puzzle_number(last_day)}
        print_json(extent | {"added": added, "unknown_days": unknown})
        return
    print(f"The record of answers runs to {last_day}, puzzle {puzzle_number(last_day):,}.")
    print(f"Days added: {added:,}. Days still unknown: {unknown:,}.")
