from datetime import date

import pytest

from tests.benchmarks.past_answers import guesses_taken
from tests.coach import making
from wordle_core.coach.past import answer_record, puzzle_named
from wordle_core.coach.past_weights import day_weights, past_weights
from wordle_core.errors import InputError
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.words import load_list

LIKELY = load_list("likely")


def test_a_used_word_is_unlikely_but_stays_possible():
    found = making.position(LIKELY, [parse_row("mould:-GGGG")], past=["would"])
    assert found.candidates == ("could", "would")
    assert 0 < found.chances["would"] < 0.1
    assert sum(found.chances.values()) == pytest.approx(1)


def test_a_word_used_long_ago_or_off_the_list_lies_between_recent_and_fresh():
    others = ["sound", "crane"] * 800
    fresh, off_list = past_weights(LIKELY, others, ["plant", "laser"])
    long_ago = past_weights(LIKELY, ["plant", *others], ["plant"])[0]
    recent = past_weights(LIKELY, [*others, "plant"], ["plant"])[0]
    assert 0 < recent < long_ago < fresh
    assert recent < off_list < fresh


def test_an_alphabetical_list_says_nothing_of_age(nyt):
    def weight(word, past):
        return past_weights(LIKELY, sorted([word, *past]), [word])[0]

    assert weight("movie", nyt.answers[:900]) == weight("movie", nyt.answers[-900:])


def test_the_hosts_file_and_a_players_answers_add_to_the_record(tmp_path, monkeypatch):
    (hosts := tmp_path / "past.csv").write_text("1300,crane\n1890,sound\n1896,today\n")
    monkeypatch.setenv("WORDLE_PAST_ANSWERS", str(hosts))
    day = Day.of(
        1896, answer_record(puzzle_day(1896), [("aahed", None), ("sound", None), ("moist", 1895)])
    )
    assert day.past == (*shipped_answers(), "sound", "aahed", "", "", "", "moist")
    assert day.unknown_days == 3


def test_a_day_knows_neither_its_own_answer_nor_a_later_one():
    assert Day.of(2, {}).past == ("cigar", "rebut")
    answer = shipped_answers()[1500]
    assert day_weights(Day.of(1500, {}))[answer] > 10 * day_weights(Day.of(1501, {}))[answer]


def test_unknown_days_make_fresh_words_less_likely():
    known, later = day_weights(Day.of(1890, {})), day_weights(Day.of(2090, {}))
    fresh = max(known, key=known.get)
    assert 0.3 < later[fresh] / known[fresh] < 0.9
    assert later["rebut"] == pytest.approx(known["rebut"], rel=0.1)  # used long ago, and once


def test_a_day_is_a_number_a_date_or_today():
    today = date(2024, 11, 4)
    named = (1234, "1234", "2024-11-04", today, " Today")
    assert {puzzle_named(day, today) for day in named} == {1234}
    for day in ("-1", 1236, "2020-01-01", "soon", 1.5, True):
        with pytest.raises(InputError, match=r"not a day|no puzzle"):
            puzzle_named(day, today)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("use_past", "opener", "days", "mean"),
    [
        (False, "tarse", range(1300), 3.60),
        (True, "slate", range(1690, 1800), 3.20),
        (True, None, range(1800, 1890), 3.10),
    ],
)
def test_following_the_advice_solves_real_puzzles(use_past, opener, days, mean):
    taken = guesses_taken(days, use_past=use_past, opener=opener)
    assert max(taken) <= 6
    assert sum(taken) / len(taken) <= mean
