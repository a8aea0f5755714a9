"""Helper and Review, as far as they can be shown with no browser."""

import re
import threading

import pytest

import wordle_core as wordle
from pages.sections.review.charts import waterfall
from pages.shared.coach import jobs as coach_jobs
from pages.shared.links import game_in, review_token
from pages.shared.navigation import script_of
from tests.pages.coached import address, fill, opened, press, settled, spelt, text
from tests.pages.sitting import Sitter
from wordle_core.coach.played import Played
from wordle_core.coach.review import review
from wordle_core.results import jobs
from wordle_core.rules.daily import local_day, puzzle_number
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.stopping import Stop

IGHTS = " ".join(f"{letter}ight:-GGGG" for letter in "flmnr")


def test_the_helper_starts_with_a_hint_and_keeps_its_rows_over_the_menu():
    app = opened("helper", rows=spelt("crane sloth match", "watch"))
    assert "is likeliest" in text(app)
    assert not any(word in text(app).lower() for word in ("watch", "batch", "play "))
    assert "Row 2 rules out **LATCH**" in text(settled(fill(app, "Ask about", "latch")))
    for page in ("rooms", "helper"):
        app.query_params.clear()
        app.switch_page(script_of(page)).run()
    assert "words fit" in text(app)
    assert "match" in str(app.query_params["rows"])


def test_the_last_guess_can_win_and_then_the_game_is_over():
    advice = text(opened("helper", rows=IGHTS, hints="Everything"))
    assert "IGHT**, for a" in advice
    app = opened("helper", rows=f"{IGHTS} sight:-GGGG", hints="Everything")
    assert "The game is over" in text(app)
    assert "Play " not in text(app)
    assert "What was the answer?" in press(app, "Review this game").text_input[0].label


def test_a_likely_slip_comes_before_an_obscure_word():
    app = opened("helper", rows="crane:YYY-- sloth:---YG match:-GGGG", hints="Everything")
    assert text(app).index("Only an obscure word fits") < text(app).index("RATCH")
    assert "obscure word fits" not in text(press(app, "Make R (row 1, tile 2) grey"))


@pytest.mark.parametrize(
    ("guesses", "hard", "fault"),
    [
        ("crane sloth watch", "true", "Row 2 breaks hard mode"),
        ("crane watch sloth", "false", "Row 3 follows the win"),
    ],
)
def test_a_row_that_the_game_would_refuse_is_pointed_out(guesses, hard, fault):
    app = opened("helper", rows=spelt(guesses, "watch"), hard=hard)
    assert fault in text(app)
    assert "Review this game" not in [button.label for button in app.button]


@pytest.mark.slow
def test_advice_is_everyday_by_default_and_follows_the_aim():
    query = {"rows": spelt("adieu round", "sound"), "hints": "Everything", "using": "NYT"}
    assert "No everyday word is better" in text(opened("helper", **query))
    assert "No word is better" in text(opened("helper", everyday="false", **query))
    assert "chance to win in 3" in text(opened("helper", aim="within-3", **query))


@pytest.mark.slow
def test_a_trap_search_that_runs_out_goes_on(monkeypatch):
    monkeypatch.setattr(coach_jobs, "_FIRST_TRAP_SECONDS", 0)
    app = opened("helper", rows="plant:---G-", hard="true", hints="Everything")
    assert "hard mode cannot be sure" in text(app)


def test_seven_guesses_are_refused():
    app = opened("review", rows=spelt("fight light might night right sight tight", "tight"))
    assert "at most 6 guesses" in text(press(app, "Review it"))


@pytest.mark.slow
def test_a_loss_asks_for_its_answer_and_its_worst_turn_can_be_tried_again():
    app = opened("review", rows=spelt("trace round pound mound hound found", "wound"))
    assert "Type the answer first" in text(press(app, "Review it"))
    assert "Check row 1: against CRANE" in text(press(fill(app, "answer", "crane"), "Review it"))
    verdict = text(press(fill(app, "answer", "Wound"), "Review it"))
    assert "Not solved" in verdict
    assert "The answer was WOUND" in verdict
    card = re.search("<pre>(.*)</pre>", text(app), re.DOTALL)[1]
    assert "review?game=" in card
    assert "X/6" in card
    assert "Skill" in card
    assert "ound" not in card.lower()

    press(app, re.search(r"Try turn \d again", str([one.label for one in app.button]))[0])
    assert "is not in the" in text(press(fill(app, "Another", "zzzzz"), "Try it"))
    assert "**FUZZY** costs" in text(press(fill(app, "Another", "fuzzy"), "Try it"))
    assert [part.label for part in app.expander] == ["Why?"]


