"""`wordle stats`, `wordle export`, and what `wordle import` does with a player's own file."""

import sys
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordle_core.errors import InputError, quoted
from wordle_core.frontends.cli import options
from wordle_core.rules.daily import puzzle_number, today
from wordle_core.rules.game import Status, Variant
from wordle_core.rules.words import DEFAULT_LIST, load_list

if TYPE_CHECKING:
    from wordle_core.accounts.export_reading import Contents
    from wordle_core.storage.history import History


def stats(
    *,
    code: options.Code = None,
    list_name: options.ListName = None,
    variant: Variant = Variant.CLASSIC,
    as_json: options.Json = False,
) -> None:
    """Print a player's summary."""
    from wordle_core.analysis.history import games_table, score_counts, scores, summarise

    with _history(code) as history:
        games = games_table(history.all_records(), history.claims())
        totals = history.totals()
    games = games[games["variant"] == variant]
    name = load_list(list_name.lower()).name if list_name else DEFAULT_LIST
    if list_name:
        games = games[games["list"] == name]
    if (name, variant) != (DEFAULT_LIST, Variant.CLASSIC):
        totals = None  # they are the NYT game's
    summary = summarise(games, puzzle_number(today()), totals=totals)
    table = score_counts({"": scores(games, totals)}, variant.max_guesses)
    counts = table.set_index("guesses")["games"].to_dict()
    if as_json:
        options.print_json({**asdict(summary), "distribution": counts})
        return
    print(f"Played {summary.played:,}, won {summary.wins / max(summary.played, 1):.0%}")
    print(f"Streak {summary.streak}, best {summary.best_streak}, unbeaten run {summary.unbeaten}")
    if summary.nyt_streak is not None:
        print(f"NYT streak {summary.nyt_streak}, best {summary.nyt_best_streak}")
    options.print_histogram(counts)


def export(
    file: Annotated[Path | None, typer.Argument(help="By default, standard output.")] = None,
    *,
    file_format: Annotated[
        str | None, typer.Option("--format", help="csv, json or parquet; by default, as FILE ends.")
    ] = None,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Write a player's history to a file that My stats can import."""
    from wordle_core.accounts.exports import FileFormat, export_history

    implied = "json" if as_json else "csv"
    if file:
        implied = file.suffix.removeprefix(".")
    name = (file_format or implied).lower()
    if name not in list(FileFormat):
        raise InputError(f"{quoted(name)} is not an export format: use {', '.join(FileFormat)}.")
    if as_json and file is None and name != FileFormat.JSON:
        raise InputError(f"--json and --format {name} both want standard output: name a file.")
    with _history(code) as history:
        data = export_history(history, FileFormat(name))
        count = sum(record.game.over for record in history.all_records())
    if file is None:
        sys.stdout.buffer.write(data)
        return
    try:
        file.write_bytes(data)
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror}.") from error
    if as_json:
        options.print_json({"file": str(file), "games": count})
    else:
        print(f"Wrote {count:,} games to {file}")


def import_own_file(
    contents: "Contents", code: str | None, *, dry_run: bool, as_json: bool
) -> None:
    """Add a file of a player's own games or totals to their history, and print what it held."""
    from wordle_core.accounts.importing import add_to, games_in

    if dry_run:
        options.note("Nothing was stored: this is a dry run.")
    else:
        with _history(code, write=True) as history:
            added = add_to(history, contents)
        if games := games_in(contents):
            options.note(f"Added to your stats: {added:,}. Already there: {games - added:,}.")
    found = _described(contents)
    if as_json:
        options.print_json(found)
        return
    if found["results"] or not found["totals"]:
        print(f"Your own games: {len(found['results']):,} found")
    if found["totals"]:
        print(
            "NYT totals up to puzzle {puzzle:,}: played {played:,}, won {won:,}, "
            "streak {streak}, best {best_streak}".format_map(found["totals"])
        )


def _described(contents: "Contents") -> dict[str, Any]:
    """Describe a file's contents as `wordle import --json` describes a chat's."""
    from wordle_core.rules.elsewhere import Totals
    from wordle_core.storage.items import Kind
    from wordle_core.storage.player_items import claim_of

    results = []
    for record in contents.records:
        game = record.game
        guesses = len(game.guesses) if game.status is Status.WON else None
        results.append(_result(record.puzzle, guesses, hard=game.rules.difficulty.is_hard))
    totals = None
    for item in contents.items:
        if item.kind is Kind.CLAIM:
            claim = claim_of(item.key, item.value)
            results.append(_result(claim.puzzle, claim.guesses, hard=claim.hard))
        elif item.kind is Kind.TOTALS:
            given = Totals.checked(item.value)
            totals = {"played": given.played, "won": given.won, **given._asdict()}
    preview = contents.preview
    return {
        "source": "your own file",
        "results": results,
        "skipped": [one._asdict() for one in preview.left_out] if preview else [],
        "notes": preview.notes if preview else [],
        "totals": totals,
    }


def _result(puzzle: int | None, guesses: int | None, *, hard: bool) -> dict[str, object]:
    return {"player": "Me", "puzzle": puzzle, "guesses": guesses, "hard": hard}


def _history(code: str | None, *, write: bool = False) -> "AbstractContextManager[History]":
    from wordle_core.accounts.local import chosen_player
    from wordle_core.storage.database import open_database
    from wordle_core.storage.history import reading, writing

    database = open_database()
    return (writing if write else reading)(database, chosen_player(database, code))
