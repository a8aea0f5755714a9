"""Following the Helper's advice on real puzzles, from its own opener and from SLATE.

python -m tests.benchmarks.past_answers [FIRST LAST]
"""

import statistics
import sys

import wordle_core as wordle
from tests.benchmarks.timing import row
from wordle_core.rules.real_game import shipped_answers


def guesses_taken(days, *, use_past, opener=None):
    taken, advised = [], {}
    for puzzle in days:
        answer, day = shipped_answers()[puzzle], puzzle if use_past else None
        rows = ((opener, wordle.score(opener, answer)),) if opener else ()
        while answer not in dict(rows) and len(rows) < 6:
            if (rows, day) not in advised:
                advised[rows, day] = wordle.suggest(rows, words="likely", day=day, top=1)["word"][0]
            rows += ((advised[rows, day], wordle.score(advised[rows, day], answer)),)
        taken.append(len(rows) if answer in dict(rows) else 7)
    return taken


def main(first=1800, last=1889):
    for name, use_past, opener in [
        ("the real game, its own opener", True, None),
        ("the real game, from SLATE", True, "slate"),
        ("no past answers, from SLATE", False, "slate"),
    ]:
        taken = guesses_taken(range(int(first), int(last) + 1), use_past=use_past, opener=opener)
        row(name, f"mean {statistics.mean(taken):.3f}", f"worst {max(taken)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
