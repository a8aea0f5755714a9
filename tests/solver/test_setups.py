from dataclasses import replace

import pytest

from wordle_core.errors import InputError
from wordle_core.results.simulations import run_simulation, setup_key, stored_simulation
from wordle_core.rules.aims import Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.catalogue import BLENDED, Blend, Setup
from wordle_core.solver.stopping import Stop

FOUR = Conditions(load_list("en-4"))
FOUR_HARD = Conditions(load_list("en-4"), Difficulty.HARD)
NYT = Conditions(load_list("nyt"))
RACING = replace(NYT, aim=Aim(within=3), limit=5)


@pytest.mark.parametrize(
    "setups",
    [
        [Setup("entropy", FOUR, ("hard",)), Setup("entropy", FOUR_HARD, ("hard",))],
        [Setup("entropy", FOUR_HARD), Setup("entropy", FOUR, ("easy", "hard"))],
        [
            Setup("optimal", NYT, ("ultra", "limit")),
            Setup("optimal", replace(NYT, difficulty=Difficulty.ULTRA)),
            Setup("optimal", replace(NYT, difficulty=Difficulty.HARD)),
        ],
        [Setup("optimal", RACING), Setup("optimal", replace(RACING, everyday=True))],
        [Setup(BLENDED, NYT, ("salet",), blend=Blend(n, 2, 0, 100)) for n in (0, 1)],
    ],
)
def test_labels_and_tables_stay_apart(setups):
    assert len({setup.label for setup in setups}) == len(setups)
    assert len({setup_key(setup).path for setup in setups}) == len(setups)


def test_a_pair_is_read_as_the_app_writes_it(nyt):
    assert Setup.checked(Conditions(nyt), "entropy", "ADIEU + STORY").openers == ("adieu", "story")


def test_other_weights_make_another_table(nyt):
    aims = [Aim.checked(nyt, weights={"CRANE": weight}) for weight in (2, 2.0, 2.5)]
    first, same, other = (setup_key(Setup("optimal", Conditions(nyt, aim=aim))) for aim in aims)
    assert first == same != other


@pytest.mark.parametrize(
    ("aim", "cause"),
    [
        ({"within": 0}, "within"),
        ({"limit": 2.5}, "limit"),
        ({"weights": {"crane": -1}}, "weight of"),
        ({"weights": {"crane": float("nan")}}, "weight of"),
        ({"weights": {"zzzzz": 1}}, "None of the words"),
        ({"weights": {"crane": 0, "slate": 0}}, "Every answer weighs 0"),
    ],
)
def test_a_bad_aim_names_its_cause(aim, cause):
    with pytest.raises(InputError, match=cause):
        Conditions.checked(WordList.of("two", ["crane", "slate"]), **aim)


@pytest.mark.parametrize("aim", [Aim(), Aim(within=3)])
@pytest.mark.parametrize("strategy", ["optimal", "lookahead"])
def test_a_search_that_was_cut_short_is_not_kept(nyt, strategy, aim):
    conditions = Conditions(WordList.own(nyt.answers[::10]), aim=aim)
    setup = Setup(strategy, conditions, (nyt.answers[0],))
    stopped = Stop()
    stopped.cancel()
    assert not run_simulation(setup, stop=stopped).certainty.is_proven
    assert not run_simulation(setup, seconds=0).certainty.is_proven
    assert stored_simulation(setup) is None
    run_simulation(setup)
    assert stored_simulation(setup) is not None
