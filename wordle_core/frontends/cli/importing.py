"""`wordle import`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_core.errors import InputError, quoted
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.history import import_own_file
from wordle_core.readers.cells import whole_number
from wordle_core.readers.chats.messages import COMMAND_LIMITS
from wordle_core.readers.chats.posts import SERIES_NAMES, Chat, Result
from wordle_core.readers.meanings import (
    SHEET_MEANINGS,
    Choices,
    Column,
    Meaning,
    Preview,
    TableError,
    parse_choices,
)
from wordle_core.readers.text import read_bytes
from wordle_core.rules.daily import puzzle_day, today

if TYPE_CHECKING:
    from wordle_core.accounts.export_reading import Contents

_NAMES_SUGGESTED = 8
_MEANINGS = ", ".join(SHEET_MEANINGS)


def import_chat(
    file: Annotated[Path, typer.Argument(help="A chat, a score sheet, or your own log or totals.")],
    *,
    me: Annotated[
        str | None, typer.Option(help="Your name in the chat: adds your results to your stats.")
    ] = None,
    code: options.Code = None,
    summary_shift: Annotated[
        int | None,
        typer.Option(
            min=-1, max=1, help="Confirm the dates of Discord summaries (0), or move them a day."
        ),
    ] = None,
    senders: Annotated[
        str | None, typer.Option(help="Who sent the results that have no name, in order: Ada,Bo.")
    ] = None,
    remove: Annotated[
        list[str] | None, typer.Option(help="Leave out a wrong result, as NAME:PUZZLE.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="MEANING=HEADING",
            help=f"Say what a table's column holds, by heading or by place from 1: {_MEANINGS}.",
        ),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Store nothing.")] = False,
    as_json: options.Json = False,
) -> None:
    """Print a group's standings from its chat, or add your own games to your stats."""
    found = _read(
        read_bytes(file, COMMAND_LIMITS.file), parse_choices(column or [], SHEET_MEANINGS)
    )
    if found.preview:
        _note_reading(found.preview)
    elif isinstance(found, Chat):
        options.note_unused(found.unused)
    if not isinstance(found, Chat):
        import_own_file(found, code, dry_run=dry_run, as_json=as_json)
        return
    chat = _with_senders(found, senders)
    results = _without(remove or [], chat.results(summary_shift or 0))
    mine = _results_of(me, results) if me is not None else []
    _note_inferred_dates(results, confirmed=summary_shift is not None)
    if dry_run:
        options.note("Nothing was stored: this is a dry run.")
    elif me is None:
        options.note("Nothing was stored: give --me NAME to add your results to your stats.")
    else:
        confirmed = [result for result in mine if summary_shift is not None or not result.inferred]
        _claim(code, mine[0].player, confirmed)
    if as_json:
        options.print_json(_chat_as_json(chat, results))
    else:
        _print_report(chat, results)


def _read(data: bytes, choices: Choices) -> "Contents | Chat":
    """Read a player's own file, or else a group's. The refusal of a table says how to mend it."""
    from wordle_core.coach.past import record_for_imports
    from wordle_core.readers.chats.reading import read_chat
    from wordle_core.readers.own_files import is_own_file

    record = record_for_imports(today())
    try:
        if is_own_file(data, choices, record):
            from wordle_core.accounts.importing import read_own_file

            return read_own_file(data, today(), choices, record)
        return read_chat(data, COMMAND_LIMITS, choices, record)
    except TableError as error:
        columns = ", ".join(map(_described, error.layout.columns))
        raise InputError(
            f"{error} Say what a column holds with --column MEANING=HEADING, where MEANING is "
            f"one of {_MEANINGS}. The columns are {columns}."
        ) from error


def _described(column: Column) -> str:
    meaning = "" if column.meaning is Meaning.IGNORE else f" ({column.meaning})"
    return f"{quoted(column.name)}{meaning}"


def _note_reading(preview: Preview) -> None:
    used = [column for column in preview.layout.columns if column.meaning is not Meaning.IGNORE]
    if used:
        options.note(f"Columns read: {', '.join(map(_described, used))}.")
    for note in preview.notes:
        options.note(note)
    options.note_unused(preview.left_out)


def _note_inferred_dates(results: Sequence[Result], *, confirmed: bool) -> None:
    days = sorted(puzzle_day(result.puzzle) for result in results if result.inferred)
    if days:
        advice = " They are stored only with --summary-shift 0, or -1 or 1 to move them a day."
        options.note(
            f"Results dated by inference from Discord summaries: {len(days):,}, "
            f"from {days[0]} to {days[-1]}.{'' if confirmed else advice}"
        )


