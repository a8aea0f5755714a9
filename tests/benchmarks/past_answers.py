"""Following the advice from SLATE on real puzzles, with and without past answers.

python -m tests.benchmarks.past_answers [FIRST LAST [FILE]]
"""

import statistics
import sys
from pathlib import Path

import wordle_core as wordle
from tests.benchmarks.timing import row
from tests.programs import ROOT
from wordle_core.readers.past_answers import read_past_file

RECORD = ROOT.parent / "shared" / "reference" / "people" / "nyt_answers_by_day.csv"


def guesses_taken(answers, days, *, use_past, opener="slate"):
    taken, advised = [], {}
    for day in days:
        past = tuple(answers[:day]) if use_past else ()
        rows = ((opener, wordle.score(opener, answers[day])),)
        while rows[-1][0] != answers[day] and len(rows) < 6:
            if (rows, past) not in advised:
                advised[rows, past] = wordle.suggest(rows, past=past, top=1)["word"][0]
            rows += ((advised[rows, past], wordle.score(advised[rows, past], answers[day])),)
        taken.append(len(rows) if rows[-1][0] == answers[day] else 7)
    return taken


def main(first=1690, last=1799, record=RECORD):
    answers = [word for word, _ in read_past_file(Path(record))]
    for use_past in (True, False):
        taken = guesses_taken(answers, range(int(first), int(last) + 1), use_past=use_past)
        name = "with past answers" if use_past else "without"
        row(name, f"mean {statistics.mean(taken):.3f}", f"worst {max(taken)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
