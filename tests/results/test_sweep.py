import json
import subprocess
from itertools import permutations

import pandas as pd
import pyarrow.parquet as pq
import pytest
from distributed import LocalCluster

from tests import naive
from tests.programs import ROOT, WORDLE, wait_for
from wordle_core.errors import InputError
from wordle_core.results.openers import stored_openers
from wordle_core.results.pairs import run_pairs
from wordle_core.results.proofs import prove_openers
from wordle_core.results.sweep import sweep, workers
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.simulation import simulate
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import computed_dir


@pytest.fixture
def small(original):
    return WordList.of("custom", original.answers[::25], original.guesses[::120])


def run(words, folder, hard=False, scheduler=None):
    with workers(2, scheduler) as pool:
        conditions = Conditions.checked(words, hard=hard)
        return sweep(conditions, prove=5, pool=pool, folder=folder, progress=lambda *_: None)


def optimal(words, hard, opener):
    return Setup("optimal", Conditions.checked(words, hard=hard), (opener,))


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_bounds_enclose_each_openers_optimum(small, tmp_path, hard):
    table, matrix = run(small, tmp_path, hard), PatternMatrix(small.answers, small.guesses)
    optima = [simulate(matrix, optimal(small, hard, word)).total for word in table["word"]]
    assert ((table["lower_bound"] <= optima) & (optima <= table["total"])).all()
    assert table["total"].tolist()[:5] == sorted(optima)[:5]
    assert table["proven"][:5].all()


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_more_openers_are_proven_in_a_run_that_resumes(small, hard):
    worst = run(small, computed_dir(), hard)["word"].tolist()[-30:]
    conditions = Conditions.checked(small, hard=hard)
    options = {"threads": 2, "stop": Stop()}
    prove_openers(conditions, worst, computed_dir(), seconds_each=0, **options)
    assert not stored_openers(conditions).set_index("word").loc[worst, "proven"].all()

    prove_openers(conditions, worst[:10], computed_dir(), seconds_each=None, **options)
    prove_openers(conditions, worst, computed_dir(), seconds_each=None, **options)
    table = stored_openers(conditions).set_index("word")
    matrix = PatternMatrix(small.answers, small.guesses)
    for word in worst:
        best = simulate(matrix, optimal(small, hard, word))
        row = table.loc[word, ["total", "proven", "finishes"]].tolist()
        assert row == [best.total, True, best.limit_kept]


def test_proving_needs_a_swept_table(small, tmp_path):
    with pytest.raises(InputError, match="sweep it first"):
        prove_openers(Conditions(small), [], tmp_path, threads=1, seconds_each=0, stop=Stop())


def test_pairs_and_partners_agree_with_trying_them_all():
    words = naive.near_twins(2, size=9, probes=5)

    def total(first, second):
        split = naive.groups_by_pattern(first, set(words.answers) - {first}).values()
        later = (naive.total_after(second, tuple(b), words.guesses, 5, False) for b in split)
        return len(words.answers) + sum(later)

    totals = {pair: total(*pair) for pair in permutations(words.guesses, 2)}
    pairs = run_pairs(Conditions(words), 5, Stop())
    assert pairs["total"][0] == min(totals.values())
    assert all(totals[row.first, row.second] == row.total for row in pairs.itertuples())
    for first in words.guesses[:4]:
        least = min(total for pair, total in totals.items() if pair[0] == first)
        assert run_pairs(Conditions(words), 1, Stop(), first=first)["total"].tolist() == [least]


@pytest.mark.slow
def test_the_best_partners_of_a_poor_word_are_those_of_solving_each_in_full(nyt):
    words = WordList.own(nyt.answers[::10], nyt.guesses[::80])
    first = min(words.answers, key=lambda word: len(set(word)))
    conditions = Conditions(words)
    matrix = PatternMatrix(words.answers, words.guesses)
    totals = {
        second: simulate(matrix, Setup("optimal", conditions, (first, second))).total
        for second in words.guesses
        if second != first and second not in words.offensive
    }
    partners = run_pairs(conditions, 3, Stop(), first=first)
    assert partners["total"].tolist() == sorted(totals.values())[:3]
    assert partners["total"].tolist() == [totals[word] for word in partners["second"]]


@pytest.mark.slow
def test_a_dask_cluster_builds_the_same_table(small, tmp_path):
    options = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", **options) as cluster:
        remote = run(small, tmp_path / "remote", scheduler=cluster.scheduler_address)
    columns = ["word", "total", "entropy"]
    pd.testing.assert_frame_equal(remote[columns], run(small, tmp_path / "local")[columns])


@pytest.mark.slow
def test_a_killed_sweep_resumes_from_its_shards(original, tmp_path, home):
    (tmp_path / "answers").write_text("\n".join(original.answers[::2]))
    command = [*WORDLE, "sweep", "--answers", tmp_path / "answers", "--prove", "3", "--json"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
        shard = wait_for(lambda: next(home.rglob("rating-*.parquet"), None), 120)
        process.kill()
    assert not list(home.rglob("openers-*"))

    # A mark in the shard shows that it is read again rather than recomputed.
    stored = pq.read_table(shard)
    place = stored.schema.get_field_index("worst")
    pq.write_table(stored.set_column(place, "worst", [[-1] * len(stored)]), shard)
    report = json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)
    table = pd.read_parquet(report["table"])
    assert (len(table), (table["worst"] == -1).sum()) == (1158, len(stored))
    assert not list(home.rglob("shards-*"))
