"""`wordle simulate` and `wordle sweep`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.options import chosen_list, histogram_line, print_json
from wordle_core.frontends.cli.progress import progress_bar, watched
from wordle_core.rules.words import DEFAULT_LIST, WordList
from wordle_core.solver.catalogue import PROVEN_OPENERS, STRATEGIES, Setup

if TYPE_CHECKING:
    import pandas as pd


def simulate(
    strategy: Annotated[str, typer.Option(help=f"One of {', '.join(STRATEGIES)}.")],
    opener: Annotated[str, typer.Option(help="A first guess, or two with a comma between.")] = "",
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
    seed: Annotated[int, typer.Option(help="For random and human.")] = 0,
    threads: options.Threads = None,
    seconds: Annotated[
        float | None, typer.Option(min=0, max=1e6, help="Time limit for optimal.")
    ] = None,
    recompute: Annotated[bool, typer.Option("--recompute", help="Ignore stored results.")] = False,
    as_json: options.Json = False,
) -> None:
    """Play every answer with one strategy."""
    words = chosen_list(list_name, answers, guesses, DEFAULT_LIST)
    setup = Setup.checked(words, strategy, opener, hard=hard, seed=seed)

    from wordle_core.analysis.turns import games_of
    from wordle_core.results import simulations

    result = None
    if not recompute:
        setup = simulations.with_proven_opener(words, setup)
        result = simulations.stored_simulation(words, setup)
    result = result or watched(
        "Simulating",
        lambda stop: simulations.run_simulation(
            words, setup, threads=threads, seconds=seconds, stop=stop
        ),
    )
    games = games_of(result.turns)
    total, lengths = len(result.turns), Counter(map(len, games.values()))
    if as_json:
        facts = {"list": words.name, "strategy": setup.strategy, "hard": hard, "total": total}
        print_json({**facts, "mean": total / len(games), **result.table().notes, "games": games})
    else:
        print(f"{setup.label} on {words.name}, {len(games):,} answers, {result.seconds:.2f} s")
        print(f"Total {total:,}, mean {total / len(games):.4f}{', proven optimal' * result.exact}")
        if not result.exact and result.lower_bound:
            print(f"Not proven in time; no strategy totals under {result.lower_bound:,}.")
        for length in range(1, max(lengths) + 1):
            print(histogram_line(length, lengths[length], len(games)))
    if warning := result.limit_warning:
        (options.note if as_json else print)(warning)


def sweep(
    list_name: options.ListName = None,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
    prove: Annotated[
        int, typer.Option(min=1, help="How many of the best to prove.")
    ] = PROVEN_OPENERS,
    threads: options.Threads = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    out: Annotated[Path | None, typer.Option(help="By default, the data folder's tables.")] = None,
    as_json: options.Json = False,
) -> None:
    """Rate every opener, and prove the best. Run it again to resume."""
    words = chosen_list(list_name, answers, guesses, DEFAULT_LIST)

    from wordle_core.results.openers import openers_key
    from wordle_core.storage.tables import computed_dir

    folder = out or computed_dir()
    frame = sweep_with_progress(words, hard, prove, folder, threads, scheduler)
    path, best = folder / openers_key(words, hard=hard).path, frame.head(min(prove, 10))
    if as_json:
        leaders = best[["word", "total", "proven"]].to_dict("records")
        print_json({"table": str(path), "openers": len(frame), "best": leaders})
    else:
        print(best[["word", "total", "mean", "proven"]].to_string(index=False))
        print(f"All {len(frame):,} openers are in {path}")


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
