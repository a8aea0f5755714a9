import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.making import RULES, game
from tests.readers.chats.exports import EXPORTS, GRID, SHARE, pasted, read, whatsapp
from wordle_core.playing import View
from wordle_core.readers.chats.posts import Result
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode, Record

PATTERNS = ("-Y---", "-GY--", "GGGGG")


def only(text):
    (result,) = read(whatsapp([("Ada", text)])).results()
    return result


@pytest.mark.parametrize("separator", [*",. \u00a0\u202f\u2009'’", ""])
def test_thousands_in_any_locale(separator):
    assert only(f"Wordle 1{separator}234 3/6").puzzle == 1234


@pytest.mark.parametrize(
    ("header", "puzzle", "guesses", "hard"),
    [
        ("Wordle 0 1/6", 0, 1, False),
        ("Wordle 620 X/6*", 620, None, True),
        ("#Wordle 620 5/6", 620, 5, False),
        ("Wordle #620 5/6", 620, 5, False),
        ("Wordle 1,000 🎉 4/6", 1000, 4, False),
        ("Wordle 1,000 :tada: 4/6\\*", 1000, 4, True),
        ("late again Wordle 620 5/6 (phew)", 620, 5, False),
        ("I got Wordle 620 5/6", 620, 5, False),
        ("Phew Wordle 1,234 5/6", 1234, 5, False),
        ("a “fun” one! Wordle 620 5/6, it's done", 620, 5, False),
        ('"Wordle 620 5/6"', 620, 5, False),
        ("Wordle 620 5/6 what a day", 620, 5, False),
        ("*Wordle 620 5/6*", 620, 5, False),
        ("**Wordle 620 5/6***", 620, 5, True),
        ("Wordle \u200f\u0661٬٢٣٤ 5/6", 1234, 5, False),
        ("Wordle 620 5/6 <This message was edited>", 620, 5, False),
    ],
)
def test_headers(header, puzzle, guesses, hard):
    assert only(header) == Result("Ada", "nyt", puzzle, guesses, hard)


@pytest.mark.parametrize(
    "squares",
    [
        "🟧 🟦 ⬜",
        "🟩\ufe0f 🟨\ufe0f ⬛\ufe0f",
        ":green_square: :yellow_square: :black_large_square:",
        ":large_green_square: :large_yellow_square: :white_large_square:",
        ":large_orange_square: :blue_square: :white_large_square:",
    ],
)
def test_squares_in_any_spelling(squares):
    spelling = str.maketrans(dict(zip("🟩🟨⬛", squares.split(), strict=True)))
    assert only(SHARE.translate(spelling)).patterns == PATTERNS


@pytest.mark.parametrize("form", [" {}", " ||{}||", " >!{}!<", " 12 `{}`"])
def test_words_beside_the_rows(form):
    rows = {"STARE": "⬛⬛🟩🟨🟩", "CRANE": "🟩🟩🟩🟩🟩"}
    grid = "\n".join(squares + form.format(word) for word, squares in rows.items())
    assert only(f"Wordle 620 2/6\n{grid}").words == ("stare", "crane")


@pytest.mark.parametrize("tail", [" close", " 213", " so near 🟩"])
def test_comments_and_counts_beside_the_rows_are_dropped(tail):
    result = only("Wordle 620 3/6\n\n" + "\n".join(row + tail for row in GRID.split()))
    assert (result.patterns, result.words) == (PATTERNS, ())


@pytest.mark.parametrize(
    ("score", "grid"), [("4", GRID), ("X", f"{GRID}\n{GRID}"), ("3", GRID[:-1]), ("3", "")]
)
def test_a_grid_that_disagrees_loses_the_grid_and_not_the_score(score, grid):
    result = only(f"Wordle 620 {score}/6\n\n{grid}")
    assert (str(result.guesses or "X"), result.patterns) == (score, ())


@pytest.mark.parametrize("tail", ["WordleBot\nSkill 87/99\nLuck 45/99", f"Scoredle 3/6\n{GRID}"])
def test_a_tail_adds_nothing(tail):
    assert only(f"{SHARE}\n\n{tail}") == Result("Ada", "nyt", 1234, 3, patterns=PATTERNS)


@pytest.mark.parametrize("export", [whatsapp, pasted])
@pytest.mark.parametrize("address", ["https://wordle-lab.example:8501/", "wordle.example"])
def test_our_share_may_end_with_the_apps_address(export, address):
    chat = read(export([("Ada", f"Wordle Lab 1,234 3/6\n\n{GRID}\n\n{address}")]))
    assert (chat.shared, chat.skipped) == ((Result("Ada", "lab", 1234, 3, patterns=PATTERNS),), ())


