"""The `wordle sweep` command, which ranks openers and pairs."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_core.errors import InputError
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.progress import progress_bar, watched
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import DEFAULT_LIST
from wordle_core.solver.catalogue import PROVEN_OPENERS

if TYPE_CHECKING:
    import pandas as pd

_SHOWN = 10


def sweep(
    *,
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    accents: options.Accents = None,
    hard: options.Hard = False,
    pairs: Annotated[bool, typer.Option("--pairs", help="Rank fixed pairs of openers.")] = False,
    opener: Annotated[str, typer.Option(help="With --pairs: find this word's partners.")] = "",
    everyday: options.Everyday = False,
    prove: Annotated[
        int, typer.Option(min=1, help="How many of the best to prove.")
    ] = PROVEN_OPENERS,
    threads: options.Threads = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    out: Annotated[Path | None, typer.Option(help="By default, the data folder's tables.")] = None,
    as_json: options.Json = False,
) -> None:
    """Rate every opener, and prove the best. Run it again to resume."""
    words = options.chosen_list(
        list_name, answers, guesses, default=DEFAULT_LIST, length=length, accents=accents
    )
    conditions = options.chosen_conditions(words, hard=hard, everyday=everyday)
    if pairs and (hard or scheduler):
        raise InputError("Pairs are ranked in normal mode, here: drop --hard and --scheduler.")
    if not pairs and (opener or everyday):
        raise InputError("--opener and --everyday need --pairs as well.")

    from wordle_core.results.openers import openers_key
    from wordle_core.storage.parquet_tables import computed_dir

    folder = out or computed_dir()
    if pairs:
        first = words.checked(opener) if opener else ""
        found, file = _rank_pairs(conditions, first, folder, keep=prove, threads=threads)
        _print_pairs(found, file, as_json=as_json)
    else:
        rated = sweep_with_progress(conditions, prove, folder, threads, scheduler)
        path = folder / openers_key(conditions).path
        _print_openers(rated, path, shown=min(prove, _SHOWN), as_json=as_json)


def sweep_with_progress(
    conditions: Conditions,
    prove: int,
    folder: Path,
    threads: int | None = None,
    scheduler: str | None = None,
) -> "pd.DataFrame":
    """Build the table of openers in `folder`, proving the best `prove`, under a progress bar."""
    from wordle_core.results import sweep

    with sweep.workers(threads, scheduler) as pool, progress_bar() as report:
        return sweep.sweep(conditions, prove=prove, pool=pool, folder=folder, progress=report)


def _rank_pairs(
    conditions: Conditions, first: str, folder: Path, *, keep: int, threads: int | None
) -> tuple["pd.DataFrame", Path | None]:
    """Return the best pairs and the file that has them. A `first` word's partners get no file."""
    from wordle_core.results.pairs import pairs_key, run_pairs
    from wordle_core.solver.matrix import thread_count
    from wordle_core.storage.parquet_tables import Table, write_table

    if first:
        keep = min(keep, _SHOWN)
    work = partial(run_pairs, conditions, keep, first=first, threads=thread_count(threads))
    found = watched("Pairing", work)
    if found.empty:
        raise InputError("This list has no two words to pair.")
    if first:
        return found, None
    key = pairs_key(conditions)
    write_table(key, Table(found), folder)
    return found, folder / key.path


def _print_openers(rated: "pd.DataFrame", path: Path, *, shown: int, as_json: bool) -> None:
    best = rated.head(shown)
    if as_json:
        leaders = best[["word", "total", "proven"]].to_dict("records")
        options.print_json({"table": str(path), "openers": len(rated), "best": leaders})
    else:
        print(best[["word", "total", "mean", "proven"]].to_string(index=False))
        print(f"All {len(rated):,} openers are in {path}")


def _print_pairs(pairs: "pd.DataFrame", path: Path | None, *, as_json: bool) -> None:
    if as_json:
        best = pairs.assign(proven=True).to_dict("records")
        table = str(path) if path else None
        options.print_json({"table": table, "pairs": len(pairs), "best": best})
    else:
        print(pairs.head(_SHOWN).drop(columns="finishes").to_string(index=False))
        if path:
            print(f"The best {len(pairs):,} pairs found are in {path}")
    if not pairs["finishes"].all():
        options.note("No pair was found that always finishes in six, so the limit is lifted.")
