import json
import subprocess
import sys

import pytest

from tests import naive
from tests.making import daily, save
from tests.programs import ROOT, WORDLE
from wordle_core.accounts.export_reading import read_export
from wordle_core.accounts.identity import player_id, private_code
from wordle_core.frontends.cli import main
from wordle_core.rules.words import WordList
from wordle_core.storage.database import open_database


@pytest.fixture
def wordle(monkeypatch, capsys):
    """Runs a command, and gives its exit code, its output and its error text."""

    def run(line):
        monkeypatch.setattr(sys, "argv", ["wordle", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        code, (out, err) = ended.value.code, capsys.readouterr()
        out = json.loads(out) if "--json" in line and out else out
        return (1, out, code) if isinstance(code, str) else (code or 0, out, err)

    return run


def test_score(wordle):
    assert wordle("score AABBB bbbaa") == (0, "YYGYY\n", "")
    assert wordle("score кот ток --json")[1]["pattern"] == "YGY"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score cat horse", "3 letters"),
        ("simulate", "--strategy"),
        ("simulate --strategy psychic", "entropy"),
        ("simulate --strategy entropy --opener zzzzz", "not in the NYT"),
        ("simulate --strategy entropy --opener adieu,story,crane", "not 3"),
        ("simulate --strategy entropy --threads 0", "--threads"),
        ("simulate --strategy entropy --list klingon", "no list"),
        ("simulate --strategy entropy --answers nowhere.txt", "nowhere.txt"),
        ("solve --guesses words.txt", "needs --answers"),
        ("solve crane:GG", "2 colours"),
        ("solve cat:GGG", "not 5"),
        ("review crane zzzzz", "zzzzz"),
        ("sweep --scheduler nonsense://", "No Dask scheduler"),
        ("stats --code ABCD", "mistyped"),
        ("export games.xlsx", "csv, json, parquet"),
    ],
)
def test_bad_input_gets_one_sentence(wordle, line, cause):
    code, out, err = wordle(line)
    assert (code != 0, out, err.strip().count("\n")) == (True, "", 0)
    assert cause in err


def test_simulate_recomputes_or_reads_what_it_stored(wordle, original):
    line = "simulate --list original --strategy entropy --opener crane --json"
    fresh, stored, again = (wordle(line + extra)[1] for extra in ("", "", " --recompute"))
    naive.assert_legal_tree(fresh["games"], original)
    assert fresh["total"] == sum(map(len, fresh["games"].values()))
    assert fresh == stored
    assert (again["games"], again["seconds"] != fresh["seconds"]) == (fresh["games"], True)


def test_simulate_says_when_six_guesses_cannot_do(wordle):
    out = wordle("simulate --list original --strategy optimal --opener slant --hard")[1]
    assert "No strategy that opens with SLANT can always finish in six" in out


def test_exact_search_on_lists_given_as_files(wordle, tmp_path):
    words = WordList.of("files", [letter + "at" for letter in "bcfhmprv"], ["chf", "bmp"])
    (tmp_path / "a.csv").write_text(
        "\ufeffWord\r\n" + "\r\n".join(words.answers).upper(), encoding="utf-8"
    )
    (tmp_path / "g.json").write_text(json.dumps(words.guesses))
    files = f"--answers {tmp_path}/a.csv --guesses {tmp_path}/g.json --json"
    least = naive.least_total(words.answers, words.guesses, 6, False)
    simulated, solved = (
        wordle(f"simulate --strategy optimal {files}")[1],
        wordle(f"solve --exact {files}")[1],
    )
    assert (simulated["total"], simulated["exact"]) == (least, True)
    assert (solved["suggestions"][0]["total"], solved["exact"]) == (least, True)


def test_solve(wordle):
    report = wordle("solve JUICE:00202 --list nyt --exact --json")[1]
    assert (len(report["candidates"]), report["widened"], report["exact"]) == (54, False, True)
    assert report["suggestions"][0]["total"] == 143


def test_solve_offers_fixes(wordle):
    code, report, _ = wordle("solve fuzzy:----- crane:GGGGY --json")
    assert code == 1
    assert (report["fixes"][0]["row"], report["fixes"][0]["pattern"]) == (2, "GGGG-")


@pytest.mark.slow
def test_solve_at_a_prompt():
    typed = "crane ggggy\nnonsense\nmould -gggg\nundo\nwould:22222\n"
    command = [*WORDLE, "solve", "-i", "--list", "likely"]
    out = subprocess.run(
        command, input=typed, cwd=ROOT, text=True, capture_output=True, check=True
    ).stdout
    assert [
        out.count(text) for text in ("No word fits", "no colours", "2 left: would could", "Solved")
    ] == [1] * 4


def test_review(wordle):
    report = wordle("review crane salet crane --list nyt --json")[1]
    turns = report["turns"]
    assert (turns[0]["before"], turns[0]["after"]) == (2309, turns[1]["before"])
    assert report["par"] + sum(turn["cost"] - turn["luck"] for turn in turns) == pytest.approx(2)


def test_stats_and_export_need_a_code_only_when_several_have_played(wordle, tmp_path):
    key = "0" * 32
    save(open_database(), daily(10), daily(11), daily(12, "stare"), player=player_id(key))
    assert wordle("stats --json")[1]["best_streak"] == 2
    save(open_database(), daily(10), player="bob")
    assert "--code" in wordle("stats")[2]
    assert wordle(f"export {tmp_path}/mine.parquet --code {private_code(key)}")[0] == 0
    assert len(read_export((tmp_path / "mine.parquet").read_bytes()).records) == 2


def test_a_log_and_totals_reach_the_statistics(wordle):
    log, totals = (ROOT / f"tests/cases/files/own_{name}" for name in ("log.csv", "totals.json"))
    found = wordle(f"import {log} --dry-run --json")[1]["results"]
    assert [(one["puzzle"], one["guesses"]) for one in found] == [(1306, 3), (1307, 4)]
    assert wordle("stats --json")[1]["played"] == 0
    wordle(f"import {log}")
    assert wordle("stats --json")[1]["played"] == 2
    assert wordle(f"import {totals} --json")[1]["totals"]["played"] == 150
    stats = wordle("stats --json")[1]
    figures = [stats[name] for name in ("played", "wins", "nyt_streak", "nyt_best_streak")]
    assert figures == [150, 146, 12, 40]
