import pytest

from tests.making import daily
from tests.pages.sitting import Sitter
from tests.programs import wait_for


class Trainee(Sitter):
    def __init__(self):
        super().__init__()
        self.key = "ab" * 16  # it seeds the order of the drills

    @property
    def drill(self):
        return self.app.session_state["deal"].drill

    def answer(self, word):
        self.app.text_input[0].set_value(word)
        return self.click("Check")

    def results(self):
        with self.changing() as history:
            return sorted(one.right for one in history.drill_tries())


@pytest.mark.slow
def test_a_drill_of_one_habit_is_judged_explained_and_kept():
    player = Trainee().open("train", habit="trapped", hard="true")
    first = player.drill
    assert (first.habit, first.situation.conditions.difficulty) == ("trapped", "hard")
    assert "3 letters" in player.answer("cat").app.warning[0].value
    assert player.results() == []

    assert "Not this time" in player.answer(first.situation.tempting).app.error[0].value
    assert first.best.upper() in player.app.expander[0].markdown[0].value
    second = player.click("Next drill").drill
    assert second != first
    assert "Right." in player.answer(second.best.upper()).app.success[0].value
    assert "is best" in player.click("Next drill").click("Show me").app.info[0].value
    assert player.results() == [False, False, True]
    assert not any(record.game.guesses for record in player.records())


@pytest.mark.slow
def test_a_players_own_mistake_comes_back():
    player = Trainee()
    with player.changing() as history:
        history.save([daily(1500, "tarse bound found wound", answer="wound")])
    player.open("train")
    wait_for(lambda: "own_drills" in player.run().app.session_state, 120)
    player.app.selectbox[0].set_value("trapped")
    assert "In your own game, you played FOUND here" in player.run().text()
    player.app.toggle[0].set_value(True)
    assert player.run().drill.situation.conditions.difficulty == "hard"
    assert not player.open("review").app.toggle[0].value
