"""Leagues: its questions and corrections, without a browser."""

import pytest

from pages.sections.leagues.charts import strengths
from tests.pages.sitting import Sitter
from tests.readers.chats.exports import CASES, EXPECTED, discord_csv
from wordle_core.analysis.standings import scores_table, standings
from wordle_core.analysis.strength import fit
from wordle_core.readers.chats.posts import Result

pytestmark = pytest.mark.slow


class Group(Sitter):
    def __init__(self, **query):
        super().__init__()
        self.open("leagues", **query)

    def paste(self, text):
        self.app.text_area[0].set_value(text)
        return self.click("Read them")

    def box(self, label):
        return next(box for box in self.app.selectbox if box.label == label)

    def choose(self, label, value):
        self.box(label).set_value(value)
        return self.run()

    def text(self):
        return " ".join([super().text(), *(one.value for one in self.app.success)]).replace("*", "")

    def claimed(self):
        with self.changing() as history:
            return [(claim.puzzle, claim.guesses) for claim in history.claims()]


def test_the_example_is_labelled_and_cannot_be_claimed():
    group = Group()
    assert "simulated example" in group.text()
    assert "This is me" not in [button.label for button in group.app.button]


def test_a_chat_is_previewed_merged_corrected_and_forgotten():
    group = Group().paste((CASES / "whatsapp_ios.txt").read_text(encoding="utf-8"))
    assert "4 results by 3 players" in group.text()
    assert "simulated example" in Group().text()  # for anyone else
    assert "Skipped 1 message" in group.app.expander[0].label
    group.choose("This name", "Player C").choose("Is the same person as", "Player B").click("Merge")
    assert "3 results by 2 players" in group.text()
    assert "4 results by 3 players" in group.click("Undo the merges").text()

    group.choose("Your name in the chat", "Player A").click("This is me")
    group.choose("Whose result", "Player A")
    group.box("Which one").select_index(0).run()
    assert "3 results by 3 players" in group.click("Remove").text()
    assert group.claimed() == [(1000, 4)]
    assert "4 results by 3 players" in group.click("Put them back").text()
    assert len(group.claimed()) == 2
    assert "simulated example" in group.click("Forget this chat").text()


def test_a_second_name_in_a_chat_adds_to_the_first_and_each_can_be_undone():
    group = Group().paste("Ada: Wordle 620 3/6\nAda: Wordle 621 X/6\nBo: Wordle 622 4/6")
    assert next(button for button in group.app.button if button.label == "This is me").disabled
    group.choose("Your name in the chat", "Bo").click("This is me")
    group.choose("Your name in the chat", "Ada").click("This is me")
    assert group.claimed() == [(620, 3), (621, None), (622, 4)]
    assert "Added 2 results" in group.text()
    assert "already had a result for 2 puzzles" in group.click("This is me").text()
    assert group.click("I am not Ada: remove 2 results").claimed() == [(622, 4)]


def test_a_namesake_in_another_chat_costs_nothing():
    group = Group().paste("Sam: Wordle 620 3/6\nSam: Wordle 621 4/6")
    group.choose("Your name in the chat", "Sam").click("This is me").click("Forget this chat")
    group.paste("Sam: Wordle 620 5/6\nSam: Wordle 621 4/6\nSam Jones: Wordle 622 2/6")
    group.choose("Your name in the chat", "Sam Jones").click("This is me")
    assert group.claimed() == [(620, 3), (621, 4), (622, 2)]
    undoing = [button.label for button in group.app.button if "I am not" in button.label]
    assert undoing == ["I am not Sam Jones: remove 1 result"]


def test_results_with_no_name_wait_for_their_senders():
    group = Group().paste("Wordle 620 3/6\n\nWordle 620 4/6")
    assert "2 results with no names" in group.text()
    assert "2 of 2" in group.click("Leave it out").text()
    assert "1 of 2" in group.click("Back").text()


def test_a_foreign_text_is_named_and_inferred_dates_wait_for_confirmation():
    group = Group(view="Days").paste("Dear diary")
    assert "layout that is not known" in group.text()
    assert (
        "no dated results" in group.paste(discord_csv([("Wordle", "3/6: @Ada\nX/6: @Bo")])).text()
    )
    group.app.segmented_control[0].set_value(1).run()
    assert "2 results by 2 players" in group.click("Confirm the dates").text()
    assert "4 November 2024" in group.text()


def test_two_series_have_their_own_standings_and_words_lead_to_a_review():
    worded = "Wordle Lab 620 2/6\n⬛⬛🟩🟨🟩 STARE\n🟩🟩🟩🟩🟩 CRANE"
    group = Group().paste(f"Ada: Wordle 620 3/6\nBo: {worded}")
    assert "Ada leads" in group.text()
    group.app.segmented_control[0].set_value("lab").run()
    assert "Bo leads" in group.text()
    group.app.query_params["view"] = "Days"
    assert "Review this game" in [link.proto.label for link in group.app.run().get("page_link")]


def test_a_chart_shows_names_whole():
    names = ["+44 7700 900 123456", "+44 7700 911 123456", "Alexandra <b>of</b> the morning shift"]
    scores = scores_table(Result(name, "nyt", 1, n) for n, name in enumerate(names, 2))
    assert strengths(standings(scores, fit(scores))).data[0].y == (
        *names[:2],
        "Alexandra &lt;b&gt;of&lt;/b&gt;<br>the morning shift",
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_is_read_from_the_upload_box(name):
    group = Group()
    group.app.file_uploader[0].upload(name, (CASES / name).read_bytes())
    results = group.run().app.session_state["chat"].chat.results()
    assert [[r.player, r.puzzle, r.guesses, r.hard] for r in results] == EXPECTED[name]
    assert f"{len(results)} result" in group.text()
