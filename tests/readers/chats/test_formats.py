import json
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.readers.chats import exports
from tests.readers.chats.exports import (
    CASES,
    EXPECTED,
    EXPORTS,
    SHARE,
    discord_message,
    discord_user,
    read,
    scores,
    telegram_message,
    zipped,
)
from wordle_core.readers.chats import unpacking
from wordle_core.readers.chats.posts import merge_names
from wordle_core.readers.chats.reading import read_chat

ADA = [("Ada", 1234, 3)]


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples(name):
    results = read((CASES / name).read_bytes()).results()
    assert [[r.player, r.puzzle, r.guesses, r.hard] for r in results] == EXPECTED[name]


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_format_is_detected_and_keeps_no_talk(export, encoding):
    posts = [("Bo", "my secret"), ("Ada", f"secret {SHARE} secret"), ("Bo", "secretdle 12 3/6")]
    data = export(posts).replace("\r\n", "\n").replace("\n", "\r\n").encode(encoding)
    assert scores(data) == ADA
    assert len(read(data).skipped) == 1
    assert "secret" not in repr(read(data))


@pytest.mark.parametrize(
    "stamp",
    [
        "[04/11/2024, 08:05:09]",
        "\u200e[11/4/24, 8:05:09\u202fAM]",
        "[2024-11-04 08.05.09]",
        "[08:05, 04/11/2024]",
        "[04/11, 08:05]",
        "04.11.24, 08:05 -",
        "04-11-2024 08:05 -",
        "4/11/24, 8:05\u00a0a.\u00a0m. -",
        "4/11/24 8:05 pm -",
        "4.11.2024 klo 8.05 -",
        "4. 11. 2024 8:05 -",
        "2024. 11. 4. 오전 8:05 -",
        "2024/11/4 上午8:05 -",
        "2024-11-04, 08 h 05 -",
        "04/11/2024 à 08:05 -",
        "04/11/24 8:05 da manhã -",
        "\u200f٤\u200f/\u0661\u0661\u200f/٢\u0660٢٤، ٨:\u0660\u0665 ص -",
    ],
)
def test_whatsapp_stamps(stamp):
    text = f"{stamp} Bo: hi\n{stamp} Bo left\n{stamp} Ada: {SHARE}\n{stamp} Bo: nice"
    assert scores(text) == ADA


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("~\u202fAda", "Ada"),
        ("\u202a+44\u00a07700 900123\u202c", "+44 7700 900123"),
        ("Ada - work", "Ada - work"),
        ('Ada "Ace" L', 'Ada "Ace" L'),
        ("Ada :) 👩\u200d💻", "Ada :) 👩\u200d💻"),
    ],
)
def test_whatsapp_names(written, name):
    assert scores(exports.whatsapp([(written, SHARE)])) == [(name, 1234, 3)]


@pytest.mark.parametrize("subject", ["Wordle 620 1/6", "Best: Wordle 620 1/6"])
def test_a_whatsapp_system_message_belongs_to_nobody(subject):
    text = f'{exports.whatsapp([("Ada", SHARE)])}11/4/24, 9:00 AM - Bo named the group "{subject}"'
    assert scores(text) == ADA
    assert "system message" in read(text).skipped[0].reason


def test_the_chat_is_found_among_the_files_of_a_zip():
    chat = exports.whatsapp([("Ada", SHARE)])
    files = {"notes.txt": "x" * 999, "__MACOSX/._chat.txt": "x" * 999, "_chat.txt": chat}
    assert scores(zipped(files)) == ADA


def test_a_stray_control_character_or_a_cut_end_loses_nothing_else():
    data = exports.whatsapp([("Bo", "\x07"), ("Ada", SHARE), ("Bo", "🎉")]).encode()[:-3]
    assert len(read(data).results()[0].patterns) == 3


def test_a_telegram_person_is_an_id():
    messages = [
        telegram_message("Old name", "Wordle 1 2/6", from_id="user1"),
        telegram_message("Ada", ["Wordle ", {"type": "bold", "text": "2 3/6"}], from_id="user1"),
        telegram_message("Ada", "Wordle 2 4/6", from_id="user2"),
        telegram_message(None, "Wordle 2 5/6", from_id="user3"),
    ]
    expected = [("Ada", 1, 2), ("Ada", 2, 3), ("Ada (2)", 2, 4), ("user3", 2, 5)]
    assert scores({"messages": messages}) == expected


