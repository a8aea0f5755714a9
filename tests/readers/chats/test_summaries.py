import pytest

from tests.readers.chats import exports
from tests.readers.chats.exports import discord_message, discord_user, read, scores

APP = discord_user("Wordle", isBot=True)
ADA = discord_user("Ada", id="111")


def summary(lines, sent="2024-11-05T08:00:00+00:00", streak=None):
    lead = f"**Your group is on a {streak} day streak!** 🔥 " if streak else ""
    text = f"{lead}Here are yesterday's results:\n{lines}"
    return discord_message("Wordle", text, author=APP, timestamp=sent, mentions=[ADA])


def test_a_summary_speaks_of_yesterday_until_it_is_moved():
    export = {"messages": [summary("👑 3/6: <@111> @Some Name\nX/6: @Other")]}
    assert scores(export) == [("Ada", 1234, 3), ("Some Name", 1234, 3), ("Other", 1234, None)]
    assert {(r.puzzle, r.inferred) for r in read(export).results(-1)} == {(1233, True)}
    assert read(export).results(None) == []


@pytest.mark.parametrize("export", [exports.discord_csv, exports.discord_text])
def test_summaries_where_nothing_marks_a_bot(export):
    posts = [("Bo", "Wordle 1,230 2/6"), ("Wordle", "Yesterday:\n:crown: 3/6: @Bo")]
    assert scores(export(posts)) == [("Bo", 1230, 2), ("Bo", 1233, 3)]


def test_a_display_name_in_a_summary_is_the_user_name_that_it_spells():
    posts = [("ada_l", "Wordle 1,230 2/6"), ("Wordle", "3/6: @Ada L")]
    assert scores(exports.discord_text(posts)) == [("ada_l", 1230, 2), ("ada_l", 1233, 3)]


def test_a_name_that_two_people_bear_is_given_to_neither():
    twins = [discord_message("Ada", f"Wordle {n} 2/6", author={**ADA, "id": n}) for n in "12"]
    players = [player for player, _, _ in scores({"messages": [*twins, summary("3/6: @Ada")]})]
    assert len(set(players)) == 3


def test_day_first_stamps_are_told_by_the_shares_around_them():
    text = "[04/11/2024 08:05] Bo\nWordle 1,234 2/6\n[05/11/2024 08:05] Wordle\n3/6: @Ada"
    assert scores(text)[1] == ("Ada", 1234, 3)


def test_shares_correct_the_day_and_win_over_a_summary():
    shares = [
        discord_message("Ada", f"Wordle {p} {n}/6", author=ADA) for p, n in ((1233, 3), (1234, 5))
    ]
    late = [summary("3/6: <@111> @Bo"), summary("5/6: @Ada", "2024-11-06T08:00:00+00:00")]
    results = read({"messages": late + shares}).results()
    assert [(r.player, r.puzzle, r.inferred) for r in results] == [
        ("Ada", 1233, False),
        ("Ada", 1234, False),
        ("Bo", 1233, True),
    ]


def test_the_streak_separates_two_summaries_of_one_date():
    times = ["05T00:10", "06T00:20", "06T23:50"]
    messages = [summary("3/6: @Ada", f"2024-11-{t}", n) for n, t in enumerate(times, 7)]
    assert [puzzle for _, puzzle, _ in scores({"messages": messages})] == [1234, 1235, 1236]


def test_a_summary_without_a_date_is_skipped():
    assert "date" in read({"messages": [summary("3/6: @Ada", "soon")]}).skipped[0].reason
