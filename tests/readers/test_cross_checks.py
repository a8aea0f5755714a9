"""A file is checked against itself: what disagrees is mended by the evidence, or named."""

import json
from datetime import timedelta

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from tests.programs import ROOT
from tests.readers.chats.exports import SHARE, whatsapp
from tests.readers.results import as_csv, as_workbook
from wordle_core.errors import InputError
from wordle_core.frontends.cli import command_line
from wordle_core.readers.chats.reading import read_chat
from wordle_core.readers.daily_results.reading import read_real_results
from wordle_core.readers.own_log import read_log
from wordle_core.readers.past_answers import read_past, read_past_file
from wordle_core.readers.strategies.reading import read_strategy
from wordle_core.readers.wordlists.reading import Upload, read_word_files, read_words
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.feedback import score
from wordle_core.rules.real_game import shipped_answers

CASES = ROOT / "tests/cases/cross-checks"
MISSES = ["fuzzy", "vivid", "mamma", "jiffy", "civic", "kayak"]


def imported(path, *options):
    command = ["import", str(path), "--dry-run", "--json", *options]
    return json.loads(CliRunner().invoke(command_line(), command, catch_exceptions=False).stdout)


def by_player(printed):
    players = {}
    for result in printed["results"]:
        players.setdefault(result["player"], {})[result["puzzle"]] = result["guesses"]
    return players


def scores(text):
    data = text.encode() if isinstance(text, str) else text
    return {result.puzzle: result.guesses for result in read_chat(data).results()}


def left_out(text):
    return {one.where: one.reason for one in read_chat(text).skipped}


@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("log_won_false.json", {"Me": {1306: 4, 1307: None, 1308: 6}}),
        ("log_unfinished.csv", {"Me": {1307: 3}}),
        ("log_markdown_brackets.md", {"Me": {1306: 4, 1307: 3}}),
        ("sheet_author_id.csv", {"Ada": {1306: 3, 1307: 4}, "Bo": {1306: None, 1307: 5}}),
        ("sheet_two_arrays.json", {"Ada": {1306: 3, 1307: 5}, "Bo": {1306: 4, 1307: 2}}),
        (
            "sheet_week_column.csv",
            {
                "Ada": dict(zip(range(1304, 1309), [2, 3, 4, 5, 2], strict=True)),
                "Bo": dict(zip(range(1304, 1309), [3, 4, 5, 2, 3], strict=True)),
            },
        ),
        (
            "sheet_swapped_dates.csv",
            {
                "Ada": dict(zip(range(1331, 1339), [3, 4, 5, 3, 4, 5, 3, 4], strict=True)),
                "Bo": dict(zip(range(1331, 1339), [2, 3, 4, 5, 2, 3, 4, 5], strict=True)),
            },
        ),
    ],
)
def test_logs_and_score_sheets(name, players):
    assert by_player(imported(CASES / name)) == players


def test_an_unfinished_game_is_named():
    (skipped,) = imported(CASES / "log_unfinished.csv")["skipped"]
    assert skipped["where"] == "row 2"
    assert "unfinished" in skipped["reason"]


def test_yaml_is_refused():
    with pytest.raises(InputError, match="layout that is not known"):
        imported(CASES / "log_yaml.yml")


def test_a_table_with_no_heading_needs_its_columns_by_place():
    file = CASES / "sheet_no_heading.csv"
    with pytest.raises(InputError, match=r"--column MEANING=HEADING.*“column 2” \(date\)"):
        imported(file)
    printed = imported(file, "--column", "player=3", "--column", "score=6")
    assert by_player(printed) == {"Ada": {1306: 4, 1307: 3}, "Bo": {1306: None}}


