"""`wordle simulate` with aims and trees, and `wordle sweep --pairs`."""

import pytest

from tests.frontends.test_cli import wordle as wordle
from tests.solver.test_aims import WEIGHTED

LIST = f"--answers {WEIGHTED / 'answers.txt'} --guesses {WEIGHTED / 'guesses.txt'}"
WEIGHTS = f"--weights {WEIGHTED / 'weights.txt'}"


def test_aims_combine_and_a_saved_tree_gives_the_same_figures(wordle, tmp_path):
    line = f"simulate --strategy optimal --opener ariel {LIST} {WEIGHTS}"
    assert "Weighted total 9,232" in wordle(line)[1]
    played = wordle(f"{line} --within 3 --limit 5 --ultra --json")[1]
    assert (played["exact"], played["hard"], played["limit_kept"]) == (True, True, True)

    (tmp_path / "tree").write_text("\n".join(map(",".join, played["games"].values())))
    checked = wordle(f"simulate --tree {tmp_path / 'tree'} {LIST} {WEIGHTS} --within 3 --json")[1]
    for figure in ("total", "games", "hard", "won_within", "weighted_total"):
        assert checked[figure] == played[figure]


def test_a_limit_that_cannot_be_kept_is_named(wordle):
    out = wordle(f"simulate --strategy optimal --opener ariel {LIST} --limit 2")[1]
    assert "ARIEL can always finish in 2" in out
    assert "Total 698" in out


def test_a_partner_has_the_total_that_simulating_the_pair_gives(wordle):
    best = wordle(f"sweep --pairs --opener ariel --prove 1 {LIST} --json")[1]["best"][0]
    pair = f"{best['first']},{best['second']}"
    played = wordle(f"simulate --strategy optimal --opener {pair} {LIST} --json")[1]
    assert (best["first"], best["total"]) == ("ariel", played["total"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --strategy optimal --within 0", "within"),
        ("simulate --strategy optimal --weights nowhere.txt", "nowhere.txt"),
        ("simulate --strategy human --ultra", "people"),
        ("simulate --strategy entropy --tree tree.txt", "Give one of"),
        ("sweep --pairs --hard", "normal mode"),
        ("sweep --everyday", "--pairs"),
    ],
)
def test_bad_options_name_their_cause(wordle, line, cause):
    code, _, error = wordle(line)
    assert code
    assert cause in error
