import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from data.human_model.days import nyt_days
from tests.programs import ROOT
from wordle_core.errors import InputError
from wordle_core.frontends.cli import main
from wordle_core.human_model.parameters import fitted
from wordle_core.human_model.predictions import (
    SHARES,
    is_calibrated,
    measured_error,
    predict,
    run_predictions,
    simulate_predictions,
    stored_predictions,
)
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import LIST_NAMES, WordList, load_list
from wordle_core.solver.stopping import CancelledError, Stop

NORMAL, HARD = Difficulty.NORMAL, Difficulty.HARD
REFERENCE = ROOT.parent / "shared" / "reference" / "people"
OWN = WordList.own(["кот", "кит", "рот", "ток", "сок"], ["лес"])


def assert_distributions(frame):
    shares = frame[SHARES].to_numpy()
    assert list(frame.columns) == ["word", "mean", *SHARES]
    assert (shares >= 0).all()
    assert shares.sum(axis=1) == pytest.approx(1, abs=1e-9)
    assert frame["mean"].to_numpy() == pytest.approx(shares @ np.arange(1, 8))


@pytest.mark.parametrize("mode", [NORMAL, HARD])
@pytest.mark.parametrize("name", LIST_NAMES)
def test_every_answer_has_a_shipped_prediction(name, mode):
    words = load_list(name)
    frame = stored_predictions(Conditions(words, mode))
    assert frame["word"].tolist() == list(words.answers)
    assert_distributions(frame)


@pytest.mark.parametrize("mode", [NORMAL, HARD])
def test_shipped_rows_match_a_fresh_run_whatever_else_is_asked(nyt, mode):
    fresh = simulate_predictions(Conditions(nyt, mode), ["xylyl", "night", "adieu"])[1:]
    stored = predict(Conditions(load_list("likely"), mode), ["night", "adieu"])
    assert fresh[SHARES].to_numpy() == pytest.approx(stored[SHARES].to_numpy(), abs=1e-3)


@pytest.mark.parametrize("mode", [NORMAL, HARD])
def test_an_uncalibrated_list_s_shipped_rows_match_a_fresh_run(mode):
    conditions = Conditions(load_list("de-5"), mode)
    stored = stored_predictions(conditions)[::400]
    fresh = simulate_predictions(conditions, stored["word"].tolist())
    assert fresh[SHARES].to_numpy() == pytest.approx(stored[SHARES].to_numpy(), abs=1e-3)


def test_any_valid_word_is_predicted_in_the_order_asked(nyt):
    frame = predict(Conditions(nyt), ["xylyl", "TRAIN", "cares", "train"])
    assert frame["word"].tolist() == ["xylyl", "train", "cares", "train"]
    assert_distributions(frame)
    assert frame["mean"][0] > frame["mean"][2] > frame["mean"][1]
    assert frame.iloc[0].equals(predict(Conditions(nyt), ["aahed", "xylyl"]).iloc[1])
    assert predict(Conditions(nyt), []).empty
    with pytest.raises(InputError, match="not in the NYT word list"):
        predict(Conditions(nyt), ["qqqqq"])


def test_another_list_is_computed_and_kept():
    assert not is_calibrated(OWN)
    assert stored_predictions(Conditions(OWN)) is None
    alone, stop = predict(Conditions(OWN), ["рот", "лес"]), Stop()
    table = run_predictions(Conditions(OWN), stop)
    assert stop.progress == 1
    assert_distributions(pd.concat([table, alone]))
    assert stored_predictions(Conditions(OWN)).equals(table)
    assert table.set_index("word").loc["рот"].equals(alone.set_index("word").loc["рот"])


def test_a_cancelled_run_keeps_nothing():
    stop = Stop()
    stop.cancel()
    with pytest.raises(CancelledError):
        run_predictions(Conditions(OWN, HARD), stop)
    assert stored_predictions(Conditions(OWN, HARD)) is None


def test_a_refit_makes_the_tables_stale(nyt, monkeypatch):
    monkeypatch.setitem(fitted(NORMAL), "openers", {"adieu": 0.5})
    assert stored_predictions(Conditions(nyt)) is None


@pytest.mark.slow
def test_stored_words_need_no_numba():
    script = (
        "import sys; from wordle_core.human_model import predictions, reasons;"
        "words = predictions.load_list('nyt'); reasons.why_hard(words, 'night');"
        "predictions.predict(predictions.Conditions(words), ['night']);"
        "print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"


@pytest.mark.skipif(not REFERENCE.is_dir(), reason=f"the real results are not in {REFERENCE}")
@pytest.mark.parametrize("mode", [NORMAL, HARD])
def test_shipped_predictions_have_the_error_that_the_fit_recorded(nyt, mode):
    days = nyt_days(REFERENCE, mode)
    errors = days.errors(predict(Conditions(nyt, mode), days.answers)[SHARES].to_numpy())
    assert errors == pytest.approx(fitted(mode)["errors"]["fitted"], abs=0.002)
    assert errors["r"] >= 0.85
    assert errors["mean_error"] <= 0.18


def difficulty(line, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["wordle", "difficulty", *line.split()])
    with pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code or capsys.readouterr().out


def test_the_command_gives_the_same_figures_as_json(nyt, monkeypatch, capsys):
    result = json.loads(difficulty("NIGHT cares --hard --json", monkeypatch, capsys))
    assert result["error"]["r"] == measured_error(HARD).r
    assert result["words"] == {
        row["word"]: {"mean": row["mean"], "distribution": [row[share] for share in SHARES]}
        for row in predict(Conditions(nyt, HARD), ["night", "cares"]).to_dict("records")
    }


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("night", "A model's estimate. On "),
        ("night", "_IGHT"),
        ("buku --list id-4", "uncalibrated"),
        ("night qqqqq", "not in the Likely word list"),
        ("cat", "3 letters"),
    ],
)
def test_what_the_command_says(line, said, monkeypatch, capsys):
    assert said in difficulty(line, monkeypatch, capsys)