def test_unknown_headings_need_a_choice_and_no_more(tmp_path):
    file = tmp_path / "tulokset.csv"
    rows = "Päivä;Pelaaja;Tulos\n15.1.2025;Aino;4\n15.1.2025;Eino;X\n16.1.2025;Aino;3\n"
    file.write_text(rows, encoding="utf-8")
    with pytest.raises(InputError, match=r"“Pelaaja” tells them apart.*--column"):
        imported(file)
    printed = imported(file, "--column", "player=pelaaja")
    assert by_player(printed) == {"Aino": {1306: 4, 1307: 3}, "Eino": {1306: None}}


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        (["score"], "is not MEANING=HEADING"),
        (["points=score"], "The meanings are ignore, date"),
        (["score=Tries"], "no column “Tries”"),
        (["player=author_id", "player=author_name"], "Only one column"),
    ],
)
def test_a_bad_choice_of_columns_names_its_cause(choices, cause):
    with pytest.raises(InputError, match=cause):
        imported(CASES / "sheet_author_id.csv", *(f"--column={one}" for one in choices))


def test_past_answers():
    dated = (("knack", 1306), ("flint", 1307), ("prose", 1308), ("silly", 1309))
    assert read_past_file(CASES / "past_numbered_heading.csv").answers == dated[:3]
    answers, unused = read_past_file(CASES / "past_date_slip.csv")
    assert answers == dated
    assert "taken as 2025-01-16" in dict(unused)["a cell of row 3"]


def test_word_lists():
    turkish = read_word_files(CASES / "list_string_in_script.js").words.answers
    assert set(turkish) == {"kalem", "kitap", "deniz", "çanta", "bulut", "orman", "şeker", "limon"}
    hunspell = read_word_files(CASES / "list_hunspell.dic").words.answers
    assert hunspell == ("apple", "bread", "crane", "fifth", "house", "quite", "table")


def test_counts_of_players():
    entries = read_real_results((CASES / "results_n_players.csv").read_bytes()).entries
    assert [(one.players, one.hard_players) for one in entries] == [(2000, 150), (2100, 160)]


def test_a_graph_is_not_called_an_illegal_tree():
    words = read_word_files(CASES / "tree_words.txt").words
    with pytest.raises(InputError, match="layout that is not known"):
        read_strategy((CASES / "tree_graph.json").read_bytes(), words)


@pytest.mark.parametrize(
    "text", ['["crane" "slate", oops "x"}', '["crane", "slate"}', "list = ['crane', 'slate'}"]
)
def test_broken_json_is_refused(text):
    with pytest.raises(InputError, match="broken at line 1"):
        read_words(Upload("list", text.encode()))


def test_json_escapes_are_decoded():
    games = [{"puzzle": 1306, "name": 'Ada "Ace" \\ 🎉', "score": 3}]
    assert read_chat(json.dumps(games)).results()[0].player == games[0]["name"]


@pytest.mark.parametrize("between", ["", " ", ",", "\n", "\n  "])
@pytest.mark.parametrize("first", ["{}", '{{"results": [{}]}}', "[{}]"])
def test_json_that_was_appended_to_is_read_whole(first, between):
    text = first.format('{"date":"2025-02-27","word":"crane"}')
    text += between + '{"date":"2025-02-28","word":"march"}'
    assert read_past(text.encode()).answers == (("crane", 1349), ("march", 1350))


@pytest.mark.parametrize(
    ("heading", "won", "lost"),
    [
        ("Solved", "yes", "no"),
        ("Result", "Win", "Loss"),
        ("won", "1", "0"),
        ("Failed", "FALSE", "TRUE"),
        ("Failed", "", "x"),
        ("Status", "WIN", "FAIL"),
        ("Gewonnen", "WAHR", "FALSCH"),
        ("Voitto", "1", "0"),
    ],
)
@pytest.mark.parametrize("tries", ["Guesses", "Arvaukset"])
def test_six_guesses_are_a_loss_if_a_column_says_so(tries, heading, won, lost):
    rows = [[1306, 4, won], [1307, 6, lost], [1308, 6, won], [1309, 3, won]]
    assert scores(as_csv(rows, ["Puzzle", tries, heading])) == {
        1306: 4,
        1307: None,
        1308: 6,
        1309: 3,
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Puzzle,Tries,Solved\n1306,4,x\n1307,6,\n1308,3,x", "whether the last one won"),
        ("Puzzle,Tries,Solved\n1306,4,yes\n1307,3,no\n1308,3,yes", "score 3, against the result"),
        ("Puzzle,Tries,Status\n1306,4,WIN\n1307,3,IN_PROGRESS\n1308,3,WIN", "unfinished"),
        ("Puzzle,Score,Won\n1306,X,FALSE\n1307,,FALSE\n1308,3,TRUE", "It needs a score"),
        ("Puzzle,Guesses\n1306,crane knack\n1307,crane point\n1308,prose", "unfinished"),
        ("Puzzle,Guesses,Won\n1306,knack,1\n1307,crane,0\n1308,prose,1", "unfinished"),
        ("Puzzle,Ada\n1306,4\n1307,Wordle 1300 3/6\n1308,3", "Its share is of puzzle 1300"),
    ],
)
def test_a_win_has_to_be_shown(text, cause):
    assert list(scores(text)) == [1306, 1308]
    assert cause in left_out(text)["row 3"]