@pytest.mark.parametrize("export", [*EXPORTS, pasted])
def test_archive_marks_only_the_share_below_it(export):
    text = f"Wordle 5 2/6\nArchive November 4, 2024\n{SHARE}\nWordle 6 2/6"
    assert [r.archive for r in read(export([("Ada", text)])).results()] == [False, True, False]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("> " + SHARE.replace("\n", "\n> "), "quotes"),
        (f">>> look\n{SHARE}", "quotes"),
        (f"[Forwarded] {SHARE}", "forwarded"),
        (f"{{Forwarded Message}}\n{SHARE}", "forwarded"),
        (f"Liked “{SHARE}”", "quotes"),
        (f'Laughed at "so close\n{SHARE}"', "quotes"),
        (f"Reacted 😂 to “{SHARE}…”", "quotes"),
        (f"„{SHARE}“ gefällt mir", "quotes"),
        (f"A aimé « {SHARE} »", "quotes"),
        ("Dad got Wordle 1,234 2/6", "in passing"),
        ("can you believe it Wordle 1,234 2/6", "in passing"),
        ("Wordle 1,234 2/6?? how", "in passing"),
        ("Wordle 1,234 2/6 is what my neighbour claims", "in passing"),
        (f"Not {SHARE}", "another game"),
        (f"Star Wordle 245 3/6\n{GRID}", "another game"),
        (f"Scoredle 3/6\n14,855\n{GRID}", "Scoredle"),
        (f"Wordle puzzle created by Ada 3/6\n{GRID}", "home-made"),
        (f"Wordle English #1234 3/6\n{GRID}", "another Wordle site"),
        ("Wordle (ES) #123 3/6", "another Wordle site"),
        ("#Worldle #1018 3/6 (100%)", "another game"),
        ("#Tradle #912 3/6", "another game"),
        ("nerdlegame 728 3/6\n🟩🟪⬛⬛🟪⬛🟩⬛", "another game"),
        ("Daily Quordle 1015\n🟩🟩🟩🟩🟩 ⬜⬜🟨⬜⬜", "another game"),
        ("Connections\nPuzzle #512\n🟨🟨🟨🟨", "another game"),
        ("Wordle 3/6", "no puzzle number"),
        ("Wordle 620 7/6", "score"),
        ("Wordle 620 0/6", "score"),
        ("Wordle 99,999 1/6", "future"),
        ("Wordle Lab practice 3/6*", "practice or challenge"),
        ("Wordle Lab challenge X/6", "practice or challenge"),
        ("Wordle Lab 1,306 3/6** (original)", "another list"),
        ("Wordle Lab archive 12 8/9 (id-5, four boards)", "another list"),
    ],
)
def test_look_alikes_are_skipped_with_a_reason(text, reason):
    chat = read(whatsapp([("Bo", "hello"), ("Ada", text)]))
    (skipped,) = chat.skipped
    assert (chat.results(), skipped.where, skipped.player) == ([], "line 2", "Ada")
    assert reason in skipped.reason


def test_talk_is_neither_a_result_nor_skipped():
    chat = read(whatsapp([("Ada", "Wordle was hard"), ("Bo", "a bundle of 3, due 3/6/24")]))
    assert (chat.results(), chat.skipped) == ([], ())


def test_our_puzzle_is_not_the_nyts_of_the_same_number():
    chat = read(
        whatsapp([("Ada", "Wordle 620 3/6\nWordle Lab 620 4/6"), ("Ada", "Wordle 620 1/6")])
    )
    assert [(r.series, r.guesses) for r in chat.results()] == [("nyt", 3), ("lab", 4)]
    assert "first counts" in chat.skipped[0].reason


@given(
    words=st.lists(st.sampled_from(RULES.words.answers), min_size=7, max_size=7, unique=True),
    taken=st.integers(1, 7),
    puzzle=st.integers(0, 1500),
    mode=st.sampled_from([Mode.DAILY, Mode.ARCHIVE]),
    level=st.sampled_from(Difficulty),
    contrast=st.booleans(),
    export=st.sampled_from([*EXPORTS, pasted]),
)
def test_any_share_we_write_is_read_back(words, taken, puzzle, mode, level, contrast, export):
    played = game(words[taken - 1], " ".join(words[: min(taken, 6)]), level)
    view = View.of(Record("id", mode, puzzle, puzzle_day(puzzle), played))
    chat = read(export([("Ada", view.share(high_contrast=contrast))]))
    guesses, patterns = taken if taken < 7 else None, tuple(row.pattern for row in view.boards[0])
    hard, archive = level is not Difficulty.NORMAL, mode is Mode.ARCHIVE
    assert chat.results() == [Result("Ada", "lab", puzzle, guesses, hard, archive, patterns)]