def _without(removals: Sequence[str], results: list[Result]) -> list[Result]:
    """Leave out the results that are named as NAME:PUZZLE."""
    wrong = {result.key for named in removals for result in _named_results(named, results)}
    return [result for result in results if result.key not in wrong]


def _chat_as_json(chat: Chat, results: Sequence[Result]) -> dict[str, object]:
    skipped = list(map(asdict, chat.skipped))
    skipped += [{"player": "", **one._asdict()} for one in chat.unused]
    return {
        "source": chat.source,
        "results": list(map(_as_json, results)),
        "skipped": skipped,
        "notes": chat.preview.notes if chat.preview else [],
    }


def _with_senders(chat: Chat, senders: str | None) -> Chat:
    """Give the results that have no sender the names in `senders`, which must be as many."""
    names = [] if senders is None else senders.split(",")
    unsigned = chat.unsigned
    if len(names) == len(unsigned):
        return chat.signed(names)
    if senders is not None:
        raise InputError(
            f"--senders has {len(names):,} names, for {len(unsigned):,} results that have none."
        )
    places = ", ".join(one.where for one in unsigned[:_NAMES_SUGGESTED])
    more = "…" if len(unsigned) > _NAMES_SUGGESTED else ""
    raise InputError(
        f"A puzzle has several results, and the senders of {len(unsigned):,} ({places}{more}) "
        "cannot be told apart: name them in order with --senders, or write “Name:” before each."
    )


def _named_results(named: str, results: Sequence[Result]) -> list[Result]:
    name, _, puzzle = named.rpartition(":")
    if not name:
        raise InputError(f"{quoted(named)} is not a name and a puzzle, such as Ada:1306.")
    number = whole_number(puzzle.strip(), "puzzle")
    if found := [result for result in _results_of(name, results) if result.puzzle == number]:
        return found
    raise InputError(f"{quoted(name)} has no result for puzzle {number:,}.")


def _claim(code: str | None, name: str, results: Sequence[Result]) -> None:
    from wordle_core.accounts.local import chosen_player
    from wordle_core.storage.database import open_database
    from wordle_core.storage.history import writing

    database = open_database()
    with writing(database, chosen_player(database, code)) as history:
        added = history.claim([result.claim() for result in results], name)
    options.note(f"Added to your stats: {added:,}. Already there: {len(results) - added:,}.")


def _results_of(name: str, results: Sequence[Result]) -> list[Result]:
    """Find a player's results by name, in any case unless two names differ only in that."""
    players = [player for player, _ in Counter(r.player for r in results).most_common()]
    alike = [player for player in players if player.casefold() == name.strip().casefold()]
    if name not in players and len(alike) != 1:
        some = ", ".join(map(quoted, players[:_NAMES_SUGGESTED]))
        hint = f": the players include {some}" if some else ""
        raise InputError(f"The chat has no results from {quoted(name)}{hint}.")
    player = name if name in players else alike[0]
    return [result for result in results if result.player == player]


def _as_json(result: Result) -> dict[str, object]:
    fields = {name: getattr(result, name) for name in Result.__slots__}
    return {**fields, "date": puzzle_day(result.puzzle).isoformat()}


def _print_report(chat: Chat, results: Sequence[Result]) -> None:
    print(f"Results from {chat.source}: {len(results):,} found, {len(chat.skipped):,} skipped")
    for reason, count in Counter(skip.reason for skip in chat.skipped).most_common():
        print(f"{count:>6,}  {reason}")
    for series, title in SERIES_NAMES.items():
        if of_series := [result for result in results if result.series == series]:
            print(f"\n{title} (a loss counts 7; lower is better)")
            _print_standings(of_series)


def _print_standings(results: Sequence[Result]) -> None:
    from wordle_core.analysis.standings import scores_table, standings

    scores = scores_table(results)
    table = standings(scores).astype({"rank": "string"}).fillna({"rank": "-"})
    print("Rank  Adjusted  95% interval  Mean  Games   Won  Player")
    for row in table.to_dict("records"):
        print(
            "{rank:>4}  {adjusted:8.2f}  {low:4.2f} to {high:4.2f}  {mean:4.2f}  {games:5,}  "
            "{win_rate:4.0%}  {player}".format_map({str(key): row[key] for key in row})
        )