def test_telegram_service_messages_forwards_and_quotes():
    messages = [
        telegram_message("Ada", SHARE, type="service"),
        telegram_message("Ada", SHARE, forwarded_from=None),
        telegram_message("Ada", [{"type": "blockquote", "text": SHARE}]),
    ]
    chat = read({"messages": messages})
    assert (chat.results(), len(chat.skipped)) == ([], 3)


def test_a_whole_telegram_account_counts_the_earliest_post():
    late = telegram_message("Ada", "Wordle 1,234 1/6", date="2024-11-05T08:00:00")
    chats = [{"messages": [late]}, {"messages": [telegram_message("Ada", SHARE)]}]
    assert scores({"chats": {"list": chats}}) == ADA


def test_discord_bots_and_forwards():
    messages = [
        discord_message("Bot", SHARE, author=discord_user("Bot", isBot=True)),
        discord_message("Bo", "", forwardedMessage={"content": SHARE}),
        discord_message("x", SHARE, author=discord_user("Ada", nickname=None)),
    ]
    assert scores({"messages": messages}) == [("ada", 1234, 3)]
    assert len(read({"messages": messages}).skipped) == 2


def test_discord_text_with_its_banner_and_extras():
    posts = [("Ada (pinned)", f"{SHARE}\n\n{{Reactions}}\n🎉"), ("Bo", f"{{Embed}}\n{SHARE}")]
    banner = f"{'=' * 62}\nGuild: Words\nChannel: daily\n{'=' * 62}\n\n"
    assert scores(banner + exports.discord_text(posts)) == ADA


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("", "Me"),
        ("so close today\n", "Me"),
        ("Ada: ", "Ada"),
        ("Ada L:\n", "Ada L"),
        ("Ada Lovelace\n", "Ada Lovelace"),
        ("Ada, [04.11.2024 08:05]\n", "Ada"),
        ("Ada — Today at 8:05 AM\n", "Ada"),
    ],
)
def test_pasted_shares(above, name):
    text = f"{above}{SHARE}\n\nWordle 1,235 X/6\nBo: Wordle 1,234 2/6"
    assert scores(text) == [(name, 1234, 3), (name, 1235, None), ("Bo", 1234, 2)]


@pytest.mark.parametrize(
    "heading",
    [
        "{}\n  8:05 AM",
        "{}\n08:05",
        "{} :coffee:\n  Yesterday at 8:05 AM",
        "{}  [8:05 AM]",
        "{}, 8:05\u202fAM",
        "{} — 11/4/2024 8:05 AM",
        "[8:05 AM] {}",
        "Nov 04, 2024  8:05:09 AM (Read by you after 2 minutes)\n{}",
        "Nov\xa004,\xa02024\xa0\xa08:05:09\xa0AM\n{}",
        "    4 November 2024 at 08:05\n    {}",
    ],
)
def test_text_copied_from_a_window(heading):
    posts = [("Bo Li", "see you at 7:30\nnice"), ("Ada", f"Finally: {SHARE}\n8:07\nWordle 5 2/6")]
    text = "".join(f"{heading.format(name)}\n{said}\n\n" for name, said in posts)
    assert scores(text) == [*ADA, ("Ada", 5, 2)]


def test_a_copied_chat_may_begin_long_before_its_first_share():
    assert scores(exports.imessage([("Bo", "well, well " * 99)] * 150 + [("Ada", SHARE)])) == ADA


def test_a_remark_before_a_pasted_share_does_not_hand_it_to_the_last_person():
    text = f"Bo: Wordle 5 2/6\nAda: so close today {SHARE}"
    assert scores(text) == [("Bo", 5, 2), *ADA]


