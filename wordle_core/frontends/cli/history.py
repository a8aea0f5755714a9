"""`wordle stats` and `wordle export`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from wordle_core.errors import InputError, quoted
from wordle_core.frontends.cli import options
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.game import Variant
from wordle_core.rules.records import Record
from wordle_core.rules.words import load_list
from wordle_core.storage.profile import Profile

Code = Annotated[
    str | None,
    typer.Option(
        envvar="WORDLE_CODE", help="Your private code, if the database has several players."
    ),
]


def stats(
    code: Code = None,
    list_name: options.ListName = None,
    variant: Variant = Variant.CLASSIC,
    as_json: options.Json = False,
) -> None:
    """Print a player's summary."""
    from wordle_core.analysis.history import games_table, score_counts, summarise
    from wordle_core.frontends.local_session import today

    games = games_table(_history(code)[1])
    games = games[games["variant"] == variant]
    if list_name:
        games = games[games["list"] == load_list(list_name.lower()).name]
    summary = summarise(games, puzzle_number(today()))
    counts = (
        score_counts({"": games["score"]}, variant.max_guesses)
        .set_index("guesses")["games"]
        .to_dict()
    )
    if as_json:
        options.print_json({**asdict(summary), "distribution": counts})
        return
    print(f"Played {summary.played:,}, won {summary.wins / max(summary.played, 1):.0%}")
    print(f"Streak {summary.streak}, best {summary.best_streak}, unbeaten run {summary.unbeaten}")
    for guesses, count in counts.items():
        print(options.histogram_line(guesses, count, summary.played))


def export(
    file: Annotated[Path | None, typer.Argument(help="By default, standard output.")] = None,
    file_format: Annotated[
        str | None, typer.Option("--format", help="csv, json or parquet; by default, as FILE ends.")
    ] = None,
    code: Code = None,
    as_json: options.Json = False,
) -> None:
    """Write a player's finished games to a file that My stats can import."""
    from wordle_core.accounts.exports import FileFormat, export_games

    implied = file.suffix[1:] if file else "json" if as_json else "csv"
    if (name := (file_format or implied).lower()) not in list(FileFormat):
        raise InputError(f"{quoted(name)} is not an export format: use {', '.join(FileFormat)}.")
    if as_json and file is None and name != FileFormat.JSON:
        raise InputError(f"--json and --format {name} both want standard output: name a file.")
    profile, records = _history(code)
    data = export_games(records, profile.name, FileFormat(name))
    if file is None:
        sys.stdout.buffer.write(data)
        return
    try:
        file.write_bytes(data)
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror}.") from error
    count = sum(record.game.over for record in records)
    if as_json:
        options.print_json({"file": str(file), "games": count})
    else:
        print(f"Wrote {count:,} games to {file}")


def _history(code: str | None) -> tuple[Profile, list[Record]]:
    from wordle_core.accounts.local import chosen_player
    from wordle_core.storage.database import open_database
    from wordle_core.storage.history import reading

    database = open_database()
    with reading(database, chosen_player(database, code)) as history:
        return history.profile() or Profile(), history.records()
