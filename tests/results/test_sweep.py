import json
import subprocess

import pandas as pd
import pyarrow.parquet as pq
import pytest
from distributed import LocalCluster

from tests.programs import ROOT, WORDLE, wait_for
from wordle_core.results.sweep import sweep, workers
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.simulation import simulate


@pytest.fixture
def small(original):
    return WordList.of("custom", original.answers[::25], original.guesses[::120])


def run(words, folder, hard=False, scheduler=None):
    with workers(2, scheduler) as pool:
        return sweep(words, hard=hard, prove=5, pool=pool, folder=folder, progress=lambda *_: None)


@pytest.mark.parametrize("hard", [False, True])
def test_bounds_enclose_each_openers_optimum(small, tmp_path, hard):
    table, matrix = run(small, tmp_path, hard), PatternMatrix(small.answers, small.guesses)
    optima = [simulate(matrix, Setup("optimal", (word,), hard)).total for word in table["word"]]
    assert ((table["lower_bound"] <= optima) & (optima <= table["total"])).all()
    assert table["total"].tolist()[:5] == sorted(optima)[:5]
    assert table["proven"][:5].all()


def test_a_dask_cluster_builds_the_same_table(small, tmp_path):
    options = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", **options) as cluster:
        remote = run(small, tmp_path / "remote", scheduler=cluster.scheduler_address)
    columns = ["word", "total", "entropy"]
    pd.testing.assert_frame_equal(remote[columns], run(small, tmp_path / "local")[columns])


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