def test_a_zip_of_slacks_days_with_its_people_apart():
    def day(ts, text, **more):
        return json.dumps([{"user": "U1", "ts": ts, "text": text, **more}])

    files = {
        "wordle/2024-11-05.json": day("1730800000.1", "Wordle 1,234 1/6"),
        "wordle/2024-11-04.json": day("1730700000.1", SHARE),
        "wordle/2024-11-03.json": day("1730600000.1", SHARE, subtype="channel_topic"),
        "channels.json": json.dumps([{"id": "C1", "name": "wordle"}]),
        "users.json": json.dumps([{"id": "U1", "name": "ada", "real_name": "Ada"}]),
    }
    assert scores(zipped(files)) == ADA
    assert read(zipped(files)).skipped[1].where == "wordle/2024-11-05.json, message 1"


@pytest.mark.parametrize(
    "heading", ["username,display_name,text", "user_id,Name,Paste your result", "Handle;From;Body"]
)
def test_a_person_with_two_names_in_a_table_of_posts_is_one(heading):
    rows = (
        f'a1,Old,Wordle 5 2/6\na1,Ada,"{SHARE}"\nb2,Ada,Wordle 5 4/6\nb2,Ada,RT @a1: Wordle 6 1/6'
    )
    rows = rows.replace("1,234", "1234").replace(",", ";" if ";" in heading else ",")
    assert scores(f"{heading}\n{rows}") == [("Ada", 5, 2), *ADA, ("Ada (2)", 5, 4)]


@pytest.mark.parametrize(
    ("export", "source"),
    [(exports.telegram, "Telegram"), (exports.discord_json, "Discord"), (exports.slack, "Slack")],
)
def test_a_chat_with_only_talk_is_known_and_has_no_results(export, source):
    chat = read(export([("Ada", "hello")]))
    assert (chat.source, chat.results()) == (source, [])


def test_ids_that_a_spreadsheet_rounded_do_not_merge_people():
    text = "AuthorID,Author,Content\n1.2E+17,Ada,Wordle 5 2/6\n1.2E+17,Bo,Wordle 5 3/6"
    assert scores(text) == [("Ada", 5, 2), ("Bo", 5, 3)]


@pytest.mark.parametrize(
    "text",
    [
        f"{SHARE}\n\nWordle 1,234 4/6\n\nWordle 1,235 2/6",
        f'date,text\n1,"{SHARE}"\n2,Wordle 1234 4/6\n3,Wordle 1235 2/6',
    ],
)
def test_senders_who_cannot_be_told_apart_are_asked_for(text):
    chat = read(text)
    assert (chat.results(), len(chat.unsigned)) == ([], 3)
    signed = chat.signed(["Ada", "", "Bo"])
    assert [(r.player, r.puzzle, r.guesses) for r in signed.results()] == [*ADA, ("Bo", 1235, 2)]
    assert signed.unsigned == ()


def test_a_second_result_under_one_name_is_asked_about_unless_it_is_the_same_share():
    assert [one.where for one in read(f"Ada: {SHARE}\nWordle 1,234 4/6").unsigned] == ["line 6"]
    assert scores(f"{SHARE}\n\n{SHARE}") == [("Me", 1234, 3)]


@settings(max_examples=60, derandomize=True)
@given(
    export=st.sampled_from([*EXPORTS, exports.pasted]),
    games=st.dictionaries(
        st.tuples(
            st.sampled_from(["Ada", "Zoë L", "Иван", "+44 7700 900123"]), st.integers(0, 1500)
        ),
        st.sampled_from([None, *range(1, 7)]),
        min_size=1,
    ),
    talk=st.integers(0, 2),
)
def test_any_chat_is_read_back_wherever_its_blocks_end(export, games, talk):
    posts = []
    for (name, puzzle), guesses in games.items():
        posts += [(name, f"Wordle {puzzle:,} {guesses or 'X'}/6"), *[(name, "ha 🎉")] * talk]
    with patch.object(unpacking, "_BLOCK", 120):
        assert scores(export(posts)) == [(*key, guesses) for key, guesses in games.items()]


def test_merged_names_keep_the_first_of_each_puzzle():
    chat = read("Ada: Wordle 1 2/6\nAda L: Wordle 1 5/6\nAda L: Wordle 2 4/6")
    merged = merge_names(chat.results(), {"Ada": "Ada L"})
    assert [(r.player, r.guesses) for r in merged] == [("Ada L", 2), ("Ada L", 4)]


def test_an_export_that_starts_with_a_service_message_is_still_named():
    assert read_chat((CASES / "telegram.json").read_bytes()).source == "Telegram"