@pytest.mark.slow
def test_luck_has_one_sign_in_the_chart_and_the_figures(nyt):
    game = game_in(review_token(Game(Rules(nyt), ("crane",), ("trace", "crane"))))
    reviewed = review(Played.of(game), Stop(), 0.2)
    (bars,) = waterfall(reviewed).data
    assert bars.y[1] == "1. TRACE luck"
    assert bars.x[1] == reviewed.turns[0].luck > 0
    assert bars.text[1].startswith("+")
    assert sum(bars.x) == pytest.approx(reviewed.par - 2)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_review_link_keeps_the_difficulty(nyt, difficulty):
    rules = Rules(nyt, difficulty)
    assert game_in(review_token(Game(rules, ("crane",), ("trace",)))).rules == rules


@pytest.mark.slow
def test_a_pasted_share_is_saved_under_its_puzzle():
    player = Sitter().open("review")
    share = "Wordle 1,234 2/6*\n\n⬛🟩🟩🟨🟩 TRACE\n🟩🟩🟩🟩🟩 CRANE"
    player.send("rows_editor", type="enter", text=share).click("Review it")
    assert "Solved in 2" in text(settled(player.app))
    (saved,) = (record for record in player.click("Save").records() if record.game.over)
    assert (saved.puzzle, saved.game.guesses) == (1234, ("trace", "crane"))
    assert saved.game.rules.difficulty.is_hard
    labels = [part.label for part in player.open("helper").app.expander]
    assert any(label.startswith("Past answers: 1,890 known") for label in labels)


@pytest.mark.slow
def test_typed_words_are_a_loss_if_the_last_was_not_the_answer():
    player = Sitter().open("review")
    player.send("rows_editor", type="enter", text="trace round pound mound")
    player.send("rows_editor", type="enter", text="hound, found")
    assert player.data("rows_editor")["rows"][1] == ["round", "-GGGG"]
    press(fill(player.app, "if not FOUND", "wound"), "Review it")
    assert "Not solved" in text(player.app)


def typed_into_review(words, **query):
    return Sitter().open("review", **query).send("rows_editor", type="enter", text=words)


def test_typed_words_are_coloured_again_after_a_removal_an_undo_or_a_reload():
    player = typed_into_review("crane batch march").send("rows_editor", type="remove", row=2)
    player.send("rows_editor", type="enter", text="match patch").send("rows_editor", type="undo")
    player.send("rows_editor", type="enter", text="match")
    player = typed_into_review("watch", rows=address(player.app)["rows"])
    expected = rows_for(["crane", "batch", "match", "watch"], "watch")
    assert player.data("rows_editor")["rows"] == [list(row) for row in expected]


def test_a_typed_loss_still_asks_for_its_answer_after_a_reload():
    player = typed_into_review("trace round pound mound hound found")
    assert "if not FOUND" in opened("review", **address(player.app)).text_input[0].label


@pytest.mark.slow
def test_the_chosen_day_outlasts_a_retry_and_the_named_word_costs_nothing():
    player = typed_into_review("slate fuzzy murky").click("Review it")
    app = settled(player.app)
    assert app.selectbox(key="puzzle").value == 1888  # when MURKY was the answer
    app.selectbox(key="puzzle").set_value(1887)
    assert "Typical simulated player" in text(settled(app))
    best = wordle.review("murky", "slate fuzzy murky", day=1887).loc[2, "best"]
    assert "The choice cost" in text(press(app, "Open turn 2, FUZZY"))
    press(app, "Try turn 2 again")
    assert "costs 0.00" in text(press(fill(app, "Another", best), "Try it"))
    assert [part.label for part in app.expander] == ["Why?"]
    press(press(app, "Back to the review"), "Save")
    assert [one.puzzle for one in player.records() if one.game.over] == [1887]


