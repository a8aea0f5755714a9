import pandas as pd
import pytest

from wordle_core.analysis import comparison, turns
from wordle_core.rules.feedback import rows_for
from wordle_core.storage.parquet_tables import Table

IN_TURN = pd.DataFrame(
    turns.turns_of({"bat": ["bat"], "cat": ["bat", "cat"], "hat": ["bat", "cat", "hat"]})
)
PROBING = pd.DataFrame(turns.turns_of({word: ["chb", word] for word in ("bat", "cat", "hat")}))
RUNS = {"in turn": IN_TURN, "probing": PROBING}
TAKEN = comparison.guesses_by_answer(RUNS)


def test_turns_count_the_words_that_fit():
    hat = IN_TURN[IN_TURN["answer"] == "hat"]
    assert hat[["before", "after"]].to_numpy().tolist() == [[3, 2], [2, 1], [1, 1]]
    assert turns.as_lines(turns.games_of(Table(IN_TURN))) == "bat\nbat,cat\nbat,cat,hat\n"


def test_a_position_s_branches_leave_out_the_win():
    assert turns.branches_after(IN_TURN, "").to_numpy().tolist() == [["bat:-GG", "-GG", "cat", 2]]
    assert turns.branches_after(IN_TURN, "bat:-GG")["position"].tolist() == ["bat:-GG cat:-GG"]
    assert turns.branches_after(IN_TURN, "bat:-GG cat:-GG").empty


def test_comparisons():
    assert comparison.summary(TAKEN)[["mean", "worst"]].to_numpy().tolist() == [[2, 3], [2, 2]]


def test_a_gap_says_how_many_days_would_show_it():
    gap = comparison.gap(TAKEN["in turn"], TAKEN["in turn"] + [0, 0, 1], "mean")
    assert (gap.size, gap.days) == (pytest.approx(1 / 3), 16)  # 2.8² × (2/9) / (1/9)
    assert comparison.gap(TAKEN["in turn"], TAKEN["probing"], "mean") == comparison.Gap(0, None)


def test_random_play_varies_only_where_the_choice_matters():
    def spread(words):
        return comparison.random_spread(
            {word: rows_for([word], word) for word in words}, [], "mean"
        )

    assert spread(["bat", "cat", "hat"]) == 0
    assert spread(["bat", "cat", "hat", "hob"]) > 0


def test_hard_mode_is_kept_only_if_every_guess_reuses_its_clues():
    assert turns.keeps_hard_mode(turns.games_of(Table(IN_TURN)))
    assert not turns.keeps_hard_mode({"bat": ["bat"], "cat": ["bat", "chb", "cat"]})


def test_a_second_guess_that_never_varies_is_a_fixed_opener():
    pair = {"bat": ["bat"], "cat": ["bat", "chb", "cat"], "hob": ["bat", "chb", "hob"]}
    assert turns.fixed_openers(pair, "mine.txt") == ("bat", "chb")
    assert turns.fixed_openers(pair | {"hob": ["bat", "hob"]}, "bat-chb.txt") == ("bat",)


def test_in_hard_mode_only_a_file_s_name_tells_a_pair_from_a_choice():
    games = {"cat": ["bat", "cat"], "hum": ["bat", "cod", "hum"], "cod": ["bat", "cod"]}
    assert turns.fixed_openers(games, "optimal-bat-cod-hard.txt") == ("bat", "cod")
    assert turns.fixed_openers(games, "mine.txt") == ("bat",)
