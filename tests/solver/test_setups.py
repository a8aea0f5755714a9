import pytest

from wordle_core.errors import InputError
from wordle_core.results.simulations import run_simulation, setup_key, stored_simulation
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.aims import Aim
from wordle_core.solver.catalogue import BLENDED, Blend, Setup
from wordle_core.solver.stopping import Stop


@pytest.mark.parametrize(
    ("name", "setups"),
    [
        ("en-4", [Setup("entropy", ("hard",), hard) for hard in (False, True)]),
        ("en-4", [Setup("entropy", (), True), Setup("entropy", ("easy", "hard"))]),
        ("nyt", [Setup("optimal", ("ultra", "limit")), Setup("optimal", aim=Aim(ultra=True))]),
        ("nyt", [Setup("optimal", aim=Aim(3, 5, everyday=day)) for day in (False, True)]),
        ("nyt", [Setup(BLENDED, ("salet",), blend=Blend(n, 2, 0, 100)) for n in (0, 1)]),
    ],
)
def test_labels_read_back_and_tables_stay_apart(name, setups):
    words = load_list(name)
    assert [Setup.from_label(words, setup.label) for setup in setups] == setups
    assert len({setup_key(words, setup).path for setup in setups}) == len(setups)


def test_a_pair_is_read_as_the_app_writes_it(nyt):
    assert Setup.checked(nyt, "entropy", "ADIEU + STORY").openers == ("adieu", "story")


def test_other_weights_make_another_table(nyt):
    aims = [Aim.checked(nyt, weights={"CRANE": weight}) for weight in (2, 2.0, 2.5)]
    first, same, other = (setup_key(nyt, Setup("optimal", aim=aim)) for aim in aims)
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
        Aim.checked(WordList.of("two", ["crane", "slate"]), **aim)


@pytest.mark.parametrize("aim", [Aim(), Aim(within=3)])
@pytest.mark.parametrize("strategy", ["optimal", "lookahead"])
def test_a_search_that_was_cut_short_is_not_kept(nyt, strategy, aim):
    words, setup = WordList.own(nyt.answers[::10]), Setup(strategy, (nyt.answers[0],), aim=aim)
    stopped = Stop()
    stopped.cancel()
    assert not run_simulation(words, setup, stop=stopped).exact
    assert not run_simulation(words, setup, seconds=0).exact
    assert stored_simulation(words, setup) is None
    run_simulation(words, setup)
    assert stored_simulation(words, setup) is not None