def test_the_record_shows_wins_and_losses_in_a_log_of_words_alone():
    log = read_log(f"Puzzle,Guesses\n1306,crane knack\n1307,{' '.join(MISSES)}".encode())
    assert [game.answers for game in log.games.values()] == [("knack",), ("flint",)]
    assert [game.status.name for game in log.games.values()] == ["WON", "LOST"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Puzzle,Score,Guesses\n1306,5,2\n1307,3,4\n1308,2,5", "Most rows contradict themselves"),
        ("Date,Puzzle,Score\n2024-01-15,1306,3\n2024-01-16,1307,4", "disagree throughout"),
        ("Date,Ada\n2025-01-02,3\n2025-02-02,4\n2025-03-02,5", "day and month are swapped"),
        ("#,Score\n1,3\n2,4\n3,5", "date or puzzle number"),
        ("Puzzle,Score\n1306,3\n1306,4\n1307,2\n1307,5", "different scores on one day"),
    ],
)
def test_a_file_that_contradicts_itself_throughout_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_chat(text)


@pytest.mark.parametrize(
    "text",
    [
        "Puzzle,Answer,Score\n1307,knack,2\n1308,flint,3\n1309,prose,1",
        "Exported,Puzzle,Score\n2025-03-01,1306,2\n2025-03-01,1307,3\n2025-03-01,1308,1",
        "Game,Date,Score\n1,2025-01-15,2\n2,2025-01-16,3\n3,2025-01-17,1",
        "Week,Played,Score\n2025-01-13,2025-01-15,2\n2025-01-13,2025-01-16,3\n2025-01-13,2025-01-17,1",
        "Puzzle,Score,Tries,Guesses\n1306,5,2,crane knack\n"
        "1307,4,3,crane point flint\n1308,6,1,prose",
        "Timestamp,Puzzle,Score\n2025-01-16 01:10,1306,2\n"
        "2025-01-17 02:00,1307,3\n2025-01-18 00:30,1308,1",
        "Date,Answer,Score\n2024-01-15,knack,2\n2025-01-16,flint,3\n2025-01-17,prose,1",
        "Puzzle,Guess 1,Guess 2,Guess 3\n1306,,knack\n1307,cranes,point,flint\n1308,prose",
        "Date,Score\n2025-01-15,2\n2024-01-16,3\n2025-01-17,1",
    ],
)
def test_the_reading_that_agrees_best_is_chosen(text):
    assert scores(text) == {1306: 2, 1307: 3, 1308: 1}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (whatsapp([("Ada", "Good morning")]), "No Wordle result was found"),
        (whatsapp([("Ada", f"> {SHARE}")]), r"Skipped \(line 1\): It quotes a share"),
        ('{"messages": []}', "No Wordle result was found"),
        ("Date,Player,Score\n2025-01-15,Ada,", "layout that is not known"),
        ("Puzzle,Ada\n14000,3", "No game can be read. Row 2"),
        (as_workbook(Empty=[]), "layout that is not known"),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_a_file_that_yields_nothing_is_an_error(data, cause):
    with pytest.raises(InputError, match=cause):
        read_chat(data)


