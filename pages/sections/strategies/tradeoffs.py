"""Compare solvers > Trade-offs: what hard mode costs, and what playing for quick wins gives up.

Only here are results under different conditions compared, since that difference is the subject.
Each figure is the one that Ranking gives under the same conditions.
"""

from dataclasses import replace

import pandas as pd
import streamlit as st

from pages.sections.strategies import charts
from pages.sections.strategies.goals import GOALS, Goal
from pages.sections.strategies.lineup import Lineup, opener_for, usual_setups
from pages.sections.strategies.ranking import people_measures
from pages.shared import estimates
from pages.shared.charts import results
from pages.shared.charts.basic import score_shares
from pages.shared.charts.caption import Caption
from pages.shared.charts.display import finding
from pages.shared.conditions import AIM_LABELS
from pages.shared.text import counted, plain
from wordle_core.analysis import comparison
from wordle_core.analysis.history import score_counts
from wordle_core.analysis.turns import guesses_taken
from wordle_core.human_model.predictions import is_calibrated
from wordle_core.results.simulations import Simulation
from wordle_core.rules.aims import PLAIN, Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.catalogue import CANDIDATES_ONLY, NAMES, Setup

_MODES = (Difficulty.NORMAL, Difficulty.HARD)
_IN_THREE = Aim(within=3)


def show_tradeoffs(lineup: Lineup) -> None:
    """Draw each finding once its games are played. Only one job runs at a time."""
    if not lineup.complete:
        return
    conditions = lineup.conditions
    in_both_modes = [setup for one in _in_each_mode(conditions) for setup in usual_setups(one)]
    setups = [setup for setup in in_both_modes if setup.strategy not in CANDIDATES_ONLY]
    ready = results.simulations_in_turn(setups, "modes")
    if len(ready) < len(setups):
        return
    _show_hard_mode_cost(conditions, list(ready.values()))

    opener = opener_for(conditions)
    setups = [Setup("optimal", replace(conditions, aim=aim), (opener,)) for aim in GOALS]
    ready = results.simulations_in_turn(setups, "aims")
    if len(ready) == len(setups):
        _show_cost_of_quick_wins({setup.conditions.aim: run for setup, run in ready.items()})


def _in_each_mode(conditions: Conditions) -> list[Conditions]:
    return [replace(conditions, difficulty=mode) for mode in _MODES]


def _show_hard_mode_cost(conditions: Conditions, runs: list[Simulation]) -> None:
    goal = GOALS[conditions.aim]
    costs = _costs_by_strategy(runs, goal)
    perfect = costs.set_index("strategy").to_dict("index")[NAMES["optimal"]]
    if perfect["cost"]:
        headline = (
            f"In hard mode, perfect play {goal.claim.format(goal.precise(perfect['hard']))}, "
            f"against {goal.precise(perfect['normal'])} in normal mode"
        )
    else:
        headline = f"In both modes, perfect play {goal.says(perfect['hard'])}"
    detail = (
        "In hard mode, every guess must use the green and yellow letters found so far. Each row "
        "is a computer's strategy, as under Ranking."
    )
    openings = {run.setup.conditions.difficulty: results.opening_of(run) for run in runs}
    caption = Caption(
        f"Each strategy plays all {counted(len(conditions.words.answers), 'answer')} twice.",
        results.played_under(runs),
        f"The strategies open with {openings[Difficulty.NORMAL]} in normal mode "
        f"and {openings[Difficulty.HARD]} in hard mode. Those that guess only words that still "
        "fit are left out, since they keep the rule of hard mode anyway.",
    )
    figure = charts.hard_mode_cost(costs, goal)
    finding(headline, detail, figure, costs, name="hard-mode-cost", caption=caption)
    _show_people(conditions, goal)


def _costs_by_strategy(runs: list[Simulation], goal: Goal) -> pd.DataFrame:
    """Give each `strategy` its figure in `normal` and `hard` mode, and the difference, `cost`."""
    figures: dict[str, dict[str, float]] = {}
    for run in reversed(runs):  # the strongest strategy comes first
        value = comparison.measures(guesses_taken(run.turns))[goal.measure]
        by_mode = figures.setdefault(NAMES[run.setup.strategy], {})
        by_mode[str(run.setup.conditions.difficulty)] = value
    costs = pd.DataFrame.from_dict(figures, orient="index")[["normal", "hard"]]
    costs["cost"] = costs["hard"] - costs["normal"]
    return costs.rename_axis("strategy").reset_index()


def _show_people(conditions: Conditions, goal: Goal) -> None:
    """Say how people fare in each mode, on the lists for which real games tell us."""
    words = conditions.words
    normal, hard = (estimates.stored(one) for one in _in_each_mode(conditions))
    if normal is None or hard is None or not is_calibrated(words):
        st.markdown(plain(f"There are no figures from real players for the {words.full_label}."))
        return
    in_normal = people_measures(normal)[goal.measure]
    in_hard = people_measures(hard)[goal.measure]
    st.markdown(
        f"**What about people?** By a model fitted to real NYT games, someone who chooses hard "
        f"mode {goal.says(in_hard)}, against {goal.rough(in_normal)} for other players. That does "
        "not show what hard mode would do for you, because the two groups are different people."
    )


def _show_cost_of_quick_wins(runs: dict[Aim, Simulation]) -> None:
    taken = {aim: guesses_taken(run.turns) for aim, run in runs.items()}
    patient, quick = taken[PLAIN], taken[_IN_THREE]
    extra_wins = int((quick <= 3).sum() - (patient <= 3).sum())
    extra_guesses = int(quick.sum() - patient.sum())
    if extra_wins > 0:
        headline = "Playing to win within three guesses gives more quick wins"
        if extra_guesses > 0:
            headline += ", but a worse average"
        detail = (
            f"Compared with playing for the fewest guesses, it wins **{extra_wins:,} more** games "
            f"within three ({(quick <= 3).mean():.1%} against {(patient <= 3).mean():.1%}), and "
            f"uses **{quick.sum():,}** guesses in all, against {patient.sum():,}."
        )
    else:
        headline = "Playing for the fewest guesses also wins the most games within three"
        detail = f"It wins **{(patient <= 3).mean():.1%}** of games within three guesses."
    counts = score_counts({AIM_LABELS[aim]: games for aim, games in taken.items()})
    caption = Caption(
        f"Perfect play for each of three aims, on all {counted(len(patient), 'answer')}.",
        results.played_under([runs[PLAIN]]),
        "Each row is the best possible strategy for its aim, after that opener. Where several do "
        "equally well at the aim, it is the one with the fewest guesses in all.",
    )
    finding(headline, detail, score_shares(counts), counts, name="aims", caption=caption)
    results.show_caveats_once({AIM_LABELS[aim]: run for aim, run in runs.items()})
