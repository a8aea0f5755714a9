"""Leagues and the Leaderboard, without a browser."""

import html
import re

import pytest

from pages.sections.leagues.charts import strengths
from pages.shared.links import review_token
from tests.accounts.devices import wipe
from tests.making import daily, game, save
from tests.pages.sitting import Sitter
from tests.readers.chats.exports import CASES, EXPECTED, discord_csv
from wordle_core.accounts.identity import player_id
from wordle_core.analysis.standings import scores_table, standings
from wordle_core.leagues.returning import announce_leagues
from wordle_core.readers.chats.posts import Result
from wordle_core.readers.chats.shares import has_share
from wordle_core.rules.daily import local_day, puzzle_number
from wordle_core.rules.game import Game
from wordle_core.storage.database import open_database
from wordle_core.storage.profile import Profile

pytestmark = pytest.mark.slow

TODAY = puzzle_number(local_day(None))
IN_THREE = f"Wordle {TODAY} 3/6\n\n⬛⬛🟩🟩⬛\n⬛🟩🟩🟩⬛\n🟩🟩🟩🟩🟩"  # CRANE, BLANK, PLANT


class Member(Sitter):
    def __init__(self, page="leagues", **query):
        super().__init__()
        self.open_expanders = set()
        self.open(page, **query)

    def run(self):
        for key in self.open_expanders:  # a browser would send them with each run
            self.app.session_state[key] = True
        return super().run()

    def field(self, label):
        kinds = ("text_input", "text_area", "selectbox", "radio")
        return next(one for kind in kinds for one in self.app.get(kind) if one.label == label)

    box = field

    def click(self, label):
        return super().click(label.replace("?", r"\?"))  # as Markdown

    def choose(self, label, value):
        self.field(label).set_value(value)
        return self.run()

    def start(self, name, listed_as=None):
        self.field("League name").set_value("Family")
        self.field("Your name").set_value(name)
        if listed_as:
            self.field("Already in the table? This is me:").set_value(listed_as)
        return self.click("Start the league")

    def join(self, name):
        self.field("Your name").set_value(name)
        return self.click("Join")

    def importing(self):
        return self.open("leagues", start="chat")

    def read_chat(self, text):
        self.field("Or paste messages copied from a chat").set_value(text)
        return self.click("Read them")

    def paste(self, text, name=None):
        self.field("Paste a share").set_value(text)
        if name:
            self.field("Whose share").set_value(name)
        return self.click("Add")

    def task(self, title):
        self.open_expanders = {f"task-{title}"}
        return self.run()

    def markup(self):
        return " ".join(one.proto.body for one in self.app.get("html"))

    def token(self):
        return re.search(r"join=(\w+)", self.markup())[1]

    def table(self):
        """Each name's number of games, best first."""
        rows = re.findall(r'"row" class="wl-name">(.*?)</th>.*?<td>(\d+)</td></tr>', self.markup())
        return {html.unescape(name): int(games) for name, games in rows}

    def text(self):
        markup = re.sub(r"<(style|script)>.*?</\1>|<[^>]+>", "", self.markup(), flags=re.DOTALL)
        others = [
            one.value for kind in ("title", "success", "warning") for one in self.app.get(kind)
        ]
        return re.sub(r"[*\\]", "", " ".join([super().text(), html.unescape(markup), *others]))

    def claimed(self):
        with self.changing() as history:
            return [(claim.puzzle, claim.guesses) for claim in history.claims()]


def with_a_chat():
    chat = "Gran: Wordle 620 3/6\nGran: Wordle 621 X/6\nBo: Wordle 621 4/6"
    return Member().importing().read_chat(chat).start("Ada")


@pytest.mark.tour
def test_a_newcomer_sees_a_labelled_example_whose_grids_can_be_tapped():
    visitor = Member()
    assert "made up" in visitor.text()
    assert "These are our guesses" in visitor.click("What did Chen guess?").text()


