import argparse
import time
from dataclasses import replace

from tests.benchmarks import features
from tests.benchmarks.features import commands, http_api, in_pages, in_python
from tests.benchmarks.features.inputs import LARGE, SMALL
from tests.benchmarks.features.runner import measure, warm_this_process
from tests.benchmarks.timing import row

WAYS_IN = {"command": commands, "page": in_pages, "Python": in_python, "HTTP": http_api}
FEATURES = {
    f"{way}: {name}": feature
    for way, module in WAYS_IN.items()
    for name, feature in module.FEATURES.items()
}


def main():
    parser = argparse.ArgumentParser(description=features.__doc__)
    parser.add_argument("words", nargs="*", help="time the features whose names hold any of these")
    parser.add_argument("--seed", type=int, default=0, help="draws other games and word lists")
    parser.add_argument("--seconds", type=float, default=5, help="of CPU, after which one is ended")
    options = parser.parse_args()
    samples = [replace(sample, seed=options.seed) for sample in (SMALL, LARGE)]

    warm_this_process()
    started = time.monotonic()
    row("Feature", "Small", "Large")
    for name, feature in FEATURES.items():
        if not options.words or any(word in name for word in options.words):
            row(name, *(measure(feature, sample, options.seconds) for sample in samples))
    print(f"The run took {(time.monotonic() - started) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
