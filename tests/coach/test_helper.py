import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import naive
from tests.coach import making
from wordle_core.coach.advice import advise
from wordle_core.coach.fixes import ContradictionError, first_fault
from wordle_core.coach.traps import search_traps, tempting_guesses
from wordle_core.coach.typed_rows import patterns_in
from wordle_core.errors import InputError
from wordle_core.rules.feedback import Row, parse_row, rows_for
from wordle_core.rules.hard_mode import Clue, Difficulty
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.stopping import Stop

LIKELY = load_list("likely")
VALID = st.sampled_from(LIKELY.guesses)
OUND = {letter + "ound" for letter in "bfhmprsw"}


def position(rows, words=LIKELY, hard=False):
    return making.position(words, rows, hard=hard)


def test_a_grey_repeat_does_not_rule_its_letter_out():
    assert "rumor" in position("error:-Y-GG").candidates


@settings(max_examples=40)
@given(VALID, st.lists(VALID, min_size=1, max_size=4))
def test_the_true_answer_always_survives(answer, guesses):
    rows = rows_for(guesses, answer)
    found = making.position(LIKELY, rows)
    assert not any(found.clues_against(answer))
    assert answer in found.candidates or (answer not in LIKELY.answers and not found.widened)


@pytest.mark.parametrize("answer", ["snafu", "guano", "balsa"])
def test_a_word_off_the_list_is_found_and_widening_is_reported(nyt, answer):
    rows = rows_for(["snafu", "guano", "balsa"], answer)
    rows = [row for row in rows if not row.solved] + [
        *rows_for(["fugal", "bison", "salsa"], answer)
    ]
    for words, widened in ((LIKELY, False), (nyt, True)):
        found = making.position(words, rows)
        assert (found.candidates, found.widened) == ((answer,), widened)
        assert advise(found, Stop()).suggestions[0].word == answer


def test_it_names_the_row_that_rules_a_word_out():
    found = position("fuzzy:----- crane:YGG-G")
    assert not any(found.clues_against("grace"))
    assert next(found.clues_against("grade")) == (1, Clue("c", has=True))


def test_an_impossible_row_gets_the_nearest_possible_ones():
    with pytest.raises(ContradictionError) as caught:
        position("crane:GGGGY")
    assert {fix.patterns[0] for fix in caught.value.fixes} >= {"GGGGG", "GGGG-"}
    assert caught.value.fixes[0].tiles == ((0, 4),)


@settings(max_examples=15)
@given(
    st.sampled_from(LIKELY.answers), st.integers(0, 2), st.integers(0, 4), st.sampled_from("GY-")
)
def test_one_mistyped_tile_is_among_the_fixes_and_every_fix_works(answer, row, place, mark):
    true = rows_for(["stare", "doily", "chunk"], answer)
    typed, pattern = list(true), true[row].pattern
    typed[row] = Row(true[row].word, pattern[:place] + mark + pattern[place + 1 :])
    try:
        assert making.position(LIKELY, typed).candidates
    except ContradictionError as error:
        fixes = error.fixes
        assert {row: pattern} in [fix.patterns for fix in fixes]
        for fix in fixes:
            mended = [Row(word, fix.patterns.get(i, old)) for i, (word, old) in enumerate(typed)]
            assert fix.example in making.position(LIKELY, mended).candidates


def test_a_word_outside_the_ound_family_splits_it(nyt):
    found = position("lound:-GGGG", nyt)
    assert set(found.candidates) == OUND
    assert advise(found, Stop()).suggestions[0].word not in OUND


def test_hard_mode_warns_a_turn_before_the_ound_trap(nyt):
    found = position("plant:---G-", nyt, hard=True)
    search = search_traps(found, tempting_guesses(found), Stop())
    traps = {trap.guess: trap for trap in search.traps}
    assert search.certainty.is_final
    assert set(traps["round"].words) <= OUND
    advice = advise(found, Stop())
    assert advice.limit_kept
    for suggestion in advice.suggestions:
        assert suggestion.word not in traps
        assert naive.is_legal(suggestion.word, found.rows)
        assert suggestion.most_guesses <= 5


def test_of_two_candidates_either_is_best_and_the_commoner_comes_first():
    advice = advise(position("", WordList.of("two", ["mould", "would"])), Stop())
    assert [(one.word, one.total, one.win_chance) for one in advice.suggestions] == [
        ("would", 3, 0.5),
        ("mould", 3, 0.5),
    ]


def test_a_slur_is_not_suggested_even_when_it_is_best():
    answers = ["bills", "tills", "hills", "mills"]
    best = min(
        sorted(LIKELY.offensive & set(LIKELY.guesses)),
        key=lambda word: naive.total_after(word, tuple(answers), tuple(answers), 6, False),
    )
    advice = advise(position("", WordList.of("trap", answers, [best])), Stop(), keep=1)
    assert advice.suggestions[0].word in answers
    assert advice.suggestions[0].total > naive.total_after(
        best, tuple(answers), tuple(answers), 6, False
    )


@pytest.mark.slow
@pytest.mark.parametrize("case", naive.EXACT_POSITIONS, ids=lambda case: case["rows"])
def test_the_first_suggestion_has_the_proven_total(case):
    advice = advise(position(case["rows"], load_list(case["list"]), case["mode"] == "hard"), Stop())
    assert (advice.suggestions[0].total, advice.certainty.is_proven) == (int(case["total"]), True)


def test_a_pasted_share_gives_its_patterns():
    share = "Wordle 1,234 3/6*\r\n\r\n⬜️🟨⬜️⬜️⬜️ ouch\r\n🟧🟦⬛⬛⬛ 🟩🟩🟩🟩🟩"
    assert patterns_in(share, 5) == ["-Y---", "GY---", "GGGGG"]
    with pytest.raises(InputError, match="4 squares, not 5"):
        patterns_in("🟩🟩🟩🟩", 5)


def test_after_six_rows_the_game_is_over():
    rows = " ".join(f"{letter}ight:-GGGG" for letter in "flmnrs")
    assert not position(rows[:-12]).over
    assert position(rows).over
    assert advise(position(rows), Stop()).suggestions == []


def test_when_only_an_obscure_word_fits_the_likely_slip_is_named():
    found = position("crane:YYY-- sloth:---YG match:-GGGG")
    assert (found.candidates, found.widened) == (("ratch",), True)
    assert (found.slips()[0].patterns, found.slips()[0].example) == ({0: "Y-Y--"}, "watch")
    assert position("crane:Y-Y-- sloth:---YG match:-GGGG").slips() == []


@pytest.mark.parametrize(
    ("rows", "difficulty", "sentence"),
    [
        ("crane:Y-Y-- sloth:---YG", "hard", "Row 2 breaks hard mode: the answer contains C."),
        ("crane:Y-Y-- watch:GGGGG sloth:-----", "normal", "Row 3 follows the win in row 2."),
        ("crane:Y-Y-- sloth:---YG watch:GGGGG", "normal", None),
    ],
)
def test_a_row_that_the_game_would_not_take_is_pointed_out(rows, difficulty, sentence):
    fault = first_fault([*map(parse_row, rows.split())], Difficulty(difficulty))
    assert (fault and fault.sentence) == sentence


def test_a_trap_search_that_ran_out_says_so(nyt):
    found = position("plant:---G-", nyt, hard=True)
    assert not search_traps(found, tempting_guesses(found), Stop(), seconds=0).certainty.is_final