def test_two_people_share_a_day_and_words_wait_for_ones_own_result():
    ada = Member().start("Ada")
    with ada.changing() as history:
        history.save_elsewhere({TODAY: game("plant", "slate plant")})
    bo = Member(join=f"{ada.token()}).")
    assert "past ones included" in bo.text()
    assert "Ada" not in bo.text()
    assert "already has someone called Ada" in bo.join("Ada").text()
    assert "Ada solved it in 2 guesses" in bo.join("Bo").text()
    assert "PLANT" not in bo.text().upper()
    assert "Ada wins the day with 2 guesses. The next best took 3." in bo.paste(IN_THREE).text()
    assert "SLATEPLANT" in bo.text()
    assert "BLANK" in ada.run().click("What did Bo guess?").text()

    summary = html.unescape(re.findall("<pre>(.*?)</pre>", bo.markup(), re.DOTALL)[-1])
    assert "🥇 Ada 2/6\n🥈 Bo 3/6" in summary
    assert not has_share(summary)
    assert "plant" not in summary.lower()
    assert ada.token()[20:] not in summary


def test_a_bad_paste_keeps_its_text_and_a_second_paste_needs_a_name():
    ada = Member().start("Ada").paste("Good morning")
    assert "There is no result in that" in ada.text()
    assert ada.field("Paste a share").value == "Good morning"
    assert "Say whose share it is" in ada.paste(IN_THREE).paste(f"Wordle {TODAY} 6/6").text()
    assert ada.claimed() == [(TODAY, 3)]


def test_an_outsider_with_the_address_or_an_old_link_sees_nothing():
    ada = Member().start("Ada").paste(IN_THREE)
    old = ada.token()
    ada.task("Remove someone, or replace the link").click("Replace the link")
    for query in ({"league": old[:20]}, {"join": old}, {"join": old[:25]}, {"join": "'%_"}):
        outsider = Member(**query)
        assert outsider.app.warning
        assert "Family" not in outsider.text()
    assert "Ada solved it" in ada.open("leagues", join=old).text()  # a member is let in by any


def test_a_member_is_removed_or_leaves():
    ada = Member().start("Ada")
    bo, cyd = (Member(join=ada.token()).join(name).paste(IN_THREE) for name in ("Bo", "Cyd"))
    ada.task("Remove someone, or replace the link").choose("Who", "Bo").click("Remove Bo")
    assert ada.table() == {"Cyd": 1}
    assert "You are not in that league" in bo.run().text()
    assert "made up" in cyd.task("Leave this league").click("Leave").text()
    assert (ada.run().table(), cyd.claimed()) == ({}, [(TODAY, 3)])


def test_a_chat_becomes_a_private_league_that_is_corrected_and_added_to():
    ada = with_a_chat()
    assert ("Added 3 results" in ada.text(), "join=" in ada.markup()) == (True, False)
    assert ada.table() == {"Gran": 2, "Bo": 1} == ada.open("leagues").table()
    assert "Family" in Member(join=ada.click("Make an invitation link").token()).text()

    ada.task("Add a chat's export").read_chat("Gran: Wordle 621 X/6\nNan: Wordle 622 2/6")
    assert "Added 1 result. The league already had 1." in ada.click("Add them to the league").text()
    ada.task("Merge two names into one person").choose("This name", "Nan")
    assert ada.choose("Is the same person as", "Gran").click("Merge").table()["Gran"] == 3
    ada.task("Remove a wrong result").choose("Whose result", "Gran")
    ada.box("Which one").select_index(0)
    assert ada.run().click("Remove the result").table()["Gran"] == 2
    ada.task("This is me").choose("Your name in the table", "Gran").click("This is me")
    assert (ada.table()["Ada"], ada.claimed()) == (2, [(620, 3), (621, None)])
    assert (ada.click("I am not Gran").table()["Gran"], ada.claimed()) == (2, [])


def test_every_view_behind_more_draws_for_one_result_and_for_many():
    for member in (Member().start("Ada").paste(IN_THREE), Member()):
        member.app.query_params["view"] = "more"
        member.open_expanders = {f"records-{place}" for place in range(6)}
        assert "was the hardest" in member.run().text()
        assert len(member.app.dataframe) == 3


def test_results_with_no_name_wait_for_their_senders():
    member = Member().importing().read_chat("Wordle 620 3/6\n\nWordle 620 4/6")
    assert "2 results with no names" in member.text()
    assert "2 of 2" in member.click("Leave it out").text()
    assert "1 of 2" in member.click("Back").text()


