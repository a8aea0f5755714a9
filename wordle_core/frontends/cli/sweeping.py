"""The `wordle sweep` command, which ranks openers and pairs."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_core.errors import InputError
from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.options import chosen_list, print_json
from wordle_core.frontends.cli.progress import progress_bar, watched
from wordle_core.rules.words import DEFAULT_LIST, WordList
from wordle_core.solver.catalogue import PROVEN_OPENERS

if TYPE_CHECKING:
    import pandas as pd

_SHOWN = 10


def sweep(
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
    words = chosen_list(list_name, answers, guesses, DEFAULT_LIST, length, accents)
    if pairs:
        if hard or scheduler:
            raise InputError("Pairs are ranked in normal mode, here: drop --hard and --scheduler.")
        first = words.checked(opener) if opener else ""
        _sweep_pairs(words, first, everyday, prove, threads, out, as_json)
        return
    if opener or everyday:
        raise InputError("--opener and --everyday need --pairs as well.")

    from wordle_core.results.openers import openers_key
    from wordle_core.storage.parquet_tables import computed_dir

    folder = out or computed_dir()
    frame = sweep_with_progress(words, hard, prove, folder, threads, scheduler)
    path, best = folder / openers_key(words, hard=hard).path, frame.head(min(prove, _SHOWN))
    if as_json:
        leaders = best[["word", "total", "proven"]].to_dict("records")
        print_json({"table": str(path), "openers": len(frame), "best": leaders})
    else:
        print(best[["word", "total", "mean", "proven"]].to_string(index=False))
        print(f"All {len(frame):,} openers are in {path}")


def _sweep_pairs(
    words: WordList,
    first: str,
    everyday: bool,
    prove: int,
    threads: int | None,
    out: Path | None,
    as_json: bool,
) -> None:
    from wordle_core.results.pairs import pairs_key, run_pairs
    from wordle_core.solver.matrix import thread_count
    from wordle_core.storage.parquet_tables import Table, computed_dir, write_table

    keep, cores = min(prove, _SHOWN) if first else prove, thread_count(threads)
    pair = partial(run_pairs, words, keep, first=first, everyday=everyday, threads=cores)
    frame = watched("Pairing", pair)
    if frame.empty:
        raise InputError("This list has no two words to pair.")
    key, folder = pairs_key(words, everyday), out or computed_dir()
    if not first:
        write_table(key, Table(frame), folder)
    path = None if first else str(folder / key.path)
    if as_json:
        best = frame.assign(proven=True).to_dict("records")
        print_json({"table": path, "pairs": len(frame), "best": best})
    else:
        print(frame.head(_SHOWN).drop(columns="finishes").to_string(index=False))
        if path:
            print(f"The best {len(frame):,} pairs found are in {path}")
    if not frame["finishes"].all():
        options.note("No pair was found that always finishes in six, so the limit is lifted.")


def sweep_with_progress(
    words: WordList,
    hard: bool,
    prove: int,
    folder: Path,
    threads: int | None = None,
    scheduler: str | None = None,
) -> "pd.DataFrame":
    from wordle_core.results import sweep

    with sweep.workers(threads, scheduler) as pool, progress_bar() as report:
        return sweep.sweep(words, hard=hard, prove=prove, pool=pool, folder=folder, progress=report)