@pytest.mark.slow
def test_the_helpers_game_is_todays_whatever_was_saved_before():
    player = typed_into_review("Wordle 1,234 2/6\n\n⬛🟩🟩🟨🟩 TRACE\n🟩🟩🟩🟩🟩 CRANE")
    press(settled(player.click("Review it").app), "Save")
    lost = spelt("trace round pound mound hound found", "wound")
    app = press(player.open("helper", rows=lost).app, "Review this game")
    app.switch_page(script_of("review"))
    press(fill(settled(app), "answer", "wound"), "Review it")
    assert app.selectbox(key="puzzle").value == puzzle_number(local_day(None))
    assert "Save" in [button.label for button in app.button]


@pytest.mark.slow
def test_pasted_answers_add_to_those_that_are_known(files_counted):
    player = Sitter().open("helper")
    for pasted in ("1890 aahed\n1891 aalii", "1892 abaca\n1893 abaci"):
        player.app.text_area(key="past-text").input(pasted)
        player.click("Add these answers")
    assert "Read 2: ABACA, ABACI" in player.text().replace("\\", "")
    assert any("1,894 known" in part.label for part in player.app.expander)
    assert files_counted == [b"1890 aahed\n1891 aalii", b"1892 abaca\n1893 abaci"]


@pytest.mark.slow
def test_until_the_solver_is_compiled_the_helper_and_review_show_the_estimate(nyt, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(jobs, "compile_in_background", lambda *_, **__: compiled)
    monkeypatch.setattr(jobs, "is_compiled", lambda *_, **__: compiled.is_set(), raising=False)
    token = review_token(Game(Rules(nyt), ("murky",), ("slate", "round", "murky")))
    try:
        helper = Sitter().open("helper", rows="slate:-Y---", hints="Everything").app
        assert re.search(r"Play \*\*\w+\*\*.*That is an estimate", text(helper))
        player = Sitter().open("review", game=token, day="1888").click("Show the review")
        assert "Solved in 3" in text(player.app)
        assert "≈" in text(player.app)
    finally:
        compiled.set()
    assert "≈" not in text(settled(player.app))
    assert "that is proven" in text(settled(helper))


@pytest.mark.slow
def test_several_boards_have_no_hard_mode_aim_or_day_to_choose():
    app = opened("helper", rows=spelt("crane moist watch", "match buggy"), hard="true")
    assert "MATCH is certain on board 1" in text(app)
    assert (list(app.toggle), list(app.radio)) == ([], [])


@pytest.mark.slow
def test_an_offensive_word_that_must_be_played_is_masked_until_asked_for():
    query = {"using": "original", "nyt": "false", "hints": "Everything"}
    app = opened("helper", rows="salet:GYYY- birch:-----", **query)
    (popover,) = (one for one in app.get("popover") if "can offend" in one.proto.popover.label)
    word = popover.markdown[0].value
    assert "Play **S••••**" in text(app)
    assert text(app).upper().count(word) == 1


@pytest.mark.slow
@pytest.mark.parametrize("first", ["x4", ""])
def test_the_helper_takes_the_number_of_boards_before_any_word(first):
    player = Sitter().open("helper")
    if first:
        player.send("rows_editor", type="enter", text=first)
    else:
        player.app.selectbox(key="boards").set_value(4)
    player.run().send("rows_editor", type="enter", text="crane")
    assert player.data("rows_editor")["rows"] == [["crane", "/".join(["-----"] * 4)]]
    player.app.selectbox(key="boards").set_value(2)
    assert player.run().data("rows_editor")["rows"] == [["crane", "-----/-----"]]


@pytest.mark.slow
def test_review_takes_the_typed_guesses_of_several_boards():
    guesses = "stare blink stove alive smelt bread still"
    player = typed_into_review(f"x4 {guesses}")
    assert player.app.selectbox(key="boards").value == 4
    assert "one for each board" in text(press(fill(player.app, "each board", "stove"), "Review it"))
    press(fill(player.app, "each board", "stove bread alive still"), "Review it")
    assert "Solved in 7" in text(player.app)


def test_a_link_to_a_game_in_progress_is_not_told_from_any_other():
    player = Sitter().open().guess("fuzzy")
    game = player.records()[0].game
    player.open("review", game=review_token(game))
    assert "This review shows the answer" in text(player.app)


@pytest.mark.parametrize("aim", ["within-2", "limit-5"])
def test_an_aim_that_the_rows_have_outrun_still_gives_a_word_that_can_win(aim):
    advice = text(opened("helper", rows=IGHTS, hints="Everything", aim=aim, nyt="false"))
    assert "IGHT**, for a 20% chance to win in 6" in advice