def test_a_foreign_text_is_named_and_inferred_dates_wait_for_confirmation():
    member = Member().importing().read_chat("Dear diary")
    assert "layout that is not known" in member.text()
    summary = discord_csv([("Wordle", "3/6: @Ada\nX/6: @Bo")])
    assert "no dated results" in member.read_chat(summary).text()
    member.app.segmented_control[1].set_value(1).run()
    assert "2 results by 2 people" in member.click("Confirm the dates").text()
    assert "2024-11-04" in member.start("Cyd").click("Earlier day").text()


def test_a_chat_of_two_games_makes_a_league_of_the_one_chosen():
    member = Member().importing().read_chat("Ada: Wordle 620 3/6\nBo: Wordle Lab 620 2/6")
    member.choose("Game", "lab").start("", listed_as="Bo")
    assert (member.table(), "Left out 1 from another game" in member.text()) == ({"Bo": 1}, True)


def test_the_leaderboard_has_a_leagues_views_for_those_who_opt_in():
    viewer = Member("leaderboard")
    for name, listed in {"Ada": True, "Shy": False}.items():
        other = Sitter()
        save(open_database(), daily(TODAY), daily(TODAY - 40), player=player_id(other.key))
        with other.changing() as history:
            history.set_profile(Profile(name, on_leaderboard=listed))
    viewer.open("leaderboard", view="all")
    assert (viewer.table(), "Shy" in viewer.text()) == ({"Ada": 2}, False)
    assert f"Today · Wordle Lab #{TODAY}" in viewer.text()
    assert "2 players finished" in viewer.text()
    assert "CRANE" not in viewer.text().upper()
    assert f"Wordle Lab #{TODAY - 40}" in viewer.click("Earlier day").text()
    assert "CRANE" not in viewer.text().upper()


def test_a_friends_share_goes_beside_a_review_and_their_words_give_skill_and_luck():
    mine = game("plant", "slate plant")
    ada = Member()
    with ada.changing() as history:
        history.save_elsewhere({TODAY: mine})
    ada.open("review", game=review_token(Game(mine.rules, ("plant",), tuple(mine.guesses))))
    ada.field("Paste their share").set_value(IN_THREE)
    assert "These are our guesses" in ada.click("Compare").text()
    ada.field("Their words, if you know them").set_value("crane blank")
    both = r"You: 2/6Skill.{1,6}· Luck.{1,6}SLATEPLANTYour friend: 3/6Skill.{1,6}· Luck.{1,6}CRANE"
    assert re.search(both, ada.click("Compare").text())
    assert [record.game for record in ada.records() if record.game.over] == [mine]


def test_a_chart_shows_names_whole():
    names = ["+44 7700 900 123456", "+44 7700 911 123456", "Alexandra <b>of</b> the morning shift"]
    scores = scores_table(Result(name, "nyt", 1, n) for n, name in enumerate(names, 2))
    assert strengths(standings(scores)).data[0].y == (
        *names[:2],
        "Alexandra &lt;b&gt;of&lt;/b&gt;<br>the morning shift",
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_is_read_from_the_upload_box(name):
    member = Member().importing()
    member.app.file_uploader[0].upload(name, (CASES / name).read_bytes())
    if "Use these results" in [button.label for button in member.run().app.button]:
        member.click("Use these results")
    results = member.app.session_state["chat-new"].chat.results()
    assert [[r.player, r.puzzle, r.guesses, r.hard] for r in results] == EXPECTED[name]
    assert f"{len(results)} result" in member.text()


def test_a_score_sheet_is_previewed_before_it_becomes_a_league():
    member = Member().importing()
    member.app.file_uploader[0].upload("sheet.csv", b"Puzzle,Gran,Bo\n620,3,4\n621,X,2\n")
    assert "4 results were read" in member.run().text()
    assert member.click("Use these results").start("Ada").table() == {"Bo": 2, "Gran": 2}


def test_showing_the_private_code_makes_a_wiped_league_wait_for_a_tap():
    ada = Member().start("Ada").paste(IN_THREE)
    ada.open("my_stats", tab="Your data").app.toggle("show-code").set_value(True)
    assert "any that you organise ends" in ada.run().text()
    with ada.changing() as history:
        kept = history.items.read()
    wipe(open_database())
    with ada.changing() as history:
        history.items.merge(kept)
        announce_leagues(history)
    assert "waiting for it to visit" in ada.open("leagues").text()
    assert "waiting" not in ada.click("Nothing has changed: reopen the league").text()
