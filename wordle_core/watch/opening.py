"""The race that Watch opens on. Its reasoning ships as a table, so it waits for no compiler."""

import pandas as pd

from wordle_core.errors import StorageError
from wordle_core.results.openers import table_key
from wordle_core.results.shipped import usual_opener
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import DEFAULT_LIST, load_list
from wordle_core.solver.catalogue import NAMES, Setup
from wordle_core.storage.parquet_tables import TableKey, read_table
from wordle_core.watch.race import Lane, Place, Price, Race, Reasoning, Reasons

# On this word all three part ways at the second guess, and the worst choice of them is lucky.
OPENING_WORD = "older"
OPENING_STRATEGIES = ("entropy", "minimax", "optimal")


def opening_race() -> Race:
    """Put the race together from the shipped simulations."""
    conditions = Conditions(load_list(DEFAULT_LIST), everyday=True)
    lanes = []
    for strategy in OPENING_STRATEGIES:
        simulation = stored_simulation(Setup(strategy, conditions, (usual_opener(conditions),)))
        if simulation is None:
            raise StorageError(f"The table of games for {strategy} is missing: run make tables.")
        lanes.append(Lane.of(NAMES[strategy], simulation, OPENING_WORD))
    return Race(conditions, OPENING_WORD, tuple(lanes))


def race_key(race: Race) -> TableKey:
    """Return the key of a race's table of reasons, which holds only for these very games."""
    games = [
        f"{lane.setup.label if lane.setup else lane.kind}: {' '.join(lane.guesses)}"
        for lane in race.lanes
    ]
    return table_key(race.conditions, "race", "; ".join([race.answer, *games]))


def reasons_table(reasons: Reasons) -> pd.DataFrame:
    """Make a row for each turn that has reasoning."""
    rows = []
    for place, reasoning in reasons.items():
        row = {
            **place._asdict(),
            "shortlist": list(reasoning.figures),
            "figures": list(map(float, reasoning.figures.values())),
            "certainty": int(reasoning.certainty),
        }
        if price := reasoning.price:
            row["price"] = price.guesses
            row["price_certainty"] = int(price.certainty)
            row["sure_to_finish"] = price.sure_to_finish
        rows.append(row)
    return pd.DataFrame(rows)


def stored_reasons(race: Race) -> Reasons | None:
    """Return the race's reasoning, if it is the one that ships."""
    table = read_table(race_key(race))
    if table is None:
        return None
    reasons = {}
    for row in table.frame.to_dict("records"):
        price = None
        if pd.notna(row["price"]):
            price = Price(row["price"], Certainty(row["price_certainty"]), row["sure_to_finish"])
        figures = dict(zip(row["shortlist"], map(float, row["figures"]), strict=True))
        reasoning = Reasoning(figures, Certainty(row["certainty"]), price)
        reasons[Place(row["lane"], row["turn"])] = reasoning
    return reasons