def good_row(puzzle, taken):
    """Everything that a log can say about a real puzzle. A loss is 7."""
    answer = shipped_answers()[puzzle]
    guesses = [*MISSES[: taken - 1], answer][:6]
    return {
        "Date": puzzle_day(puzzle),
        "Puzzle": puzzle,
        "Answer": answer,
        "Score": "X" if taken == 7 else taken,
        "Tries": min(taken, 6),
        "Result": "lost" if taken == 7 else "won",
        "Guesses": " ".join(guesses),
        "Colours": " ".join(score(guess, answer) for guess in guesses),
    }


DAYS = [["Date", "Puzzle"], ["Date", "Answer"], ["Puzzle", "Answer"], ["Date", "Puzzle", "Answer"]]
ENDS = [
    ["Score", "Guesses"],
    ["Score", "Colours"],
    ["Tries", "Result", "Guesses"],
    ["Tries", "Result", "Colours"],
    ["Score", "Result", "Guesses", "Colours"],
]


def spoil(row, column, draw):
    shift = draw(st.sampled_from([-365, -30, -2, -1, 1, 2, 10, 100]))
    choices = {
        "Date": [row["Date"] + timedelta(days=shift)],
        "Puzzle": [row["Puzzle"] + shift],
        "Score": [1, 2, 3, 4, 5, 6, "X"],
        "Tries": [1, 2, 3, 4, 5, 6],
        "Result": ["won", "lost"],
    }
    row[column] = draw(st.sampled_from([one for one in choices[column] if one != row[column]]))


@pytest.mark.slow
@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.integers(400, 1700),
    st.lists(
        st.tuples(st.sampled_from([1, 1, 1, 2, 5]), st.integers(1, 7)), min_size=2, max_size=8
    ),
    st.sampled_from(DAYS),
    st.sampled_from(ENDS),
    st.data(),
)
def test_one_spoilt_cell_gives_the_right_value_or_a_named_row(puzzle, games, days, ends, data):
    right = {}
    for gap, taken in games:
        puzzle += gap
        right[puzzle] = taken
    assume(not {shipped_answers()[one] for one in right} & set(MISSES))
    rows = [good_row(*game) for game in right.items()]
    heading = days + ends
    if data.draw(st.booleans(), label="newest first"):
        rows.reverse()

    def read():
        chat = read_chat(as_csv([[row[name] for name in heading] for row in rows], heading))
        return {one.puzzle: one.guesses or 7 for one in chat.results()}, chat.preview

    found, preview = read()
    assert (found, preview.left_out, preview.notes) == (right, [], [])

    place = data.draw(st.integers(0, len(rows) - 1), label="row")
    spoilt = rows[place]["Puzzle"]
    facts = [name for name in heading if name in ("Date", "Puzzle", "Score", "Tries", "Result")]
    spoil(rows[place], data.draw(st.sampled_from(facts), label="column"), data.draw)
    found, preview = read()
    if found != right:
        del right[spoilt]
        assert found == right
        assert [where for where, _ in preview.left_out] == [f"row {place + 2}"]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(400, 1700), st.integers(0, 4), st.sampled_from(["Date", "Puzzle"]), st.data())
def test_one_spoilt_day_of_results_or_past_answers_is_named(first, place, column, data):
    puzzles = list(range(first, first + 5))
    rows = [good_row(puzzle, 3) for puzzle in puzzles]
    spoil(rows[place], column, data.draw)
    days = [[row["Date"], row["Puzzle"], row["Answer"]] for row in rows]

    answers, unused = read_past(as_csv(days, ["Date", "Puzzle", "Answer"]))
    assert [puzzle for _, puzzle in answers] == puzzles
    assert f"a cell of row {place + 2}" in dict(unused)

    table = [[*day[:2], 1, 6, 25, 33, 23, 10, 2] for day in days]
    results = read_real_results(as_csv(table, ["Date", "Puzzle", *"123456X"]))
    spoilt = results.entries[place]
    if not spoilt.usable:  # with no answer to go by, the first and last rows may fit either day
        assert place in (0, 4)
        del puzzles[place]
    assert [entry.puzzle for entry in results.entries if entry.usable] == puzzles
    assert [entry.row for entry in results.entries if entry.flags] == [spoilt.row]
