"""Prove more openers into data/tables/. Stop it at any time: another run takes up the rest."""

from functools import partial
from typing import Annotated

import typer

from wordle_core.frontends.cli import options
from wordle_core.frontends.cli.progress import watched
from wordle_core.paths import TABLES_DIR
from wordle_core.results.opener_sample import sample_key, solve_sample
from wordle_core.results.proofs import prove_openers
from wordle_core.results.shipped import proving_order
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.solver.matrix import thread_count
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, write_table


def main(
    *,
    list_name: options.ListName = None,
    hard: options.Hard = False,
    sample: Annotated[bool, typer.Option(help="Solve only the fair sample.")] = False,
    first: Annotated[int | None, typer.Option(help="Only this many, in order of use.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Stop after this long.")] = None,
    seconds_each: Annotated[float | None, typer.Option(help="Pass over slower proofs.")] = None,
    threads: options.Threads = None,
) -> None:
    conditions = options.chosen_conditions(load_list(list_name or DEFAULT_LIST), hard=hard)
    if sample:
        solved = watched("Proving", partial(solve_sample, conditions, seconds_each=seconds_each))
        write_table(sample_key(conditions), Table(solved), TABLES_DIR)
        options.note(f"Of the sample's {len(solved)} openers, {solved['proven'].sum()} are proven.")
        return

    def prove(stop: Stop) -> None:
        with stop.within(seconds) as clock:
            prove_openers(
                conditions,
                proving_order(conditions)[:first],
                TABLES_DIR,
                threads=thread_count(threads),
                seconds_each=seconds_each,
                stop=clock,
                report=lambda latest: options.note(f"Saved as far as {latest.upper()}."),
            )

    watched("Proving", prove)


if __name__ == "__main__":
    typer.run(main)
