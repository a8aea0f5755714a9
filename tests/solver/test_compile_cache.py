"""A cache of compiled code that is damaged, or cannot be written, costs only time."""

import json
import os
import signal
import subprocess

import pytest

from tests.programs import ROOT, WORDLE, unix_module

pytestmark = pytest.mark.slow


def review(cache, **options):
    printed = subprocess.check_output(
        [*WORDLE, "review", "sound", "adieu", "round", "sound", "--list", "nyt", "--json"],
        cwd=ROOT,
        env=os.environ | {"NUMBA_CACHE_DIR": str(cache)},
        **options,
    )
    return json.loads(printed)


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize("share_left", [0, 0.5])
def test_a_damaged_file_is_compiled_again_and_replaced(tmp_path, files, share_left):
    expected = review(tmp_path)
    damaged = {path: int(path.stat().st_size * share_left) for path in tmp_path.rglob(files)}
    assert damaged
    for path, size in damaged.items():
        os.truncate(path, size)
    assert review(tmp_path) == expected
    assert all(path.stat().st_size > size for path, size in damaged.items())


def test_a_review_arrives_on_a_full_disk(tmp_path):
    resource = unix_module("resource")

    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    assert review(tmp_path, preexec_fn=fill_the_disk)["exact"]
    assert not list(tmp_path.rglob("*.nbc"))
