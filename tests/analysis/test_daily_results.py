import pandas as pd
import pytest

from tests.readers.results import HEADING, WORDS, as_csv, as_workbook, changed, clean_rows
from wordle_core.analysis import daily_results
from wordle_core.analysis.spelling import fault, spelt
from wordle_core.readers.daily_results.reading import read_real_results
from wordle_core.rules.hard_mode import Difficulty


def table(rows, words):
    return daily_results.daily_table(read_real_results(as_csv(rows)), words)


def test_days_run_oldest_first_and_a_loss_counts_seven(nyt):
    days = table(clean_rows()[::-1], nyt)
    assert days["word"].tolist() == WORDS
    assert days["mean"].tolist() == pytest.approx([4.095 + 0.07 * n for n in range(6)])


@pytest.mark.parametrize(
    ("typed", "word"),
    [("Naïve ", "naive"), ("P L A N T", "plant"), ("crumb*", "crumb"), ("FALSCH", "false")],
)
def test_untidy_words_are_read(nyt, typed, word):
    assert spelt(typed, nyt) == word


def test_a_truth_value_in_a_workbook_is_the_word(nyt):
    data = as_workbook(Data=[HEADING, *changed(1, word=False)])
    assert daily_results.daily_table(read_real_results(data), nyt)["word"].tolist() == WORDS


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("crumx", "“crumx” is not in the word list. Perhaps CRUMB or CRUMP?"),
        ("jzazy", "“jzazy” is not in the word list. Perhaps JAZZY?"),
        ("pplant", "“pplant” has 6 letters, not 5. Perhaps PLANT?"),
        ("jazy", "“jazy” has 4 letters, not 5. Perhaps JAZZY?"),
        ("qq", "“qq” has 2 letters, not 5."),
        ("", "The word is missing."),
    ],
)
def test_a_misspelt_word_gets_a_likely_correction(nyt, word, message):
    assert fault(word, nyt) == message


def test_a_misspelt_day_stays_in_the_trend_but_is_not_compared(nyt):
    results = read_real_results(as_csv(changed(4, word="jazy")))
    flags, days = daily_results.flagged_rows(results, nyt), daily_results.daily_table(results, nyt)
    assert flags[["row", "effect"]].to_numpy().tolist() == [[6, "Kept, without a prediction"]]
    compared = daily_results.against_predictions(days, pd.DataFrame({"word": WORDS, "mean": 4.0}))
    assert (len(days), len(compared), compared["word"][0]) == (6, 5, "crumb")
    assert daily_results.correlation(compared) is None  # a constant has no correlation


def test_agreement(nyt):
    days = table(clean_rows(), nyt)
    predictions = pd.DataFrame({"word": WORDS, "mean": days["mean"][::-1].to_numpy()})
    compared = daily_results.against_predictions(days, predictions)
    assert daily_results.correlation(compared) == pytest.approx(-1)
    assert compared["miss"].abs().mean() == pytest.approx(0.21)


def test_the_trend_does_not_reach_over_a_gap(nyt):
    days = table(changed(5, date="2025-06-01", puzzle=1443), nyt)
    assert daily_results.trend(days, "mean", 15).tolist() == pytest.approx([4.235] * 5 + [4.445])


def test_a_change_comes_with_the_noise_of_both_runs():
    size, noise = daily_results.change(pd.Series([3, 5] * 2), pd.Series([4, 6] * 2))
    assert (size, noise) == pytest.approx((1, 2.4 * (2 / 3) ** 0.5))


@pytest.mark.parametrize(
    ("modes", "hard", "chosen"),
    [("normal hard", True, "hard"), ("all hard", False, "all"), ("hard", False, "hard")],
)
def test_the_closest_mode(modes, hard, chosen):
    days = pd.DataFrame({"mode": modes.split()})
    assert daily_results.closest_mode(days, Difficulty.of(hard=hard)) == chosen
