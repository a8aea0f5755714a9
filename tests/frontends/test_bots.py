"""`wordle simulate --command`, with real programs."""

import json
import re
import shlex
import subprocess
import sys

import pytest

import wordle_core as wordle
from tests.programs import ROOT, WORDLE, wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="these bots need a POSIX shell"),
]
ANSWERS = ["bat", "cat", "dog", "hat", "rat"]
PYTHON_BOT = """
import os, sys
from wordle_core import score

answers = open(os.environ["WORDLE_ANSWERS"], encoding="utf-8").read().split()
assert "orb" in open(os.environ["WORDLE_GUESSES"], encoding="utf-8").read().split()
for line in sys.stdin:
    print("asked:", line.strip(), file=sys.stderr)
    rows = [row.split(":") for row in line.split()]
    print(next(word for word in answers if all(score(g, word) == p for g, p in rows)))
"""
# It tries the answers in turn: the next is the one after as many as there are rows.
SHELL_BOT = 'while read -r rows; do set -- $rows; sed -n "$(($# + 1))p" "$WORDLE_ANSWERS"; done'


@pytest.fixture
def simulate(tmp_path):
    (tmp_path / "answers.txt").write_text("\n".join(ANSWERS))
    (tmp_path / "guesses.txt").write_text("orb\nchb")
    (tmp_path / "bot.py").write_text(PYTHON_BOT)

    def run(*options):
        lists = ["--answers", "answers.txt", "--guesses", "guesses.txt"]
        command = [*WORDLE, "simulate", *lists, *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)

    return run


def test_a_python_bot_is_asked_once_in_each_position_ranked_and_saved(simulate):
    bot = shlex.join([sys.executable, "bot.py"])
    ended = simulate("--command", bot, "--save", "mine.txt", "--json")
    reply = json.loads(ended.stdout)
    pets = wordle.word_list(ANSWERS, ["orb", "chb"])
    expected = wordle.simulate(lambda position: position.candidates[0], words=pets)
    assert reply["games"] == expected["guesses"].to_dict()
    asked = ended.stderr.splitlines()
    assert len(asked) == len(set(asked)) == 5
    assert {"asked: ", "asked: bat:-GG cat:-GG"} <= set(asked)

    assert (reply["total"], reply["hard"]) == (12, True)
    assert reply["gap"] == 12 - wordle.simulate("optimal", words=pets)["turns"].sum() == 1
    assert reply["rank"] == 1 + sum(total < 12 for total in reply["rivals"].values())
    assert json.loads(simulate("--tree", "mine.txt", "--json").stdout)["games"] == reply["games"]


def test_the_manual_s_bot_prints_what_the_manual_shows(tmp_path):
    manual = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    (tmp_path / "bot.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    line, printed = re.search(r"\$ wordle (.*?)\n(.*?)```", manual, re.DOTALL).groups()
    options = shlex.split(line.replace("python", sys.executable))
    ended = subprocess.run([*WORDLE, *options], cwd=tmp_path, capture_output=True, text=True)
    assert (ended.stdout, ended.stderr) == (printed, "")
    assert len((tmp_path / "mine.txt").read_text().splitlines()) == 2309


def test_a_shell_bot_gets_its_rank_and_its_gap_in_words(simulate):
    printed = simulate("--command", SHELL_BOT).stdout
    assert "The bot finds all 5 answers, and does not keep to hard mode.\nTotal 15," in printed
    assert "It ranks 10th of 10, counting our 9 strategies" in printed
    assert "Gap from perfect play" in printed


@pytest.mark.parametrize(
    ("bot", "options", "sentence"),
    [
        ("exit 3", [], "At the start, the bot exited with status 3"),
        ("read -r rows", ["--opener", "dog"], "After dog:---, the bot exited with status 0"),
        ("exec >&-; sleep 60", [], "At the start, the bot closed its output"),
        ("printf bat; sleep 60", ["--seconds", "0.5"], "At the start, the bot gave no word in 0.5"),
        ("echo emu", ["--opener", "dog"], "After dog:---, the strategy's guess is refused: “emu”"),
        ("echo", [], "At the start, the strategy's guess is refused"),
        ("yes | tr -d '\\n'", [], "At the start, the strategy's guess is refused: “yyy"),
        ("yes orb", [], "has not found"),
        ("yes dog", ["--opener", "bat", "--hard"], "After bat:-GG, “dog” breaks hard mode"),
    ],
)
def test_a_bot_that_fails_gets_one_sentence_that_names_the_position(
    simulate, bot, options, sentence
):
    ended = simulate("--command", bot, *options)
    assert (ended.returncode, ended.stdout) == (1, "")
    (line,) = ended.stderr.splitlines()
    assert sentence in line


def test_a_python_bot_that_hangs_is_ended_with_its_children(simulate, tmp_path):
    hanging = "import os, time; open('pid', 'w').write(str(os.getpid())); time.sleep(600)"
    bot = f"{shlex.join([sys.executable, '-c', hanging])} & until [ -s pid ]; do sleep 0.1; done"
    ended = simulate("--command", f"{bot}; echo dog; wait", "--seconds", "5")
    assert "After dog:---, the bot gave no word" in ended.stderr
    status = ["ps", "-o", "stat=", "-p", (tmp_path / "pid").read_text()]
    assert wait_for(lambda: subprocess.run(status, capture_output=True).stdout[:1] in (b"", b"Z"))


def test_a_file_that_cannot_be_saved_is_refused_before_the_bot_starts(simulate, tmp_path):
    ended = simulate("--command", "touch started", "--save", "nowhere/mine.txt")
    assert "Cannot write nowhere/mine.txt" in ended.stderr
    assert not (tmp_path / "started").exists()
